#include "core/game/scene/moves.h"
#include "core/game/scene/scene_of.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class PiecesSceneTest : public QObject {
    Q_OBJECT

    static scene::Pieces piecesOf(const game::Game& game) { return game::sceneOf(game).pieces; }

    template <class Body>
    static Body bodyOf(const game::Game& game, std::size_t index = 0)
    {
        return std::get<Body>(piecesOf(game).sheets.at(index).body);
    }

private slots:
    void aRosterMarksWhoActsAndWhatChanged()
    {
        game::Game game = gameOf(designFromText(R"(
sheets:
  - {name: prices, columns: [{name: cost}], records: [{name: Pike}]}
  - name: units
    columns: [{name: class, value: 1}, {name: hits, value: 3}, {name: ammo, value: 2}]
    records: [{name: Guard, class: 2}, {name: Unit 7}]
flows:
  - name: main
    steps:
      - {step: 1, kind: each, among: units, as: unit, do: 2, end: yes}
      - step: 2
        kind: choose
        rows: [{label: Hit, effects: [{add: 3, to: unit.hits, later: yes}, {add: -1, to: unit.ammo}]}, {label: Miss}]
        end: yes
)"));
        QVERIFY(bodyOf<scene::Roster>(game).rows[0].isActing);
        QCOMPARE(say(game, {"Hit"}), "");
        const auto roster = bodyOf<scene::Roster>(game);
        QCOMPARE(roster.columns[0].title, "Hits");
        QCOMPARE(roster.columns[2].title, "Class");
        QCOMPARE(roster.rows[0].cells[0].text, "3 → 6");
        QVERIFY(roster.rows[0].cells[1].isChanged && !roster.rows[1].cells[1].isChanged);
        QVERIFY(!roster.rows[0].isActing && roster.rows[1].isActing);
        QCOMPARE(roster.rows[1].key, "7");
        QVERIFY(piecesOf(game).sheets[1].startsFolded);
    }

    void secretsMakeNoDifference()
    {
        const auto withSecret = [](int secret) {
            return gameOf(designFromText(QStringLiteral(R"(
variables: [{name: temper, value: %1, least: 0, most: 5, hidden: "yes"}]
sheets:
  - name: men
    columns: [{name: loyalty, value: %1, hidden: "yes"}, {name: plan, value: %1, hidden: not shown}, {name: shown, type: yes/no}]
    records: [{name: A}, {name: B, shown: yes, plan: 4}]
decks: [{name: orders, cards: [{name: Hold, copies: %1}, {name: Charge}]}]
flows:
  - name: main
    steps:
      - {step: 1, secret: yes, kind: draw, deck: orders, rows: [{}], go: 2}
      - {step: 2, secret: yes, kind: pick, among: men, as: man, priorities: [{prefer: shown = (temper = 1)}], go: 3}
      - {step: 3, effects: [{set: A.plan, to: 1}, {set: temper, to: 1}, {run: plot, for: man}], end: yes}
  - {name: plot, for: {sheet: men}, steps: [{step: 1, kind: choose, rows: [{label: Go}, {label: Stay}], end: yes}]}
)")
                                             .arg(secret)));
        };
        game::Game game = withSecret(1);
        QVERIFY(game.position().request.wantsAnswer());
        QVERIFY(piecesOf(game) == piecesOf(withSecret(3)));
        QVERIFY(bodyOf<scene::Piles>(game, 1).piles.empty());
        QVERIFY(game::makeMove(game, scene::SetValue{0, "2"}));
        QVERIFY(game::makeMove(game, scene::SetValue{1, "2", 0, 0}));
        QVERIFY(!game::makeMove(game, scene::SetValue{1, "2", 0, 1}));
        QVERIFY(game::makeMove(game, scene::SetValue{9, "2", 0, 1}));
    }

    void theCardLastDrawnLiesOnTheDiscards()
    {
        game::Game game = gameOf(designFromText(R"(
decks: [{name: events, cards: [{name: Dust}, {name: Smoke}, {name: Ambush}]}]
flows: [{name: main, steps: [{step: 1, kind: draw, deck: events, rows: [{go: 1}, {fallback: yes, end: yes}]}]}]
)"));
        QCOMPARE(say(game, {"Smoke", "Dust"}), "");
        const auto deck = bodyOf<scene::Piles>(game);
        QCOMPARE(deck.piles[0].count, 1);
        QCOMPARE(deck.piles[0].top, "");
        QCOMPARE(deck.piles[1].top, "Dust");
        game.goTo(game.momentBefore(game.lastMove()));
        QCOMPARE(bodyOf<scene::Piles>(game).piles[1].top, "Smoke");
    }

    void aHugeSheetIsCutShort()
    {
        const game::Game game = gameOf(designFromText(R"(
sheets: [{name: men}]
flows: [{name: main, steps: [{step: 1, effects: [{add record: men, times: 900}], end: yes}]}]
)"));
        QCOMPARE(bodyOf<scene::Roster>(game).rows.size(), 250U);
        QVERIFY(bodyOf<scene::Roster>(game).beyond.starts_with("650 more"));
        QCOMPARE(piecesOf(game).sheets[0].remark, "900");
    }
};

CLOCKMAKER_TEST(PiecesSceneTest)
#include "pieces_scene_test.moc"
