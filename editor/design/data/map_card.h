#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// The map of a sheet of links, the fields of what is selected on it, and the list of its links.
void addMapFields(Form& form, const Binding<Sheet>& links);

} // namespace clockmaker
