#pragma once

#include <QString>

namespace clockmaker {

/// Something the designer wrote, kept exactly as written so that unfinished work can always be saved.
/// The compiler gives it a meaning, and records each name in it so that a rename can rewrite it.
template <class Tag>
struct Written {
    QString text;

    bool isEmpty() const { return text.isEmpty(); }
    bool operator==(const Written&) const = default;
};

/// A condition or value in the expression language: `wounded and not loaded`.
using Expression = Written<struct ExpressionTag>;

/// Words for the player. `{d6*8}` shows a value, `{warriors = d6*8}` also names it, `{#15}` cites a step of
/// the same flow, and `{{` is a brace.
using Text = Written<struct TextTag>;

/// One value, unquoted: `3`, `yes`, `rash`, `Capt. Arn`, `none`. Empty is the default of its type.
using Literal = Written<struct LiteralTag>;

/// The rolls that a row covers: `1,3,5`, `67-00`, `7+`, `2 or less`, `otherwise`.
using Faces = Written<struct FacesTag>;

/// The name of a flow, sheet, deck, pile, column, parameter, question, event, clock or list.
using Name = Written<struct NameTag>;

} // namespace clockmaker
