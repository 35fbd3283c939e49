#pragma once

#include "core/model/flow.h"

#include <QHash>

namespace clockmaker {

/// A target as the text form gives it. A label serves wherever it is unambiguous. The numbers, which count
/// from 1, are for steps that share a label and rows that share a letter.
struct TargetSpelling {
    QString label;
    qsizetype stepNumber = 0;
    qsizetype rowNumber = 0;
    bool lost = false; ///< It is broken, although something now has its label.
};

/// Does for every jump of a flow what findTarget() and targetLabel() do for one, without a search for each.
class TargetIndex {
public:
    TargetIndex() = default;
    explicit TargetIndex(const Flow& flow);

    Target find(const TargetSpelling& spelling) const;
    TargetSpelling spell(const Target& target) const;

private:
    QList<Step> m_steps;
    QHash<QString, Target> m_byLabel;
    QHash<StepId, qsizetype> m_positions;
};

} // namespace clockmaker
