#pragma once

#include "core/model/problem.h"

#include <functional>

namespace clockmaker {

/// An obvious fix for a problem. It is a pure edit, and does nothing if its place no longer exists.
struct Fix {
    QString title; ///< Translated: "Change 7–8 to 7–9".
    std::function<void(Design&)> apply;
};

/// A problem as the checker reports it. The problem's message is the headline followed by the detail.
struct Finding {
    Problem problem;
    QString headline; ///< What is wrong, and in which step.
    QString detail;   ///< The concrete case, or what follows. May be empty.
    QList<Fix> fixes; ///< The likeliest first.
    /// Whether the headline says which step or part it is about. The compiler's do not.
    bool namesItsPlace = false;
};

Finding makeFinding(Problem::Code code, Problem::Severity severity, const Place& place,
                    const QString& headline, const QString& detail, const QList<Fix>& fixes = {});

QList<Problem> problemsOf(const QList<Finding>& findings);

/// "Error", translated.
QString severityTitle(Problem::Severity severity);

} // namespace clockmaker
