#include "core/game/record_keys.h"
#include "core/game/scene/typed_line.h"
#include "tests/prompts/keyed_game.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;
using namespace std::chrono_literals;

class KeysTest : public QObject {
    Q_OBJECT

    /// The player picks records of these names, one after another, and each leaves the list.
    static QString picking(const QStringList& names)
    {
        return "variables: [{name: last, type: units}]\nsheets: [{name: units, columns: [{name: done, type: "
               "yes/no}], records: [{name: '" +
               names.join("'}, {name: '") + R"('}]}]
flows: [{name: main, steps: [{step: 1, kind: pick, among: units, as: unit, where: not done, player decides: "yes",
  rows: [{effects: [{set: done, to: "yes"}, {set: last, to: unit}], go: 1}, {fallback: yes, end: yes}]}]}])";
    }

    static QStringList contacts(int count)
    {
        QStringList names;
        for (int number = 1; number <= count; ++number)
            names << QStringLiteral("Contact %1").arg(number);
        return names;
    }

    static QString rolling(const QString& dice)
    {
        return "variables: [{name: total, value: 99}]\nflows: [{name: main, steps: [{step: 1, effects: "
               "[{set: total, to: '" +
               dice + "'}], end: yes}]}]";
    }

    static QString warOrPeace(const QString& confirm)
    {
        return R"(flows: [{name: main, steps: [
  {step: 1, kind: choose, rows: [{label: Send an envoy, end: yes}, {label: Send none, go: 2}]},
  {step: 2, kind: choose, end: yes, rows: [{label: Peace}, {label: War, confirm: )" +
               confirm + "}]}]}]";
    }

private slots:
    void aRecordKeepsItsKeyAsOthersLeave()
    {
        KeyedGame table(picking(contacts(23)));
        table.press("320");
        QCOMPARE(valueIn(table.game, "last"), "Contact 20");
        table.press("212223");
        const game::GameRecord before = table.game.record();
        QVERIFY(table.press("20").startsWith("There is no number 20 here."));
        QVERIFY(table.game.record() == before);
        QCOMPARE(table.press("2"), "Press Enter for “Contact 2”, or type a second digit.");
        table.press("\n");
        QCOMPARE(valueIn(table.game, "last"), "Contact 2");
    }

    void theTenthOfTenIsZero()
    {
        KeyedGame table(picking(contacts(10)));
        table.press("10");
        QCOMPARE(valueIn(table.game, "last"), "Contact 10");
        QCOMPARE(table.offers().size(), 8);
    }

    void aKeyIsTheNumberInTheName()
    {
        KeyedGame table(picking(
            {"The caid", "Riff 1", "Riff 2", "MiG-21", "7th Foot", "9th Foot", "9th Horse", "Hill 203"}));
        QCOMPARE(game::recordKeys(table.game.position(), 0), (QList<engine::Value>{3, 1, 2, 4, 7, 5, 6, 8}));
        const ItemId sheet = table.game.position().symbols().tables[0].id;
        QVERIFY(!table.game.play(
            game::Correction{{game::NewRecord{sheet, "Riff 3"}, game::NewRecord{sheet, "Riff 12"},
                              game::DropRecord{sheet, 1}}}));
        QCOMPARE(game::recordKeys(table.game.position(), 0),
                 (QList<engine::Value>{3, 1, 2, 4, 7, 5, 6, 8, 103, 12}));
    }

    void aRecordWhoseNumberIsTakenShiftsNoOther()
    {
        KeyedGame table(picking({"Flagship"}));
        for (const QString& name : contacts(3))
            QVERIFY(!table.game.play(
                game::Correction{{game::NewRecord{table.game.position().symbols().tables[0].id, name}}}));
        QCOMPARE(game::recordKeys(table.game.position(), 0), (QList<engine::Value>{1, 101, 2, 3}));
    }

    void aRowKeepsItsKeyWhenOneAboveIsWithheld()
    {
        const KeyedGame table(
            "variables: [{name: gold}]\nflows: [{name: main, steps: [{step: 1, kind: choose, end: yes, "
            "rows: [{label: Wait}, {label: Bribe, when: gold > 0}, {label: Attack}]}]}]");
        QCOMPARE(table.offers(), (QStringList{"1 Wait", "3 Attack"}));
    }

    void aRowThatIsToBeConfirmedTakesEnter()
    {
        KeyedGame table(warOrPeace("yes"));
        QCOMPARE(table.press("222 "), "Press Enter if you mean “War”.");
        QCOMPARE(table.obeyed(), QStringList{"Send none"});
        KeyedGame peaceful = table;
        peaceful.press("1");
        QCOMPARE(peaceful.obeyed().last(), "Peace");
        table.press("\n");
        QCOMPARE(table.obeyed().last(), "War");
    }

    void aKeyThatBouncesOnlyProposes()
    {
        KeyedGame hasty(warOrPeace("no"));
        QCOMPARE(hasty.press("22", 150ms), "Press Enter if you mean “War”.");
        QCOMPARE(hasty.obeyed(), QStringList{"Send none"});
        KeyedGame deliberate(warOrPeace("no"));
        deliberate.press("22", 900ms);
        QCOMPARE(deliberate.obeyed().last(), "War");
    }

    void enterFromHabitDoesNotMakeTheNextMove()
    {
        KeyedGame table(rolling("2d6 + d8"));
        table.press("35\n", 150ms);
        QCOMPARE(valueIn(table.game, "total"), "99");
        table.press("1");
        QCOMPARE(valueIn(table.game, "total"), "9");
    }

    void aTotalStandsForTheDice_data()
    {
        QTest::addColumn<QString>("dice");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("total");
        QTest::newRow("one digit") << "2d6" << "=8" << "8";
        QTest::newRow("two digits") << "2d6" << "=11" << "11";
        QTest::newRow("the dice of the same digits") << "2d6" << "11" << "2";
        QTest::newRow("from the keypad") << "3d6" << "+17" << "17";
        QTest::newRow("after a slip") << "10d6" << "=4<23" << "23";
        QTest::newRow("a short one") << "3d20" << "=4\n" << "4";
        QTest::newRow("hits") << "6d10cs<=2" << "=2" << "2";
        QTest::newRow("no hits") << "12d10cs<=2" << "=0" << "0";
        QTest::newRow("below zero") << "4dF" << "=-2" << "-2";
        QTest::newRow("the best two") << "3d6kh2" << "=12" << "12";
        QTest::newRow("back to the dice") << "2d6" << "=<35" << "8";
    }
    void aTotalStandsForTheDice()
    {
        QFETCH(QString, dice);
        QFETCH(QString, keys);
        QFETCH(QString, total);
        KeyedGame table(rolling(dice));
        QCOMPARE(table.press(keys), "");
        QCOMPARE(valueIn(table.game, "total"), total);
        const Result<game::Game> reopened = game::Game::open(table.game.record());
        QVERIFY(reopened);
        QCOMPARE(valueIn(*reopened, "total"), total);
    }

    void anImpossibleTotalIsRefused()
    {
        KeyedGame table(rolling("2d6"));
        QCOMPARE(table.press("8"), "A D6 has no 8. To give the total, press = first.");
        QCOMPARE(table.press("=13"), "2D6 cannot come to 13.");
        QCOMPARE(table.press("1\n"), "2D6 cannot come to 1.");
        QCOMPARE(errorOf(game::makeMove(table.game, scene::GiveTotal{13})), "2D6 cannot come to 13.");
        QCOMPARE(valueIn(table.game, "total"), "99");
    }

    void eachDieIsWantedWhereMoreThanTheTotalMatters()
    {
        for (const char* dice : {"if doubles(2d6) then 1 else 0", "2d6!", "2d{1,5}", "d66"}) {
            KeyedGame table(rolling(dice));
            QVERIFY2(table.prompt().kind == scene::Prompt::Kind::Dice && !table.prompt().totals, dice);
            QVERIFY2(game::makeMove(table.game, scene::GiveTotal{6}), dice);
        }
    }

    void aTypedLineMeansWhatItsKeysDo()
    {
        const KeyedGame choice(picking(contacts(23)));
        QVERIFY(*game::readLine(choice.prompt(), " 20 ") == scene::Move(scene::Choose{19}));
        QVERIFY(*game::readLine(choice.prompt(), "contact 4") == scene::Move(scene::Choose{3}));
        QCOMPARE(errorOf(game::readLine(choice.prompt(), "24")), "“24” is not on offer.");
        KeyedGame roll(rolling("2d6"));
        QVERIFY(!game::makeMove(roll.game, *game::readLine(roll.prompt(), "=11")));
        QCOMPARE(valueIn(roll.game, "total"), "11");
    }
};

CLOCKMAKER_TEST(KeysTest)
#include "keys_test.moc"
