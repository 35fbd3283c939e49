#pragma once

#include "core/expression/name_scope.h"

#include <QSet>

namespace clockmaker {

/// The parts, parameters and locals that the rules and texts of `fragment` name, as `scope` resolves them.
/// Of an expression that does not parse yet, every word counts.
QSet<QString> namesUsedIn(const Design& fragment, const NameScope& scope);
QSet<QString> namesUsedIn(const QList<Step>& steps, const NameScope& scope);

} // namespace clockmaker
