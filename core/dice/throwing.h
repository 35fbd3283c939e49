#pragma once

#include "core/dice/generator.h"
#include "core/dice/term.h"

#include <functional>
#include <span>

namespace clockmaker::dice {

/// The term's result, taking the face of each physical die from `nextFace` in the order that they are thrown:
/// a die's reroll and explosions come before the next die.
std::int64_t resultOf(const Term& term, const std::function<std::int64_t()>& nextFace);

/// The result of these faces, or nothing while more dice have to be thrown. Surplus faces are ignored.
std::optional<std::int64_t> resultOfFaces(const Term& term, std::span<const std::int64_t> faces);

/// Throws the dice. It allocates nothing for up to 32 of them.
std::int64_t roll(const Term& term, Generator& generator);

/// The face for a number read from a real die: 0 is ten on a D10 and a hundred on a D100. Returns nothing if
/// the die has no such face.
std::optional<std::int64_t> faceAsRead(const Term& term, std::int64_t typed);

} // namespace clockmaker::dice
