#include "core/analysis/checker/checker.h"
#include "core/analysis/ranges/range_analysis.h"
#include "core/compile/query.h"
#include "core/engine/assumed_answer.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <set>

using namespace clockmaker;

// Named, because GCC will not let a lambda in a test class capture a type of an anonymous namespace.
namespace randomgames {

/// Writes a game with an opening, a phase, an action and a called flow, in which most rules are safe.
class GameWriter {
public:
    explicit GameWriter(std::uint64_t seed) : m_generator(seed), m_usesIdioms(seed % 2 == 1) {}

    QString text()
    {
        QString written = R"(
opening: begin
settings: [{name: size, value: 2, least: 1, most: 3}]
variables: [{name: n, value: 1, least: 1, most: 3}, {name: m, value: 2}, {name: wet, type: yes/no}]
questions: [{name: seen}]
events: [{name: rout}]
lookups: [{name: chart, rows: [1-2, 3], cells: [1, 2]}]
sheets:
- {name: units, ordered: yes, columns: [{name: hp, value: 2}], records: [{name: A}, {name: B}]}
- {name: roads, kind: links, of: units, cost: miles, columns: [{name: miles, value: 1}], records: [{first: A, second: B}]}
decks: [{name: pack, piles: [draw, discard, hand], cards: [{name: Ace}, {name: King, copies: size}]}]
)";
        written +=
            QString(
                "clocks: [{name: turn, runs while: '%1', phases: [{title: P, flow: phase, when: '%2'}]}]\n")
                .arg(oneOf({"", "turn < 4", "turn < 9"}), oneOf({"", "", "turn > 1", "m > 0"}));
        if (m_usesIdioms && m_generator.below(2) == 0)
            written += QString("triggers: [{name: t, when: '%1', flow: called, once: %2}]\n")
                           .arg(oneOf({"m > 2", "wet", "n = 3"}), oneOf({"yes", "no"}));
        written += QString("actions: [{name: act, flow: act, when: '%1'}]\nflows:\n")
                       .arg(oneOf({"n < 3", "wet", "no"}));
        for (const auto& [name, steps] : {std::pair("begin", 1), {"phase", 3}, {"act", 1}, {"called", 1}}) {
            m_mayCall = QLatin1String(name) != "called";
            written += QString("- name: %1\n  locals: [{name: u, type: units}]\n  steps:\n").arg(name);
            for (int label = 1; label <= steps; ++label)
                written += QString("  - {step: %1, %2}\n").arg(label).arg(step(label, steps));
            written += std::exchange(m_bodies, {});
        }
        return written;
    }

private:
    QString oneOf(const QStringList& options) { return options[m_generator.below(options.size())]; }
    QString mostly(const QStringList& safe, const QStringList& risky)
    {
        return oneOf(m_generator.below(8) == 0 ? risky : safe);
    }

    QString condition()
    {
        return oneOf({"wet", "not wet", "seen", "n > 1", "n != m", "m <= turn", "turn mod 2 = 0", "d6 > 4",
                      "cards(pack) > 1", "any(units where hp > 1)", "u != none and u.hp > 0",
                      "wet or m < 0"});
    }

    QString idiomEffect()
    {
        return mostly(
            {"{add: 1, to: n, later: yes}", "{set: m, to: d3, later: yes}", "{add: 1, to: m, later: yes}",
             "land", "{set: m, to: chart(n)}", "{add: 1, to: hp, for each: units, where: hp < 3}",
             "{add: 1, to: m, times: n}", "{move record: B}", "{shuffle: pack, with: discard}",
             "{set: m, to: 'distance(roads, A, B) + 1'}", "{set: m, to: 6 / coming(n)}",
             "{move card: top(pack), put: bottom, when: cards(pack) > 0}"},
            {"{add: -1, to: m, later: yes}", "{add: -1, to: hp, later: yes, for each: units}",
             "{set: m, to: chart(m)}", "{set: m, to: 6 / hp, for each: units}", "{set: m, to: 6 / coming(m)}",
             "{move card: top(pack), to: hand}", "{add: 'at(units, m).hp', to: m}",
             "{add: -1, to: miles, for each: roads}", "{set: m, to: 6 / (place(A) - 2)}",
             "{add: 'distance(roads where miles < m, A, B)', to: m}", "{set: u, to: 'at(units, 3)'}"});
    }

    QString idiomRule(int label)
    {
        switch (m_generator.below(3)) {
        case 0:
            return "kind: roll, dice: d4, gives: m, rows: [{faces: 1-3, value: n - 1}, {faces: 4, roll "
                   "again: yes}]";
        case 1:
            return QString("kind: check, rows: [{percent: 50, else: %1, effects: [%2]}]")
                .arg(label)
                .arg(effect());
        default: break;
        }
        for (int part = 1; part <= 2; ++part) {
            m_bodies += QString("  - {step: %1%2, effects: [%3]").arg(label).arg(part).arg(effect());
            m_bodies += mostly({"}\n"}, {", wait: {turns: 1}}\n"});
        }
        const QString passes =
            oneOf({"times: n", "among: units, as: u", "among: units, as: u, where: hp > 0, up to: 1"});
        return QString("kind: each, %1, do: [%2%3, %2%4]").arg(passes).arg(label).arg(1).arg(2);
    }

    QString effect()
    {
        if (m_usesIdioms && m_generator.below(2) == 0)
            return idiomEffect();
        return mostly({"{set: wet, to: not wet}", "{add: 1, to: n, when: n < 3}", "{set: n, to: d3}",
                       "{add: 1, to: m}", "{set: m, to: 6 / n}", "{set: m, to: turn / m, when: m != 0}",
                       "{add: -1, to: u.hp, when: u != none}", "{set: m, to: 'sum(units, hp)'}",
                       "{rebuild: pack}", m_mayCall ? "{run: called}" : "{set: m, to: 1}"},
                      {"{add: 1, to: n}", "{add: -1, to: n}", "{set: m, to: 12 / m}",
                       "{set: m, to: 9 mod (turn - 3)}", "{add: -1, to: u.hp}",
                       "{remove record: 'first(units)'}", "{set: m, to: d(m)}", "{set: m, to: m * m + 2}",
                       "{set: m, to: 'max(units where hp > 1, hp)'}", "{add record: units}",
                       m_mayCall ? "{run: called, alongside: yes}" : "{restart: turn}"});
    }

    QString exit(int label, int steps)
    {
        if (label == steps)
            return "end: yes";
        const QString next = QString::number(label + 1 + m_generator.below(steps - label));
        return mostly({"go: " + next}, {"wait: {turns: 2}, go: " + next, "wait: rout, go: " + next,
                                        QString("go: [%1, %2]").arg(next).arg(steps)});
    }

    QString step(int label, int steps)
    {
        QString rule;
        switch (m_generator.below(m_usesIdioms ? 10 : 7)) {
        case 7:
        case 8:
        case 9: rule = idiomRule(label); break;
        case 0:
            rule = "kind: roll, dice: '" +
                   mostly({"d4", "d4 + n", "d4 + min(turn, 3)"}, {"d4 + turn", "d4 + m", "d4 * n"});
            rule += "', rows: [{faces: 1-3}, {faces: 4-7, effects: [" + effect() + "]}]";
            break;
        case 1:
            rule = "kind: draw, deck: pack, to: " + mostly({"discard"}, {"hand"});
            rule += ", rows: [{effects: [" +
                    mostly({"", "{move card: card}"}, {"{move card: card, to: hand}"}) + "]}]";
            break;
        case 2:
            rule = "kind: pick, among: units, as: u, where: hp > 0, rows: [{effects: [" + effect() +
                   "]}, {fallback: yes}]";
            break;
        case 4:
            rule = oneOf(
                {"kind: check, rows: [{when: n < 3, effects: [{add: 1, to: n}, ",
                 "kind: pick, among: units, as: u, where: hp > 0, rows: [{effects: [{add: -1, to: u.hp}, "});
            rule += mostly({"{set: m, to: 1}"},
                           {"{set: n, to: 1, when: wet}", "{add: 1, to: A.hp, when: turn > 2}"});
            rule += QString("], go: %1}]").arg(label);
            break;
        case 3:
            rule = "kind: choose, rows: [{when: " + condition();
            rule += "}, {when: '" + mostly({""}, {"wet", "m > 1"}) + "'}]";
            break;
        default:
            rule = "kind: check, rows: [{when: " + condition();
            rule += ", effects: [" + effect() + "]}, {}]";
        }
        rule += ", effects: [" + effect() + "], ";
        return rule + exit(label, steps);
    }

    dice::Generator m_generator;
    bool m_usesIdioms;
    bool m_mayCall = true;
    QString m_bodies; ///< The steps of the current flow's loops.
};

using Faults = std::set<std::pair<StepId, engine::Fault>>;

/// The first fault of each of many games, on the engine as Play runs it.
Faults faultsInPlay(const Design& design)
{
    const auto compiled = compile(design);
    const auto holds = [&compiled](engine::Machine& machine, const Expression& condition) {
        return condition.isEmpty() || machine.evaluate(compileQuery(*compiled, condition)->query) == 1;
    };
    Faults faults;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        dice::Generator generator(seed);
        engine::Machine machine(compiled->program);
        machine.state().globals[0] = 1 + generator.below(3);
        machine.buildDecks();
        machine.beginGame();
        for (int rests = 0, moves = 0; rests < 16 && moves < 300; ++moves) {
            const engine::Request& request = machine.run();
            const auto& frames = machine.state().frames;
            const auto faulted =
                std::ranges::find(frames, engine::Frame::Status::Faulted, &engine::Frame::status);
            if (faulted != frames.end()) {
                faults.emplace(compiled->siteOf(*faulted).place.step, faulted->fault);
                break;
            }
            if (request.wantsAnswer()) {
                machine.answer(engine::assumedAnswer(request, generator));
                continue;
            }
            ++rests;
            if (generator.below(4) == 0 && holds(machine, design.actions[0].when))
                machine.start(indexOfName(compiled->symbols.flows, "act"));
            else if (holds(machine, design.clocks[0].runsWhile))
                machine.nextTurn(0, {.assumeEvents = true});
        }
    }
    return faults;
}

int roundsOf(int usual)
{
    const int wanted = qEnvironmentVariableIntValue("CLOCKMAKER_ROUNDS");
    return wanted > 0 ? wanted : usual;
}

} // namespace randomgames

using namespace randomgames;

class SimulatedFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void theRangesDoubtEveryFaultThatSimulationMeets()
    {
        std::set<engine::Fault> kinds;
        int provedSound = 0;
        const int rounds = roundsOf(300);
        for (int round = 0; round < rounds; ++round) {
            const QString text = GameWriter(round).text();
            const auto compiled = compile(testing::designFromText(text), Detail::Path);
            QVERIFY2(compiled->problems.isEmpty(), qPrintable(compiled->problems.value(0).message + text));
            const ranges::PossibleFaults possibleFaults = ranges::findPossibleFaults(
                *compiled, search::outlinePlay(search::ProbedProgram(*compiled)), 10'000'000, {});
            QVERIFY2(possibleFaults.complete, qPrintable(text));
            Faults doubted;
            for (const ranges::PossibleFault& possibleFault : possibleFaults.all)
                doubted.emplace(compiled->site(compiled->program.code[possibleFault.address].site).place.step,
                                possibleFault.hazard.fault);
            for (const auto& fault : faultsInPlay(compiled->design)) {
                if (fault.second == engine::Fault::EndlessTriggers)
                    continue;
                // Play may stop a loop at any of its steps, even one in a flow that it runs.
                const bool isDoubted =
                    fault.second == engine::Fault::EndlessLoop
                        ? std::ranges::count(doubted, fault.second, &Faults::value_type::second) > 0
                        : doubted.contains(fault);
                QVERIFY2(isDoubted, qPrintable(QString("Round %1%2").arg(round).arg(text)));
                kinds.insert(fault.second);
            }
            provedSound += doubted.empty() ? 1 : 0;
        }
        QVERIFY2(kinds.size() >= 7, qPrintable(QString::number(kinds.size())));
        QVERIFY2(provedSound > rounds / 4, qPrintable(QString::number(provedSound)));
    }

    void theCheckerNamesWhatSimulationMeetsOrSaysThatItWasCutShort()
    {
        int met = 0;
        int named = 0;
        int cutShort = 0;
        const int rounds = roundsOf(80);
        for (int round = 0; round < rounds; ++round) {
            const QString text = GameWriter(1'000'000 + round).text();
            const Design design = testing::designFromText(text);
            const QList<Problem> problems = problemsOf(check(design, {.effort = 0.05}));
            const bool wasCutShort =
                std::ranges::count(problems, Problem::Code::SearchCutShort, &Problem::code) > 0;
            cutShort += wasCutShort ? 1 : 0;
            for (const auto& fault : faultsInPlay(design)) {
                const bool isNamed = std::ranges::any_of(problems, [&fault](const Problem& problem) {
                    return problem.place.step == fault.first && problem.severity == Problem::Severity::Error;
                });
                QVERIFY2(isNamed || wasCutShort, qPrintable(text));
                ++met;
                named += isNamed ? 1 : 0;
            }
        }
        // With a twentieth of the usual effort, giving up is still the exception.
        const QString counts =
            QString("%1 met, %2 named, %3 designs cut short").arg(met).arg(named).arg(cutShort);
        qInfo() << counts;
        QVERIFY2(met > rounds / 4 && named > met * 9 / 10 && cutShort < rounds / 4, qPrintable(counts));
    }
};

CLOCKMAKER_TEST(SimulatedFaultsTest)
#include "simulated_faults_test.moc"
