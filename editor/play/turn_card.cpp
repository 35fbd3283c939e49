#include "editor/play/turn_card.h"

#include "core/game/clocks.h"
#include "core/game/play_scene.h"
#include "editor/document/open_game.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"

#include <QAction>

namespace clockmaker {

TurnCard::TurnCard(OpenGame& game, QWidget* parent)
    : Card(parent), m_game(game), m_word(elidedLabel({}, TextRole::Body, Tone::Secondary)),
      m_number(new Label({}, TextRole::Title)), m_next(addAction(tr("Next turn"), Qt::Key_T, this, [this] {
          advance(game::activeClock(m_game.game()->position()));
      }))
{
    auto* next = new Button(m_next);
    next->setTone(Tone::Accent);
    next->setRole(TextRole::Row);
    next->showKeys(m_next->shortcut());
    m_number->setObjectName("turn");
    setSpacing(Theme::gap, padding(Theme::gutter, Theme::gap + 2));
    add({hbox({{vbox({m_word, m_number}, 0), 1}, next})});
}

void TurnCard::present(const PlayScene& scene)
{
    const game::Position& position = scene.position;
    const CompiledDesign& compiled = *position.compiled;
    const std::vector<engine::Value>& turns = position.state().turns;
    const QString calendar = game::calendarName(compiled, scene.clock, turns[scene.clock]);
    const bool idle = position.request.kind == engine::Request::Kind::NextTurn && !m_game.isAutoplaying();
    m_word->setText(calendar.isEmpty() ? compiled.symbols.clocks[scene.clock].title : calendar);
    m_number->setText(QString::number(turns[scene.clock]));
    m_next->setIconText(tr("Next %1").arg(game::turnWord(compiled, scene.clock)));
    m_next->setEnabled(idle && game::clockRuns(position, scene.clock));

    while (m_otherClocks.size() < compiled.symbols.clocks.size()) {
        const auto clock = static_cast<int>(m_otherClocks.size());
        column()->addWidget(m_otherClocks.emplace_back(new Button(QString(), Button::Look::Link)));
        connect(m_otherClocks.last(), &Button::clicked, this, [this, clock] { advance(clock); });
    }
    for (int clock = 0; clock < m_otherClocks.size(); ++clock) {
        const bool runs = clock < compiled.symbols.clocks.size() && clock != scene.clock &&
                          game::clockRuns(position, clock);
        m_otherClocks.at(clock)->setVisible(runs);
        m_otherClocks.at(clock)->setEnabled(idle);
        if (runs)
            m_otherClocks.at(clock)->setText(
                tr("Go on to %1").arg(game::turnName(compiled, clock, turns[clock] + 1)));
    }
}

void TurnCard::advance(int clock)
{
    m_game.attempt(game::NextTurn{m_game.game()->position().symbols().clocks[clock].id, m_game.sides().all});
}

} // namespace clockmaker
