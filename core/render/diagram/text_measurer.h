#pragma once

#include "core/render/theme/theme.h"

#include <QFontMetricsF>
#include <QStringList>

#include <vector>

namespace clockmaker {

/// The font for a role in a diagram. A diagram zooms as a whole, so it ignores the theme's font scale.
QFont diagramFont(TextRole role);

/// Measures and breaks text in one font. European text is measured by adding up its letters, which is far
/// quicker than shaping it and comes within a pixel or two.
class TextMeasurer {
public:
    explicit TextMeasurer(TextRole role);

    TextRole role() const { return m_role; }
    /// The distance from the middle of a line to its baseline.
    qreal drop() const { return m_drop; }
    qreal width(QStringView text) const;

    /// Breaks at line ends and spaces, and inside a word too long for a line. With `mostLines` above zero,
    /// the last line ends in "…" if there is more.
    QStringList wrap(const QString& text, qreal room, int mostLines = 0) const;
    /// The text elided to one line.
    QString elided(const QString& text, qreal room) const { return wrap(text, room, 1).value(0); }

private:
    qreal advance(QChar letter) const;
    /// How much of `text` fits: at least one whole character.
    qsizetype fitting(QStringView text, qreal room) const;

    TextRole m_role;
    QFontMetricsF m_metrics;
    qreal m_drop;
    mutable std::vector<qreal> m_advances;
};

} // namespace clockmaker
