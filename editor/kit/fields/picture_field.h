#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// Shows the picture that `picture` names, with buttons to choose and remove it.
void addPictureField(Form& form, const QString& label, const Binding<Name>& picture);

OptionalField pictureExtra(const Binding<Name>& picture);

} // namespace clockmaker
