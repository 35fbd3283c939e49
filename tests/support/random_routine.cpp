#include "tests/support/random_routine.h"

#include "core/dice/throwing.h"

#include <QStringList>

namespace clockmaker::testing {
namespace {

constexpr auto routineData = R"(clockmaker: 2
variables: [{name: log, value: 1}, {name: bells}]
sheets: [{name: men, columns: [{name: hits}], records: [{name: Arn}, {name: Bo, hits: 1}, {name: Cy}]}]
flows:
  - {name: ring, steps: [{step: 1, kind: say, effects: [{add: "sum(men, hits) + 1", to: bells}], end: yes}]}
  - {name: peal, steps: [{step: 1, kind: say, effects: [{set: bells, to: bells * 2}], end: yes}]}
  - name: main
    start: %1
    locals: [{name: mine}]
    steps:
)";

constexpr auto routineTriggers = R"(
triggers:
  - {name: round, when: log mod 5 = 0, flow: ring}
  - {name: hurt, when: "sum(men, hits) >= 4", flow: peal, once: yes})";

/// Forked trails neither wait nor fork again, so that they run one after the other.
QList<Statement> randomStatements(dice::Generator& generator, int depth, bool isForked)
{
    using enum Statement::Kind;
    QList<Statement> statements(1 + generator.below(3));
    for (Statement& statement : statements) {
        statement = {static_cast<Statement::Kind>(generator.below(depth < 3 ? 10 : 3)),
                     static_cast<int>(generator.below(4)), static_cast<int>(1 + generator.below(3))};
        if (isForked && (statement.kind == Wait || statement.kind == Fork))
            statement.kind = Note;
        if (statement.kind == Attempt || statement.kind >= Fork)
            statement.body = randomStatements(generator, depth + 1, isForked || statement.kind == Fork);
        if (statement.kind == Fork)
            statement.second = randomStatements(generator, depth + 1, true);
    }
    return statements;
}

class RoutineWriter {
public:
    /// These return the label of the first step. An empty `next` leaves the last with no exit.
    QString block(const QList<Statement>& statements, QString next, bool hasRecord)
    {
        if (next.isEmpty())
            next = step("kind: say");
        for (qsizetype index = statements.size(); index-- > 0;)
            next = step(fields(statements[index], next, hasRecord) + ", go: " + next);
        return next;
    }

    QString step(const QString& fields)
    {
        const QString label = QString::number(steps.size() + 1);
        steps << QString("      - {step: %1, %2}").arg(label, fields);
        return label;
    }

    QStringList steps;

private:
    QString fields(const Statement& statement, const QString& next, bool hasRecord)
    {
        using enum Statement::Kind;
        const QString amount = QString::number(statement.amount);
        const QString few = QString("where: hits < %1").arg(statement.limit);
        const auto each = [&](const QString& order) {
            return QString("kind: each, among: men, %1, %2, do: %3")
                .arg(few, order, block(statement.body, {}, true));
        };
        switch (statement.kind) {
        case Note:
            return QString("kind: say, effects: [{set: mine, to: (mine * 3 + %1) mod 101}, "
                           "{set: log, to: (log * 7 + mine) mod 10007}%2]")
                .arg(amount, hasRecord ? ", {add: 1, to: it.hits}, {add: hits, to: log}" : "");
        case Wound:
            return QString("kind: say, effects: [{add: 1, to: hits, for each: men, %1, times: %2}]")
                .arg(few, amount);
        case Table:
            return QString(
                       "kind: roll, dice: d6, as: die, gives: mine, rows: [{faces: 1-%1, value: die + %2}, "
                       "{faces: %3+, effects: [{add: 1, to: log}], roll again: yes}]")
                .arg(QString::number(statement.limit + 2), amount, QString::number(statement.limit + 3));
        case Attempt:
            return QString("kind: check, rows: [{when: log mod 2 = 0, percent: 60, effects: [{add: %1, to: "
                           "log}], "
                           "else: %2}, {}]")
                .arg(amount, block(statement.body, next, hasRecord));
        case Wait: return "kind: say, wait: {turns: 1}";
        case Fork: {
            const QString first = block(statement.body, {}, hasRecord);
            return QString("kind: each, times: 1, do: [%1, %2]")
                .arg(first, block(statement.second, {}, hasRecord));
        }
        case Repeat:
            return QString("kind: each, times: %1, do: %2").arg(amount, block(statement.body, {}, hasRecord));
        case Each: return each("priorities: [{least: hits}]");
        case UpTo: return each("priorities: [{least: hits}], up to: " + amount);
        case EachJudged: return each("priorities: [{judged: nearest}]");
        }
        return {};
    }
};

} // namespace

RandomRoutine randomRoutine(std::uint64_t seed)
{
    dice::Generator generator(seed);
    RandomRoutine routine{randomStatements(generator, 0, false), seed % 2 == 0, {}};
    RoutineWriter writer;
    const QString last = writer.step("kind: say, effects: [{add: mine, to: log}], end: yes");
    const QString first = writer.block(routine.statements, last, false);
    routine.text = QString(routineData).arg(first) + writer.steps.join(u'\n');
    if (routine.hasTriggers)
        routine.text += routineTriggers;
    return routine;
}

} // namespace clockmaker::testing
