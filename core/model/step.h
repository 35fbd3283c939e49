#pragma once

#include "core/model/row.h"
#include "core/model/step_rule.h"

#include <QPoint>

namespace clockmaker {

/// On entry a step shows its text and runs its effects; then its rule finds a row.
/// A jump to one of its rows skips the text and effects.
struct Step {
    StepId id;
    QString label; ///< Its number, or a passage's name. Unique in its flow.
    QString title;
    Text text;
    QString note;
    StepRule rule;
    QList<Effect> effects;
    Name gives;      ///< The local, variable or column of the subject that takes each row's value.
    QList<Row> rows; ///< Some kinds have exactly one.
    Exit exit;       ///< Serves the rows that have no wait, or no jumps, and a trail that falls through.

    bool bookkeeping = false;       ///< Play folds it into "why", and print gives only the summary.
    QString summary;                ///< One sentence.
    bool secret = false;            ///< The program rolls for it, and the player sees nothing of it.
    std::optional<QPoint> position; ///< Its top left corner on the canvas.
    Name picture{};
    Shared<Paper> paper{};

    StepKind kind() const { return static_cast<StepKind>(rule.index()); }
    bool uses(RowField field) const { return kindInfo(kind()).uses(field); }
    bool operator==(const Step&) const = default;
};

/// Whether the rows below are tested once this one has been obeyed.
bool readsOn(const Step& step, const Row& row);

/// The exit that a trail really takes after `row`: its own wait and jumps, or else the step's.
Exit effectiveExit(const Step& step, const Row& row);

/// Every jump of an exit, those of its waits first.
QList<Jump> allJumps(const Exit& exit);

/// Whether the step's dice are rolled again once this row has been obeyed.
bool rollsAgain(const Step& step, const Row& row);

/// The jumps that a trail takes when the row's condition holds and its percentage does not. Often none.
QList<Jump> elseJumps(const Step& step, const Row& row);

/// The jumps that begin each pass of a loop that is drawn in place. None for any other step.
QList<Jump> bodyJumps(const Step& step);

/// Calls `visit` on every jump stored in a step. `StepType` is Step or const Step.
template <class StepType, class Visitor>
void forEachJump(StepType& step, Visitor visit)
{
    const auto visitExit = [&visit](auto& exit) {
        for (auto& wait : exit.waits)
            for (auto& jump : wait.jumps)
                visit(jump);
        for (auto& jump : exit.jumps)
            visit(jump);
    };
    if (auto* each = std::get_if<EachRule>(&step.rule)) {
        for (auto& jump : each->body)
            visit(jump);
    }
    for (auto& row : step.rows) {
        visitExit(row.exit);
        for (auto& jump : row.otherwise)
            visit(jump);
    }
    visitExit(step.exit);
}

} // namespace clockmaker
