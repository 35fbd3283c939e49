#include "app/terminal/transcript.h"
#include "core/formats/export/sheet_csv.h"
#include "core/game/clocks.h"
#include "core/game/dashboard/page_values.h"
#include "core/game/report/battle_report.h"
#include "core/game/report/put_back.h"
#include "core/game/scene/scene_of.h"
#include "core/odds/forecast/inference.h"
#include "core/odds/solver.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>
#include <QRandomGenerator>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// Steps that read the hidden value `@`, though no rule of theirs reveals it. Each lacks its label and exit.
QStringList stepsThatKeepASecret()
{
    return {
        "text: 'He has {@} men, or {@ * 2 + d6}.'",
        "text: 'Throw {d(@ + 1)} or {(@)d6}.'",
        "text: '{if @ > 1 then d6 else 0}'",
        "kind: roll, dice: d(@ + 1), rows: [{faces: otherwise, text: Dust}]",
        "kind: roll, dice: (@ - 1)d6, rows: [{faces: otherwise, text: Dust}]",
        "kind: roll, dice: d6, modifiers: [{label: Men, amount: @}], rows: [{faces: 1-20}, {faces: 21+}]",
        "kind: roll, dice: d6, modifiers: [{label: Many, when: @ > 1, amount: d4}], rows: [{faces: 1+}]",
        "kind: roll, dice: d6 + @, as: spare, rows: [{faces: 1+, effects: [{add: 1, to: spare}]}]",
        "kind: roll, dice: d6, column: @, columns: [1, 2, 3], rows: [{faces: [1-6, 1-6, 1-6]}]",
        "kind: check, rows: [{when: @ > 1 and d6 > 6, label: Never}, {label: Calm}]",
        "kind: check, rows: [{when: @ > 1, percent: d6 - 6, label: Never}, {label: Calm}]",
        "kind: check, rows: [{when: 'chance(@ * 50 - 50) and no', label: Never}, {label: Calm}]",
        "effects: [{set: spare, to: @}], kind: check, rows: [{when: spare > 0, label: Some}]",
        "effects: [{set: spare, to: d(@ + 1)}]",
        "effects: [{add: d(@ + 1) * 0, to: gold}]",
        "effects: [{run: scout, with: {men: @}}]",
        "effects: [{start: lurk}]",
        "effects: [{start: watch}]",
        "effects: [{start: stir}, {start: march}]",
        "secret: yes, effects: [{start: hunt, for: if @ > 1 then Alpha else Bravo}]",
        "effects: [{start: march, with: {men: @}}]",
        "effects: [{start: slip, with: {men: @}}]",
        "kind: pick, among: blips, where: strength > 0, priorities: [{most: number}], rows: [{text: X}]",
        "kind: pick, among: blips, where: number = 1, rows: [{text: '{it.strength}'}]",
        "kind: draw, deck: orders, rows: [{text: '{card}'}]",
        "kind: choose, rows: [{label: Left, weight: @}, {label: Right}]",
        "secret: yes, kind: roll, dice: d2, as: spare, rows: [{faces: 1, text: Lo}, {faces: 2, text: Hi}]",
    };
}

/// Two such designs from one seed differ only in the values that `secrets` gives.
Design designWithSecrets(quint32 seed, QRandomGenerator secrets)
{
    QRandomGenerator random(seed);
    const QStringList hidden{"reserve", "rolled", "Alpha.strength", "alias", "luck"};
    const QStringList pool = stepsThatKeepASecret();
    QString steps;
    constexpr int length = 4;
    for (int step = 1; step <= length; ++step) {
        // Each step of the pool comes first in turn.
        QString body = pool[(step == 1 ? seed : random.generate()) % pool.size()];
        steps += QString("      - {step: %1, %2, %3}\n")
                     .arg(QString::number(step), body.replace(u'@', hidden[random.bounded(5)]),
                          step < length ? QString("go: %1").arg(step + 1) : "end: yes");
    }
    return designFromText(QString(R"(
opening: setup
variables:
  - {name: reserve, value: %1, least: 1, most: 3, hidden: yes}
  - {name: rolled, hidden: yes}
  - {name: gold}
formulas: [{name: alias, value: rolled}]
events: [{name: shot}, {name: horn}]
sheets:
  - name: blips
    columns: [{name: number}, {name: strength, least: 1, most: 3, hidden: yes}]
    records: [{name: Alpha, number: 1, strength: %2}, {name: Bravo, number: 2, strength: 3}]
decks: [{name: orders, cards: [{name: Hold, copies: 40}, {name: Feint}]}]
clocks: [{name: turn, phases: [{flow: main}]}]
flows:
  - name: setup
    steps:
      - {step: 1, effects: [{set: rolled, to: d3}], go: 2}
      - {step: 2, kind: draw, deck: orders, secret: yes, rows: [{label: Dealt}], end: yes}
  - {name: scout, parameters: [{name: men}], steps: [{step: 1, kind: check, rows: [{when: men > 0, label: Some}], end: yes}]}
  - name: lurk
    steps: [{step: 1, secret: yes, kind: check, rows: [{when: rolled = 1, end: yes}, {wait: {turns: rolled}, end: yes}]}]
  - name: watch
    steps: [{step: 1, secret: yes, kind: check, end: yes, rows: [{when: rolled = 1, wait: shot}, {when: rolled = 2}, {wait: [{event: horn}, {turns: 50}]}]}]
  - {name: stir, steps: [{step: 1, secret: yes, effects: [{start: lurk, when: rolled > 1}], end: yes}]}
  - {name: hunt, for: {sheet: blips, as: prey}, steps: [{step: 1, secret: yes, wait: shot, end: yes}]}
  - {name: march, parameters: [{name: men}], steps: [{step: 1, wait: {turns: 20 + men}, end: yes}]}
  - name: slip
    parameters: [{name: men}]
    steps: [{step: 1, kind: roll, dice: d6, modifiers: [{amount: 10 + men}], rows: [{faces: 1-6}], end: yes}]
  - name: main
    locals: [{name: luck, hidden: yes}, {name: spare}]
    steps:
      - {step: 0, effects: [{set: luck, to: reserve}], go: 1}
)")
                              .arg(secrets.bounded(1, 4))
                              .arg(secrets.bounded(1, 4)) +
                          steps);
}

/// All that Play, the terminal and the reports show of a game.
QString lookOf(const game::Game& game)
{
    const game::Position& position = game.position();
    const game::Prompt prompt = game.prompt();
    QStringList lines{prompt.question, prompt.action};
    for (const game::Prompt::Option& option : prompt.options)
        lines << option.label;
    const scene::Card card = game::sceneOf(game).card;
    std::string words = card.header.title + card.header.whose + card.header.badge + card.subject +
                        card.glance + card.place + card.heading + card.text + card.question;
    for (const scene::Result& result : card.results)
        words += result.who + result.heading + result.words + result.remark + result.sieve;
    const scene::DiceCall dice = card.dice.value_or(scene::DiceCall{});
    words += dice.call + dice.modifiers + dice.text;
    for (const scene::RollRow& row : dice.rows)
        words += row.faces + row.caption + std::to_string(row.chance.value_or(-1));
    lines << QString::fromStdString(words);
    for (const game::Trail& trail : game::trailsOf(position))
        lines << QString("%1 %2 %3")
                     .arg(trail.place.row.value)
                     .arg(trail.events.size())
                     .arg(trail.countdown ? trail.countdown->left : -1);
    Transcript transcript(nullptr, {}, true);
    transcript.follow(game);
    QJsonObject json = transcript.json(game);
    json.remove("seed");
    lines
        << QString::fromUtf8(QJsonDocument(json).toJson()).split(u'\n')
        << game::battleReport(game, game.narrator().story(), game::ReportFormat::Markdown).split(u'\n').mid(3)
        << campaign::sheetAsCsv(position, 0)
        << game::whatToPutBack(position, game.positionAfter(game.line().first()));
    return lines.join(u'\n');
}

QString forecastLookOf(const game::Game& game)
{
    const auto belief = odds::beliefOf(game);
    if (!belief)
        return belief.error().message;
    const odds::Scenario scenario{.turns = 1, .measures = {{{"reserve + rolled + Alpha.strength"}}}};
    const odds::Odds found =
        *odds::solve(*odds::prepare(*belief, scenario), {.simulates = true, .runs = 40, .threads = 1});
    return QString("%1 worlds, %2, %3")
        .arg((*belief)->worlds.size())
        .arg(found.measures[0].mean.value_or(odds::Figure{}).value)
        .arg(found.unresolved.value);
}

/// The same move for any two games that look alike.
game::GameOperation plainMove(const game::Game& game)
{
    const game::Prompt prompt = game.prompt();
    if (prompt.kind == game::Prompt::Kind::Nothing)
        return game::NextTurn{};
    if (prompt.kind == game::Prompt::Kind::Dice)
        return game::answerWithDice(game.position(), QList<std::int64_t>(prompt.term.count, 1));
    return game::answerWith(game.position(), 0);
}

} // namespace

class SecretsTest : public QObject {
    Q_OBJECT

private slots:
    void gamesThatDifferOnlyInHiddenValuesLookTheSame()
    {
        int differing = 0;
        constexpr quint32 designs = 81;
        for (quint32 seed = 0; seed < designs; ++seed) {
            const auto gameWith = [seed](quint32 secrets) {
                return gameOf(designWithSecrets(seed, QRandomGenerator(secrets)), secrets);
            };
            game::Game one = gameWith(seed);
            game::Game other = gameWith(designs + seed);
            QVERIFY2(one.compiled().problems.isEmpty(), qPrintable(one.compiled().problems.value(0).message));
            differing += one.position().state().globals != other.position().state().globals ? 1 : 0;
            for (int move = 0; move < 4; ++move) {
                QCOMPARE(lookOf(one).split(u'\n'), lookOf(other).split(u'\n'));
                if (move == 0 && seed % 8 == 0) {
                    QVERIFY2(forecastLookOf(one).contains("worlds"), qPrintable(forecastLookOf(one)));
                    QCOMPARE(forecastLookOf(one), forecastLookOf(other));
                }
                QVERIFY(!one.play(plainMove(one)));
                QVERIFY(!other.play(plainMove(other)));
            }
        }
        QVERIFY(differing > 50);
    }

    void aSecretWaitIsNotListedButTurnsStayOnOffer()
    {
        const Design design =
            designFromText("flows: [{name: main, steps: [{step: 1, kind: roll, secret: yes, dice: d2, rows: "
                           "[{faces: 1, end: yes}, {faces: 2, wait: {turns: 2}, go: 2}]},\n"
                           "  {step: 2, text: It happens., end: yes}]}]");
        int happened = 0;
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            game::Game game = gameOf(design, seed);
            QVERIFY(game::trailsOf(game.position()).isEmpty());
            QVERIFY(game::turnsMatter(game.position(), Audience::Player));
            QVERIFY(!game.play(game::NextTurn{}) && !game.play(game::NextTurn{}));
            happened += wordsOf(game.narrator().story()).contains("It happens.") ? 1 : 0;
        }
        QVERIFY(happened > 0 && happened < 8);
    }

    void anEventThatASecretRowIgnoresIsTakenWithoutAWord()
    {
        const Design design =
            designFromText("variables: [{name: plan, hidden: yes}]\nevents: [{name: shot}, {name: horn}]\n"
                           "flows: [{name: main, steps: [{step: 1, kind: check, secret: yes, go: 2, rows: "
                           "[{when: plan = 1, wait: shot}, {wait: horn}]},\n"
                           "  {step: 2, text: They charge., end: yes}]}]");
        game::Game game = gameOf(design);
        const game::Trail trail = game::trailsOf(game.position()).first();
        QCOMPARE(trail.condition, "Waiting for: Shot, or Horn");
        QVERIFY(!game.play(game::ReportEvent{trail.id, design.events[0].id}));
        QCOMPARE(wordsOf(game.narrator().story()), "");
        QVERIFY(!game.play(game::ReportEvent{trail.id, design.events[1].id}));
        QVERIFY(wordsOf(game.narrator().story()).contains("They charge."));
    }

    void aFaultGivesItsTotalOnlyIfThatIsKnown()
    {
        const auto faultWith = [](const QString& hidden) {
            game::Game game = gameOf(designFromText(
                "variables: [{name: seen, type: yes/no, value: yes}, {name: reserve, value: 8000, hidden: " +
                hidden +
                "}]\n"
                "flows: [{name: main, steps: [{step: 1, kind: roll, dice: d6, modifiers: [{amount: "
                "reserve}], rows: [{faces: 1-6}], end: yes}]}]"));
            say(game, {"3"});
            return game::trailsOf(game.position()).value(0).condition;
        };
        QCOMPARE(faultWith("yes"), "Main, step 1: No row covers the roll, whose total is hidden.");
        QCOMPARE(faultWith("not seen"), "Main, step 1: No row covers a roll of 8003.");
    }

    void thePlayerRollsDiceThatARevealedValueGives()
    {
        const game::Game game = gameOf(designFromText(
            "variables: [{name: seen, type: yes/no, value: yes}, {name: die, value: 8, hidden: not seen}, "
            "{name: n}]\n"
            "flows: [{name: main, steps: [{step: 1, effects: [{set: n, to: d(die)}], end: yes}]}]"));
        QCOMPARE(game.prompt().action, "Roll D8");
    }

    void aBlipThatIsSpottedFightsInTheOpenWhileOthersHide()
    {
        const auto promptFor = [](const QString& blip) {
            return gameOf(
                       designFromText(
                           "sheets: [{name: blips, columns: [{name: spotted, type: yes/no}, {name: strength, "
                           "value: 3, hidden: not spotted}],\n"
                           "  records: [{name: Alpha, spotted: yes}, {name: Bravo}]}]\n"
                           "flows: [{name: main, steps: [{step: 1, kind: pick, among: blips, where: it = " +
                           blip +
                           ", rows: [{effects: [{run: shoot, with: {dice: strength}}]}], end: yes}]},\n"
                           "  {name: shoot, parameters: [{name: dice}], steps: [{step: 1, kind: roll, dice: "
                           "(dice)d6, rows: [{faces: 0+}], end: yes}]}]"))
                .prompt()
                .action;
        };
        QCOMPARE(promptFor("Alpha"), "Roll 3D6");
        QCOMPARE(promptFor("Bravo"), "");
    }

    void aTrailThatEndsInSecretSeemsToWaitUntilItIsClosed()
    {
        game::Game game =
            gameOf(designFromText("events: [{name: shot}]\n"
                                  "flows: [{name: main, steps: [{step: 1, kind: check, secret: yes, end: "
                                  "yes, rows: [{when: no, wait: shot}, {label: Feint}]}]}]"));
        QVERIFY(!game.play(game::NextTurn{}));
        game = *game::Game::open(game.record());
        const game::Trail trail = game::trailsOf(game.position()).value(0);
        QCOMPARE(trail.name + ": " + trail.condition, "Main: Waiting for: Shot");
        QVERIFY(!game.play(game::CloseTrail{trail.id}));
        QVERIFY(game::trailsOf(game.position()).isEmpty());
    }

    void aDashboardShowsNoValueWorkedOutFromAHiddenOne()
    {
        const auto headingWith = [](const QString& hidden) {
            const game::Game game = gameOf(designFromText(
                "variables: [{name: seen, type: yes/no, value: yes}, {name: reserve, value: 41, hidden: " +
                hidden +
                "}]\n"
                "flows: [{name: main}]\ndashboard: {pages: [{name: front, roles: [{role: heading, text: "
                "'Reserve {reserve + 1}'}]}]}"));
            const auto page = std::make_shared<const campaign::BoundPage>(
                game.position().compiled, game.compiled().design.dashboard->pages.first());
            return campaign::PageValues(page, game.position()).words(DashboardRole::Heading).text;
        };
        QCOMPARE(headingWith("yes"), "Reserve ?");
        QCOMPARE(headingWith("not seen"), "Reserve 42");
    }
};

CLOCKMAKER_TEST(SecretsTest)
#include "secrets_test.moc"
