#pragma once

#include "core/game/script/dice/dice_uses.h"

namespace clockmaker::game {

/// A part of an expression, or of a formula that it reads.
struct ThrowPart {
    const Syntax* node = nullptr;
    const QString* source = nullptr; ///< That the node's span is in.
    bool readsParameters = false;    ///< It is in a formula that has some.

    QString written() const { return source->mid(node->span.start, node->span.length); }
    ThrowPart operand(std::size_t index) const { return {&node->operands[index], source, readsParameters}; }
};

/// From the whole expression down to some dice or a chance. A formula's value follows the call of it.
using ThrowPath = std::vector<ThrowPart>;

/// Every throw in `whole`, in the order that they are compiled.
std::vector<ThrowPath> throwsIn(const NameScope& scope, const ThrowPart& whole);

/// Whether the expression comes to a number of dice that pass a test, with or without modifiers.
bool countsPassingDice(const NameScope& scope, const Syntax& tree);

/// Whether it is `if … then 1 else 0`.
bool countsItsCondition(const Syntax& node);

} // namespace clockmaker::game
