#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// The object name of the part of a step's form that edits the selected row.
inline constexpr const char* selectedRowSection = "selected-row";

/// For as long as the step stays of one kind.
void addStepForm(Form& form, const Binding<Step>& step);

/// Adds the fields that say how a step of its kind finds its row, and returns those that few steps need.
QList<OptionalField> addRuleFields(Form& form, const Binding<Step>& step);

/// All but the sheet of a Pick or an Each. `ranking` heads the priorities.
void addSearchFields(Form& form, const Binding<RecordSearch>& search, const QString& ranking);

/// What takes the value of the row that is obeyed; and a row's value, while there is such a thing.
OptionalField givingExtra(const Binding<Step>& step);
void addRowValueField(Form& form, const Binding<Step>& step, const Binding<Row>& row);

/// One of a step's several rows.
void addRowForm(Form& form, const Binding<Step>& step, RowId id);

/// What follows a step that has only one row, whose fields are then shown as the step's own.
void addOnlyRowForm(Form& form, const Binding<Step>& step);

void addFlowForm(Form& form, const Binding<Flow>& flow);
/// What can be set for all of the selected steps at once.
void addSeveralStepsForm(Form& form, const Binding<Flow>& flow);
void addAnnotationForm(Form& form, const Binding<Annotation>& annotation);

} // namespace clockmaker
