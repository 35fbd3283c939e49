#include "core/game/scene/scene_of.h"
#include "tests/prompts/keyed_game.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class UnseenCardsTest : public QObject {
    Q_OBJECT

    /// The scene once a card has been set aside as `c`, with these effects, and step 2 has begun.
    static scene::Scene afterSettingAside(const QString& effects, const QString& rest)
    {
        KeyedGame table(R"(
decks: [{name: plans, piles: [draw, discard, aside], face down: [aside], columns: [{name: power}],
         cards: [{name: Ambush, power: 3}, {name: Feint, power: 3}]}]
flows:
  - name: main
    steps:
      - {step: 1, kind: draw, deck: plans, to: aside, as: c, go: 2, rows: [{text: Set it aside., effects: [)" +
                        effects + "]}]}\n" + rest);
        table.press(" ");
        return game::sceneOf(table.game);
    }

private slots:
    void aTableDoesNotShowAValueFromItsFace()
    {
        const scene::Scene scene = afterSettingAside({}, R"(
      - {step: 2, kind: roll, dice: d6, end: yes, rows: [{faces: "{c.power} or less", label: Low}, {faces: otherwise, label: High}]})");
        const std::vector<scene::RollRow> rows = scene.card.dice.value_or(scene::DiceCall{}).rows;
        QCOMPARE(rows.size(), 2U);
        QVERIFY2(rows[0].faces.find('3') == std::string::npos, rows[0].faces.c_str());
    }

    void aFlowThatRunsForItDoesNotNameIt()
    {
        const scene::Scene scene = afterSettingAside("{start: lurk, for: c}", R"(
      - {step: 2, end: yes}
  - name: lurk
    for: {sheet: plans, as: plan}
    steps: [{step: 1, kind: roll, dice: d6, end: yes, rows: [{faces: 1-6, label: Done}]}])");
        QCOMPARE(scene.progress.trails.size(), 1U);
        const QString words = QString::fromStdString(scene.progress.trails[0].name + scene.card.subject +
                                                     scene.card.glance + scene.card.header.whose);
        QVERIFY2(!words.contains("Ambush") && !words.contains("Feint") && !words.contains(u'3'),
                 qPrintable(words));
    }
};

CLOCKMAKER_TEST(UnseenCardsTest)
#include "unseen_cards_test.moc"
