#include "core/model/hidden_values.h"

#include "core/base/tr.h"

#include <algorithm>

namespace clockmaker {
namespace {

template <class Part>
bool hidesAnyOf(const QList<Part>& parts, QList<Variable> Part::* values)
{
    return std::ranges::any_of(
        parts, [values](const Part& part) { return std::ranges::any_of(part.*values, canBeHidden); });
}

} // namespace

bool canBeHidden(const Variable& variable)
{
    return !variable.hidden.isEmpty() && variable.hidden.text.trimmed().toLower() != u"no";
}

bool hasHiddenColumns(const Design& design)
{
    return hidesAnyOf(design.sheets, &Sheet::columns) || hidesAnyOf(design.decks, &Deck::columns);
}

bool hasHiddenValues(const Design& design)
{
    return std::ranges::any_of(design.settings + design.variables, canBeHidden) || hasHiddenColumns(design) ||
           hidesAnyOf(design.flows, &Flow::parameters) || hidesAnyOf(design.flows, &Flow::locals) ||
           hidesAnyOf(design.formulas, &Formula::parameters) ||
           hidesAnyOf(design.questions, &Question::parameters);
}

QString hiddenValuesNotice()
{
    return Tr::tr("This file holds values that are hidden from the player.");
}

} // namespace clockmaker
