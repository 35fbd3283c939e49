#pragma once

#include "core/game/position.h"

/// Whose turn it is, in a loop or in an effect that is done for each record.
namespace clockmaker::game {

/// The locals that hold the records of the loops around a step, the outermost first.
QList<ValueSymbol> loopRecordsOf(const FlowSymbol& flow, StepId step);

/// Whom a frame is working for at a step: those records of the loops around it that the player may know, as
/// in "Arder › Borath", or else the flow's subject. Empty if there is neither.
QString recordAtStep(const Position& position, const engine::Frame& frame, StepId step);

/// The same for the loops of a frame, or else of its nearest caller that is in one. Empty if there is none,
/// or if it is secret.
QString recordOfPass(const Position& position, const engine::Frame& frame);

/// How far the loops around a frame have got, the outermost first: "Flak 1 of 3 › shell 2 of 3", or "Dirk, 2
/// of 5". Empty outside any loop. It leaves out whatever is secret.
QString loopPlace(const Position& position, const engine::Frame& frame);

/// The record that the pending request is about, where one step makes it for several in turn. Else empty.
QString recordAskedFor(const Position& position);

} // namespace clockmaker::game
