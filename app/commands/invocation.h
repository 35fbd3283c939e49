#pragma once

#include "core/base/result.h"

#include <QCommandLineParser>
#include <QJsonObject>
#include <QTextStream>

namespace clockmaker {

enum class ExitStatus {
    Done = 0,
    DesignErrors = 1, ///< The design has errors, or a worked example fails.
    BadUsage = 2,     ///< Also for unreadable input.
};

/// The standard streams, or a test's.
struct Console {
    QTextStream& in;
    QTextStream& out;
    QTextStream& err;
};

/// One run of a command: its validated arguments and its output streams.
class Invocation {
public:
    Invocation(const QCommandLineParser& parser, Console console) : m_parser(parser), m_console(console) {}

    QStringList operands() const { return m_parser.positionalArguments(); }
    QString operand() const { return operands().value(0); }

    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    QStringList values(const QString& option) const { return m_parser.values(option); }
    /// Returns nothing if the option is not given.
    Result<std::optional<std::int64_t>> number(const QString& option, std::int64_t least,
                                               std::int64_t most) const;
    /// `--seed N`, from 0 to 2^64 - 1; a random one if it is not given.
    Result<std::uint64_t> seed() const;
    /// The file that `-o` names. It must have one of the extensions ("pdf"), must not be an operand, and must
    /// be new unless `--force` is given.
    Result<QString> outputPath(const QStringList& endings) const;
    bool wantsJson() const { return has("json"); }

    QTextStream& in() const { return m_console.in; }
    QTextStream& out() const { return m_console.out; }
    QTextStream& err() const { return m_console.err; }
    void printJson(const QJsonObject& object) const;
    /// Prints the error to standard error, and returns `status`.
    ExitStatus fail(const Error& error, ExitStatus status = ExitStatus::BadUsage) const;

private:
    const QCommandLineParser& m_parser;
    Console m_console;
};

/// Neutralises the control characters in a user's text, so that it cannot control a terminal. Line breaks and
/// tabs are kept.
QString printable(QString text);

} // namespace clockmaker
