#include "editor/design/tools/command_palette.h"

#include "core/edits/parts.h"
#include "core/render/theme/painting.h"
#include "editor/document/document.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"

#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPointer>

namespace clockmaker {
namespace {

/// Lower is better; nothing when a word of `typed` is missing.
std::optional<int> matchRank(const ResultLine& line, const QString& typed)
{
    const QString whole = line.text + u' ' + line.aside;
    const auto isIn = [&whole](const QString& word) { return whole.contains(word, Qt::CaseInsensitive); };
    if (!std::ranges::all_of(typed.split(u' '), isIn))
        return std::nullopt;
    if (!typed.isEmpty() && line.text.compare(typed, Qt::CaseInsensitive) == 0)
        return -1;
    if (typed.isEmpty() || (line.text + u' ').startsWith(typed + u' ', Qt::CaseInsensitive))
        return 0;
    if (line.text.startsWith(typed, Qt::CaseInsensitive))
        return 1;
    const qsizetype start = line.text.indexOf(typed, 0, Qt::CaseInsensitive);
    if (start < 0)
        return 5;
    // A part's title follows a quotation mark.
    if (line.text[start - 1].isPunct())
        return 2;
    return line.text.contains(u' ' + typed, Qt::CaseInsensitive) ? 3 : 4;
}

} // namespace

CommandPalette::CommandPalette(QWidget* window, Document* document)
    : QWidget(window, Qt::Popup), m_field(new QLineEdit), m_list(new ResultList)
{
    QSet<QAction*> seen;
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
        if (widget->isVisible() && !widget->inherits("QLineEdit") && !widget->inherits("QAbstractButton"))
            offerActions(widget->actions(), {}, seen);
    }
    offerActions(window->actions(), {}, seen);
    if (document)
        offerPlaces(*document);

    setAttribute(Qt::WA_DeleteOnClose);
    m_field->setPlaceholderText(tr("Type a command, or a step's number or title"));
    m_field->setAccessibleName(tr("Command"));
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->steerFrom(m_field);
    setLayout(vbox({m_field, m_list}, Theme::gap, padding(Theme::gap)));

    connect(m_field, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(m_field, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_list, &ResultList::clicked, this, &CommandPalette::runCurrent);
    filter();

    const Theme& theme = currentTheme();
    setFixedWidth(theme.scaled(540));
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, theme.scaled(56))));
    m_field->setFocus();
}

void CommandPalette::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), 0.5, currentTheme().card, currentTheme().arrow);
}

void CommandPalette::offerActions(const QList<QAction*>& actions, const QString& menuTitle,
                                  QSet<QAction*>& seen)
{
    for (QAction* action : actions) {
        if (seen.contains(action) || !action->isEnabled() || !action->isVisible() || action->isSeparator() ||
            action->text().isEmpty())
            continue;
        seen << action;
        QString text = action->text().replace("&&", "&");
        if (const QMenu* menu = QMenu::menuInAction(action)) {
            offerActions(menu->actions(), text, seen);
            continue;
        }
        if (!menuTitle.isEmpty())
            text = tr("%1: %2").arg(menuTitle, text);
        const QString icon = action->icon().name();
        m_commands << Command{{.text = text,
                               .aside = action->shortcut().toString(QKeySequence::NativeText),
                               .iconName = icon.isEmpty() ? "command" : icon},
                              [guarded = QPointer(action)] {
                                  if (guarded)
                                      guarded->trigger();
                              }};
    }
}

void CommandPalette::offerPlaces(Document& document)
{
    const auto offer = [&](const ResultLine& line, const Place& place) {
        m_commands << Command{line, [this, &document, place] {
                                  emit placeChosen();
                                  document.reveal(place);
                              }};
    };
    for (const PartSummary& part : partsOf(document.design())) {
        const Place place{.flow = part.part.flow, .item = part.part.item};
        offer({.text = describePlace(document.design(), place), .iconName = "jump"}, place);
    }
    for (const Flow& flow : document.design().flows) {
        for (const Step& step : flow.steps)
            offer({.text = step.label + u' ' + step.title,
                   .aside = displayName(flow),
                   .iconName = kindInfo(step.kind()).key,
                   .tone = toneOf(step.kind())},
                  {flow.id, step.id});
    }
}

void CommandPalette::filter()
{
    constexpr qsizetype mostListed = 200;
    constexpr int mostInSight = 12;
    const QString typed = m_field->text().simplified();
    QList<std::pair<int, qsizetype>> ranked;
    for (qsizetype index = 0; index < m_commands.size(); ++index) {
        if (const std::optional<int> rank = matchRank(m_commands.at(index).line, typed))
            ranked.emplaceBack(*rank, index);
    }
    std::ranges::sort(ranked);

    m_shown.clear();
    QList<ResultLine> lines;
    for (const auto& match : ranked.mid(0, mostListed)) {
        m_shown << match.second;
        ResultLine& line = lines.emplaceBack(m_commands.at(match.second).line);
        if (const qsizetype start = line.text.indexOf(typed, 0, Qt::CaseInsensitive); start >= 0)
            line.emphasis = {static_cast<int>(start), static_cast<int>(typed.size())};
    }
    m_list->setLines(lines);
    m_list->setCurrentRow(0);
    m_list->setVisible(!lines.isEmpty());
    m_list->setFixedHeight(std::min(m_list->count(), mostInSight) * m_list->sizeHintForRow(0));
    layout()->activate();
    resize(width(), sizeHint().height());
}

void CommandPalette::runCurrent()
{
    if (m_list->currentRow() < 0)
        return;
    const std::function<void()> run = m_commands.at(m_shown.at(m_list->currentRow())).run;
    close();
    run();
}

} // namespace clockmaker
