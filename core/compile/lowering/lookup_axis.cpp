#include "core/compile/lowering/lookup_axis.h"

#include "core/base/tr.h"
#include "core/compile/lowering/roll_table.h"
#include "core/expression/design_names.h"

namespace clockmaker::lowering {

std::optional<engine::Value> lookupValue(const Design& design, Type type, const Literal& literal)
{
    const QString text = literal.text.trimmed();
    if (const QList<Reference> named = constantsNamed(design, text, type);
        type.index >= 0 && !named.isEmpty())
        return named.first().index;
    const QString word = text.toLower().replace(u'−', u'-');
    if (word == u"none")
        return engine::none;
    if (type == yesNoType && (word == u"yes" || word == u"no"))
        return word == u"yes" ? 1 : 0;
    bool isNumber = false;
    const engine::Value number = word.toLongLong(&isNumber);
    if (type == numberType && isNumber && number >= -engine::largestNumber && number <= engine::largestNumber)
        return number;
    return std::nullopt;
}

QString headingsOfCell(const LookupTable& lookup, qsizetype row, qsizetype column)
{
    const QString& heading = lookup.rows[row].text;
    return lookup.columns.isEmpty() ? heading : Tr::tr("%1 and %2").arg(heading, lookup.columns[column].text);
}

engine::RollTable bandsOfAxis(const Design& design, Type type, const QList<Literal>& headings)
{
    QList<RowFaces> covered;
    for (const Literal& heading : headings) {
        QList<FaceRange> ranges;
        if (type == numberType)
            ranges = parseFaces(heading.text).value_or(ranges);
        else if (const auto value = lookupValue(design, type, heading); value && *value != engine::none)
            ranges << FaceRange{value, value};
        covered << RowFaces{static_cast<engine::Address>(covered.size()), ranges};
    }
    engine::RollTable bands = rollTableOf(covered, RollRule::OffTable::Stop);
    if (bands.front().row != engine::Band::noRow) {
        bands.front().low = engine::none + 1;
        bands.insert(bands.begin(), {engine::none, engine::none, engine::Band::noRow});
    }
    return bands;
}

} // namespace clockmaker::lowering
