#include "core/edits/roll_columns.h"

namespace clockmaker {

qsizetype faceColumns(const Step& step)
{
    const auto* rule = std::get_if<RollRule>(&step.rule);
    return rule ? std::max<qsizetype>(1, rule->columns.size()) : 0;
}

void setFaces(Row& row, qsizetype column, const Faces& faces)
{
    if (row.faces.size() <= column)
        row.faces.resize(column + 1);
    row.faces[column] = faces;
}

void setGridColumns(Step& step, const QList<Literal>& columns)
{
    auto* rule = std::get_if<RollRule>(&step.rule);
    if (!rule)
        return;
    for (Row& row : step.rows) {
        QList<Faces> faces;
        for (const Literal& column : columns)
            faces << row.faces.value(std::max<qsizetype>(0, rule->columns.indexOf(column)));
        row.faces = faces.isEmpty() ? row.faces.mid(0, 1) : faces;
    }
    rule->columns = columns;
    if (columns.isEmpty())
        rule->column = {};
}

} // namespace clockmaker
