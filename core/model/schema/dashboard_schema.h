#pragma once

#include "core/model/dashboard.h"
#include "core/model/schema/description.h"

namespace clockmaker::schema {

void describe(Of<Dashboard>, auto&& /*field*/) {}

} // namespace clockmaker::schema
