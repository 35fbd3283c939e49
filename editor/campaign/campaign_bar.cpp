#include "editor/campaign/campaign_bar.h"

#include "core/game/clocks.h"
#include "editor/campaign/campaign_controller.h"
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

void CampaignBar::present(CampaignController* controller, Main main)
{
    m_controller = controller;
    setVisible(controller != nullptr);
    if (!controller)
        return;
    const CompiledDesign& compiled = *controller->position().compiled;
    const Value turn = controller->timeline().turnAt(controller->moment());
    const QString heading =
        controller->isPresent() ? controller->pageValues().words(Role::Heading).text : QString();
    m_turn->setText(heading.isEmpty() ? controller->momentName() : heading);
    m_number->setText(
        tr("%1 %2", "a clock's word and a number").arg(game::turnWord(compiled, 0), QString::number(turn)));
    m_number->setVisible(controller->isPresent() && heading.isEmpty() &&
                         !game::calendarName(compiled, 0, turn).isEmpty());

    m_run->setVisible(controller->isPresent() && main != Main::Hidden);
    m_run->setEnabled(controller->canRun());
    m_run->setLook(main == Main::Filled ? Button::Look::Filled : Button::Look::Outline);
    m_run->setText(main == Main::RollsTheRest ? tr("Roll the rest") : controller->runLabel());
    setPlainToolTip(m_run, controller->clockRuns() ? QString()
                                                   : controller->pageValues().words(Role::IdleText).text);
    m_rewind->setVisible(!controller->isPresent());
    m_return->setVisible(!controller->isPresent());
}

} // namespace clockmaker::campaign
