// On random small designs, exact odds equal brute force, sum to one, and agree with simulation.

#include "core/dice/generator.h"
#include "tests/odds/solving.h"
#include "tests/support/test_registry.h"

#include <map>
#include <set>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// Writes a design of two flows with dice, cards, questions, choices, locals, calls, forks and waits.
class DesignDealer {
public:
    DesignDealer(std::uint64_t seed, bool loops) : m_generator(seed), m_loops(loops) {}

    QString design()
    {
        QString text = R"(
variables: [{name: a}, {name: b, value: 1}, {name: c}]
questions: [{name: near, chance: 30}]
events: [{name: alarm, chance: 40}]
sheets: [{name: squad, columns: [{name: hits}], records: [{name: Ann}, {name: Bob}]}]
decks: [{name: pack, columns: [{name: pips}], cards: [{name: Ace, pips: 1, copies: 2}, {name: Two, pips: 2}]}]
flows:
  - name: main
    locals: [{name: k}]
    steps:)";
        for (int number = 1; number <= 3; ++number)
            text += step(number, 3, true);
        return text + "\n  - name: inner\n    locals: [{name: k}]\n    steps:" + step(1, 1, false);
    }

private:
    QString oneOf(const QStringList& options) { return options[m_generator.below(options.size())]; }

    QString exit(int number, int last)
    {
        if (m_loops && m_generator.below(4) == 0)
            return QString(", go: %1").arg(1 + m_generator.below(number));
        if (number == last)
            return {};
        const QString next = QString::number(number + 1);
        QStringList exits{"", ", go: " + next, ", go: " + next, QString(", go: %1").arg(last)};
        if (!m_loops)
            exits << QString(", go: [%1, {to: %2, when: d2 = 1 and k = 0}]").arg(next).arg(last)
                  << ", wait: {turns: d2}, go: " + next
                  << ", wait: [{event: alarm}, {turns: 2}], go: " + next;
        return oneOf(exits);
    }

    QString row(const QString& test, int number, int last, bool calls)
    {
        QStringList effects{"{add: 1, to: a}",
                            "{set: a, to: 5}",
                            "{set: k, to: d2}",
                            "{set: b, to: (b + k) mod 3}",
                            "{add: b, to: c, when: near}",
                            "{add: -1, to: c}",
                            "{add: k, to: a}"};
        if (calls)
            effects << "{run: inner}";
        const QString effect = oneOf(effects);
        const QString tag = oneOf({"x", "y", "z"});
        return QString("{%1outcomes: [%2], effects: [%3]%4}").arg(test, tag, effect, exit(number, last));
    }

    QString step(int number, int last, bool calls)
    {
        const QStringList kind =
            oneOf({"roll, dice: d3|faces: 1, |faces: 2+, ", "roll, dice: d2 + b|faces: 1-2, |faces: 3, ",
                   "check|when: near and b > 0, |", "check|percent: 25, |", "check|when: k = 1, |",
                   "choose|weight: 1 + b, |", "draw, deck: pack|when: pips = 1, |",
                   "pick, among: squad, as: man|when: man = Ann, |"})
                .split(u'|');
        const QString first = row(kind[1], number, last, calls);
        const QString second = row(kind[2], number, last, calls);
        return QString("\n      - {step: %1, kind: %2, rows: [%3, %4]}")
            .arg(QString::number(number), kind[0], first, second);
    }

    dice::Generator m_generator;
    bool m_loops;
};

/// Follows every way through on the engine alone, merging nothing.
class BruteForce : private engine::Observer {
public:
    explicit BruteForce(const Design& design) : m_compiled(compile(design))
    {
        engine::Machine machine(m_compiled->program, this);
        machine.buildDecks();
        machine.start(0);
        follow(machine, 1);
    }

    std::map<QString, mpq_class> outcomes;
    std::array<std::map<engine::Value, mpq_class>, 3> values;
    mpq_class unresolved;

private:
    void noted(const engine::Note& note) override
    {
        if (const SiteInfo& site = m_compiled->site(note.site); site.kind == SiteInfo::Kind::Outcome)
            m_reached.insert(site.source);
    }

    static std::vector<std::pair<engine::Value, mpq_class>> answersTo(const engine::Request& request)
    {
        std::vector<std::pair<engine::Value, mpq_class>> answers;
        if (request.kind == engine::Request::Kind::Roll) {
            for (engine::Value face = 1; face <= request.term.sides; ++face)
                answers.emplace_back(face, mpq_class(1) / dice::bigNumber(request.term.sides));
            return answers;
        }
        engine::Value total = 0;
        for (const engine::WeightedAnswer& option : request.options)
            total += option.weight;
        for (const engine::WeightedAnswer& option : request.options) {
            if (option.weight > 0)
                answers.emplace_back(option.answer,
                                     mpq_class(dice::bigNumber(option.weight)) / dice::bigNumber(total));
        }
        return answers;
    }

    void follow(engine::Machine& machine, const mpq_class& chance)
    {
        const std::vector<engine::Frame>& frames = machine.state().frames;
        const auto isFaulted = [&frames] {
            return std::ranges::count(frames, engine::Frame::Status::Faulted, &engine::Frame::status) > 0;
        };
        while (!machine.run().wantsAnswer() && !frames.empty() && !isFaulted())
            machine.nextTurn(0, {.assumeEvents = true, .runPhases = false});
        if (machine.run().wantsAnswer()) {
            const std::set<QString> reached = m_reached;
            for (const auto& [answer, share] : answersTo(machine.run())) {
                engine::Machine next = machine;
                m_reached = reached;
                next.answer(answer);
                follow(next, chance * share);
            }
            return;
        }
        for (const QString& tag : m_reached)
            outcomes[tag] += chance;
        if (isFaulted())
            unresolved += chance;
        for (std::size_t global = 0; !isFaulted() && global < values.size(); ++global)
            values.at(global)[machine.state().globals[global]] += chance;
    }

    std::shared_ptr<const CompiledDesign> m_compiled;
    std::set<QString> m_reached;
};

bool isWithinChance(const odds::Figure& exact, const odds::Figure& sampled)
{
    // Three times the 95% interval, since thousands of figures are compared.
    const double margin = 1.5 * (sampled.interval->high - sampled.interval->low);
    return std::abs(exact.value - sampled.value) <= margin + 0.01;
}

} // namespace

class RandomOddsTest : public QObject {
    Q_OBJECT

private slots:
    void exactOddsEqualBruteForce()
    {
        for (std::uint64_t seed = 0; seed < 120; ++seed) {
            const QString text = DesignDealer(seed, false).design();
            const Design design = designFromText(text);
            const odds::Experiment experiment = experimentOf(design, {"a", "b", "c"});
            QVERIFY2(!hasErrors(experiment.compiled->problems), qPrintable(text));
            const odds::Odds found = *odds::solve(experiment);
            BruteForce expected(design);
            QVERIFY2(found.unresolved.exact == expected.unresolved, qPrintable(text));
            for (const odds::OutcomeOdds& outcome : found.outcomes)
                QVERIFY2(outcome.chance.exact == expected.outcomes[outcome.tag], qPrintable(text));
            for (int global = 0; global < 3; ++global) {
                std::map<engine::Value, mpq_class> values;
                mpq_class mean;
                for (const odds::Share& share : found.measures[global].distribution) {
                    values[share.value] = share.chance.exact.value();
                    mean += *share.chance.exact * dice::bigNumber(share.value);
                }
                QVERIFY2(values == expected.values.at(global), qPrintable(text));
                QVERIFY2(found.measures[global].mean->exact == mean, qPrintable(text));
            }
        }
    }

    void withLoopsTheySumToOneAndAgreeWithSimulation()
    {
        int compared = 0;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const QString text = DesignDealer(seed, true).design();
            const odds::Experiment experiment = experimentOf(designFromText(text), {"a", "b"});
            const odds::Odds exact = *odds::solve(experiment, {.runs = 1});
            if (exact.method != odds::Method::Exact)
                continue;
            for (const odds::MeasureOdds& measure : exact.measures) {
                double total = exact.unresolved.value + measure.tail.value;
                for (const odds::Share& share : measure.distribution)
                    total += share.chance.value;
                QVERIFY2(std::abs(total - 1) < 1e-9, qPrintable(text));
            }
            // A run that never ends is slow to simulate.
            if (exact.unresolved.value > 0)
                continue;
            const odds::Odds sampled =
                *odds::solve(experiment, {.simulates = true, .runs = 1000, .seed = seed});
            for (qsizetype index = 0; index < exact.outcomes.size(); ++index)
                QVERIFY2(isWithinChance(exact.outcomes[index].chance, sampled.outcomes[index].chance),
                         qPrintable(text));
            for (qsizetype index = 0; index < exact.measures.size(); ++index)
                QVERIFY2(isWithinChance(*exact.measures[index].mean, *sampled.measures[index].mean),
                         qPrintable(text));
            ++compared;
        }
        QVERIFY(compared >= 20);
    }
};

CLOCKMAKER_TEST(RandomOddsTest)
#include "random_odds_test.moc"
