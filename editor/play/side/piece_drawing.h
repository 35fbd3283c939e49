#pragma once

#include "core/engine/value.h"

#include <QAbstractButton>

#include <functional>

namespace clockmaker {

/// The data of one of the design's pictures, by its name in a scene.
using PictureSource = std::function<QByteArray(const std::string& name)>;

/// A piece that is only painted, and is pressed to see more of it. Its height follows its width without
/// telling the layout so, which would stop the rosters beside it from shrinking.
class PieceDrawing : public QAbstractButton {
    Q_OBJECT

public:
    explicit PieceDrawing(QWidget* parent = nullptr);

protected:
    /// Lays the drawing out for the present width, and returns its height.
    virtual int layOut() = 0;
    virtual void draw(QPainter& painter) const = 0;
    /// Call it when what is shown has changed. `description` is for a screen reader.
    void refresh(const QString& description);

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
};

} // namespace clockmaker
