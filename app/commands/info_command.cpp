#include "app/commands/command.h"
#include "app/commands/design_options.h"
#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/steps/roll.h"
#include "core/steps/step_kind.h"
#include "core/storage/design_source.h"

#include <QJsonArray>

namespace clockmaker {
namespace {

using StepLabels = QHash<StepId, QString>;

StepLabels labelsOfSteps(const Flow& flow)
{
    StepLabels labels;
    for (const Step& step : flow.steps)
        labels.insert(step.id, step.label);
    return labels;
}

/// The steps that a row can jump to, with the body of its loop. A broken jump leads to none.
QStringList targetsOfRow(const StepLabels& labels, const Step& step, const Row& row)
{
    QStringList targets;
    for (const Jump& jump : bodyJumps(step) + allJumps(effectiveExit(step, row)) + elseJumps(step, row)) {
        if (labels.contains(jump.to.step))
            targets << labels.value(jump.to.step);
    }
    targets.removeDuplicates();
    return targets;
}

QJsonArray jsonOfFaces(const RollRule& rule, const Row& row, qsizetype column)
{
    const auto end = [](std::optional<std::int64_t> face) {
        return face ? QJsonValue(qint64{*face}) : QJsonValue();
    };
    QJsonArray ranges;
    for (const FaceRange& range : facesOf(rule, row, column).value_or(QList<FaceRange>()))
        ranges.append(QJsonArray{end(range.low), end(range.high)});
    return ranges;
}

QJsonObject jsonOfRow(const StepLabels& labels, const Step& step, const Row& row)
{
    QJsonObject json{{"label", row.letter},
                     {"title", row.label},
                     {"text", row.text.isEmpty() ? row.label : row.text.text},
                     {"outcomes", QJsonArray::fromStringList(row.outcomes)},
                     {"targets", QJsonArray::fromStringList(targetsOfRow(labels, step, row))}};
    if (!row.when.isEmpty())
        json["when"] = row.when.text;
    if (const auto* roll = std::get_if<RollRule>(&step.rule)) {
        json["faces"] = jsonOfFaces(*roll, row, 0);
        if (!faceValuesOf(step).isEmpty()) {
            QJsonArray written;
            for (const Faces& faces : row.faces)
                written << faces.text;
            json["written"] = written;
        }
        QJsonArray columns;
        for (qsizetype column = 0; column < roll->columns.size(); ++column)
            columns << QJsonObject{{"value", roll->columns[column].text},
                                   {"faces", jsonOfFaces(*roll, row, column)}};
        if (!columns.isEmpty())
            json["columns"] = columns;
    }
    return json;
}

QJsonObject jsonOfFlow(const Flow& flow)
{
    const StepLabels labels = labelsOfSteps(flow);
    QJsonArray steps;
    for (const Step& step : flow.steps) {
        QJsonArray rows;
        for (const Row& row : step.rows)
            rows << jsonOfRow(labels, step, row);
        QJsonObject json{{"label", step.label},
                         {"title", step.title},
                         {"text", step.text.text},
                         {"kind", kindInfo(step.kind()).key},
                         {"rows", rows}};
        if (const auto* roll = std::get_if<RollRule>(&step.rule)) {
            json["dice"] = roll->dice.text;
            if (roll->against)
                json["against"] = roll->against->dice.text;
        }
        steps << json;
    }
    QJsonArray parameters;
    for (const Variable& parameter : flow.parameters)
        parameters << QJsonObject{{"name", parameter.name}, {"value", parameter.value.text}};
    return {{"name", flow.name},
            {"title", displayName(flow)},
            {"parameters", parameters},
            {"start", labels.contains(flow.start) ? QJsonValue(labels.value(flow.start)) : QJsonValue()},
            {"steps", steps}};
}

QString outlineOfFlow(const Flow& flow)
{
    const StepLabels labels = labelsOfSteps(flow);
    QString text = Tr::tr("Flow %1, starting at %2").arg(flow.name, labels.value(flow.start, "?")) + u'\n';
    QStringList parameters;
    for (const Variable& parameter : flow.parameters)
        parameters << (parameter.value.isEmpty() ? parameter.name
                                                 : parameter.name + u'=' + parameter.value.text);
    if (!parameters.isEmpty())
        text += "  " + Tr::tr("Parameters: %1").arg(parameters.join(", ")) + u'\n';

    QList<std::pair<QString, QString>> lines;
    for (const Step& step : flow.steps) {
        QStringList targets;
        for (const Row& row : step.rows)
            targets << targetsOfRow(labels, step, row);
        targets.removeDuplicates();
        const StepKindInfo& kind = kindInfo(step.kind());
        const QString line = (step.title.isEmpty() ? step.text.text : step.title) + " (" +
                             (kind.title + u' ' + kind.badge(step)).trimmed() + u')';
        lines.emplaceBack(step.label,
                          (targets.isEmpty() ? line : line + " → " + targets.join(", ")).simplified());
    }
    return text + twoColumns(lines);
}

ExitStatus runInfo(Invocation& call)
{
    const Result<DesignSource> source = loadDesign(call.operand());
    if (!source)
        return call.fail(source.error());
    const Design& design = source->design;
    const Result<FlowId> only = chosenFlow(call, design);
    if (!only)
        return call.fail(only.error());
    const QList<Flow> flows = *only ? QList<Flow>{*findById(design.flows, *only)} : design.flows;

    if (call.wantsJson()) {
        QJsonArray json;
        for (const Flow& flow : flows)
            json << jsonOfFlow(flow);
        call.printJson({{"title", design.title},
                        {"summary", design.summary},
                        {"credit", design.credit},
                        {"games", source->games},
                        {"flows", json}});
        return ExitStatus::Done;
    }
    QStringList heading{design.title, design.summary, design.credit};
    if (source->games > 0)
        heading << Tr::tr("Saved games: %1").arg(source->games);
    heading.removeAll(QString());
    call.out() << printable(heading.join(u'\n')) << '\n';
    for (const Flow& flow : flows)
        call.out() << '\n' << printable(outlineOfFlow(flow));
    return ExitStatus::Done;
}

} // namespace

Command infoCommand()
{
    return {.name = "info",
            .operands = "FILE",
            .summary = Tr::tr("Describes the flows."),
            .options = {flowOption(), jsonOption()},
            .run = runInfo};
}

} // namespace clockmaker
