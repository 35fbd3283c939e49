#include "tests/presses/seeded_player.h"

#include "core/game/lines.h"
#include "core/game/scene/scene_of.h"
#include "core/game/scene/typed_line.h"
#include "core/model/lookup.h"
#include "core/scene/keypad.h"
#include "editor/document/open_game.h"
#include "tests/support/game_play.h"

#include <QTest>

namespace clockmaker::testing {

SeededPlayer::SeededPlayer(const Design& design, std::uint64_t seed)
    : m_user(design), m_game(m_user.window().findChild<OpenGame*>()), m_table(seed, 1)
{
    m_game->take(gameOf(design, seed));
    m_user.press("Ctrl+2");
}

const game::Game& SeededPlayer::game() const
{
    return *m_game->game();
}

std::optional<Exchange> SeededPlayer::answer()
{
    const game::Position& position = game().position();
    Exchange exchange{.turn = position.turn()};
    if (position.request.wantsAnswer()) {
        const game::Passage passage = game().narrator().story().value(game().passageAsking());
        const Flow* flow = findById(position.design().flows, passage.place.flow);
        exchange.flow = flow ? flow->name : QString();
        exchange.step = passage.label;
        exchange.subject = passage.subject;
    }
    const scene::Prompt prompt = game::sceneOf(game()).prompt;
    const QString keys = keysFor(prompt);
    // A player reads a choice before he answers it, so his key is not taken for a slip of the finger.
    if (prompt.kind == scene::Prompt::Kind::Choice && keys == m_lastKeys)
        QTest::qSleep(static_cast<int>(scene::Keypad::bounce.count()) + 20);
    m_lastKeys = keys;

    const game::EntryId before = game().record().head;
    m_user.type(keys);
    exchange.presses = static_cast<int>(keys.size());
    if (game().record().head == before) {
        m_user.press("Return");
        ++exchange.presses;
    }
    return game().record().head == before ? std::nullopt : std::optional(exchange);
}

QString SeededPlayer::keysFor(const scene::Prompt& prompt)
{
    using enum scene::Prompt::Kind;
    if (prompt.kind == Idle || prompt.kind == Dice || prompt.kind == Draw)
        return " ";
    if (prompt.kind == List)
        return keyOfFirstTrueLine();
    const engine::Value value =
        game::assumedAnswer(game().position(), m_table, game::Answer::Giver::Program).value;
    if (prompt.kind == YesOrNo)
        return value == 1 ? "y" : "n";
    if (prompt.kind == Number)
        return QString::number(value);
    const scene::Offer* offer = game::offerOf(prompt, scene::Choose{value});
    return offer ? QString::fromStdString(offer->key) : " ";
}

QString SeededPlayer::keyOfFirstTrueLine()
{
    const auto holds = [this](const game::Line::Part& part) {
        const Expression& chance = game().position().design().questions.at(part.question).chance;
        const bool isYes = std::cmp_less(m_table.below(100), chance.isEmpty() ? 50 : chance.text.toInt());
        return isYes == (part.answer.value == 1);
    };
    for (const game::Line& line : game::openLines(game())) {
        if (std::ranges::all_of(line.parts, holds))
            return QString::number(line.number);
    }
    return "0";
}

} // namespace clockmaker::testing
