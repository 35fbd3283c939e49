#pragma once

#include "core/expression/syntax.h"

namespace clockmaker {

/// What brief words know beyond the rules themselves; see Wording::abridgedBy().
class Abridger {
public:
    Abridger() = default;
    virtual ~Abridger() = default;
    Q_DISABLE_COPY_MOVE(Abridger)

    /// Makes a resolved expression into a simpler one with the same value.
    virtual void simplify(Syntax& syntax) const = 0;
    /// What a part is called in place of its title. Empty keeps the title.
    virtual QString titleOf(const Item& part) const = 0;
};

} // namespace clockmaker
