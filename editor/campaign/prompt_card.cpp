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
      m_request(new RequestView(m_answers->options()))
{
    setTone(Tone::Accent);
    setAccessibleName(tr("What the game asks"));
    setFocusPolicy(Qt::StrongFocus);
    m_request->setType(TextRole::RowStrong, TextRole::Row);
    add({m_resultArea, m_whose, m_request, m_answers});
}

void PromptCard::present(const scene::Scene& scene)
{
    const scene::Card& card = scene.card;
    m_results->present(card);
    m_resultArea->setHidden(card.results.empty());
    m_whose->setTextOrHide(game::dotted({toQt(card.header.whose), toQt(card.header.title)}));
    m_request->present(card);
    m_answers->present(scene.prompt);
    setAccessibleDescription(m_request->spoken());
}

/// The card lies over the page that it asks about, so its results are set small before it grows tall.
void PromptCard::fitResults(QSize room)
{
    const QMargins margins = column()->contentsMargins();
    const int width = room.width() - margins.left() - margins.right() -
                      m_resultArea->verticalScrollBar()->sizeHint().width();
    if (!m_results->setIfFits(CardResults::Density::Small, width, room.height() / 8))
        m_results->setIfFits(CardResults::Density::OrdersOnly, width, QWIDGETSIZE_MAX);
    const int rest = heightForWidth(room.width()) - m_resultArea->minimumHeight();
    m_resultArea->setFixedHeight(
        std::min(m_results->sizeHint().height(), std::max(room.height() / 8, room.height() - rest)));
}

} // namespace clockmaker::campaign
