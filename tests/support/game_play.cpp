#include "tests/support/game_play.h"

#include "core/compile/compiler.h"
#include "core/compile/query.h"
#include "core/game/chances/table_odds.h"
#include "core/game/scene/scene_of.h"

namespace clockmaker::testing {

game::Game gameOf(const Design& design, std::uint64_t seed, const game::Begin& how)
{
    const Result<game::Game> begun = game::Game::begin("Test", compile(design), seed, how);
    if (!begun)
        qFatal("%s", qPrintable(begun.error().message));
    return *begun;
}

QString say(game::Game& game, const QStringList& answers)
{
    for (const QString& typed : answers) {
        const Result<game::Answer> answer = game::readAnswer(game.position(), typed);
        if (const Failure failure = answer ? game.play(*answer) : answer.error())
            return failure->message;
    }
    return {};
}

game::Autoplay::Stop playOut(game::Game& game, game::Autoplay::Reach reach, const game::Sides& sides)
{
    for (game::Autoplay program(reach, sides);;) {
        if (const auto stop = program.advance(game))
            return *stop;
    }
}

QString valueIn(const game::Game& game, const QString& expression)
{
    const auto query = compileQuery(game.compiled(), {expression});
    if (!query)
        return query.error().message;
    return literalOf(game.position().words(), query->type,
                     game.position().machine.evaluate(query->query).value_or(engine::none))
        .text;
}

scene::DiceCall diceCallOf(const game::Game& game)
{
    scene::Scene scene = game::sceneOf(game);
    game::TableOdds().addTo(scene, game.position());
    return scene.card.dice.value_or(scene::DiceCall{});
}

QString wordsOf(const game::Story& story)
{
    QStringList lines;
    for (const game::Passage& passage : story) {
        lines << passage.title << passage.text << passage.result << passage.resultText << passage.sieve;
        for (const game::Reason& reason : passage.why)
            lines << reason.sentence();
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace clockmaker::testing
