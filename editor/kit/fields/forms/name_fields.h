#pragma once

#include "editor/kit/fields/form.h"

/// Pickers for a part of the design by name, and for one value of a type.
namespace clockmaker {

enum class NamedPartKind { Flow, Sheet, Deck, Clock, Question };

/// It can create what is missing. With `whenEmpty`, which says what no name means, it can also be emptied.
void addNameField(Form& form, const QString& label, const Binding<Name>& name, NamedPartKind kind,
                  const QString& whenEmpty = {});

/// A pile of `deck`, or with an empty name of any deck.
void addPileField(Form& form, const QString& label, const Binding<Name>& pile,
                  const std::function<Name()>& deck, const QString& whenEmpty);

/// A picker where the type has few values, and otherwise a line to type in.
void addLiteralField(Form& form, const QString& label, const Binding<Literal>& literal,
                     const std::function<ValueType()>& type);
PickerOptions literalOptions(const Binding<Literal>& literal, const ValueType& type);
bool isPicked(const ValueType& type);

void addTypeField(Form& form, const QString& label, const Binding<ValueType>& type);

} // namespace clockmaker
