#pragma once

#include "core/edits/parts.h"

namespace clockmaker {

/// How the outline speaks of a kind of part. The texts are translated.
struct PartKindInfo {
    PartKind kind;
    QString iconName;
    QString heading;
    QString addition; ///< "Add a flow"
    QString newTitle;
    QString purpose;
    bool alwaysListed = false; ///< Its heading shows even when there are none.
};

/// In the order of PartKind.
QList<PartKindInfo> partKinds();

} // namespace clockmaker
