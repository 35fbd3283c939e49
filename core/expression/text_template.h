#pragma once

#include "core/model/place.h"
#include "core/model/written.h"

#include <QList>

namespace clockmaker {

/// One piece of a Text.
struct TextPiece {
    enum class Kind {
        Words,     ///< Shown as they are.
        Value,     ///< `{expression}` or `{name = expression}`
        StepLabel, ///< `{#15}`
    };

    Kind kind = Kind::Words;
    QString text; ///< The words, the expression or the label.
    Span span;    ///< The position of `text` in the whole Text.
    QString name; ///< What a value is named, if it is.
    Span nameSpan;
};

/// `{{` and `}}` are single braces, and so is a brace that has no partner.
QList<TextPiece> splitText(const Text& text);

/// A Text that shows exactly these words.
Text literalText(const QString& words);

} // namespace clockmaker
