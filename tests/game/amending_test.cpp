#include "core/game/trails.h"
#include "core/model/edits.h"
#include "tests/support/game_play.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class AmendingTest : public QObject {
    Q_OBJECT

    Design m_design;

    ItemId nations() const { return m_design.sheets[0].id; }
    ItemId envoys() const { return m_design.sheets[2].id; }
    game::SetTo level(const QString& value) const
    {
        return {m_design.sheets[1].columns[0].id, {value}, m_design.sheets[1].id, 0};
    }
    game::SetTo host(const QString& nation) const
    {
        return {m_design.sheets[2].columns[1].id, {nation}, envoys(), 0};
    }

private slots:
    void init()
    {
        m_design = designFromText(
            "settings: [{name: pace, value: 1}]\nvariables: [{name: gold, value: 5}]\nsheets:\n"
            "  - {name: nations, records: [{name: Arder}, {name: Borath}, {name: Corvane}]}\n"
            "  - {name: relations, kind: symmetric, of: nations, columns: [{name: level, value: 3, least: 1, "
            "most: 6}]}\n"
            "  - name: envoys\n    columns: [{name: home, type: nations}, {name: host, type: nations}]\n"
            "    records: [{name: Ulf, home: Arder, host: Borath}]\n"
            "    rules: [{holds: home != host, message: He cannot go to his own court.}]\n"
            "flows:\n  - name: main\n    steps:\n"
            "      - {step: 1, title: March, effects: [{add: 1, to: gold}], wait: {turns: 3}, go: 2}\n"
            "      - {step: 2, kind: roll, dice: d6, effects: [{add: 1, to: gold}], rows: [{faces: 1-3, "
            "label: Rain}, {faces: 4-6, label: Sun}], end: yes}\n");
    }

    void aRefusedCorrectionSaysWhyAndChangesNothing()
    {
        game::Game game = gameOf(m_design);
        const engine::State before = game.position().state();
        const auto refusal = [&game](const QList<game::Amendment>& amendments) {
            return errorOf(game.play(game::Correction{amendments}));
        };
        QVERIFY(refusal({level("7")}).contains("6"));
        QVERIFY(refusal({level("2"), host("Arder")}).contains("own court"));
        QCOMPARE(refusal({game::NewRecord{nations(), "arder"}}),
                 "The name “arder” is already taken in Nations.");
        QCOMPARE(refusal({game::DropRecord{nations(), 1}}),
                 "Borath cannot be removed while Ulf (Host) refers to it.");
        QVERIFY(!refusal({game::DropRecord{nations(), 9}}).isEmpty());
        QVERIFY(game.position().state() == before);
        QCOMPARE(game.record().entries.size(), 1);
    }

    void severalCorrectionsAreOneEntry()
    {
        game::Game game = gameOf(m_design);
        QCOMPARE(
            errorOf(game.play(game::Correction{
                {game::DropRecord{nations(), 1}, game::NewRecord{nations(), "Eskmark"}, host("Eskmark")}})),
            "");
        QCOMPARE(game.record().entries.size(), 2);
        QCOMPARE(valueIn(game, "Ulf.host"), "Eskmark");
        QCOMPARE(valueIn(game, "count(relations)"), "3");
        QVERIFY(wordsOf(game.narrator().story()).contains("Ulf: Host (Borath → Eskmark)"));
    }

    void aGameCanBeSetUpWithOtherRecordsAndSettings()
    {
        const game::Game game = gameOf(
            m_design, 1,
            {{game::SetTo{m_design.settings[0].id, {"4"}}, game::RenameRecord{nations(), 1, "Ys"}}, {}});
        const Result<game::Game> reopened = game::Game::open(game.record());
        QCOMPARE(valueIn(*reopened, "pace"), "4");
        QCOMPARE(valueIn(*reopened, "Ulf.host"), "Ys");
    }

    void adoptionFollowsIdsAndKeepsTheCountdown()
    {
        game::Game game = gameOf(m_design);
        QVERIFY(!game.play(game::Correction{{level("6")}}));
        QVERIFY(!game.play(game::NextTurn{}));
        m_design.sheets[0].records.move(0, 2);
        m_design.settings[0].value = {"2"};
        m_design.variables.prepend({{m_design.newId<ItemId>(), "fame"}});
        const auto edited = compile(m_design);
        QCOMPARE(game.strandedBy(edited), QStringList());
        QCOMPARE(errorOf(game.adopt(edited)), "");
        const Result<game::Game> reopened = game::Game::open(game.record());
        QCOMPARE(valueIn(*reopened, "relations(Arder, Borath).level"), "6");
        QCOMPARE(valueIn(*reopened, "Ulf.home"), "Arder");
        QCOMPARE(valueIn(*reopened, "gold * 10 + pace"), "62");
        QCOMPARE(game::trailsOf(reopened->position()).first().countdown->left, 2);
    }

    void adoptionInTheMiddleOfARollTakesTheNewRowsAndRepeatsNoEffect()
    {
        game::Game game = gameOf(m_design);
        for (int turn = 0; turn < 3; ++turn)
            QVERIFY(!game.play(game::NextTurn{}));
        m_design.flows[0].steps[1].rows[0].faces = {{"1-5"}};
        m_design.flows[0].steps[1].rows[1].faces = {{"6"}};
        m_design.flows[0].steps[0].effects.clear();
        QVERIFY(!game.adopt(compile(m_design)));
        QCOMPARE(say(game, {"5"}), "");
        QVERIFY(wordsOf(game.narrator().story()).contains("Rain"));
        QCOMPARE(valueIn(game, "gold"), "7");
    }

    void adoptionReportsWhatIsStrandedAndCanBeRewound()
    {
        game::Game game = gameOf(m_design);
        removeSteps(m_design, m_design.flows[0].id, {m_design.flows[0].steps[0].id});
        m_design.variables.clear();
        m_design.sheets[0].records.removeLast();
        const QString report = game.strandedBy(compile(m_design)).join(u' ');
        QVERIFY2(report.contains("“March” is closed") && report.contains("Gold") &&
                     report.contains("Corvane is no longer"),
                 qPrintable(report));
        QVERIFY(!game.adopt(compile(m_design)));
        QVERIFY(game::trailsOf(game.position()).isEmpty());
        game.goTo(game.momentBefore(game.lastGesture()));
        QCOMPARE(valueIn(game, "gold"), "6");
    }
};

CLOCKMAKER_TEST(AmendingTest)
#include "amending_test.moc"
