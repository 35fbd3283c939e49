#pragma once

#include "core/model/flow.h"

#include <QHash>

#include <span>

namespace clockmaker {

/// A target as written in the text form. The label is enough where it is unambiguous. The numbers, which
/// count from 1, distinguish steps that share a label and rows that share a letter.
struct TargetSpelling {
    QString label;
    qsizetype stepNumber = 0;
    qsizetype rowNumber = 0;
    bool lost = false; ///< The jump is broken, although a step now has its label.
};

/// Does what findTarget() and targetLabel() do, for all the jumps of a flow, without a search for each.
class TargetIndex {
public:
    TargetIndex() = default;
    /// The flow must outlive it, and keep its steps and rows.
    explicit TargetIndex(const Flow& flow);

    Target find(const TargetSpelling& spelling) const;
    TargetSpelling spell(const Target& target) const;

private:
    std::span<const Step> m_steps;
    QHash<QString, Target> m_byLabel;
    QHash<StepId, qsizetype> m_positions;
};

} // namespace clockmaker
