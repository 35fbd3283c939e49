#include "tests/print/printed.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class GamePagesTest : public QObject {
    Q_OBJECT

    using Aid = PrintSettings::Aid;

    /// Of a game that began with other settings than the design's.
    static print::PrintRequest orderFromGame(const QList<Aid>& aids)
    {
        const Design design = designFromText(R"(
title: Siege
settings:
  - {name: rounds, value: 6, house rule: yes}
  - {name: night, type: yes/no, value: yes, house rule: yes}
  - {name: rain, type: yes/no, house rule: yes}
decks: [{name: pouch, cards: [{name: Bullet, copies: rounds}]}]
variables: [{name: shots}]
flows:
  - name: main
    steps: [{step: 1, kind: check, rows: [{when: night, text: Sleep., end: yes}, {text: "Fire {rounds}.", end: yes}]}]
)");
        const game::Begin begin{.setUp = {game::SetTo{design.settings[0].id, {"2"}},
                                          game::SetTo{design.settings[1].id, {"no"}},
                                          game::SetTo{design.settings[2].id, {"yes"}}}};
        return {design,
                {.aids = aids, .filling = PrintSettings::Filling::Game},
                gameOf(design, 1, begin).position()};
    }

private slots:
    void sheetsListTheGamesHouseRules()
    {
        const print::Booklet sheets = *print::compose(orderFromGame({Aid::Sheets}));
        QVERIFY2(wordsIn(sheets).contains("House rules in force: Rounds: 2 · Rain"),
                 qPrintable(wordsIn(sheets)));
        QVERIFY(!wordsIn(sheets).contains("Night"));
        QCOMPARE(sheets.remarks, QStringList());
    }

    void rulesAndCardsFollowTheGamesSettings()
    {
        const QString words = wordsIn(*print::compose(orderFromGame({Aid::Book, Aid::Cards})));
        QVERIFY2(words.contains("[rounds: 2]") && words.contains("Night: no") &&
                     words.contains("off If “Night” is on"),
                 qPrintable(words));
        QCOMPARE(words.count("Bullet"), 2);
    }

    void aPageSaysWhenAnAnswerLasts()
    {
        const Design design = designFromText("questions: [{name: raining, lasts: turn}]\n"
                                             "flows: [{name: main, steps: [{step: 1, kind: check, rows: "
                                             "[{when: raining, text: Halt.}], end: yes}]}]");
        const QString words = wordsIn(*print::compose({design, {.aids = {Aid::Book}}}));
        QVERIFY2(words.contains("The answer holds for the rest of the turn."), qPrintable(words));
    }

    void laterEditsOfTheDesignStayOffThePages()
    {
        print::PrintRequest order = orderFromGame({Aid::Chart, Aid::Sheets});
        const QString before = wordsIn(*print::compose(order));
        order.design.title = "Sortie";
        order.design.summary = "Edited since.";
        order.design.variables.clear();
        order.design.flows[0].steps[0].title = "Dawn";
        const print::Booklet after = *print::compose(order);
        QCOMPARE(wordsIn(after), before);
        QVERIFY(after.remarks.join(u' ').contains("own version of the design"));

        order.settings.filling = PrintSettings::Filling::Opening;
        QVERIFY(wordsIn(*print::compose(order)).contains("Sortie"));
    }
};

CLOCKMAKER_TEST(GamePagesTest)
#include "game_pages_test.moc"
