#include "editor/campaign/campaign_bar.h"

#include "core/game/clocks.h"
#include "editor/campaign/desk.h"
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
    connect(m_run, &Button::clicked, this, [this] { m_desk->run(); });
    connect(m_return, &Button::clicked, this, [this] { m_desk->turnTo(m_desk->timeline().present()); });
    connect(m_rewind, &Button::clicked, this,
            [this] { m_desk->openGame().goTo(m_desk->timeline().entryAt(m_desk->moment())); });
}

void CampaignBar::present(Desk* desk, Main main)
{
    m_desk = desk;
    setVisible(desk != nullptr);
    if (!desk)
        return;
    const CompiledDesign& compiled = *desk->reading().position().compiled;
    const Value turn = desk->timeline().turnAt(desk->moment());
    const QString heading = desk->isPresent() ? desk->reading().words(Role::Heading).text : QString();
    m_turn->setText(heading.isEmpty() ? desk->momentName() : heading);
    m_number->setText(
        tr("%1 %2", "a clock's word and a number").arg(game::turnWord(compiled, 0), QString::number(turn)));
    m_number->setVisible(desk->isPresent() && heading.isEmpty() &&
                         !game::calendarName(compiled, 0, turn).isEmpty());

    m_run->setVisible(desk->isPresent() && main != Main::Hidden);
    m_run->setEnabled(desk->canRun());
    m_run->setLook(main == Main::Filled ? Button::Look::Filled : Button::Look::Outline);
    m_run->setText(main == Main::RollsTheRest ? tr("Roll the rest") : desk->runLabel());
    const bool clockStands = !game::clockRuns(desk->reading().position(), desk->reading().page().clock());
    setPlainToolTip(m_run, clockStands ? desk->reading().words(Role::IdleText).text : QString());
    m_rewind->setVisible(!desk->isPresent());
    m_return->setVisible(!desk->isPresent());
}

} // namespace clockmaker::campaign
