#pragma once

#include "editor/kit/fields/form.h"

/// The fields of a Roll step, which the inspector and the table editor arrange in their own ways.
namespace clockmaker {

/// The dice, how they are read, and the modifiers, for one side or for two. It is in roll_form_dice.cpp.
void addDiceFields(Form& form, const Binding<Step>& step);
void addOffTableField(Form& form, const Binding<Step>& step);
/// What picks a grid's column. Choosing a value with few possibilities makes a column for each.
void addColumnFields(Form& form, const Binding<Step>& step);

/// Tells the user if it cannot be done.
void spreadTable(const Binding<Step>& step, const QList<qsizetype>& columns, const QList<double>& weights);
FormCommand evenSpreading(const Binding<Step>& step);

} // namespace clockmaker
