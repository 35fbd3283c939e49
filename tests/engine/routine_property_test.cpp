#include "core/dice/throwing.h"
#include "core/engine/peephole.h"
#include "tests/support/random_routine.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <algorithm>
#include <numeric>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// Follows a routine's statements as a player would, with none of the program's machinery.
class RoutineByHand {
public:
    RoutineByHand(const RandomRoutine& routine, std::uint64_t seed)
        : m_hasTriggers(routine.hasTriggers), m_generator(seed)
    {
        follow(routine.statements, -1);
        m_log += m_mine;
        testTriggers();
    }

    /// The log, the bells, each man's hits, the turns waited and the next random number.
    QList<engine::Value> result()
    {
        return QList<engine::Value>{m_log, m_bells} + m_hits + QList{m_turns, m_generator.below(1'000'000)};
    }

private:
    void follow(const QList<Statement>& statements, int man)
    {
        for (const Statement& statement : statements) {
            follow(statement, man);
            testTriggers();
        }
    }

    void follow(const Statement& statement, int man)
    {
        using enum Statement::Kind;
        switch (statement.kind) {
        case Note:
            m_mine = ((m_mine * 3) + statement.amount) % 101;
            m_log = ((m_log * 7) + m_mine) % 10007;
            if (man >= 0)
                m_log += ++m_hits[man];
            break;
        case Wound:
            for (const int each : menUnder(statement.limit))
                m_hits[each] += statement.amount;
            break;
        case Table: rollOnTable(statement); break;
        case Attempt:
            if (m_log % 2 == 0 && m_generator.below(2) == 0)
                m_log += statement.amount;
            else if (m_log % 2 == 0)
                follow(statement.body, man);
            break;
        case Wait: ++m_turns; break;
        case Fork: follow(statement.body + statement.second, man); break;
        case Repeat:
            for (int pass = 0; pass < statement.amount; ++pass)
                follow(statement.body, man);
            break;
        case Each: {
            QList<int> men = menUnder(statement.limit);
            std::ranges::stable_sort(men, {}, [this](int each) { return m_hits[each]; });
            for (const int each : std::as_const(men))
                follow(statement.body, each);
            break;
        }
        case UpTo: takeUpTo(statement); break;
        case EachJudged:
            for (QList<int> men = menUnder(statement.limit); !men.isEmpty();)
                follow(statement.body, men.takeAt(oneOf(men)));
            break;
        }
    }

    void rollOnTable(const Statement& statement)
    {
        engine::Value die = 1 + m_generator.below(6);
        for (; die > statement.limit + 2; die = 1 + m_generator.below(6)) {
            ++m_log;
            testTriggers();
        }
        m_mine = die + statement.amount;
    }

    void takeUpTo(const Statement& statement)
    {
        for (QList<int> taken; taken.size() < statement.amount;) {
            QList<int> men;
            for (int hits = 0; hits < statement.limit && men.isEmpty(); ++hits) {
                men = menUnder(hits + 1);
                men.removeIf([&taken](int each) { return taken.contains(each); });
            }
            if (men.isEmpty())
                return;
            taken << men[oneOf(men)];
            follow(statement.body, taken.last());
        }
    }

    qsizetype oneOf(const QList<int>& men) { return men.size() > 1 ? m_generator.below(men.size()) : 0; }

    QList<int> menUnder(int hits) const
    {
        QList<int> men{0, 1, 2};
        men.removeIf([&](int each) { return m_hits[each] >= hits; });
        return men;
    }

    void testTriggers()
    {
        if (!m_hasTriggers)
            return;
        const engine::Value hits = std::reduce(m_hits.cbegin(), m_hits.cend());
        if (!std::exchange(m_wasRound, m_log % 5 == 0) && m_wasRound)
            m_bells += 1 + hits;
        if (hits >= 4 && !std::exchange(m_hasPealed, true))
            m_bells *= 2;
    }

    bool m_hasTriggers;
    dice::Generator m_generator;
    engine::Value m_log = 1;
    engine::Value m_bells = 0;
    engine::Value m_mine = 0;
    engine::Value m_turns = 0;
    QList<engine::Value> m_hits{0, 1, 0};
    bool m_wasRound = false;
    bool m_hasPealed = false;
};

/// The same result from the engine, whose state is moved to another machine before every request.
QList<engine::Value> routineByEngine(const engine::Program& program, std::uint64_t seed)
{
    dice::Generator generator(seed);
    engine::Machine machine(program);
    machine.buildDecks();
    machine.start(2);
    engine::Value turns = 0;
    for (machine.run(); !machine.state().frames.empty(); machine.run()) {
        engine::Machine other(program);
        other.setState(machine.state());
        engine::Request request = other.run();
        std::erase_if(request.options,
                      [](const engine::WeightedAnswer& option) { return option.weight == 0; });
        if (request.kind == engine::Request::Kind::Roll) {
            other.answer(1 + generator.below(6));
        } else if (request.wantsAnswer()) {
            other.answer(request.options[generator.below(std::ssize(request.options))].answer);
        } else if (++turns < 100'000) {
            other.nextTurn();
        } else {
            return {};
        }
        machine.setState(other.state());
    }
    const engine::State& state = machine.state();
    const auto hits = [&state](int man) { return state.tables[0].cell(man, engine::RecordTable::FirstOwn); };
    return {state.globals[0], state.globals[1], hits(0), hits(1), hits(2), turns, generator.below(1'000'000)};
}

} // namespace

class RoutinePropertyTest : public QObject {
    Q_OBJECT

private slots:
    void theEngineAgreesWithFollowingTheRulesByHand()
    {
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            const RandomRoutine routine = randomRoutine(seed);
            const auto compiled =
                compile(designFromText(routine.text), seed % 3 == 0 ? Detail::Narration : Detail::Outcomes);
            QVERIFY2(compiled->problems.isEmpty(),
                     qPrintable(compiled->problems.value(0).message + u'\n' + routine.text));
            const engine::Program program =
                seed % 3 == 1 ? engine::optimised(compiled->program) : compiled->program;
            for (std::uint64_t dice = 1; dice <= 3; ++dice)
                QVERIFY2(routineByEngine(program, dice) == RoutineByHand(routine, dice).result(),
                         qPrintable(routine.text));
        }
    }
};

CLOCKMAKER_TEST(RoutinePropertyTest)
#include "routine_property_test.moc"
