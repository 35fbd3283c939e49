#pragma once

#include "core/model/saved_analyses.h"
#include "core/model/schema/description.h"

namespace clockmaker::schema {

void describe(Of<SavedAnalyses>, auto&& /*field*/) {}

} // namespace clockmaker::schema
