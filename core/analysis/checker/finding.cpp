#include "core/analysis/checker/finding.h"

#include "core/base/tr.h"

namespace clockmaker {

Finding makeFinding(Problem::Code code, Problem::Severity severity, const Place& place,
                    const QString& headline, const QString& detail, const QList<Fix>& fixes)
{
    return {{code, severity, place, detail.isEmpty() ? headline : headline + u' ' + detail},
            headline,
            detail,
            fixes,
            true};
}

QList<Problem> problemsOf(const QList<Finding>& findings)
{
    QList<Problem> problems;
    problems.reserve(findings.size());
    for (const Finding& finding : findings)
        problems << finding.problem;
    return problems;
}

QString severityTitle(Problem::Severity severity)
{
    if (severity == Problem::Severity::Error)
        return Tr::tr("Error");
    return severity == Problem::Severity::Warning ? Tr::tr("Warning") : Tr::tr("Remark");
}

} // namespace clockmaker
