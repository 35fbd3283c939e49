#pragma once

#include "core/scene/pieces.h"
#include "editor/kit/map/space_map_view.h"

namespace clockmaker {

/// What the map painter takes, with each space's `caption` or `brief` under its name.
SpaceMap drawnMap(const scene::GameMap& map, const QByteArray& picture,
                  std::string scene::GameMap::Space::* caption);

/// A sheet of links as it stands in a game, with the notable values of each space under its name.
class GameMapView : public SpaceMapView {
    Q_OBJECT

public:
    explicit GameMapView(QWidget* parent = nullptr);

    void present(const scene::GameMap& shown, const QByteArray& picture);

signals:
    /// A space has been double-clicked.
    void spaceOpened(int table, clockmaker::engine::Value record);

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    scene::GameMap m_shown;
};

} // namespace clockmaker
