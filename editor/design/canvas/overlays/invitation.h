#pragma once

#include "core/model/step_rule.h"
#include "editor/kit/widgets/card.h"

namespace clockmaker {

/// Stands on an empty canvas, and offers a first step of each kind with what it is for.
class Invitation : public Card {
    Q_OBJECT

public:
    explicit Invitation(QWidget* parent);

signals:
    void chosen(clockmaker::StepKind kind);
};

} // namespace clockmaker
