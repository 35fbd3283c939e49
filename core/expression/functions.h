#pragma once

#include "core/engine/instruction.h"
#include "core/expression/syntax.h"

namespace clockmaker {

/// A function of the language: all that the resolver, the compiler, wording and the pickers know of it.
/// Its phrases are untranslated, for Tr::tr().
struct Function {
    enum class Operand {
        // Worked out, and left on the stack for the code
        Number,
        Ordered, ///< Of any type that has an order, which is then the type of the result.
        Test,    ///< A yes/no.
        Tracked, ///< A record of an ordered sheet.
        Space,   ///< A record of the sheet that the links before it join.

        // Names, whose indices become the `a` and the `b` of the last instruction
        Deck,
        Pile, ///< Of the deck before it.
        Clock,
        Outcome,
        Track, ///< An ordered sheet.

        Stored,  ///< A variable or a cell, which is not read.
        Links,   ///< A sheet of links, perhaps with a filter; see WayFilter.
        Dice,    ///< Rolled to look at each die; or the name that a Roll step of the flow gives its total.
        Records, ///< Comes first, and makes it a search. The next operand is worked out for each record.
    };

    /// Those that the compiler or wording treats specially, as with "kept between 1 and 6".
    enum class Idiom {
        None,
        Count,
        Any,
        All,
        Lowest,
        Highest,
        Difference,
        Chance,
        Turn,
        Doubles,
        HighestDie,
        LowestDie,
        Coming,
        Top,
        Place,
        AtPlace,
        Distance,
        Toward
    };

    QString name;
    QList<Operand> operands;
    int optional = 0;     ///< How many of the last operands may be left out.
    bool repeats = false; ///< The last operand may be given again, and the code is then run again.
    Type result;          ///< Unknown for that of the Ordered operands, or else for the record found.

    /// Arithmetic, Push and Chance, or else one instruction that takes the names.
    /// A search runs it for each record, on the result so far and the record's value, which is 1 unless
    /// given. A search with no code stops at the first record that passes, or that fails its Test.
    QList<engine::Instruction> code;
    engine::Value start = 0; ///< What a search of no records comes to.

    const char* phrase = nullptr;     ///< With %1, %2… for the operands.
    const char* denial = nullptr;     ///< The opposite, for a yes/no.
    const char* longPhrase = nullptr; ///< With an optional operand as %1; for an idiom, its other form.
    Idiom idiom = Idiom::None;

    /// The heading under which pickers offer it, where a search has its sheet as %1. With none, pickers
    /// offer it only as part of a longer entry.
    const char* group = nullptr;

    int needed() const { return static_cast<int>(operands.size()) - optional; }
    Operand operand(std::size_t index) const
    {
        return operands.value(static_cast<qsizetype>(index), operands.last());
    }
    bool isSearch() const { return operands.first() == Operand::Records; }
};

/// In the order that pickers list them. A name has two entries if it is both a search and a function of
/// values.
const QList<Function>& builtInFunctions();

/// The entry with this name that is a search or is not, as asked; or else the other one; or null.
const Function* findFunction(const QString& name, bool search);

/// Whether `syntax` is a call of a function with this idiom.
bool hasIdiom(const Syntax& syntax, Function::Idiom idiom);

/// The instruction that works an operator out. For `and` and `or`, the jump that skips the second operand.
engine::Op opFor(Syntax::Operator op);

} // namespace clockmaker
