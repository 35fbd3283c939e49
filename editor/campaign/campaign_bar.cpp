#include "editor/campaign/campaign_bar.h"

#include "core/game/clocks.h"
#include "editor/campaign/page_view.h"
#include "editor/document/open_game.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/plain_text.h"

namespace clockmaker::campaign {

CampaignBar::CampaignBar(QWidget* parent)
    : QWidget(parent), m_turn(elidedLabel({}, TextRole::PanelTitle)),
      m_number(new Label({}, TextRole::Secondary)), m_run(new Button(QString(), Button::Look::Filled, "run")),
      m_rewind(new Button(tr("Rewind to here"))),
      m_return(new Button(tr("Back to the present"), Button::Look::Filled))
{
    setLayout(hbox({m_turn, m_number, m_run, m_rewind, m_return}));
    connect(m_run, &Button::clicked, this, [this] { m_controller->run(); });
    connect(m_return, &Button::clicked, this,
            [this] { m_controller->turnTo(m_controller->timeline().present()); });
    connect(m_rewind, &Button::clicked, this, [this] {
        m_controller->openGame().goTo(m_controller->timeline().entryAt(m_controller->moment()));
    });
}

void CampaignBar::present(PageView* view, bool isStepwise)
{
    m_controller = view ? &view->controller() : nullptr;
    setVisible(view != nullptr);
    if (!view)
        return;
    const PageValues& values = m_controller->pageValues();
    const CompiledDesign& compiled = *values.position().compiled;
    const bool isPresent = m_controller->isPresent();
    const Value turn = m_controller->timeline().turnAt(m_controller->moment());
    const QString heading = isPresent ? values.words(Role::Heading).text : QString();
    m_turn->setText(heading.isEmpty() ? m_controller->momentName() : heading);
    m_number->setText(
        tr("%1 %2", "a clock's word and a number").arg(game::turnWord(compiled, 0), QString::number(turn)));
    m_number->setVisible(isPresent && heading.isEmpty() && !game::calendarName(compiled, 0, turn).isEmpty());

    const bool rollsTheRest = isStepwise && m_controller->canRun() && values.position().request.wantsAnswer();
    m_run->setVisible(isPresent && (rollsTheRest || !view->hasMainButton()));
    m_run->setEnabled(m_controller->canRun());
    m_run->setLook(rollsTheRest ? Button::Look::Outline : Button::Look::Filled);
    m_run->setText(rollsTheRest ? tr("Roll the rest") : m_controller->runLabel());
    setPlainToolTip(m_run, m_controller->clockRuns() ? QString() : values.words(Role::IdleText).text);
    m_rewind->setVisible(!isPresent);
    m_return->setVisible(!isPresent);
}

} // namespace clockmaker::campaign
