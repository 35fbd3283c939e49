#include "editor/campaign/prompt_card.h"

#include "core/game/narration/passage.h"
#include "editor/kit/game/answer_bar.h"
#include "editor/kit/game/card_results.h"
#include "editor/kit/game/request_view.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/surface.h"

#include <QScrollArea>
#include <QScrollBar>

namespace clockmaker::campaign {

PromptCard::PromptCard(OpenGame& game, QWidget* parent)
    : Card(parent), m_results(new CardResults), m_resultArea(scrolling(m_results)),
      m_whose(elidedLabel({}, TextRole::Caption)), m_answers(new AnswerBar(game)),
      m_request(new RequestView(m_answers->options())), m_requestArea(scrolling(m_request))
{
    setTone(Tone::Accent);
    setAccessibleName(tr("What the game asks"));
    setFocusPolicy(Qt::StrongFocus);
    m_request->setType(TextRole::RowStrong, TextRole::Row);
    m_requestArea->setFixedHeight(0);
    add({m_resultArea, m_whose, m_requestArea, m_answers});
    // The latest result leads to the request, so it is the earlier ones that go out of view.
    QScrollBar* bar = m_resultArea->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, bar, [bar](int /*least*/, int most) { bar->setValue(most); });
}

void PromptCard::present(const scene::Scene& scene)
{
    const scene::Card& card = scene.card;
    m_results->present(card);
    m_resultArea->setHidden(card.results.empty());
    m_whose->setTextOrHide(game::dotted({toQt(card.header.whose), toQt(card.header.title)}));
    m_request->present(card);
    m_answers->present(scene.prompt);
    m_requestArea->verticalScrollBar()->setValue(0);
    setAccessibleDescription(m_request->spoken());
}

/// The card lies over the page that it asks about, so its results are set small, and scroll before it grows
/// tall.
void PromptCard::fit(QSize room)
{
    const QMargins margins = column()->contentsMargins();
    const int inside = room.width() - margins.left() - margins.right();
    const int barWidth = m_resultArea->verticalScrollBar()->sizeHint().width();
    if (!m_results->setIfFits(CardResults::Density::Small, inside - barWidth, room.height() / 6))
        m_results->setIfFits(CardResults::Density::OrdersOnly, inside - barWidth, QWIDGETSIZE_MAX);
    m_resultArea->setFixedHeight(std::min(m_results->sizeHint().height(), room.height() / 4));
    const int rest = heightForWidth(room.width()) - m_requestArea->minimumHeight();
    const int most = std::max(room.height() / 8, room.height() - rest);
    const int wanted = m_request->measure(inside);
    // A scroll bar would take width from the request, and could then be needed only for that.
    m_requestArea->setVerticalScrollBarPolicy(wanted > most ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    m_requestArea->setFixedHeight(std::min(wanted, most));
}

void PromptCard::scrollByPage(int direction)
{
    const bool isLongRequest = m_requestArea->verticalScrollBar()->maximum() > 0;
    QScrollBar* bar = (isLongRequest ? m_requestArea : m_resultArea)->verticalScrollBar();
    bar->setValue(bar->value() + (direction * bar->pageStep() * 3 / 4));
}

} // namespace clockmaker::campaign
