#pragma once

#include "editor/kit/map/space_map_view.h"

class QLineEdit;

namespace clockmaker {

class Document;

/// Draws a sheet of links. A space that is dropped on another is linked to it, and anywhere else is moved.
class MapEditor : public SpaceMapView {
    Q_OBJECT

public:
    MapEditor(Document& document, ItemId links);

    /// A space, a link, or zero.
    ItemId selected() const { return m_selected; }
    void select(ItemId part);
    /// Adds one beside the selected space, or in the middle of the view, and asks for its name.
    void addSpaceNearby();

signals:
    void selectedChanged();

protected:
    MapMarks marks() const override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        QPointF from; ///< In the widget.
        QPointF to;
        bool hasMoved() const;
    };

    void refresh();
    const SpaceMap::Space* space(ItemId id) const;
    ItemId partUnder(QPointF point);
    void addSpaceAt(QPointF position);
    void beginNaming();
    void finishNaming();
    void beginOrFinishLink();
    void link(ItemId first, ItemId second);
    void moveSelected(QPointF position, const QString& mergeKey = {});
    void selectToward(QPoint direction);
    void removeSelected();

    Document& m_document;
    ItemId m_links;
    ItemId m_selected;
    ItemId m_linkFrom; ///< While a link is being made by keyboard.
    ItemId m_named;    ///< The space whose name is being typed.
    std::optional<Drag> m_drag;
    QLineEdit* m_name;
    QList<QAction*> m_commands;
};

} // namespace clockmaker
