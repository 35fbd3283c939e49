#pragma once

#include "core/game/dashboard/armies.h"
#include "core/render/theme/theme.h"

class QLineF;
class QPainter;

/// How levels, marks and stands are drawn. Each differs in shape as well as in colour.
namespace clockmaker::campaign {

/// `grade` is LevelScale::grade(), here and below.
Swatch swatchOfGrade(const Theme& theme, int grade);
void paintLink(QPainter& painter, const Theme& theme, const QLineF& line, int grade);

struct MarkLook {
    QString icon;
    Tone tone = Tone::Secondary;
};
MarkLook lookOf(RoleBinding::Mark mark);

/// The arrow for a level that has risen or fallen.
QString iconOfChange(Value from, Value to);

/// Converts a number to the count that a translation's plural forms take.
int countOf(Value number);

void paintStand(QPainter& painter, const Theme& theme, const QRectF& area, Stand stand);

} // namespace clockmaker::campaign
