#include "editor/kit/fields/picker_search.h"
#include "tests/inspector/inspected_design.h"
#include "tests/support/test_registry.h"

#include <QListWidget>
#include <QTableView>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

const char* const convoyHunt = R"(
variables:
  - {name: heros_room, title: Hero’s room, type: rooms, value: Hall}
  - {name: lair, type: rooms, value: Crypt}
questions: [{name: foggy}]
sheets:
  - name: ships
    columns: [{name: damage}, {name: sunk, type: yes/no}, {name: wounded, type: yes/no}, {name: cargo, type: text}]
    records: [{name: Tanker, cargo: oil}, {name: Collier, cargo: coal}]
  - {name: rooms, records: [{name: Hall}, {name: Crypt}]}
  - {name: doors, kind: links, of: rooms}
  - {name: orders, ordered: yes, records: [{name: Dive}, {name: Fire}]}
triggers: [{name: sinking, flow: main}]
flows:
  - name: main
    steps:
      - {step: 1, kind: each, among: ships, do: 2, go: 3}
      - {step: 2, kind: check, rows: [{label: First}, {label: Second}]}
      - step: 3
        kind: check
        rows: [{label: First}, {label: Second, when: "distance(doors, lair, lair) <= 2"}]
        go: 4
      - {step: 4, text: Dawn, go: 5}
      - {step: 5, kind: roll, dice: d6, rows: [{faces: 1-2}, {faces: otherwise}], go: 6}
      - {step: 6, kind: each, end: yes}
)";

} // namespace

class PickerSearchTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_window = std::make_unique<InspectedDesign>(convoyHunt); }
    void cleanup() { m_window.reset(); }

    void theClosestLineComesFirst_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QStringList>("titles");
        const auto row = [](const char* typed, const QStringList& titles) {
            QTest::newRow(typed) << typed << titles;
        };
        row("arm", {"Arm", "Arm raised", "Army", "The left arm", "The old armour", "The alarm"});
        row("hero's room", {"The hero’s room", "Change the hero’s room to …"});
        row("ete", {"Été", "Complete"});
        row("\"hull\" of ...", {"“Hull” of …"});
    }

    void theClosestLineComesFirst()
    {
        QFETCH(const QString, typed);
        QFETCH(const QStringList, titles);
        QList<PickerOption> options{{.title = "Something else"}};
        for (const QString& title : titles)
            options.prepend({.title = title});
        QStringList found;
        for (const PickerOption* option : searchOptions(options, typed).options)
            found << option->title;
        QCOMPARE(found, titles);
    }

    void aFilterIsWhatWasTyped_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("written");
        const auto row = [](const char* typed, const char* written) {
            QTest::newRow(typed) << typed << written;
        };
        row("sunk", "sunk");
        row("is sunk", "sunk");
        row("not sunk", "not sunk");
        row("is not sunk", "not sunk");
        row("damage", "damage >= 1");
        row("damage > 2", "damage > 2");
        row("hero's room", "heros_room = \"Hall\"");
        row("40%", "chance(40)");
    }

    void aFilterIsWhatWasTyped()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, written);
        m_window->inspect(0).pick("All of them: add a test", typed);
        QCOMPARE(search().filter.text, written);
    }

    void aColumnOfTheLoopsRecordIsDenied()
    {
        m_window->inspect(1, 0).pick("Always: add a test", "not sunk");
        QCOMPARE(m_window->step(1).rows[0].when.text, "not it.sunk");
    }

    void wordsThatNoColumnHasAreJudged()
    {
        PanelDriver inspector = m_window->inspect(0);
        inspector.pick("Add a priority", "most wounded");
        inspector.pick("Add a priority", "highest damage");
        QVERIFY(search().priorities == (QList<Priority>{{Priority::Kind::Judged, {}, "most wounded"},
                                                        {Priority::Kind::Most, {"damage"}, {}}}));
    }

    void onlyARecordOnATrackIsMovedAlongIt()
    {
        PanelDriver inspector = m_window->inspect(3);
        inspector.pick("Effect", "along its track");
        inspector.pick("Record", "");
        QCOMPARE(std::get<MoveRecord>(m_window->step(3).effects.value(0).operation).record.text, "\"Dive\"");
    }

    void aTriggerLooksForARecordByAColumn_data()
    {
        QTest::addColumn<QStringList>("typed");
        QTest::newRow("column") << QStringList{"damage"};
        QTest::newRow("sheet") << QStringList{"any ship", "damage"};
    }

    void aTriggerLooksForARecordByAColumn()
    {
        QFETCH(const QStringList, typed);
        openTriggerPicker();
        m_window->answer(typed + QStringList{"at least", "3", "and", "not sunk", "that"});
        QCOMPARE(m_window->design().triggers[0].when.text, "any(ships where damage >= 3 and not sunk)");
    }

    void aTriggerIsOfferedNoQuestionsOrDice()
    {
        openTriggerPicker();
        const auto* list = m_window->find<QListWidget>();
        QVERIFY(!list->findItems("whose damage", Qt::MatchContains).isEmpty());
        for (const char* words : {"question", "foggy", "D6", "chance"})
            QVERIFY2(list->findItems(words, Qt::MatchContains).isEmpty(), words);
    }

    void aTextColumnOffersItsWords()
    {
        PanelDriver inspector = m_window->inspect(0);
        inspector.pick("All of them: add a test", "cargo");
        inspector.pick("Compared with", "coa");
        QCOMPARE(search().filter.text, "cargo = \"coal\"");
        openTriggerPicker();
        m_window->answer({"cargo", "is", "oi", "that"});
        QCOMPARE(m_window->design().triggers[0].when.text, "any(ships where cargo = \"oil\")");
    }

    void oneEndOfADistanceIsPickedAgain()
    {
        m_window->inspect(2, 1).pick("What is tested", "change lair");
        m_window->answer({"hero's room"});
        QCOMPARE(m_window->step(2).rows[1].when.text, "distance(doors, heros_room, lair) <= 2");
    }

    void aPickerKeepsTheKeysFromATitleThatItFinishes()
    {
        m_window->click("Say");
        m_window->type("Dusk");
        PanelDriver(*m_window, m_window->find<Inspector>()).pick("Effect", "Set a");
        const Step& added = m_window->design().flows[0].steps.last();
        QCOMPARE(added.title, "Dusk");
        QCOMPARE(added.effects.size(), 1);
        QCOMPARE(focusedName(), "Set");
    }

    void aNarrowColumnMakesRoomForAWord()
    {
        const auto* grid = qobject_cast<QTableView*>(m_window->inspect(4).field("Rows"));
        QVERIFY(grid->columnWidth(1) > grid->fontMetrics().horizontalAdvance("otherwise"));
    }

    void anUnfinishedLoopSpeaksOfNoFlow()
    {
        m_window->inspect(5);
        QVERIFY(m_window->shows("Repeat some steps for each record of a sheet, or a number of times."));
        QVERIFY(ScriptedPlay(m_window->design()).problems().contains("Choose a step or a flow"));
    }

private:
    RecordSearch search() { return std::get<EachRule>(m_window->step(0).rule).among; }

    void openTriggerPicker()
    {
        m_window->document().reveal({.item = m_window->design().triggers[0].id});
        PanelDriver(*m_window, &m_window->window()).openPicker("Nothing yet: add a test");
    }

    std::unique_ptr<InspectedDesign> m_window;
};

CLOCKMAKER_TEST(PickerSearchTest)
#include "picker_search_test.moc"
