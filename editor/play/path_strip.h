#pragma once

#include "editor/kit/game/passage_labels.h"

#include <QWidget>

namespace clockmaker {

struct PlayScene;

/// The last few things that led a trail to where it is, joined by arrows.
class PathStrip : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void present(const PlayScene& scene);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct PathItem {
        PassageMark mark;
        QString headline;
        QString when;
    };

    QList<PathItem> m_items;
};

} // namespace clockmaker
