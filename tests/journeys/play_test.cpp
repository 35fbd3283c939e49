#include "app/window/language.h"
#include "core/analysis/replay/worked_example_replay.h"
#include "core/game/trails.h"
#include "core/scene/keypad.h"
#include "editor/document/open_project.h"
#include "editor/kit/game/roll_rows.h"
#include "editor/play/overview_chart.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QScopeGuard>
#include <QScrollBar>

using namespace clockmaker;
using namespace clockmaker::testing;

/// Everything here is done by keyboard, unless it says `click`.
class PlayJourneyTest : public QObject {
    Q_OBJECT

    /// The last game played, as the project has it.
    static game::Game gameIn(WindowDriver& user)
    {
        return *game::Game::open(*user.project().loadGame(user.project().games().first().id));
    }
    static QString told(WindowDriver& user) { return wordsOf(gameIn(user).narrator().story()); }

private slots:
    void aBattleIsPlayedWithRealDiceAndFoundAgain()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        user.press("Ctrl+2, Return, 7");
        QVERIFY(user.shows("A D6 has no 7."));
        QCOMPARE(gameIn(user).record().entries.size(), 1);
        user.press("2, 5");
        QVERIFY(user.shows("His centre advances on yours."));
        user.press("T, C, 4");
        QCOMPARE(valueIn(gameIn(user), "enemy_reserve"), "3");
        user.press("F2");
        user.type("The mill\n");
        user.press("O");
        user.type("They wavered.\n");
        user.press("B, 5, 1, Down, 1, 2");
        QCOMPARE(gameIn(user).position().trailNames.values(), (QStringList{"The mill", "His left wing"}));
        user.screenshot("play");

        const game::GameRecord played = gameIn(user).record();
        user.reopen();
        user.press("Ctrl+2");
        QVERIFY(gameIn(user).record() == played);
        QVERIFY(user.shows("The mill"));
        user.press("M, Return");
        QCOMPARE(gameIn(user).position().trailNames.size(), 1);
        user.press("A, Return");
        QVERIFY(gameIn(user).position().state().over);
        QVERIFY(user.shows("The battle ends in move 2."));
    }

    void rewindingListsWhatToPutBack()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        user.press("Ctrl+2, Return, 2, 5, C, 4, Ctrl+Z");
        QVERIFY(user.shows("Enemy reserve 3 → 2"));
        user.press("1");
        QCOMPARE(valueIn(gameIn(user), "enemy_reserve"), "1");
        QCOMPARE(gameIn(user).otherBranches().size(), 1);

        user.press("Ctrl+F");
        user.type("moves first");
        QTRY_VERIFY(user.shows("1 found"));
        user.press("Return");
        QVERIFY(user.shows("Rolled 2 (your own D6)"));
        user.press("Return");
        QCOMPARE(gameIn(user).line().size(), 1);
    }

    void valuesAreCorrectedByHandWithinTheirRange()
    {
        WindowDriver user(exampleDesign("fort-defence"));
        user.press("Ctrl+2, Return, S, Right, Right, Right, Right, Return");
        user.type("-4\n");
        QVERIFY(user.shows("Correct Capt. Arn"));
        QCOMPARE(gameIn(user).record().entries.size(), 1);
        user.press("Ctrl+A");
        user.type("2\n");
        QVERIFY(told(user).contains("Capt. Arn: Ammunition 6 → 2"));
        user.press("Escape, 2, 3, N");
        QVERIFY(user.shows("Pvt. Cook reloads."));
    }

    void anEditedDesignIsOfferedAndAdopted()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        user.press("Ctrl+2, Return, Ctrl+1");
        user.document().edit(
            "Reword", [](Design& design) { design.flows[0].steps[0].rows[0].text = {"He is quicker."}; });
        user.press("Ctrl+2");
        QVERIFY(user.shows("still under its old rules"));
        user.press("Ctrl+U, Return, 1");
        QVERIFY(user.shows("He is quicker."));
        QVERIFY(!user.shows("still under its old rules"));
    }

    void adoptionListsAllThatItStrands()
    {
        QString men;
        for (int number = 1; number <= 30; ++number)
            men += QString("{name: Man %1}, ").arg(number);
        WindowDriver user(
            designFromText("sheets: [{name: men, records: [" + men +
                           "]}]\n"
                           "flows: [{name: main, steps: [{step: 1, text: '{d6}', end: yes}]}]"));
        user.press("Ctrl+1, F5, Ctrl+1");
        user.document().edit("Delete", [](Design& design) { design.sheets[0].records.clear(); });
        user.press("Ctrl+2, Ctrl+U");
        user.screenshot("adoption");
        QVERIFY(user.shows("Man 1 is no longer") && user.shows("Man 30 is no longer"));
    }

    void runawayTrailsAreClosedInOneMove_data()
    {
        QTest::addColumn<QString>("step");
        QTest::newRow("that wait")
            << "{step: 1, effects: [{add: 1, to: n}], wait: {turns: 1}, go: [1, 1, 1, 1]}";
        QTest::newRow("that ask") << "{step: 1, text: '{d6}', go: [1, 1, 1, 1, 1, 1, 1, 1, 1]}";
        QTest::newRow("that are paused")
            << "{step: 1, kind: check, rows: [{when: n > 0, text: '{1 / (n - 1)}'},"
               " {effects: [{set: n, to: 1}], go: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}]}";
    }

    void runawayTrailsAreClosedInOneMove()
    {
        QFETCH(const QString, step);
        WindowDriver user(
            designFromText("variables: [{name: n}]\nflows: [{name: main, steps: [" + step + "]}]"));
        user.press("Ctrl+1, F5, Space, Space");
        const qsizetype open = game::trailsOf(gameIn(user).position()).size();
        QVERIFY(open > 12);
        user.screenshot("runaway");
        user.click("Close every trail");
        QVERIFY(user.shows("none open"));
        user.press("Ctrl+Z");
        QCOMPARE(game::trailsOf(gameIn(user).position()).size(), open);
    }

    void longLinesOfTheJournalWrap()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        user.press("Ctrl+2, Return");
        const auto heightOf = [&user](const QString& note) {
            user.press("O");
            user.type(note + u'\n');
            const auto* journal = user.find<QAbstractItemView>("Journal");
            return journal->visualRect(journal->model()->index(1, 0)).height();
        };
        QVERIFY(heightOf("Rain.") <
                heightOf("The rain came down all morning, and the guns stuck in the ford."));
    }

    void theWaysOnFromAFaultAreAllInSight()
    {
        WindowDriver user(
            designFromText("sheets: [{name: men, columns: [{name: hits}], records: [{name: Arn}]}]\n"
                           "flows: [{name: main, locals: [{name: man, type: men}], steps: [\n"
                           "  {step: 3, kind: roll, dice: d6, modifiers: [{amount: man.hits}], end: yes,\n"
                           "   rows: [{faces: 3 or less}, {faces: 4+}]}]}]"));
        user.press("Ctrl+1, F5, 6");
        const QWidget* last = user.find("Close the trail");
        QVERIFY(last);
        QCOMPARE(last->visibleRegion().boundingRect(), last->rect());
    }

    void aPausedTrailOffersAWayOnAndALinkToItsRow()
    {
        WindowDriver user(
            designFromText("flows: [{name: main, steps: [{step: 1, kind: roll, dice: d6, end: yes,\n"
                           "  rows: [{faces: 1-2, text: Rain falls.}, {faces: 3-4, text: It is dry.}]}]}]"));
        user.press("Ctrl+1, F5, 6");
        QVERIFY(user.shows("This trail cannot go on"));
        user.press("3, W");
        QVERIFY(user.shows("It is dry."));
        user.click("Show the row");
        QCOMPARE(user.document().selection().row, user.design().flows[0].steps[0].rows[1].id);
        user.press("F5");
        QCOMPARE(user.project().games().size(), 2);
    }

    void aHiddenValueIsNowhereOnShow()
    {
        WindowDriver user(designFromText("variables: [{name: plan, value: 4242, hidden: 'yes'}]\n"
                                         "sheets: [{name: contacts, columns: [{name: size, hidden: 'yes'}], "
                                         "records: [{name: Blip, size: 4242}]}]\n"
                                         "flows: [{name: main, steps: [{step: 1, kind: check, rows: [{when: "
                                         "plan = Blip.size, label: Noise}], end: yes}]}]"));
        user.press("Ctrl+2, Return, W");
        QVERIFY(user.shows("Noise") && !user.shows("4242"));
        user.press("S");
        for (const QAbstractItemView* view :
             user.window().findChild<QWidget*>("play")->findChildren<QAbstractItemView*>()) {
            for (int cell = 0; cell < 2 * view->model()->rowCount(); ++cell) {
                const QModelIndex index = view->model()->index(cell / 2, cell % 2);
                QVERIFY(!index.data().toString().contains("4242") &&
                        !index.data(Qt::ToolTipRole).toString().contains("4242"));
            }
        }
    }

    void aRunIsSavedAsAWorkedExample()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        user.press("Ctrl+2, Return, 2, 5, J");
        user.click("Save as a worked example");
        user.type("Centre\n");
        QCOMPARE(user.design().workedExamples.last().name, "centre");
        QVERIFY(replayWorkedExample(*user.document().compiled(),
                                    static_cast<int>(user.design().workedExamples.size()) - 1)
                    .passed);
        QVERIFY(!user.shows("still under its old rules"));
    }

    void settingsAreOneTabFromTheStartButton()
    {
        WindowDriver user(exampleDesign("frontier-patrol"));
        user.press("Ctrl+2, Tab, Tab");
        user.type("y\n");
        QCOMPARE(user.project().games().size(), 1);
        QCOMPARE(valueIn(gameIn(user), "event_deck"), "yes");
    }

    void aKeyThatAnswersNothingSaysWhichWould()
    {
        WindowDriver user(exampleDesign("fort-defence"));
        user.press("Ctrl+2, Return, 2, 1, Space");
        QVERIFY(user.shows("Press the number of the first line that is true, or 0 for none."));

        WindowDriver asked(exampleDesign("air-defence"));
        asked.press("Ctrl+2, Return, N, Space");
        QVERIFY(asked.shows("Answer with Y or N."));
    }

    void aNumberThatCouldGoOnWaitsForEnter()
    {
        WindowDriver user(exampleDesign("air-defence"));
        user.press("Ctrl+2, Return, Y, 1");
        QVERIFY(user.shows("Press Enter for “Contact 1”, or type a second digit."));
        user.press("Return");
        QVERIFY(told(user).contains("Contact 1: now known"));
    }

    void rowsLabelledYesAndNoTakeThoseKeys()
    {
        WindowDriver user(designFromText(
            "flows: [{name: main, steps: [{step: 1, kind: choose, end: yes, rows: [{label: Nobody, text: "
            "Empty.}, {label: 'Yes', text: Onward.}, {label: 'No, halt', text: Halted.}]}]}]"));
        user.press("Ctrl+2, Return, N");
        QVERIFY(user.shows("Halted."));
        user.press("Ctrl+Z, Y");
        QVERIFY(user.shows("Onward."));
    }

    void theLetterForYesComesBeforeTheJournalsKeys_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("letter");
        QTest::newRow("German") << "de" << "J";
        QTest::newRow("French") << "fr" << "O";
    }

    void theLetterForYesComesBeforeTheJournalsKeys()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, letter);
        installLanguage(language);
        const auto restore = qScopeGuard(installNeutralLanguage);
        WindowDriver user(designFromText("questions: [{name: seen, text: 'Seen?'}]\n"
                                         "flows: [{name: main, steps: [{step: 1, kind: check, end: yes,\n"
                                         "  rows: [{when: seen, text: Onward.}, {text: Halted.}]}]}]"));
        user.press("Ctrl+2, Return");
        QVERIFY(user.shows("Seen?"));
        user.press(letter);
        QVERIFY(told(user).contains("Onward."));
    }

    void aNewRecordIsNotAskedForItsHiddenColumns()
    {
        WindowDriver user(
            designFromText("sheets: [{name: contacts, records: [{name: Blip}],\n"
                           "  columns: [{name: size, value: 4242, hidden: 'yes'}, {name: range}]}]\n"
                           "flows: [{name: main, steps: [{step: 1, text: '{d6}', end: yes}]}]"));
        user.press("Ctrl+2, Return, S");
        user.click("Add a record");
        QVERIFY(user.shows("Range"));
        QVERIFY(!user.shows("Size"));
    }

    void theKeysOfPlayWorkWhileANumberIsAsked()
    {
        WindowDriver user(designFromText(
            "questions: [{name: hexes, text: 'How many hexes?', type: number, least: 0, most: 40}]\n"
            "flows: [{name: main, steps: [{step: 1, kind: roll, dice: d6, rows: [{faces: 1-6}], go: 2},\n"
            "  {step: 2, kind: check, rows: [{when: hexes > 8, text: Far.}, {text: Near.}], end: yes}]}]"));
        user.press("Ctrl+2, Return, 1");
        QVERIFY(user.shows("How many hexes"));
        user.press("Ctrl+Z");
        QVERIFY(!user.shows("How many hexes"));
        user.press("1, O");
        QVERIFY(user.shows("Write a note in the journal"));
    }

    void theCardSaysWhomTheRulesPicked()
    {
        WindowDriver user(designFromText(
            "sheets: [{name: units, records: [{name: Lancers}]}]\n"
            "flows: [{name: main, steps: [{step: 1, kind: pick, among: units, rows: [{}], go: 2},\n"
            "  {step: 2, kind: roll, dice: d6, rows: [{faces: 1-6}], end: yes}]}]"));
        user.press("Ctrl+2, Return");
        QVERIFY(user.shows("Roll D6") && user.shows("Lancers"));
    }

    void anArticleIsReadOnceAndInWords()
    {
        WindowDriver user(designFromText(
            "flows: [{name: main, steps: [{step: 1, kind: roll, dice: d6, text: Scout the ford., rows: [\n"
            "  {faces: 1-3, label: A picket holds it, text: 'a picket holds it, go to {#2}.', go: 2},\n"
            "  {faces: 4-6, label: Storm for D3 turns, text: 'Storm for {d3} turns', end: yes}]},\n"
            "  {step: 2, text: 'A picket of {d6} men. See {#1}.', end: yes}]}]"));
        const auto timesOnCard = [&user](const QString& words) {
            return user.find("The card")->accessibleDescription().count(words, Qt::CaseInsensitive);
        };
        user.press("Ctrl+2, Return, 3");
        user.screenshot("article-in-play");
        QCOMPARE(user.find<OverviewChart>()->captionOf(user.design().flows[0].steps[1].id),
                 "A picket of D6 men. See 1.");
        QCOMPARE(timesOnCard("a picket holds it"), 1);
        QCOMPARE(timesOnCard("A picket of D6 men."), 1);
        QVERIFY(!user.shows("Step 2"));
        user.press("Ctrl+Z, 5");
        QCOMPARE(timesOnCard("Storm for D3 turns"), 1);
    }

    void aRollNamesItsModifierAndItsRecord()
    {
        WindowDriver user(designFromText(
            "sheets: [{name: units, columns: [{name: wounds, value: 1}], records: [{name: Bondi}]}]\n"
            "flows: [{name: main, steps: [{step: 1, kind: pick, among: units, rows: [{}], go: 2},\n"
            "  {step: 2, kind: roll, dice: d6, modifiers: [{label: Wounds, amount: -it.wounds}],\n"
            "   rows: [{faces: 0-6, label: '{it} charge home'}], end: yes}]}]"));
        user.press("Ctrl+2, Return");
        user.screenshot("named-modifier");
        QVERIFY(user.shows("Wounds: 1 is taken off the roll."));
        QVERIFY(user.find<RollRows>()->accessibleName().contains("Bondi charge home"));
        user.press("4");
        QVERIFY(user.shows("Bondi charge home") && !told(user).contains("{it}"));
    }

    void aCardWithRoomToSpareDoesNotScroll()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        user.press("Ctrl+2, Return, 2, 5");
        for (const QScrollBar* bar : user.window().findChild<QWidget*>("play")->findChildren<QScrollBar*>())
            QTRY_VERIFY(!bar->isVisible());
    }

    void theOnlyWayOnIsTheMainButton()
    {
        WindowDriver user(exampleDesign("first-steps"));
        user.press("Ctrl+2, Return, 1, 3");
        // At once, Enter would be taken as ending the number.
        QTest::qWait(scene::Keypad::bounce.count() * 2);
        user.press("Return, 1, 6");
        QVERIFY(told(user).contains("Rolled 6"));
        QCOMPARE(gameIn(user).position().turn(), 1);
    }

    void aLongListOfThingsToPutBackIsWhole()
    {
        WindowDriver user(designFromText(
            "sheets: [{name: men, columns: [{name: hits}, {name: shots}]}]\n"
            "flows: [{name: main, steps: [{step: 1, kind: roll, dice: d6, rows: [{faces: 1-6}], go: 2},\n"
            "  {step: 2, kind: each, times: 20, run: muster, end: yes}]},\n"
            "  {name: muster, steps: [{step: 1, kind: say, effects: [{add record: men}], end: yes}]}]"));
        user.press("Ctrl+2, Return, 1, Ctrl+Z");
        QVERIFY(user.shows("Take Men 1 off") && user.shows("Take Men 20 off"));
        user.press("Ctrl+B, 2");
        QVERIFY(!user.shows("Take Men 1 off"));
    }

    void aWorkedExampleCanEndAtALineOfTheJournal()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        user.press("Ctrl+2, Return, 2, 5, C, 4, Ctrl+F");
        user.type("moves first");
        QTRY_VERIFY(user.shows("1 found"));
        user.press("Return, Ctrl+E, Tab, Down, Return");
        QCOMPARE(user.design().workedExamples.last().dice, QList<std::int64_t>{2});
    }

    void theProgramPlaysAGameToItsEnd()
    {
        WindowDriver user(exampleDesign("fort-defence"));
        user.press("Ctrl+2, Return, F8");
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("The game is over"), 60'000);
        user.press("Return, Return");
        QCOMPARE(user.project().games().size(), 2);
    }
};

CLOCKMAKER_TEST(PlayJourneyTest)
#include "play_test.moc"
