#pragma once

#include "core/model/step.h"

#include <QRect>

namespace clockmaker {

/// A note or a labelled group on the canvas. It has no effect on play.
struct Annotation {
    enum class Kind { Note, Group };

    ItemId id;
    Kind kind = Kind::Note;
    QString text;
    QRect area;

    bool operator==(const Annotation&) const = default;
};

/// The record that a flow runs for. The flow reads its columns by their bare names.
struct Subject {
    Name sheet; ///< Empty when the flow has no subject.
    Name as;    ///< What the flow calls the record. Empty is `it`.

    bool operator==(const Subject&) const = default;
};

struct Flow : Named<FlowId> {
    Subject subject;
    QList<Variable> parameters;
    QList<Variable> locals; ///< A name that a step or text gives with `as` or `=` need not be listed.
    QString side;           ///< Whose decisions these are, so that the program can play one side.
    StepId start;
    QList<Step> steps;
    QList<Annotation> annotations;

    bool operator==(const Flow&) const = default;
};

} // namespace clockmaker
