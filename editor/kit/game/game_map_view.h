#pragma once

#include "core/game/position.h"
#include "editor/kit/map/space_map_view.h"

namespace clockmaker {

/// A sheet of links as it stands in a game, with the notable values of each space under its name.
class GameMapView : public SpaceMapView {
    Q_OBJECT

public:
    explicit GameMapView(QWidget* parent = nullptr);

    void present(const game::Position& position, int links);

signals:
    /// A space has been double-clicked.
    void spaceOpened(int table, clockmaker::engine::Value record);

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    std::shared_ptr<const CompiledDesign> m_compiled;
    int m_links = -1;
    SpaceMap m_designed;             ///< As a game begins. It is kept, as laying it out may be slow.
    QList<SpaceMap::Space> m_spaces; ///< One for each record, even a removed one.
};

} // namespace clockmaker
