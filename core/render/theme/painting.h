#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace clockmaker {

/// The colour that lies `share` of the way from one to the other.
QColor blend(const QColor& from, const QColor& to, double share);

/// Whether it paints a widget, with each of its units on whole pixels.
bool paintsWholePixels(const QPainter& painter);

/// Paints a rounded box with its edge wholly inside `area`. An invalid colour leaves that part out.
void paintBox(QPainter& painter, const QRectF& area, double radius, const QColor& fill,
              const QColor& edge = {}, double edgeWidth = 1, Qt::PenStyle edgeStyle = Qt::SolidLine);

/// Paints one line of plain text, centred in the height of `area`, and cut short with "…" if need be.
void paintLine(QPainter& painter, const QRect& area, const QString& text, const QFont& font,
               const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft);

/// The width that paintLine() needs to show all of `text`.
int textWidth(const QString& text, const QFont& font);

/// Paints resources/icons/NAME.svg as vectors, so it suits any zoom and paper. Safe on any thread.
void paintIcon(QPainter& painter, const QString& name, const QRectF& area, const QColor& colour);

} // namespace clockmaker
