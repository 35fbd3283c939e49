#include "editor/kit/game/game_map_view.h"

#include "core/analysis/space_placing.h"
#include "core/engine/tables.h"
#include "core/game/narration/passage.h"
#include "core/game/shown_values.h"
#include "core/model/lookup.h"

#include <QAction>
#include <QMouseEvent>

#include <limits>

namespace clockmaker {
namespace {

constexpr qsizetype mostValuesInCaption = 2;

/// As spaceMapOf() draws it, but with the values that it has now.
void updateLink(SpaceMap::Link& link, const game::Position& position, int table, engine::Value record)
{
    bool hasDashes = false;
    for (const ValueSymbol& column : position.symbols().tables[table].columns) {
        if (!column.hiddenWhen.isEmpty())
            continue;
        if (column.name == position.design().sheets[table].cost.text)
            link.label = game::shownValue(position, column, table, record);
        else if (column.type.kind == Type::Kind::YesNo && !std::exchange(hasDashes, true))
            link.isDashed = position.valueOf(column, table, record) == 1;
    }
}

/// The records that a game has added to a sheet of spaces stand in rows under the designed ones.
QList<SpaceMap::Space> withAddedSpaces(const SpaceMap& designed, engine::Value records)
{
    constexpr int leastInRow = 4;
    const QRectF bounds = designed.bounds();
    // A map over a large picture is seen from far out, where names take up more of it.
    const QPointF pitch = QPointF(spacePitch) * std::max(1.0, bounds.width() / (6 * spacePitch.x()));
    const int inRow = std::max(leastInRow, static_cast<int>(bounds.width() / pitch.x()));
    QList<SpaceMap::Space> spaces = designed.spaces;
    for (int added = 0; spaces.size() < records; ++added) {
        const int row = added / inRow;
        const QPointF offset(((added % inRow) + 0.5) * pitch.x(), (row + 0.3) * pitch.y());
        // A design's ids count up from 1.
        const ItemId id{std::numeric_limits<std::uint32_t>::max() - static_cast<std::uint32_t>(added)};
        spaces << SpaceMap::Space{id, {}, bounds.bottomLeft() + offset};
    }
    return spaces;
}

} // namespace

GameMapView::GameMapView(QWidget* parent) : SpaceMapView(parent)
{
    // In a game, digits answer the card.
    for (QAction* action : actions()) {
        if (action->shortcut() == Qt::Key_0 || action->shortcut() == Qt::Key_1)
            action->setShortcuts(QList<QKeySequence>());
    }
}

void GameMapView::present(const game::Position& position, int links)
{
    if (m_compiled != position.compiled || m_links != links)
        m_designed = spaceMapOf(position.design(), position.design().sheets[links]);
    m_compiled = position.compiled;
    m_links = links;

    const int spaces = position.layout(links).of;
    m_spaces = withAddedSpaces(m_designed, position.cells(spaces).size());
    SpaceMap shown{.picture = m_designed.picture, .legend = m_designed.legend};
    QList<int> indices;
    for (engine::Value record = 0; record < m_spaces.size(); ++record) {
        const bool isPresent = position.hasRecord(spaces, record);
        indices << (isPresent ? static_cast<int>(shown.spaces.size()) : -1);
        if (!isPresent)
            continue;
        SpaceMap::Space& space = shown.spaces.emplace_back(m_spaces.at(record));
        const QStringList values = game::glanceAt(position, spaces, record, game::Glance::Unusual);
        space.name = position.recordName(spaces, record);
        space.caption = game::dotted(values.mid(0, mostValuesInCaption)) +
                        (values.size() > mostValuesInCaption ? QStringLiteral(" …") : QString());
    }
    for (SpaceMap::Link link : std::as_const(m_designed.links)) {
        const engine::Value record = engine::pairRecord(position.layout(links), link.first, link.second);
        link.first = indices.at(link.first);
        link.second = indices.at(link.second);
        if (link.first < 0 || link.second < 0 || !position.hasRecord(links, record))
            continue;
        updateLink(link, position, links, record);
        shown.links << link;
    }
    const bool hasGrown = shown.spaces.size() > map().spaces.size();
    setMap(std::move(shown));
    if (hasGrown)
        fit();
}

void GameMapView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const int record = indexOfId(m_spaces, spaceUnder(event->position())); record >= 0)
        emit spaceOpened(m_compiled->program.tables[m_links].of, record);
}

} // namespace clockmaker
