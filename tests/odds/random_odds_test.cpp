// On random small designs, exact odds equal brute force, sum to one, and agree with simulation.

#include "core/dice/generator.h"
#include "core/dice/throwing.h"
#include "tests/odds/idiom_dealer.h"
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

/// Follows every way through on the engine alone, merging nothing. With `turns`, the flow is started in each.
class BruteForce : private engine::Observer {
public:
    explicit BruteForce(const Design& design, std::optional<int> turns = {})
        : m_compiled(compile(design)), m_turns(turns)
    {
        engine::Machine machine(m_compiled->program, this);
        machine.buildDecks();
        machine.start(0);
        follow(machine, 1);
    }

    std::map<QString, mpq_class> outcomes;
    /// Of the first three variables, the first column of the first record, and the times that `hurt` is
    /// reached.
    std::array<std::map<engine::Value, mpq_class>, 5> values;
    std::map<engine::Value, mpq_class> hurt; ///< By the record that its text shows. Added ones count as none.
    mpq_class unresolved;
    std::set<SiteInfo::Kind> notes;

private:
    /// What a run has done besides changing its state.
    struct Past {
        std::set<QString> reached;
        std::set<engine::Value> hurt;
        engine::Value timesHurt = 0;
        int turnsStarted = 1;
    };

    void noted(const engine::Note& note) override
    {
        const SiteInfo& site = m_compiled->site(note.site);
        notes.insert(site.kind);
        if (site.kind == SiteInfo::Kind::Outcome)
            m_past.reached.insert(site.source);
        m_past.timesHurt += engine::Value{site.kind == SiteInfo::Kind::Outcome && site.source == u"hurt"};
        if (site.kind == SiteInfo::Kind::Shown && site.type.kind == Type::Kind::Record)
            m_past.hurt.insert(note.value < m_compiled->program.initial.tables[0].size() ? note.value
                                                                                         : engine::none);
    }

    static void throwDice(const dice::Term& term, QList<std::int64_t> faces, const mpq_class& chance,
                          std::map<engine::Value, mpq_class>& answers)
    {
        if (faces.size() == term.count) {
            answers[dice::resultOfFaces(term, faces).value()] += chance;
            return;
        }
        for (faces << 1; faces.last() <= term.sides; ++faces.last())
            throwDice(term, faces, chance / dice::bigNumber(term.sides), answers);
    }

    static std::map<engine::Value, mpq_class> answersTo(const engine::Request& request)
    {
        std::map<engine::Value, mpq_class> answers;
        if (request.kind == engine::Request::Kind::Roll)
            throwDice(request.term, {}, 1, answers);
        engine::Value total = 0;
        for (const engine::WeightedAnswer& option : request.options)
            total += option.weight;
        for (const engine::WeightedAnswer& option : request.options) {
            if (option.weight > 0)
                answers[option.answer] = mpq_class(dice::bigNumber(option.weight)) / dice::bigNumber(total);
        }
        return answers;
    }

    static bool isFaulted(const engine::State& state)
    {
        return std::ranges::count(state.frames, engine::Frame::Status::Faulted, &engine::Frame::status) > 0;
    }

    /// Returns false if the run is over.
    bool passTime(engine::Machine& machine)
    {
        const engine::State& state = machine.state();
        if (isFaulted(state))
            return false;
        if (m_turns && m_past.turnsStarted < state.turns[0]) {
            ++m_past.turnsStarted;
            machine.start(0);
        } else if (m_turns ? state.turns[0] == *m_turns : state.frames.empty()) {
            return false;
        } else {
            machine.nextTurn(0, {.assumeEvents = true, .runPhases = false});
        }
        return true;
    }

    void follow(engine::Machine& machine, const mpq_class& chance)
    {
        while (!machine.run().wantsAnswer() && passTime(machine)) {
        }
        if (machine.run().wantsAnswer()) {
            const Past past = m_past;
            for (const auto& [answer, share] : answersTo(machine.run())) {
                engine::Machine next = machine;
                m_past = past;
                next.answer(answer);
                follow(next, chance * share);
            }
            return;
        }
        for (const QString& tag : m_past.reached)
            outcomes[tag] += chance;
        for (const engine::Value record : m_past.hurt)
            hurt[record] += chance;
        machine.land();
        const engine::State& state = machine.state();
        if (isFaulted(state)) {
            unresolved += chance;
            return;
        }
        for (std::size_t global = 0; global < 3; ++global)
            values.at(global)[state.globals[global]] += chance;
        values[3][state.tables[0].cell(0, engine::RecordTable::FirstOwn)] += chance;
        values[4][m_past.timesHurt] += chance;
    }

    std::shared_ptr<const CompiledDesign> m_compiled;
    std::optional<int> m_turns;
    Past m_past;
};

/// Names the first figure that differs, if any does. The measures must be the first of BruteForce::values.
QString differenceBetween(const odds::Odds& found, BruteForce& expected)
{
    if (found.unresolved.exact != expected.unresolved)
        return "unresolved";
    for (const odds::OutcomeOdds& outcome : found.outcomes) {
        if (outcome.chance.exact != expected.outcomes[outcome.tag])
            return outcome.tag;
    }
    for (const odds::RecordOdds& part : found.split) {
        if (part.chance.exact != expected.hurt[part.record])
            return "split";
    }
    for (qsizetype measure = 0; measure < found.measures.size(); ++measure) {
        std::map<engine::Value, mpq_class> values;
        mpq_class mean;
        for (const odds::Share& share : found.measures[measure].distribution) {
            values[share.value] = share.chance.exact.value();
            mean += *share.chance.exact * dice::bigNumber(share.value);
        }
        if (values != expected.values.at(measure) || found.measures[measure].mean->exact != mean)
            return QString("measure %1").arg(measure);
    }
    return {};
}

bool isWithinChance(const odds::Figure& exact, const odds::Figure& sampled)
{
    // Three times the 95% interval, since thousands of figures are compared.
    const double margin = 1.5 * (sampled.interval->high - sampled.interval->low);
    return std::abs(exact.value - sampled.value) <= margin + 0.01;
}

bool agrees(const odds::Odds& exact, const odds::Odds& sampled)
{
    return std::ranges::equal(exact.outcomes, sampled.outcomes, isWithinChance, &odds::OutcomeOdds::chance,
                              &odds::OutcomeOdds::chance) &&
           std::ranges::equal(exact.measures, sampled.measures, [](const auto& one, const auto& other) {
               return isWithinChance(*one.mean, *other.mean);
           });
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
            BruteForce expected(design);
            const QString difference = differenceBetween(*odds::solve(experiment), expected);
            QVERIFY2(difference.isEmpty(), qPrintable(difference + text));
        }
    }

    void withEachIdiomTheyEqualBruteForceAndAgreeWithSimulation()
    {
        QHash<QString, int> met;
        std::set<SiteInfo::Kind> notes;
        for (std::uint64_t seed = 0; seed < 114; ++seed) {
            const std::optional<int> turns = seed % 3 == 0 ? std::optional(2) : std::nullopt;
            const QString text = dealIdioms(seed, turns ? 1 : 3);
            const Design design = designFromText(text);
            odds::Scenario scenario{.turns = turns, .measures = {{{"a"}}, {{"b"}}, {{"c"}}, {{"Ann.hits"}}}};
            if (text.contains("hurt")) {
                scenario.measures << odds::Measure{.counted = {"hurt"}};
                scenario.split = {"hurt"};
            }
            const odds::Experiment experiment = experimentOf(design, {}, scenario);
            QVERIFY2(!hasErrors(experiment.compiled->problems),
                     qPrintable(experiment.compiled->problems.value(0).message + text));
            const odds::Odds exact = *odds::solve(experiment);
            BruteForce expected(design, turns);
            const QString difference = differenceBetween(exact, expected);
            QVERIFY2(difference.isEmpty(), qPrintable(difference + text));
            QVERIFY2(agrees(exact, *odds::solve(experiment, {.simulates = true, .runs = 300, .seed = seed})),
                     qPrintable(text));

            // The shading of the canvas is worked out on other code.
            scenario.reach = true;
            const odds::Odds reach = *odds::solve(experimentOf(design, {}, scenario));
            for (const Step& step : design.flows.first().steps) {
                for (const Row& row : step.rows) {
                    if (const QString tag = row.outcomes.value(0);
                        !tag.isEmpty() && text.count(u'[' + tag + u']') == 1)
                        QVERIFY2(std::abs(reach.rows.value(row.id) - expected.outcomes[tag].get_d()) < 1e-9,
                                 qPrintable(tag + text));
                }
            }
            for (const auto& [tag, chance] : expected.outcomes)
                met[tag] += int{chance > 0};
            notes.merge(expected.notes);
        }
        for (const QString& idiom : dealtIdioms())
            QVERIFY2(met[idiom] >= 4, qPrintable(idiom));
        using enum SiteInfo::Kind;
        for (const SiteInfo::Kind kind : {PassBegan, ChanceFailed, RollAgain, Triggered, PutOff, Landed,
                                          CardMoved, Shuffled, Margin, FaceValue, RecordAdded})
            QVERIFY2(notes.contains(kind), qPrintable(QString::number(static_cast<int>(kind))));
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
            QVERIFY2(agrees(exact, sampled), qPrintable(text));
            ++compared;
        }
        QVERIFY(compared >= 20);
    }
};

CLOCKMAKER_TEST(RandomOddsTest)
#include "random_odds_test.moc"
