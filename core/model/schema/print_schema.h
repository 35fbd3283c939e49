#pragma once

#include "core/model/print_settings.h"
#include "core/model/schema/description.h"

namespace clockmaker::schema {

void describe(Of<PrintSettings>, auto&& /*field*/) {}

} // namespace clockmaker::schema
