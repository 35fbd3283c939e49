#include "editor/play/side/roster_table.h"

#include "editor/kit/game/scene_text.h"
#include "editor/kit/game/sheet_delegate.h"
#include "editor/kit/game/sheet_model.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keys.h"
#include "editor/play/side/roster_header.h"

#include <QScrollBar>

#include <numeric>

namespace clockmaker {
namespace {

constexpr int rosterRowHeight = 23;
constexpr int mostRowsAtOnce = 30;
constexpr int widestRosterValue = 130;

/// How many columns are shown before the first that is not.
qsizetype leadingShown(const QList<int>& widths)
{
    return std::ranges::find(widths, 0) - widths.begin();
}

/// The first row that the last move changed. -1 if there is none, or if it changed many.
int firstChangedRow(const scene::Roster& roster)
{
    constexpr int few = 4;
    const auto isChanged = [](const scene::Roster::Row& row) {
        return row.isNew || std::ranges::any_of(row.cells, &scene::PieceValue::isChanged);
    };
    const auto count = std::ranges::count_if(roster.rows, isChanged);
    return count == 0 || count > few
               ? -1
               : static_cast<int>(std::ranges::find_if(roster.rows, isChanged) - roster.rows.begin());
}

} // namespace

RosterTable::RosterTable(QWidget* parent) : SheetTable(parent), m_header(new RosterHeader(sheet(), this))
{
    setHorizontalHeader(m_header);
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    verticalHeader()->setMinimumSectionSize(1);
    followTheme(this, [this](const Theme& theme) {
        verticalHeader()->setDefaultSectionSize(theme.scaled(rosterRowHeight));
        fitColumns();
        updateGeometry();
    });
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { emit opened(sheet().recordAt(index)); });
}

void RosterTable::present(int table, const scene::Roster& roster, int leastRows)
{
    const bool isResized = roster.rows.size() != m_roster.rows.size() || leastRows != m_leastRows;
    m_roster = roster;
    m_leastRows = leastRows;
    sheet().present(table, roster.columns, static_cast<int>(roster.rows.size()),
                    [this](int row) { return m_roster.rows[static_cast<std::size_t>(row)]; });
    fitColumns();
    if (isResized)
        updateGeometry();
    const auto acting = std::ranges::find_if(roster.rows, &scene::Roster::Row::isActing);
    m_acting = acting == roster.rows.end() ? -1 : static_cast<int>(acting - roster.rows.begin());
    // It scrolls only when the game has moved on, and never away from a value that is being corrected.
    if (const int row = m_acting < 0 ? firstChangedRow(roster) : m_acting;
        std::exchange(m_followed, row) != row)
        showFollowed();
}

void RosterTable::showFollowed()
{
    if (m_followed >= 0)
        scrollTo(sheet().index(m_followed, 0));
}

QRect RosterTable::actingArea() const
{
    return m_acting < 0 ? QRect() : visualRect(sheet().index(m_acting, 0)).translated(viewport()->pos());
}

/// The name's comes first. A column that does not fit has none.
QList<int> RosterTable::columnWidths(int room, bool isSlanted) const
{
    const Theme& theme = currentTheme();
    int name = 0;
    for (const scene::Roster::Row& row : m_roster.rows)
        name = std::max(name, SheetDelegate::widthOf(row));
    QList<int> widths{std::clamp(name, room / 4, room * 3 / 5)};
    room -= widths.first();
    for (std::size_t index = 0; index < m_roster.columns.size(); ++index) {
        const scene::ValueColumn& column = m_roster.columns[index];
        int width = 0;
        for (const scene::Roster::Row& row : m_roster.rows)
            width = std::max(width, SheetDelegate::widthOf(column, row.cells[index]));
        width = std::max(std::min(width, theme.scaled(widestRosterValue)),
                         RosterHeader::widthFor(toQt(column.title), isSlanted));
        widths << (width <= room ? width : 0);
        room -= widths.last();
    }
    return widths;
}

void RosterTable::fitColumns()
{
    // Room is kept for a scroll bar that may be needed, so that its coming moves no column.
    const int room =
        width() - (sheet().rowCount() > m_leastRows ? verticalScrollBar()->sizeHint().width() : 0);
    if (m_roster.rows.empty() || room <= 0)
        return;
    const QList<int> level = columnWidths(room, false);
    const QList<int> slanted = columnWidths(room, true);
    const bool isSlanted = leadingShown(slanted) > leadingShown(level);
    const QList<int>& widths = isSlanted ? slanted : level;
    const int spare = room - std::accumulate(widths.begin(), widths.end(), 0);
    const auto shown = static_cast<int>(widths.size() - widths.count(0));
    const int share = std::min(spare / shown, currentTheme().scaled(24));
    for (int column = 0; column < widths.size(); ++column) {
        setColumnHidden(column, widths[column] == 0);
        if (widths[column] > 0)
            setColumnWidth(column, widths[column] + (column == 0 ? spare - (share * (shown - 1)) : share));
    }
    const int before = m_header->sizeHint().height();
    m_header->arrange(isSlanted);
    if (m_header->sizeHint().height() != before) {
        updateGeometries();
        updateGeometry();
    }
    emit fitted(widths.contains(0));
}

int RosterTable::heightFor(int rows) const
{
    return m_header->sizeHint().height() +
           (std::min(rows, sheet().rowCount()) * currentTheme().scaled(rosterRowHeight));
}

QSize RosterTable::sizeHint() const
{
    return {0, heightFor(mostRowsAtOnce)};
}

QSize RosterTable::minimumSizeHint() const
{
    return {0, heightFor(m_leastRows)};
}

void RosterTable::resizeEvent(QResizeEvent* event)
{
    SheetTable::resizeEvent(event);
    fitColumns();
    showFollowed();
}

bool RosterTable::event(QEvent* event)
{
    // On a record, Delete must not close a trail.
    if (event->type() != QEvent::ShortcutOverride || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete)
        return SheetTable::event(event);
    event->accept();
    return true;
}

void RosterTable::keyPressEvent(QKeyEvent* event)
{
    if (!isEnter(event->key()))
        SheetTable::keyPressEvent(event);
    else if (!change(currentIndex()))
        emit opened(sheet().recordAt(currentIndex()));
}

} // namespace clockmaker
