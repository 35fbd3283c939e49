#include "editor/play/side/piece_drawing.h"

#include "editor/kit/widgets/keyboard_focus.h"

#include <QPainter>
#include <QResizeEvent>

namespace clockmaker {

PieceDrawing::PieceDrawing(QWidget* parent) : QAbstractButton(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addFocusRing(this);
}

void PieceDrawing::refresh(const QString& description)
{
    setAccessibleDescription(description);
    setFixedHeight(layOut());
    update();
}

void PieceDrawing::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    draw(painter);
}

void PieceDrawing::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width())
        setFixedHeight(layOut());
}

void PieceDrawing::changeEvent(QEvent* event)
{
    QAbstractButton::changeEvent(event);
    if (event->type() == QEvent::StyleChange)
        setFixedHeight(layOut());
}

} // namespace clockmaker
