#pragma once

#include "core/compile/compiled_design.h"
#include "core/model/saved_analyses.h"

/// What an analysis of a design can be about.
namespace clockmaker {

/// How many turns are offered where an analysis needs some.
inline constexpr int usualTurns = 12;

struct MeasureChoice {
    Expression measure;
    QString title;
    QString group;
};

/// The parameters of the analysis's flow, and then the settings and variables.
QList<ValueSymbol> assignableIn(const CompiledDesign& compiled, const Analysis& analysis);
QStringList outcomesIn(const CompiledDesign& compiled, const Analysis& analysis);
/// The likeliest first. For the Records view, they are measures of its sheet.
QList<MeasureChoice> measuresIn(const CompiledDesign& compiled, const Analysis& analysis);

/// Fills in whatever its view needs and it lacks, so that choosing a view always shows something.
Analysis withUsualChoices(const CompiledDesign& compiled, Analysis analysis);

} // namespace clockmaker
