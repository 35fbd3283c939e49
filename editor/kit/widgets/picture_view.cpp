#include "editor/kit/widgets/picture_view.h"

#include "core/render/picture/picture.h"
#include "editor/kit/widgets/current_theme.h"

#include <QPainter>

namespace clockmaker {

PictureView::PictureView(QSize room, QWidget* parent) : QWidget(parent), m_room(room)
{
    setAccessibleName(tr("Picture"));
    followTheme(this, [this](const Theme&) { fit(); });
}

void PictureView::setPicture(const QByteArray& data)
{
    if (std::exchange(m_data, data) != data)
        fit();
}

void PictureView::fit()
{
    const QSizeF size = m_data.isEmpty() ? QSizeF() : pictureSize(m_data);
    if (!size.isEmpty())
        setFixedSize(size.scaled(QSizeF(m_room) * currentTheme().scale, Qt::KeepAspectRatio).toSize());
    // Without a parent, showing it would open a window.
    if (size.isEmpty() || parentWidget())
        setHidden(size.isEmpty());
    update();
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    // Pictures are drawn for paper, and black lines would be lost on a dark card.
    painter.fillRect(rect(), Qt::white);
    paintPicture(painter, rect(), m_data);
}

} // namespace clockmaker
