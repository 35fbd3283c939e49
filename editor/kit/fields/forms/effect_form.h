#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// A card for each effect.
void addEffects(Form& form, const Binding<QList<Effect>>& effects);
/// Asks which kind of effect, and appends it.
FormCommand effectAddition(const Binding<QList<Effect>>& effects, const QString& title);

} // namespace clockmaker
