#pragma once

#include "core/engine/program.h"
#include "core/steps/roll.h"

namespace clockmaker::lowering {

struct RowFaces {
    engine::Address row = 0;
    QList<FaceRange> ranges;
};

/// An `otherwise` covers only what no other row does.
engine::RollTable rollTableOf(const QList<RowFaces>& rows, RollRule::OffTable offTable);

} // namespace clockmaker::lowering
