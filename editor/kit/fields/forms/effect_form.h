#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// A card for each effect.
void addEffects(Form& form, const Binding<QList<Effect>>& effects);
/// Asks which kind of effect, and appends it.
FormCommand effectAddition(const Binding<QList<Effect>>& effects, const QString& title);

/// Picks a first test for a condition that is so far empty and out of sight.
FormCommand conditionAddition(const Binding<Expression>& when);
/// That condition, once it has a test.
void addOnlyIf(Form& form, const Binding<Expression>& when);

} // namespace clockmaker
