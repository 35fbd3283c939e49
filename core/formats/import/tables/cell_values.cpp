#include "core/formats/import/tables/cell_values.h"

#include "core/base/tr.h"
#include "core/edits/known_values.h"
#include "core/formats/import/tables/cell_grid.h"
#include "core/formats/import/text/prose.h"

#include <QHash>

namespace clockmaker::importing {

std::optional<QString> wholeNumberIn(const QString& cell)
{
    static const QRegularExpression whole(
        R"(^([-+]?(?:\d{1,12}|\d{1,3}(?:[, ]\d{3}){1,3}))(?:[.,]0{1,2})?$)");
    const QRegularExpressionMatch match = whole.match(scannable(cell));
    if (!match.hasMatch())
        return std::nullopt;
    return QString::number(match.captured(1).remove(u',').remove(u' ').toLongLong());
}

std::optional<QString> yesOrNoIn(const QString& cell)
{
    static const QHash<QString, QString> words{{"yes", "yes"}, {"y", "yes"},   {"true", "yes"},
                                               {"x", "yes"},   {"✓", "yes"},   {"no", "no"},
                                               {"n", "no"},    {"false", "no"}};
    if (cell.compare(Tr::tr("yes"), Qt::CaseInsensitive) == 0)
        return "yes";
    if (cell.compare(Tr::tr("no"), Qt::CaseInsensitive) == 0)
        return "no";
    const QString word = words.value(cell.toLower());
    return word.isEmpty() ? std::nullopt : std::optional(word);
}

ValueType::Kind settleType(QStringList& cells)
{
    for (const auto& [kind, read] : {std::pair(ValueType::Kind::Number, &wholeNumberIn),
                                     std::pair(ValueType::Kind::YesNo, &yesOrNoIn)}) {
        QStringList values;
        for (const QString& cell : std::as_const(cells)) {
            const std::optional<QString> value =
                cell.isEmpty() || scannable(cell) == u"-" ? QString() : read(cell);
            if (!value)
                break;
            values << *value;
        }
        if (values.size() == cells.size() && !GridLine{values}.isBlank()) {
            cells = values;
            return kind;
        }
    }
    return ValueType::Kind::Text;
}

Literal literalIn(const Design& design, const ValueType& type, const QString& cell)
{
    if (type.kind == ValueType::Kind::Text || cell.isEmpty())
        return {cell};
    if (scannable(cell) == u"-")
        return {};
    if (type.kind != ValueType::Kind::OneOf)
        return {
            (type.kind == ValueType::Kind::Number ? wholeNumberIn(cell) : yesOrNoIn(cell)).value_or(cell)};
    for (const QString& name : literalsOf(design, type)) {
        if (name.compare(cell, Qt::CaseInsensitive) == 0)
            return {name};
    }
    return {cell == Tr::tr("none") ? QStringLiteral("none") : cell};
}

} // namespace clockmaker::importing
