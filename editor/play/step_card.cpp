#include "editor/play/step_card.h"

#include "core/render/theme/painting.h"
#include "editor/kit/game/answer_bar.h"
#include "editor/kit/game/card_results.h"
#include "editor/kit/game/passage_labels.h"
#include "editor/kit/game/request_view.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keyboard_focus.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/surface.h"
#include "editor/play/path_strip.h"

#include <QPainter>
#include <QResizeEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace clockmaker {
namespace {

constexpr int cardPadding = Theme::gutter + Theme::gap;
constexpr int cardTextInset = Theme::gap + 2;

/// The scroll bar comes out of the right margin, so that it does not change how the text wraps.
QScrollArea* cardArea(QWidget* content)
{
    QScrollArea* area = scrolling(vbox({content}, 0, padding(cardPadding, cardTextInset)));
    QScrollBar* bar = area->verticalScrollBar();
    QObject::connect(bar, &QScrollBar::rangeChanged, area, [area, bar](int /*least*/, int most) {
        const int right = std::max(0, cardPadding - (most > 0 ? bar->sizeHint().width() : 0));
        area->widget()->layout()->setContentsMargins(cardPadding, cardTextInset, right, cardTextInset);
    });
    return area;
}

void limitCardArea(QScrollArea* area, int height)
{
    area->setMinimumHeight(std::min(height, currentTheme().scaled(44)));
    area->setMaximumHeight(height);
}

Tone toneOfHeader(const scene::Mark& mark)
{
    const bool hasOwn = mark.kind == scene::Mark::Kind::Step || mark.kind == scene::Mark::Kind::Fault;
    return hasOwn ? chipOf(mark).tone : Tone::Prose;
}

int heightIn(const QWidget* part, int width)
{
    return part->hasHeightForWidth() ? part->heightForWidth(width) : part->sizeHint().height();
}

} // namespace

StepCard::StepCard(OpenGame& game, QAction* why, QWidget* parent)
    : QWidget(parent), m_label(new Label({}, TextRole::RowStrong)),
      m_stepTitle(elidedLabel({}, TextRole::Strong)), m_whose(elidedLabel({}, TextRole::Control)),
      m_badgeIcon(new Glyph({})), m_badge(new Label({}, TextRole::Strong)), m_results(new CardResults),
      m_divider(divider()), m_answers(new AnswerBar(game)), m_request(new RequestView(m_answers->options())),
      m_path(new PathStrip),
      m_header(widgetWith(hbox({m_label, m_stepTitle, {m_whose, 1}, m_badgeIcon, m_badge}, Theme::gap,
                               padding(cardPadding, Theme::gap + 2)))),
      m_resultArea(cardArea(m_results)), m_requestArea(cardArea(m_request)), m_footer(makeFooter(why))
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("The card"));
    addFocusRing(this);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_answers->setContentsMargins(cardPadding, Theme::smallGap, cardPadding, Theme::gutter);
    setLayout(vbox({m_header, {m_resultArea, 1}, m_divider, {m_requestArea, 1}, m_answers, m_footer}, 0));
    followTheme(this, [this](const Theme&) { fit(); });
}

QWidget* StepCard::makeFooter(QAction* why)
{
    Button* reasons = newButton(tr("Dice and conditions"), why, &QAction::trigger, Button::Look::Link);
    reasons->showKeys(why->shortcut());
    QLayout* heading = hbox({new Label(tr("Why this step?"), TextRole::Strong), Stretch{}, reasons});
    return widgetWith(vbox({heading, m_path}, Theme::smallGap, padding(cardPadding, Theme::gap)));
}

void StepCard::present(const scene::Scene& scene)
{
    // Each part that is shown would otherwise have the whole card laid out.
    layout()->setEnabled(false);
    m_request->layout()->setEnabled(false);
    const scene::Card& card = scene.card;
    m_label->setTextOrHide(toQt(card.header.mark.label));
    m_stepTitle->setTextOrHide(toQt(card.header.title));
    m_whose->setText(toQt(card.header.whose));
    m_badge->setText(toQt(card.header.badge));
    m_tone = toneOfHeader(card.header.mark);
    m_badgeIcon->setIcon(toQt(card.header.badgeIcon), m_tone);
    for (Label* label : {m_label, m_stepTitle, m_badge})
        label->setTone(m_tone);

    m_results->present(card);
    m_request->present(card);
    m_answers->present(scene.prompt);
    // A layout that is disabled as its widget is shown never lays it out again.
    m_request->layout()->setEnabled(true);
    m_request->layout()->update();
    m_path->present(scene.route);
    setAccessibleDescription(QString(m_results->accessibleName() + u'\n' + m_request->spoken()).trimmed());
    m_resultArea->setHidden(card.results.empty());
    m_requestArea->setHidden(card.heading.empty() && m_answers->options()->isHidden());
    m_divider->setHidden(card.results.empty() || m_requestArea->isHidden());
    for (const QScrollArea* area : {m_resultArea, m_requestArea})
        area->verticalScrollBar()->setValue(0);
    fit();
    layout()->setEnabled(true);
    layout()->update();
    update();
}

void StepCard::setRoom(Room room)
{
    if (std::exchange(m_room, room) != room)
        fit();
}

void StepCard::takeKeys()
{
    QWidget* field = m_answers->field();
    (field ? field : this)->setFocus();
}

void StepCard::scrollByPage(int direction)
{
    QList<QScrollArea*> areas{m_resultArea, m_requestArea};
    if (direction < 0)
        std::ranges::reverse(areas);
    for (const QScrollArea* area : std::as_const(areas)) {
        QScrollBar* bar = area->verticalScrollBar();
        const int before = bar->value();
        bar->setValue(before + (direction * bar->pageStep() * 3 / 4));
        if (area->isVisible() && bar->value() != before)
            return;
    }
}

QSize StepCard::sizeHint() const
{
    int total = heightIn(m_header, width()) + heightIn(m_answers, width());
    total += m_footer->isHidden() ? 0 : heightIn(m_footer, width());
    for (const QWidget* part : QWidgetList{m_resultArea, m_divider, m_requestArea})
        total += part->isHidden() ? 0 : std::min(part->maximumHeight(), QWIDGETSIZE_MAX / 4);
    return {currentTheme().scaled(480), total};
}

/// Room is made first by dropping the footer, then by smaller type and by taking the chart's, and only then
/// by scrolling.
void StepCard::fit()
{
    m_answersHeight = heightIn(m_answers, width());
    const int frame = heightIn(m_header, width()) + m_answersHeight + (m_divider->isHidden() ? 0 : 1);
    const int room = m_room.most - frame;
    const int request = fitRequest(room);
    m_footer->setVisible(fitResults(frame + request));
    const int results = m_results->isEmpty() ? 0 : m_results->sizeHint().height() + (2 * cardTextInset);
    // If both must scroll, the request has the larger share.
    const int resultsShown =
        std::min(results, std::max({room - request, room / 3, currentTheme().scaled(44)}));
    limitCardArea(m_resultArea, resultsShown);
    limitCardArea(m_requestArea, std::min(request, std::max(room - resultsShown, currentTheme().scaled(56))));
    updateGeometry();
}

/// Returns its height. It is set in smaller type if it would leave little of `room` for the results.
int StepCard::fitRequest(int room)
{
    if (m_requestArea->isHidden())
        return 0;
    const auto heightAs = [this](TextRole heading, TextRole text) {
        m_request->setType(heading, text);
        return m_request->measure(width() - (2 * cardPadding)) + (2 * cardTextInset);
    };
    const bool isAlone = m_results->isEmpty();
    const int large = heightAs(isAlone ? TextRole::Title : TextRole::Heading, TextRole::Instruction);
    return large <= (isAlone ? room : room * 3 / 4) ? large : heightAs(TextRole::Heading, TextRole::Row);
}

/// Returns whether they leave room for the footer, with `taken` gone to the card's other parts.
bool StepCard::fitResults(int taken)
{
    using enum CardResults::Density;
    const int across = width() - (2 * cardPadding);
    const int fixed = taken + (m_results->isEmpty() ? 0 : 2 * cardTextInset);
    if (m_results->setIfFits(Roomy, across, m_room.usual - fixed))
        return fixed + m_results->sizeHint().height() + heightIn(m_footer, width()) <= m_room.usual;
    m_results->setToFit(Close, across, m_room.most - fixed);
    return false;
}

bool StepCard::event(QEvent* event)
{
    // The answers grow when they say what is wanted.
    if (event->type() == QEvent::LayoutRequest && heightIn(m_answers, width()) != m_answersHeight)
        fit();
    return QWidget::event(event);
}

void StepCard::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() == event->oldSize().width())
        return;
    // The choices may take another number of rows.
    layout()->activate();
    fit();
}

void StepCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    const auto paintBand = [&](const QRect& band, const QColor& ground) {
        painter.setClipRect(band);
        paintBox(painter, rect(), Theme::cardRadius, ground, theme.edge);
    };
    paintBand(rect(), theme.card);
    paintBand(m_header->geometry(), theme.swatch(m_tone).tint);
    if (m_footer->isHidden())
        return;
    paintBand(m_footer->geometry(), theme.panel);
    painter.fillRect(1, m_footer->y(), width() - 2, 1, theme.hairline);
}

} // namespace clockmaker
