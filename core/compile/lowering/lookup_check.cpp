// The faults of a look-up itself, whatever reads it.

#include "core/base/tr.h"
#include "core/compile/lowering/lookup_axis.h"
#include "core/compile/lowering/passes.h"
#include "core/expression/lookup_types.h"
#include "core/steps/roll.h"

namespace clockmaker::lowering {
namespace {

void checkLookupValue(Compilation& compilation, Type type, const Literal& literal)
{
    if (const auto value = lookupValue(compilation.design(), type, literal))
        compilation.useValue(type, *value, literal.text);
    else
        compilation.report(
            Code::InvalidValue,
            Tr::tr("“%1” is not %2.").arg(literal.text, describeType(compilation.design(), type)),
            literal.text);
}

void checkHeading(Compilation& compilation, Type type, const Literal& heading)
{
    if (heading.text.trimmed().isEmpty())
        compilation.report(Code::InvalidValue, Tr::tr("A row or a column has no heading."));
    else if (type.kind == Type::Kind::Unknown)
        compilation.report(
            Code::UnknownName,
            Tr::tr("The heading “%1” is neither a range of numbers nor a name from a list or a sheet.")
                .arg(heading.text),
            heading.text);
    else if (type != numberType)
        checkLookupValue(compilation, type, heading);
    else if (!parseFaces(heading.text))
        compilation.report(
            Code::Syntax,
            Tr::tr("The heading “%1” cannot be read as numbers. Write them like 1-3, 5, 7+ or 2 or less.")
                .arg(heading.text),
            heading.text);
}

/// The values of a band that the axis should cover: all of it between two ranges, and every name of a list.
/// Whether a number can fall off either end, or a sheet's other records be looked up, is for the checker.
QString valuesInBand(const Design& design, Type type, const engine::Band& band)
{
    if (type == numberType) {
        const bool isOpenBelow = band.low <= engine::none + 1;
        const bool isOpenAbove = band.high > engine::largestNumber;
        if (band.row == engine::Band::noRow && (isOpenBelow || isOpenAbove))
            return {};
        return facesLabel(facesFrom({{isOpenBelow ? std::nullopt : std::optional(band.low),
                                      isOpenAbove ? std::nullopt : std::optional(band.high)}}));
    }
    QStringList names;
    if (type == yesNoType) {
        names = QStringList{Tr::tr("no"), Tr::tr("yes")};
    } else if (type.kind == Type::Kind::Name) {
        names = design.lists[type.index].names;
    } else if (band.row == engine::Band::severalRows) {
        for (const Record& record : tableAt(design, type.index).records)
            names << record.name;
    }
    const engine::Value first = std::max<engine::Value>(band.low, 0);
    const engine::Value last = std::min<engine::Value>(band.high, names.size() - 1);
    return last < first ? QString() : names.mid(first, last - first + 1).join(", ");
}

/// `gap` and `overlap` are messages, with the values as their %1.
void checkAxis(Compilation& compilation, const QList<Literal>& headings, const QString& gap,
               const QString& overlap)
{
    const Design& design = compilation.design();
    const Type type = axisType(design, headings);
    const int errors = compilation.errorCount();
    for (const Literal& heading : headings)
        checkHeading(compilation, type, heading);
    if (compilation.errorCount() != errors || headings.isEmpty())
        return;
    for (const engine::Band& band : bandsOfAxis(design, type, headings)) {
        const bool isGap = band.row == engine::Band::noRow;
        if (const QString values = band.row < 0 ? valuesInBand(design, type, band) : QString();
            !values.isEmpty())
            compilation.report(isGap ? Code::Gap : Code::Overlap, (isGap ? gap : overlap).arg(values));
    }
}

void checkCells(Compilation& compilation, const LookupTable& lookup)
{
    const Type type = cellType(compilation.design(), lookup);
    const qsizetype width = std::max<qsizetype>(lookup.columns.size(), 1);
    bool hasStrayCells = false;
    for (qsizetype row = 0; row < lookup.cells.size(); ++row) {
        for (qsizetype column = 0; column < lookup.cells[row].size(); ++column) {
            const Literal& cell = lookup.cells[row][column];
            if (cell.text.trimmed().isEmpty())
                continue;
            hasStrayCells = hasStrayCells || row >= lookup.rows.size() || column >= width;
            if (type != textType && type.kind != Type::Kind::Unknown)
                checkLookupValue(compilation, type, cell);
        }
    }
    if (hasStrayCells)
        compilation.report(Code::InvalidValue, Tr::tr("It has more cells than its headings leave room for."));
}

/// Only a warning, as no rule may ever read it.
void warnOfEmptyCell(Compilation& compilation, const LookupTable& lookup)
{
    for (qsizetype row = 0; row < lookup.rows.size(); ++row) {
        for (qsizetype column = 0; column < std::max<qsizetype>(lookup.columns.size(), 1); ++column) {
            if (!cellAt(lookup, row, column).text.trimmed().isEmpty())
                continue;
            compilation.result().problems
                << Problem{.code = Code::Gap,
                           .severity = Problem::Severity::Warning,
                           .place = compilation.place,
                           .message = Tr::tr("The cell for %1 is empty. Fill it in, or write “none”.")
                                          .arg(headingsOfCell(lookup, row, column))};
            return;
        }
    }
}

} // namespace

void checkLookup(Compilation& compilation, const LookupTable& lookup)
{
    if (lookup.rows.size() * std::max<qsizetype>(lookup.columns.size(), 1) > maxLookupCells) {
        compilation.report(Code::OverLimit,
                           Tr::tr("A look-up can have at most %L1 cells.").arg(maxLookupCells));
        return;
    }
    checkAxis(compilation, lookup.rows, Tr::tr("No row covers %1."), Tr::tr("More than one row covers %1."));
    checkAxis(compilation, lookup.columns, Tr::tr("No column covers %1."),
              Tr::tr("More than one column covers %1."));
    checkCells(compilation, lookup);
    warnOfEmptyCell(compilation, lookup);
}

} // namespace clockmaker::lowering
