#pragma once

#include "core/expression/type.h"
#include "core/model/variable.h"

#include <memory>

namespace clockmaker {

struct Function;

/// A name that only part of a design can read.
struct Local {
    enum class Role {
        Subject,   ///< The record that the flow runs for.
        FlowValue, ///< `index` counts the flow's parameters, then its declared locals, then its implied ones.

        // These are added with NameScope::with(), and `index` counts them from the outermost.
        Parameter, ///< Of a formula or a question.
        Record,    ///< One that a step has found, or that a rule is read for.
        Candidate, ///< The record that a search is trying.
    };

    QString name;
    Type type;
    Role role = Role::Record;
    bool lendsColumns = false;          ///< The columns of its record can be read by their bare names.
    const Variable* variable = nullptr; ///< Its declaration, if it has one.
    Name table;                         ///< The sheet or deck of a record that is not declared, as written.
    int index = 0;
};

/// What a name in an expression stands for. It points into the design.
struct Reference {
    enum class Kind {
        Nothing,
        Local,
        Global,   ///< `index` counts the settings and then the variables.
        Column,   ///< `index` is its place in a record of `table`. A bare one is read from `local`.
        Constant, ///< `index` is that of a name in its list, or of a record in its table.
        Formula,  ///< `index`; with `table`, the list that its value must be a name of.
        Question, ///< `index`
        Pair,     ///< `table` is the pair sheet.
        Lookup,   ///< `index`
        Function,
        Outcome, ///< What the flow last run came to.

        // Only as the operand of a function
        Table, ///< `index`. `local` is the candidate of a search.
        Pile,  ///< `index`, of the deck `part`.
        Clock, ///< `index`
    };

    Kind kind = Kind::Nothing;
    int index = -1;
    int table = -1;
    const Item* part = nullptr;         ///< Its declaration, unless the language or a step provides it.
    const Variable* variable = nullptr; ///< The same, for a value.
    std::shared_ptr<const Local> local;
    const Function* function = nullptr;
    Type type; ///< Of a value or a constant.

    bool isStored() const { return kind == Kind::Local || kind == Kind::Global || kind == Kind::Column; }
};

} // namespace clockmaker
