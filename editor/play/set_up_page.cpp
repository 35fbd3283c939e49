#include "editor/play/set_up_page.h"

#include "core/model/lookup.h"
#include "editor/document/open_game.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/surface.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QVBoxLayout>

namespace clockmaker {

SetUpPage::SetUpPage(OpenGame& game, QWidget* parent)
    : QWidget(parent), m_game(game), m_title(paragraph({}, TextRole::Title)),
      m_summary(paragraph({}, TextRole::Instruction)), m_note(paragraph({}, TextRole::Row)),
      m_credit(paragraph({}, TextRole::Secondary)), m_form(new ValueForm(3)), m_message(new InlineMessage),
      m_begin(new Button(tr("Start the game"), Button::Look::Filled, "play")),
      m_back(new Button(tr("Back to the game in hand"), Button::Look::Flat))
{
    m_begin->setRole(TextRole::Instruction);
    m_begin->setKeyCap(tr("Enter"));
    m_back->setKeyCap(tr("Esc"));
    setFocusProxy(m_begin);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_begin);
    buttons->addWidget(m_back);
    buttons->addStretch();

    auto* card = new Card;
    QVBoxLayout* column = card->column();
    constexpr int padding = Theme::gutter + Theme::gap;
    column->setContentsMargins(padding, padding, padding, padding);
    column->setSpacing(Theme::gutter);
    for (QWidget* part : QWidgetList{m_title, m_summary, m_note, m_message})
        column->addWidget(part);
    column->addLayout(buttons);
    for (QWidget* part : QWidgetList{divider(), m_form, m_credit})
        column->addWidget(part);

    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(Theme::gutter, Theme::gutter, Theme::gutter, Theme::gutter);
    grid->addWidget(card, 0, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 5);
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(1, 1);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->addWidget(scrolling(content));

    connect(m_begin, &Button::clicked, this, &SetUpPage::begin);
    connect(m_back, &Button::clicked, this, &SetUpPage::finished);
}

void SetUpPage::prepare()
{
    const game::Position opening(m_game.project().document().compiled(), 0);
    const Design& design = opening.compiled->design;
    m_title->setText(design.title.isEmpty() ? tr("A new game") : design.title);
    for (const auto& [label, text] :
         {std::pair(m_summary, design.summary), {m_note, design.note}, {m_credit, design.credit}}) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    }
    QList<FormField> fields{{tr("Name of this game"), m_game.unusedName()}};
    m_settings.clear();
    game::Secrecy secrecy(opening);
    for (const ValueSymbol& symbol : opening.symbols().globals) {
        const Variable* setting = findById(design.settings, symbol.id);
        if (!setting || secrecy.hides(symbol))
            continue;
        FormField& field = fields.emplace_back(fieldFor(opening, symbol, symbol.initial));
        field.note = setting->note;
        if (setting->houseRule)
            field.caption = tr("%1 (house rule)").arg(field.caption);
        m_settings << symbol.id;
    }
    m_form->setFields(fields);
    m_designed = m_form->values().mid(1);
    m_back->setVisible(m_game.game() != nullptr);
    m_message->showMessage(
        hasErrors(opening.compiled->problems)
            ? tr("The design has errors. You can still play: a trail that reaches one pauses and says why.")
            : QString(),
        Tone::Caution);
}

void SetUpPage::showRefusal(const QString& message)
{
    m_message->showMessage(message);
}

void SetUpPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        begin();
    else if (event->key() == Qt::Key_Escape && m_game.game())
        emit finished();
}

void SetUpPage::begin()
{
    QStringList values = m_form->values();
    const QString name = values.takeFirst();
    game::Begin how;
    for (qsizetype index = 0; index < values.size(); ++index) {
        if (values[index] != m_designed[index])
            how.setUp << game::SetTo{.item = m_settings[index], .value = {values[index]}};
    }
    if (const Failure failure = m_game.begin(name, how))
        showRefusal(failure->message);
    else
        emit finished();
}

} // namespace clockmaker
