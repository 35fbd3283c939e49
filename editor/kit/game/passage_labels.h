#pragma once

#include "core/game/narration/passage.h"
#include "core/render/theme/theme.h"
#include "core/scene/mark.h"

class QPainter;

namespace clockmaker {

/// The content of a passage's chip: its step's number, or an icon.
struct PassageMark {
    QString text;
    Tone tone = Tone::Plain;
    QString icon;

    bool operator==(const PassageMark&) const = default;
};

PassageMark chipOf(const scene::Mark& mark);
PassageMark markOf(const game::Passage& passage);

int markWidth(const PassageMark& mark);
int markHeight();
/// Paints it as a chip, and returns the area that this took.
QRect paintMark(QPainter& painter, QPoint topLeft, const PassageMark& mark);

} // namespace clockmaker
