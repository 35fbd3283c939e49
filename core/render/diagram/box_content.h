#pragma once

#include "core/edits/links.h"

namespace clockmaker {

class StepDescriber;

/// A small marker that distinguishes a line from a plain jump.
struct BoxTag {
    enum class Kind { Wait, Call, Fork, End, NextPass, ReadOn, RollAgain, Value, Outcome, Secret };

    Kind kind = Kind::Wait;
    QString text;
    Name flow{}; ///< That it runs.
};

/// A jump as the diagram shows it: as an arrow, a "go to" chip, or both.
struct BoxLink {
    Target to;
    bool alwaysArrow = false;
    QString label; ///< The target's label.
    int box = -1;  ///< The target's index in the diagram; -1 when it is broken or elsewhere.
    bool arrow = false;
    bool chip = true;
    bool strays = false; ///< It leads out of a loop's body, which no jump may.

    bool isSound() const { return to.step && !strays; }
};

/// A line holds at most one jump, so a row that forks takes several.
struct BoxLine {
    enum class Role {
        Paragraph, ///< The step's own words.
        Row,
        More,   ///< A further jump or wait of the row above.
        Branch, ///< A way on with a name of its own: a loop's body, what follows the loop, or an `else`.
        Shared, ///< The exit shared by all rows.
    };

    Role role = Role::Row;
    RowId row;
    JumpSlot slot; ///< Where its jump is, or would go.
    QString key;   ///< Faces or a letter.
    QString text;
    bool quiet = false; ///< The text is a qualification or a placeholder.
    QStringList details;
    QList<BoxTag> tags;
    QString chance;
    std::optional<BoxLink> link;
    /// It takes no room in the box: it is a tab beside its row, which the canvas offers when that is
    /// selected.
    bool isTab = false;

    bool endsTrail() const;
};

/// What a step's box says, as plain text.
struct BoxContent {
    StepId step;
    StepKind kind{};
    QString label;
    QString title;
    QString heading; ///< The title, or what stands for a missing one.
    QString badge;
    QString loopTitle; ///< "For each man". Empty unless it heads a body.
    QList<BoxLine> lines;
};

/// The labels and the arrow and chip flags of its links are not set yet.
BoxContent describeBox(const Step& step, const StepDescriber& describer);

} // namespace clockmaker
