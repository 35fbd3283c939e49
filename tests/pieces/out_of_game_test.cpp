#include "core/edits/rename.h"
#include "core/game/out_of_game.h"
#include "core/game/script/script.h"
#include "core/game/script/sheet_script.h"
#include "core/game/snapshot/snapshot_format.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class OutOfGameTest : public QObject {
    Q_OBJECT

    static QString outColumnsOf(const Design& design)
    {
        const game::Game game = gameOf(design);
        QStringList names;
        for (int table = 0; table < design.sheets.size(); ++table) {
            for (const auto& out : game.position().script->sheet(table).outColumns)
                names << design.sheets[table].name + u'.' + design.sheets[table].columns[out.column].name;
        }
        return names.join(u' ');
    }

    static Design withOutWhen(const QString& condition)
    {
        return designFromText(QStringLiteral(R"(
sheets:
  - name: units
    out when: '%1'
    columns: [{name: stands, value: 2}, {name: traitor, type: yes/no, hidden: "yes"}, {name: fate, type: text}]
    records: [{name: Guard}, {name: Levy, stands: 0}, {name: Spy, traitor: yes}]
flows: [{name: main, steps: [{step: 1, text: Go., effects: [{set: Guard.fate, to: '"glory"'}], end: yes}]}]
)")
                                  .arg(condition));
    }

private slots:
    void theExamplesDeadAreFound()
    {
        const auto inferredIn = [](const QString& name) {
            Design design = exampleDesign(name);
            for (Sheet& sheet : design.sheets)
                sheet.outWhen = {};
            return outColumnsOf(design);
        };
        QCOMPARE(inferredIn("fort-defence"), "roster.alive riffs.alive");
        QVERIFY(inferredIn("air-defence").contains("raiders.flying"));
        QVERIFY(!inferredIn("air-defence").contains("contacts"));
        QCOMPARE(inferredIn("insurgents"), "");
    }

    void itFollowsTheRulesAndNotTheName_data()
    {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("effects");
        QTest::addColumn<bool>("isFound");
        const QString flag = "type: yes/no";
        const QString on = "type: yes/no, value: yes";
        QTest::newRow("lowered") << on << "x" << "x = yes and 1 < 2" << "{set: x, to: no}" << true;
        QTest::newRow("raised") << flag << "not x" << "not (x or 1 > 2)" << "{set: x, to: yes}" << true;
        QTest::newRow("by formula") << on << "fit(it)" << "x" << "{set: x, to: no}" << true;
        QTest::newRow("reset") << flag << "not x" << "not x" << "{set: x, to: yes}, {set: x, to: no}"
                               << false;
        QTest::newRow("asked both ways") << flag << "not x" << "x" << "{set: x, to: yes}" << false;
        QTest::newRow("not always asked") << flag << "not x" << "yes" << "{set: x, to: yes}" << false;
        QTest::newRow("one of two ways") << on << "x" << "x or 1 < 2" << "{set: x, to: no}" << false;
        QTest::newRow("ticked off by the player") << on << "x" << "x" << "" << true;
        QTest::newRow("ticked by the player") << flag << "not x" << "not x" << "" << true;
        QTest::newRow("a trait that nobody has") << flag << "x" << "x" << "" << false;
        QTest::newRow("a trait that one step asks for") << on << "x" << "yes" << "" << false;
        QTest::newRow("worn down") << "value: 3" << "x > 0" << "1 <= x" << "{add: -1, to: x}" << true;
        QTest::newRow("made good") << "value: 3" << "x > 0" << "x > 0" << "{add: -1, to: x}, {add: 1, to: x}"
                                   << false;
    }

    void itFollowsTheRulesAndNotTheName()
    {
        QFETCH(const QString, column);
        QFETCH(const QString, first);
        QFETCH(const QString, second);
        QFETCH(const QString, effects);
        QFETCH(const bool, isFound);
        const Design design = designFromText(QStringLiteral(R"(
formulas: [{name: fit, parameters: [{name: man, type: men}], value: man.x}]
sheets: [{name: men, columns: [{name: x, %1}, {name: dead, type: yes/no}], records: [{name: A}, {name: B}]}]
flows:
  - name: main
    steps:
      - {step: 1, kind: pick, among: men, where: '%2', rows: [{effects: [%4]}, {fallback: yes}], go: 2}
      - {step: 2, kind: pick, among: men, where: '%3', end: yes}
)")
                                                 .arg(column, first, second, effects));
        QCOMPARE(outColumnsOf(design), isFound ? "men.x" : "");
    }

    void theDesignersConditionNeverTellsASecret()
    {
        const game::Game game = gameOf(withOutWhen("stands = 0 or traitor"));
        QVERIFY(!game::isOut(game.position(), 0, 0));
        QVERIFY(game::isOut(game.position(), 0, 1));
        QVERIFY(!game::isOut(game.position(), 0, 2));
    }

    void itIsCheckedAndRenamedButChangesNoCode()
    {
        const auto compiled = compile(withOutWhen(R"(stands = 0 or fate = "doom")"));
        QVERIFY(compiled->problems.isEmpty());
        QCOMPARE(game::fingerprintOf(*compiled), game::fingerprintOf(*compile(withOutWhen({}))));
        QVERIFY(!compile(withOutWhen("morale = 0"))->problems.isEmpty());
        const auto after = renamed(*compiled, {.item = compiled->design.sheets[0].columns[0].id}, "bases");
        QVERIFY(after);
        QCOMPARE(after->sheets[0].outWhen.text, R"(bases = 0 or fate = "doom")");
    }
};

CLOCKMAKER_TEST(OutOfGameTest)
#include "out_of_game_test.moc"
