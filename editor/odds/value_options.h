#pragma once

#include "core/compile/compiled_design.h"
#include "core/compile/values.h"
#include "editor/kit/fields/picker_options.h"

namespace clockmaker {

using LiteralReceiver = std::function<void(const Literal&)>;

/// The names that values have when a game begins.
ValueContext openingWords(const CompiledDesign& compiled);

/// Every value of a yes/no, a list or a sheet. A number or a text has none.
QList<PickerOption> valueOptions(const CompiledDesign& compiled, Type type, const Literal& current,
                                 const LiteralReceiver& choose);

/// The answers that a question can be fixed at, after one to leave it to its odds, which gives an empty
/// literal.
PickerOptions answerOptions(const CompiledDesign& compiled, const QuestionSymbol& question,
                            const Literal& current, const LiteralReceiver& choose);

/// The title of the option that is current, or else `otherwise`.
QString currentTitle(const QList<PickerOption>& options, const QString& otherwise);

} // namespace clockmaker
