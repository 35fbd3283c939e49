#pragma once

#include <QWidget>

namespace clockmaker {

/// Shows a design's picture in its own proportions. It is hidden while it has none that can be read.
class PictureView : public QWidget {
    Q_OBJECT

public:
    /// The room is in unscaled pixels.
    explicit PictureView(QSize room, QWidget* parent = nullptr);

    /// As Picture::data.
    void setPicture(const QByteArray& data);
    const QByteArray& picture() const { return m_data; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fit();

    QSize m_room;
    QByteArray m_data;
};

} // namespace clockmaker
