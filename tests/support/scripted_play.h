#pragma once

#include "core/compile/compiler.h"
#include "core/engine/machine.h"

namespace clockmaker::testing {

/// The design in a text that need not begin with `clockmaker: 2`. A text that cannot be read ends the test
/// run.
Design designFromText(const QString& text);
Design exampleDesign(const QString& name);

/// Drives a design on the engine by script, and keeps what happened in a form that is easy to compare.
class ScriptedPlay : private engine::Observer {
public:
    /// As in a worked example.
    struct Given {
        QList<std::int64_t> dice;
        QList<std::pair<QString, QString>> answers;
        QStringList choices;
    };

    explicit ScriptedPlay(const Design& design, Detail detail = Detail::Narration);

    const CompiledDesign& compiled() const { return *m_compiled; }
    engine::Machine& machine() { return m_machine; }
    /// The compiler's problems, one a line.
    QString problems() const;

    /// Sets a setting or variable, or with a sheet and a record (`Arder / Borath` for a pair) a cell.
    void set(const QString& name, const QString& value);
    void set(const QString& sheet, const QString& record, const QString& column, const QString& value);
    void start(const QString& flow, const QString& subject = {}, const QStringList& parameters = {});

    /// Returns what went wrong or was lacking, or nothing.
    QString play(const Given& given = {});
    /// Plays by the assumed odds until the game is over, or that many turns of the main clock have passed.
    void playUnattended(std::uint64_t seed, int turns);

    /// The value of an expression, as a literal.
    QString value(const QString& expression);
    /// The messages of the trails that have paused.
    QString faults() const;

    QStringList path;     ///< The rows obeyed: "3f", or "flow:3f" outside the flow that was started last.
    QStringList outcomes; ///< In order.
    std::vector<engine::Note> notes;

private:
    void noted(const engine::Note& note) override;
    engine::Value parsed(Type type, const QString& literal) const;

    std::shared_ptr<const CompiledDesign> m_compiled;
    engine::Machine m_machine;
    FlowId m_started;
};

} // namespace clockmaker::testing
