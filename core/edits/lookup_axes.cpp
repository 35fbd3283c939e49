#include "core/edits/lookup_axes.h"

#include "core/base/tr.h"
#include "core/edits/cells.h"
#include "core/edits/known_values.h"
#include "core/edits/new_parts.h"
#include "core/expression/lookup_types.h"
#include "core/steps/roll.h"

#include <numeric>

namespace clockmaker {
namespace {

/// Gives each new heading the cells of the old one at its place in `sources`, or none for -1.
void rearrangeAxis(LookupTable& lookup, LookupAxis axis, const QList<Literal>& headings,
                   QList<qsizetype> sources)
{
    const auto rearrange = [&sources](auto& list) {
        const auto old = std::exchange(list, {});
        for (const qsizetype source : std::as_const(sources))
            list.append(old.value(source));
    };
    if (axis == LookupAxis::Rows) {
        lookup.rows = headings;
        rearrange(lookup.cells);
        return;
    }
    lookup.columns = headings;
    if (sources.isEmpty())
        sources << 0;
    for (QList<Literal>& row : lookup.cells)
        rearrange(row);
}

QList<qsizetype> placesOnAxis(const QList<Literal>& headings)
{
    QList<qsizetype> places(headings.size());
    std::iota(places.begin(), places.end(), 0);
    return places;
}

QStringList foldedHeadings(const QList<Literal>& headings)
{
    QStringList folded;
    for (const Literal& heading : headings)
        folded << heading.text.trimmed().toLower();
    return folded;
}

std::optional<ValueType> declaredKindOf(const Design& design, Type type)
{
    if (type == numberType || type == yesNoType)
        return ValueType{type == numberType ? ValueType::Kind::Number : ValueType::Kind::YesNo, {}};
    if (type.kind == Type::Kind::Name)
        return ValueType{ValueType::Kind::OneOf, {design.lists[type.index].name}};
    if (type.kind != Type::Kind::Record)
        return std::nullopt;
    const qsizetype deck = type.index - design.sheets.size();
    return ValueType{ValueType::Kind::OneOf,
                     {deck < 0 ? design.sheets[type.index].name : design.decks[deck].name}};
}

} // namespace

const QList<Literal>& headingsOf(const LookupTable& lookup, LookupAxis axis)
{
    return axis == LookupAxis::Rows ? lookup.rows : lookup.columns;
}

std::optional<ValueType> axisKind(const Design& design, const QList<Literal>& headings)
{
    return declaredKindOf(design, axisType(design, headings));
}

ValueType cellKind(const Design& design, const LookupTable& lookup)
{
    return declaredKindOf(design, cellType(design, lookup)).value_or(ValueType{ValueType::Kind::Text, {}});
}

QString faultInHeading(const Design& design, const std::optional<ValueType>& kind, const Literal& heading)
{
    if (heading.isEmpty())
        return Tr::tr("A heading is needed here: a name, or a range such as 1-3.");
    if (!kind)
        return Tr::tr("“%1” is not a range of numbers, and is in no list or sheet.").arg(heading.text);
    if (kind->kind != ValueType::Kind::Number)
        return faultInLiteral(design, *kind, heading);
    return parseFaces(heading.text)
               ? QString()
               : Tr::tr("“%1” is not a range. Write 1-3, or 7+, or 2 or less.").arg(heading.text);
}

void setHeadings(LookupTable& lookup, LookupAxis axis, const QStringList& headings)
{
    QList<Literal> fresh;
    for (const QString& heading : headings)
        fresh << Literal{heading};
    const QStringList before = foldedHeadings(headingsOf(lookup, axis));
    const QStringList after = foldedHeadings(fresh);
    QList<qsizetype> sources;
    for (qsizetype index = 0; index < after.size(); ++index) {
        const qsizetype same = before.indexOf(after[index]);
        sources << (same >= 0 || after.contains(before.value(index)) ? same : index);
    }
    rearrangeAxis(lookup, axis, fresh, sources);
}

QStringList usualHeadings(const Design& design, const ValueType& kind)
{
    return kind.kind == ValueType::Kind::Number ? QStringList{"1-3", "4-6", "7+"} : literalsOf(design, kind);
}

QStringList missingHeadings(const Design& design, const QList<Literal>& headings)
{
    const std::optional<ValueType> kind = axisKind(design, headings);
    QStringList names = kind ? literalsOf(design, *kind) : QStringList();
    const QStringList folded = foldedHeadings(headings);
    const QSet<QString> present(folded.begin(), folded.end());
    names.removeIf([&present](const QString& name) { return present.contains(name.toLower()); });
    return names;
}

void insertHeading(LookupTable& lookup, LookupAxis axis, qsizetype index, const Literal& heading)
{
    QList<Literal> headings = headingsOf(lookup, axis);
    QList<qsizetype> sources = placesOnAxis(headings);
    sources.insert(index, headings.isEmpty() ? 0 : -1);
    headings.insert(index, heading);
    rearrangeAxis(lookup, axis, headings, sources);
}

void removeHeading(LookupTable& lookup, LookupAxis axis, qsizetype index)
{
    QList<Literal> headings = headingsOf(lookup, axis);
    if (index < 0 || index >= headings.size())
        return;
    QList<qsizetype> sources = placesOnAxis(headings);
    sources.removeAt(index);
    headings.removeAt(index);
    rearrangeAxis(lookup, axis, headings, sources);
}

bool needsList(const Design& design, const QList<Literal>& headings)
{
    const std::optional<ValueType> kind = axisKind(design, headings);
    const auto isStrange = [&](const Literal& heading) {
        return !heading.isEmpty() && !faultInHeading(design, kind, heading).isEmpty();
    };
    return 2 * std::ranges::count_if(headings, isStrange) > headings.size();
}

void listHeadings(Design& design, const LookupTable& lookup, LookupAxis axis)
{
    const bool isRows = axis == LookupAxis::Rows;
    const QString title = isRows ? lookup.rowTitle : lookup.columnTitle;
    //: The name of a new list. %1 is the title of a look-up.
    const QString untitled = (isRows ? Tr::tr("%1 rows") : Tr::tr("%1 columns")).arg(displayName(lookup));
    // The title itself is left free for the variable or question that the chart will be read by.
    //: The name of a new list. %1 is what a chart's rows or columns go by: "Terrain names".
    NameList list{newItem(design, title.isEmpty() ? untitled : Tr::tr("%1 names").arg(title))};
    for (const Literal& heading : headingsOf(lookup, axis)) {
        if (!heading.isEmpty() && !list.names.contains(heading.text, Qt::CaseInsensitive))
            list.names << heading.text;
    }
    design.lists << list;
}

} // namespace clockmaker
