#pragma once

#include "core/compile/compiled_design.h"
#include "core/model/saved_analyses.h"

#include <QSet>

/// What an analysis of a design can be about.
namespace clockmaker {

/// How many turns are offered where an analysis needs some.
inline constexpr int usualTurns = 12;

struct MeasureChoice {
    Expression measure;
    QString title;
    QString group;
};

/// Something that can be given a starting value, or swept.
struct Assignable {
    ValueSymbol symbol; ///< A column's title names its sheet.
    Name sheet;
    QString group;
    bool isParameter = false;

    bool isSetBy(const Assignment& assignment) const
    {
        return assignment.name.text == symbol.name && assignment.sheet == sheet;
    }
};

struct MilestoneChoice {
    Milestone milestone;
    QString title;
    QString group;
};

/// The flows that a run of the analysis could reach.
QSet<FlowId> flowsIn(const CompiledDesign& compiled, const Analysis& analysis);
/// The parameters of the analysis's flow, then the settings and variables, and then the columns of the
/// sheets.
QList<Assignable> assignableIn(const CompiledDesign& compiled, const Analysis& analysis);
/// What an assignment sets. If that no longer exists, it has only a name and a title.
Assignable assignableOf(const CompiledDesign& compiled, const Analysis& analysis,
                        const Assignment& assignment);
/// The outcomes, and then the steps and rows of each flow, its own flow first.
QList<MilestoneChoice> milestonesIn(const CompiledDesign& compiled, const Analysis& analysis);
QStringList outcomesIn(const CompiledDesign& compiled, const Analysis& analysis);
/// The likeliest first. For the Records view, they are measures of its sheet.
QList<MeasureChoice> measuresIn(const CompiledDesign& compiled, const Analysis& analysis);

/// Fills in whatever its view needs and it lacks, so that choosing a view always shows something.
Analysis withUsualChoices(const CompiledDesign& compiled, Analysis analysis);

} // namespace clockmaker
