#include "app/commands/command.h"
#include "app/commands/design_options.h"
#include "core/analysis/checker/checker.h"
#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/render/picture/picture.h"
#include "core/storage/design_source.h"

#include <QJsonArray>

namespace clockmaker {
namespace {

QJsonObject jsonOfFinding(const DesignSource& source, const Finding& finding)
{
    const Problem& problem = finding.problem;
    const Flow* flow = findById(source.design.flows, problem.place.flow);
    const Step* step = flow ? findById(flow->steps, problem.place.step) : nullptr;
    const Row* row = step ? findById(step->rows, problem.place.row) : nullptr;
    const int line = source.lines.lineOf(problem.place);
    QJsonArray values;
    for (const qint64 value : problem.values)
        values << value;
    QJsonArray fixes;
    for (const Fix& fix : finding.fixes)
        fixes << fix.title;
    return {{"code", keyOf(problem.code)},
            {"severity", keyOf(problem.severity)},
            {"flow", flow ? flow->name : QJsonValue()},
            {"step", step ? step->label : QJsonValue()},
            {"row", row ? row->letter : QJsonValue()},
            {"line", line > 0 ? line : QJsonValue()},
            {"place", describePlace(source.design, problem.place)},
            {"values", values},
            {"message", problem.message},
            {"fixes", fixes}};
}

QString textOfFinding(const DesignSource& source, const Finding& finding)
{
    const Problem& problem = finding.problem;
    const QString heading = Tr::tr("%1 (%2): %3")
                                .arg(severityTitle(problem.severity), keyOf(problem.code),
                                     describePlace(source.design, problem.place));
    QStringList lines{source.errorAt(problem.place, heading).toString(), finding.headline};
    if (!finding.detail.isEmpty())
        lines << finding.detail;
    if (!finding.fixes.isEmpty())
        lines << Tr::tr("Possible fix: %1").arg(finding.fixes.first().title);
    return lines.join("\n    ") + u'\n';
}

QString summaryOfCheck(const Design& design, const QList<Problem>& problems)
{
    const auto count = [&problems](auto value, auto member) {
        return QString::number(std::ranges::count(problems, value, member));
    };
    QString summary = problems.isEmpty() ? Tr::tr("No problems.")
                                         : Tr::tr("Errors: %1. Warnings: %2.")
                                               .arg(count(Problem::Severity::Error, &Problem::severity),
                                                    count(Problem::Severity::Warning, &Problem::severity));
    if (const qsizetype examples = design.workedExamples.size(); examples > 0) {
        const qsizetype failed =
            std::ranges::count_if(design.workedExamples, [&](const WorkedExample& example) {
                return std::ranges::find(problems, Place{.item = example.id}, &Problem::place) !=
                       problems.end();
            });
        summary += u' ' + Tr::tr("Worked examples that pass: %1 of %2.")
                              .arg(QString::number(examples - failed), QString::number(examples));
    }
    return summary;
}

ExitStatus runCheck(Invocation& call)
{
    Result<DesignSource> source = loadDesign(call.operand());
    if (!source)
        return call.fail(source.error());
    if (const Failure failure = applyAssignments(call, source->design, {}))
        return call.fail(*failure);
    const auto effort = call.number("effort", 1, 10);
    if (!effort)
        return call.fail(effort.error());

    const QList<Finding> findings = check(
        source->design, {.effort = static_cast<double>(effort->value_or(1)), .checkPicture = checkPicture});
    const QList<Problem> problems = problemsOf(findings);
    if (call.wantsJson()) {
        QJsonArray json;
        for (const Finding& finding : findings)
            json << jsonOfFinding(*source, finding);
        call.printJson({{"problems", json}});
    } else {
        for (const Finding& finding : findings)
            call.out() << printable(textOfFinding(*source, finding));
        call.out() << summaryOfCheck(source->design, problems) << '\n';
    }
    return hasErrors(problems) ? ExitStatus::DesignErrors : ExitStatus::Done;
}

} // namespace

Command checkCommand()
{
    return {.name = "check",
            .operands = "FILE",
            .summary = Tr::tr("Lists the problems, and replays the worked examples."),
            .options = {setOption(),
                        {"effort", Tr::tr("Searches up to N times as far, from 1 to 10."), "N"},
                        jsonOption()},
            .run = runCheck};
}

} // namespace clockmaker
