#include "editor/kit/game/game_map_view.h"

#include "core/model/lookup.h"
#include "editor/kit/game/scene_text.h"

#include <QAction>
#include <QMouseEvent>

namespace clockmaker {

SpaceMap drawnMap(const scene::GameMap& map, const QByteArray& picture,
                  std::string scene::GameMap::Space::* caption)
{
    SpaceMap drawn{.spaces = {}, .links = {}, .picture = picture, .legend = toQt(map.legend)};
    // The painter takes an id of zero to mean nothing.
    std::uint32_t id = 0;
    for (const scene::GameMap::Space& space : map.spaces)
        drawn.spaces.append({ItemId{++id}, toQt(space.name), {space.x, space.y}, toQt(space.*caption)});
    for (const scene::GameMap::Link& link : map.links)
        drawn.links.append({ItemId{++id}, link.first, link.second, toQt(link.label), link.isDashed});
    return drawn;
}

GameMapView::GameMapView(QWidget* parent) : SpaceMapView(parent)
{
    // In a game, digits answer the card.
    for (QAction* action : actions()) {
        if (action->shortcut() == Qt::Key_0 || action->shortcut() == Qt::Key_1)
            action->setShortcuts(QList<QKeySequence>());
    }
}

void GameMapView::present(const scene::GameMap& shown, const QByteArray& picture)
{
    const bool hasGrown = shown.spaces.size() > m_shown.spaces.size();
    m_shown = shown;
    setMap(drawnMap(shown, picture, &scene::GameMap::Space::caption));
    if (hasGrown)
        fit();
}

void GameMapView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const int index = indexOfId(map().spaces, spaceUnder(event->position())); index >= 0)
        emit spaceOpened(m_shown.spacesTable, m_shown.spaces[static_cast<std::size_t>(index)].record);
}

} // namespace clockmaker
