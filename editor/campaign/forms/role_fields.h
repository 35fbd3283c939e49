#pragma once

#include "core/model/dashboard.h"
#include "editor/kit/fields/form.h"

namespace clockmaker::campaign {

/// The fields that bind one role of a page: one for a role that is bound once, and otherwise a list of cards.
void addRoleFields(Form& form, const Binding<DashboardPage>& page, DashboardRole role);

/// Picks one of the names that `parts` gives with their titles, or none.
void addNamePicker(Form& form, const QString& label, const Binding<Name>& name, const QString& whenEmpty,
                   const std::function<QList<std::pair<QString, QString>>()>& parts);

} // namespace clockmaker::campaign
