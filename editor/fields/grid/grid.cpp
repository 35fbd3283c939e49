#include "editor/fields/grid/grid.h"

#include "editor/fields/form.h"
#include "editor/fields/grid/grid_delegate.h"
#include "editor/fields/grid/grid_model.h"
#include "editor/fields/picker_popup.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace clockmaker {

Grid::Grid(Document& document, std::function<qsizetype()> rows, const QList<GridColumn>& columns,
           int mostRowsInSight, QWidget* parent)
    : QTableView(parent), m_model(new GridModel(columns, this)), m_rows(std::move(rows)),
      m_mostRowsInSight(mostRowsInSight)
{
    setModel(m_model);
    setItemDelegate(new GridDelegate(*m_model, this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(AnyKeyPressed | EditKeyPressed);
    setHorizontalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    verticalHeader()->hide();
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(this, &Grid::clicked, this, [this](const QModelIndex& index) { openCell(index); });
    follow(document, this, [this] { refresh(); });
}

void Grid::showRow(int row)
{
    const QScopedValueRollback following(m_following, true);
    if (row != currentIndex().row())
        setCurrentIndex(m_model->index(row, std::max(0, currentIndex().column())));
    if (row < 0)
        clearSelection();
    else
        selectionModel()->select(currentIndex(),
                                 QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void Grid::editCell(int row, int column)
{
    setFocus();
    setCurrentIndex(m_model->index(row, column));
    if (m_model->column(column).isTyped())
        openCell(currentIndex());
}

void Grid::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex cell = currentIndex();
    const QString typed = event->text();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isOnCell = state() != EditingState && cell.isValid();
    const bool startsSearch =
        isOnCell && m_model->column(cell.column()).options && !typed.isEmpty() && typed.front().isPrint();
    if (startsSearch || (isOnCell && isEnter))
        openCell(cell, typed.trimmed());
    else
        QTableView::keyPressEvent(event);
}

void Grid::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_commands && currentIndex().isValid())
        showCommands(this, m_commands(currentIndex().row()), event->globalPos());
}

void Grid::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fit();
}

void Grid::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (current.isValid() && !m_following)
        emit rowEntered(current.row());
}

/// Enter moves down a row, as in a spreadsheet.
void Grid::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    QTableView::closeEditor(editor, hint);
    if (hint == QAbstractItemDelegate::SubmitModelCache && currentIndex().row() + 1 < m_model->rowCount())
        setCurrentIndex(currentIndex().siblingAtRow(currentIndex().row() + 1));
}

void Grid::refresh()
{
    const QScopedValueRollback following(m_following, true);
    m_model->refresh(static_cast<int>(m_rows()));
    fit();
}

void Grid::fit()
{
    const Theme& theme = presentTheme();
    int spare = viewport()->width();
    int sharers = 0;
    for (int index = 0; index < m_model->columnCount(); ++index) {
        spare -= theme.scaled(m_model->column(index).width);
        sharers += m_model->column(index).width == 0 ? 1 : 0;
    }
    const int share = std::max(theme.scaled(64), spare / std::max(1, sharers));
    for (int index = 0; index < m_model->columnCount(); ++index) {
        const int fixed = theme.scaled(m_model->column(index).width);
        setColumnWidth(index, fixed > 0 ? fixed : share);
    }
    const bool overflows = horizontalHeader()->length() > viewport()->width();
    const int rows = std::clamp(m_model->rowCount(), 1, m_mostRowsInSight);
    setVerticalScrollBarPolicy(m_model->rowCount() > rows ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(horizontalHeader()->sizeHint().height() + (rows * verticalHeader()->defaultSectionSize()) +
                   (2 * frameWidth()) + (overflows ? horizontalScrollBar()->sizeHint().height() : 0));
}

void Grid::openCell(const QModelIndex& index, const QString& typed)
{
    const GridColumn& column = m_model->column(index.column());
    if (m_model->isFixed(index))
        return;
    if (column.options)
        PickerPopup::open(viewport(), column.options(index.row()), typed, visualRect(index));
    else if (column.isTyped() && state() != EditingState)
        edit(index);
}

} // namespace clockmaker
