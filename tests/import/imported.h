#pragma once

#include "core/formats/import/import.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"

namespace clockmaker::testing {

inline Result<importing::Import> importOfBytes(const QByteArray& bytes,
                                               const importing::ImportOptions& options = {})
{
    const Result<importing::Source> source = importing::sourceFromBytes("source", bytes);
    return source ? importing::importSources({*source}, options) : source.error();
}

inline QString outlineOfExit(const Flow& flow, const Exit& exit)
{
    QString text;
    for (const Wait& wait : exit.waits)
        text += u'~' + wait.event.text + wait.turns.text;
    for (const Jump& jump : allJumps(exit))
        text += u'>' + targetLabel(flow, jump.to) + (jump.to.step ? "" : "?");
    return text;
}

/// "1 d6: 1-3>2 | 4-6~3>4", a line for each step: its dice or kind, and each row's faces, waits and jumps.
inline QString outlineOf(const Result<importing::Import>& import)
{
    if (!import)
        return import.error().toString();
    QStringList lines;
    for (const Flow& flow : import->design.flows) {
        for (const Step& step : flow.steps) {
            QStringList rows;
            for (const Row& row : step.rows) {
                QStringList faces;
                for (const Faces& each : row.faces)
                    faces << QString(each.text).remove(u' ');
                rows << faces.join(u'/') + outlineOfExit(flow, effectiveExit(step, row));
            }
            const auto* roll = std::get_if<RollRule>(&step.rule);
            lines << (step.label + u' ' + (roll ? roll->dice.text : kindInfo(step.kind()).key) + ": " +
                      rows.join(" | "))
                         .trimmed();
        }
    }
    for (const Sheet& sheet : import->design.sheets)
        lines << QString("sheet %1x%2").arg(sheet.records.size()).arg(sheet.columns.size());
    return lines.join(u'\n');
}

inline QStringList remarksOf(const importing::Import& import, importing::Remark::Kind kind)
{
    QStringList messages;
    for (const importing::Remark& remark : import.remarks) {
        if (remark.kind == kind)
            messages << remark.message;
    }
    return messages;
}

} // namespace clockmaker::testing
