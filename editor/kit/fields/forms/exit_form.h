#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// What an exit waits for, and where it then goes.
void addExitFields(Form& form, const Binding<Exit>& exit);
/// Only what it waits for.
void addWaitFields(Form& form, const Binding<Exit>& exit);
/// Asks for a step, and forks the trail to it.
FormCommand jumpAddition(const Binding<Exit>& exit);

/// What one of an exit's waits, and its first jump, can be changed to.
PickerOptions waitOptions(const Binding<Exit>& exit, qsizetype index);
PickerOptions firstJumpOptions(const Binding<Exit>& exit);

} // namespace clockmaker
