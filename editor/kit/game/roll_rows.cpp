#include "editor/kit/game/roll_rows.h"

#include "core/analysis/row_chances.h"
#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"

#include <QPaintEvent>
#include <QPainter>

#include <algorithm>

namespace clockmaker {
namespace {

constexpr int rollRowHeight = 34;
constexpr int chanceWidth = 40;
constexpr int columnGap = 24;

} // namespace

void RollRows::setRows(const QList<game::PendingRollRow>& rows)
{
    m_rows = rows;
    QStringList spoken;
    for (const game::PendingRollRow& row : rows)
        spoken << tr("%1: %2").arg(row.faces, row.caption);
    setAccessibleName(spoken.join(u'\n'));
    setVisible(!rows.isEmpty());
    updateGeometry();
    update();
}

int RollRows::heightForWidth(int width) const
{
    return (rowsPerColumn(width) * currentTheme().scaled(rollRowHeight)) + 1;
}

int RollRows::facesWidth() const
{
    const QFont font = currentTheme().font(TextRole::RowStrong);
    int widest = 0;
    for (const game::PendingRollRow& row : m_rows)
        widest = std::max(widest, textWidth(row.faces, font));
    return widest + Theme::gutter;
}

int RollRows::rowsPerColumn(int width) const
{
    constexpr int mostInOneColumn = 6;
    const Theme& theme = currentTheme();
    const QFont font = theme.font(TextRole::Row);
    const int room = ((width - columnGap) / 2) - facesWidth() - theme.scaled(chanceWidth);
    const auto count = static_cast<int>(m_rows.size());
    const bool halves =
        count > mostInOneColumn || std::ranges::all_of(m_rows, [&](const game::PendingRollRow& row) {
            return textWidth(row.caption, font) <= room;
        });
    return halves ? (count + 1) / 2 : count;
}

void RollRows::paintEvent(QPaintEvent* event)
{
    const Theme& theme = currentTheme();
    const int perColumn = rowsPerColumn(width());
    const int columnWidth = perColumn < m_rows.size() ? (width() - columnGap) / 2 : width();
    const int rowHeight = theme.scaled(rollRowHeight);
    const int faces = facesWidth();
    QPainter painter(this);
    for (int index = 0; index < m_rows.size(); ++index) {
        const game::PendingRollRow& row = m_rows.at(index);
        const QRect area(index / perColumn * (columnWidth + columnGap), index % perColumn * rowHeight,
                         columnWidth, rowHeight + 1);
        if (!area.intersects(event->rect()))
            continue;
        for (const int line : {area.top(), area.bottom()})
            painter.fillRect(area.left(), line, columnWidth, 1, theme.hairline);
        paintLine(painter, area, row.faces, theme.font(TextRole::RowStrong), theme.swatch(Tone::Dice).ink);
        paintLine(painter, area.adjusted(faces, 0, -theme.scaled(chanceWidth), 0), row.caption,
                  theme.font(TextRole::Row), theme.text);
        if (row.chance)
            paintLine(painter, area, chanceLabel(*row.chance), theme.font(TextRole::Secondary),
                      theme.secondaryText, Qt::AlignRight);
    }
}

} // namespace clockmaker
