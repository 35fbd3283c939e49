#include "core/compile/pending_values.h"
#include "core/dice/generator.h"
#include "tests/support/reloading_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <algorithm>
#include <numeric>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// A value that keeps a plain list of what has been put off for it.
struct Ledger {
    QString name;
    QString clash;
    int value = 3;
    QList<int> sets{};
    QList<int> adds{};

    int coming() const
    {
        if (sets.isEmpty())
            return adds.isEmpty() ? value
                                  : std::clamp(std::accumulate(adds.begin(), adds.end(), value), 1, 6);
        return std::clamp(clash == "most"    ? std::ranges::max(sets)
                          : clash == "least" ? std::ranges::min(sets)
                                             : sets.last(),
                          1, 6);
    }
    void land() { *this = {name, clash, coming()}; }
};

Design designFor(const QList<Ledger>& ledgers)
{
    QString text = R"(
variables:
  - {name: plain, value: 3, least: 1, most: 6}
  - {name: low, value: 3, least: 1, most: 6, clash: least}
sheets:
  - {name: nations, records: [{name: Arder}, {name: Borath}, {name: Corvane}]}
  - {name: relations, kind: symmetric, of: nations, columns: [{name: level, value: 3, least: 1, most: 6, clash: most}]}
flows:
  - {name: land, steps: [{step: 1, kind: say, effects: [land]}]}
)";
    for (qsizetype index = 0; index < ledgers.size(); ++index) {
        text += QString(R"(
  - {name: set%1, parameters: [{name: n}], steps: [{step: 1, kind: say, effects: [{set: "%2", to: n, later: yes}]}]}
  - {name: add%1, parameters: [{name: n}], steps: [{step: 1, kind: say, effects: [{add: n, to: "%2", later: yes}]}]}
  - {name: now%1, parameters: [{name: n}], steps: [{step: 1, kind: say, effects: [{set: "%2", to: n}]}]}
)")
                    .arg(index)
                    .arg(ledgers[index].name);
    }
    return designFromText(text);
}

constexpr auto siege = R"(
variables: [{name: food, value: 2}, {name: seen}, {name: alarms}, {name: spies, hidden: yes}]
clocks: [{name: day, phases: [{title: Dawn, flow: look}]}, {name: hour}]
triggers: [{name: hunger, when: food = 0, flow: alarm}]
flows:
  - {name: eat, steps: [{step: 1, kind: say, effects: [{add: -2, to: food, later: yes}, {add: 1, to: spies, later: yes}]}]}
  - {name: look, steps: [{step: 1, kind: say, effects: [{set: seen, to: 10 * alarms + food}]}]}
  - {name: alarm, steps: [{step: 1, kind: say, effects: [{add: d2 * 0 + 1, to: alarms}]}]}
)";

} // namespace

class PendingChangesTest : public QObject {
    Q_OBJECT

private slots:
    void whatLandsIsWhatAListOfTheChangesGives()
    {
        const QList<Ledger> opening{{"plain", "last"},
                                    {"low", "least"},
                                    {"relations(Arder, Borath).level", "most"},
                                    {"relations(Corvane, Arder).level", "most"}};
        const Design design = designFor(opening);
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            dice::Generator random(seed);
            ReloadingPlay play(design);
            QList<Ledger> ledgers = opening;
            for (int move = 0; move < 50; ++move) {
                const auto index = random.below(ledgers.size());
                const auto number = static_cast<int>(random.below(12)) - 3;
                const auto run = [&](const QString& flow) {
                    play.run(flow + QString::number(index), {QString::number(number)});
                };
                if (const auto kind = random.below(12); kind < 4) {
                    run("set");
                    ledgers[index].sets << number;
                } else if (kind < 9) {
                    run("add");
                    ledgers[index].adds << number;
                } else if (kind == 9) {
                    run("now");
                    ledgers[index].value = number;
                } else {
                    kind == 10 ? play.run("land") : play.nextTurn();
                    std::ranges::for_each(ledgers, &Ledger::land);
                }
                for (const Ledger& ledger : std::as_const(ledgers)) {
                    QCOMPARE(play.value(ledger.name).toInt(), ledger.value);
                    QCOMPARE(play.value("coming(" + ledger.name + ')').toInt(), ledger.coming());
                }
                QCOMPARE(pendingValues(*play.position().compiled, play.position().state()).size(),
                         std::ranges::count_if(
                             ledgers, [](const Ledger& each) { return each.coming() != each.value; }));
            }
            QCOMPARE(play.mistakes, QStringList());
        }
    }

    void theOrderOfChangesLeavesNoTraceInTheState()
    {
        const Design design = designFor({{"plain", "last"}, {"low", "least"}});
        ReloadingPlay first(design);
        ReloadingPlay second(design);
        const QStringList flows{"add0", "add1", "set1"};
        for (qsizetype index = 0; index < flows.size(); ++index) {
            first.run(flows[index], {"2"});
            second.run(flows[flows.size() - 1 - index], {"2"});
        }
        QVERIFY(first.position().state() == second.position().state());
    }

    void triggersFireAfterLandingAndBeforeTheNextTurnsPhases()
    {
        ReloadingPlay play(designFromText(siege));
        play.run("eat");
        play.position().machine.nextTurn(1);
        QCOMPARE(play.value("food"), "2");
        play.nextTurn();
        QCOMPARE(play.value("seen"), "10");
        QCOMPARE(play.mistakes, QStringList());
    }

    void landingIsNotedUnlessTheValueIsHidden()
    {
        ScriptedPlay play(designFromText(siege));
        play.start("eat");
        QCOMPARE(play.play(), "");
        QVERIFY(play.machine().land());
        QStringList told;
        for (const engine::Note& note : play.notes) {
            const SiteInfo& site = play.compiled().site(note.site);
            if ((site.kind == SiteInfo::Kind::PutOff || site.kind == SiteInfo::Kind::Landed) &&
                !note.concealed)
                told << QString("%1 %2 %3").arg(site.source).arg(note.before).arg(note.value);
        }
        QCOMPARE(told, QStringList({"Food 2 0", "Food 2 0"}));
        QCOMPARE(play.value("spies"), "1");
    }

    void aPendingChangeOutlivesAnEditUnlessItsValueIsGone()
    {
        ReloadingPlay play(designFromText(siege));
        play.run("eat");
        Design edited = play.position().design();
        edited.variables.removeLast();
        edited.variables.move(0, 2);
        QVERIFY(play.adopt(edited).contains("A pending change to Spies is dropped."));
        QCOMPARE(play.value("coming(food)"), "0");
    }

    void mistakesAreReportedPlainly()
    {
        const ScriptedPlay play(designFromText(R"(
variables: [{name: motto, type: text, clash: most}]
flows: [{name: main, locals: [{name: n}], steps: [{step: 1, kind: say, effects: [{set: n, to: 1, later: yes}]}]}]
)"));
        QVERIFY2(play.problems().contains("Motto has no least or most"), qPrintable(play.problems()));
        QVERIFY(play.problems().contains("Only a variable or a column can be changed later"));
    }
};

CLOCKMAKER_TEST(PendingChangesTest)
#include "pending_changes_test.moc"
