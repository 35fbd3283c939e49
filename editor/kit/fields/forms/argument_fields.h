#pragma once

#include "editor/kit/fields/form.h"

/// Fields for the values that are given to a flow's parameters or to a new record's columns.
namespace clockmaker {

/// The flow, its subject, and a value for each of its parameters. `usualSubject` says what giving none means.
void addRunFields(Form& form, const Binding<RunFlow>& run, const QString& usualSubject);
/// The same, without the flow.
void addRunDetails(Form& form, const Binding<RunFlow>& run, const QString& usualSubject);

/// A value for each column of a new record's sheet.
void addNewCellFields(Form& form, const Binding<QList<Argument>>& cells, const Binding<Name>& sheet);

} // namespace clockmaker
