#pragma once

#include <QStringList>

#include <cstdint>

namespace clockmaker::testing {

/// The idioms that dealIdioms() draws from. A run that meets one reaches the outcome of the same name.
QStringList dealtIdioms();

/// Writes a design whose flow `main` has `count` idioms one after another, all of which read and change the
/// same variables `a`, `b` and `c`, men, cards and map. Every run of it ends. A row with the outcome `hurt`
/// is in a loop over the men, and its text shows the one that the loop is at.
QString dealIdioms(std::uint64_t seed, int count);

} // namespace clockmaker::testing
