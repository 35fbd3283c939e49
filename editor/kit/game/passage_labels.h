#pragma once

#include "core/game/narration/passage.h"
#include "core/model/design.h"
#include "core/render/theme/theme.h"

class QPainter;

namespace clockmaker {

/// The content of a passage's chip: its step's number, or an icon.
struct PassageMark {
    QString text;
    Tone tone = Tone::Plain;
    QString icon;

    bool operator==(const PassageMark&) const = default;
};

PassageMark markOf(const game::Passage& passage);

int markWidth(const PassageMark& mark);
/// Paints it as a chip, and returns the area that this took.
QRect paintMark(QPainter& painter, QPoint topLeft, const PassageMark& mark);

/// The first sentence, cut short with an ellipsis if it is long.
QString openingWords(const QString& text);

/// Whether `text` begins with the whole words of `heading`, whatever their case or its closing mark.
bool opensWith(const QString& text, const QString& heading);

/// The headings of steps in Play. A step with no title uses its opening words.
QString stepHeading(const Design& design, const Place& place);
/// The passage's headline, unless that is only the number of its step.
QString passageHeading(const Design& design, const game::Passage& passage);

} // namespace clockmaker
