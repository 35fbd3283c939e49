#pragma once

#include "core/model/problem.h"
#include "core/render/theme/theme.h"

class QPainter;

namespace clockmaker {

Tone toneOf(Problem::Severity severity);
/// Each severity has a shape of its own, so that colour is never the only sign.
QString iconNameOf(Problem::Severity severity);

/// Paints a strong headline and its detail: on one line if they fit and `mayJoin`, and otherwise on two.
void paintSentences(QPainter& painter, const QRect& area, const QString& headline, const QString& detail,
                    bool mayJoin);

} // namespace clockmaker
