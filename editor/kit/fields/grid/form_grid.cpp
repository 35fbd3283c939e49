#include "editor/kit/fields/grid/form_grid.h"

#include "core/base/tr.h"
#include "core/render/theme/painting.h"
#include "editor/kit/fields/form.h"
#include "editor/kit/fields/picker_popup.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/plain_text.h"

#include <QAction>
#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <map>

namespace clockmaker {

/// Presents the columns to the view. It stores no cells.
class FormGrid::Model : public QAbstractTableModel {
public:
    Model(QList<GridColumn> columns, QObject* parent)
        : QAbstractTableModel(parent), m_columns(std::move(columns))
    {}

    const GridColumn& column(int index) const { return m_columns[index]; }

    /// Any cell may have changed, and there are now this many rows.
    void refresh(int rows)
    {
        if (rows > m_rows) {
            beginInsertRows({}, m_rows, rows - 1);
            m_rows = rows;
            endInsertRows();
        } else if (rows < m_rows) {
            beginRemoveRows({}, rows, m_rows - 1);
            m_rows = rows;
            endRemoveRows();
        }
        if (rows > 0)
            emit dataChanged(index(0, 0), index(rows - 1, columnCount() - 1));
    }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }

    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const GridColumn& cells = column(index.column());
        const int row = index.row();
        switch (role) {
        case Qt::DisplayRole: return cells.text(row);
        case Qt::EditRole: return cells.source ? cells.source(row) : cells.text(row);
        case Qt::ToolTipRole: {
            const QString trouble = cells.trouble(row);
            return plainToolTip(trouble.isEmpty() ? cells.text(row) : trouble);
        }
        default: return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
            return {};
        if (role == Qt::TextAlignmentRole)
            return (column(section).alignment | Qt::AlignVCenter).toInt();
        return role == Qt::DisplayRole ? column(section).title : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        const bool isTyped = index.isValid() && column(index.column()).isTyped() &&
                             !column(index.column()).isFixed(index.row());
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isTyped);
    }

private:
    QList<GridColumn> m_columns;
    int m_rows = 0;
};

FormGrid::FormGrid(Document& document, const std::function<qsizetype()>& rows,
                   const QList<GridColumn>& columns, int maxVisibleRows)
    : m_document(document), m_columns(columns), m_model(new Model(columns, this)),
      m_maxVisibleRows(maxVisibleRows)
{
    setModel(m_model);
    setItemDelegate(newGridDelegate(columns, this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectItems);
    setSelectionMode(ContiguousSelection);
    setEditTriggers(AnyKeyPressed | EditKeyPressed);
    setHorizontalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    verticalHeader()->hide();
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(this, &FormGrid::clicked, this, [this](const QModelIndex& index) {
        if (selectedRange().size() == QSize(1, 1))
            openCell(index);
    });
    follow(document, this, [this, rows] {
        const QScopedValueRollback following(m_following, true);
        m_model->refresh(static_cast<int>(rows()));
        fit();
    });
}

void FormGrid::setRowAddition(const FormCommand& command)
{
    m_addition = addAction(command.title, this, [this, run = command.run] {
        // This finishes the cell that is being typed in.
        setFocus();
        run(this);
    });
    m_addition->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter, Qt::Key_Insert});
    m_addition->setShortcutContext(Qt::WidgetWithChildrenShortcut);
}

void FormGrid::setCurrentRow(int row)
{
    const QScopedValueRollback following(m_following, true);
    if (row != currentIndex().row())
        selectionModel()->setCurrentIndex(m_model->index(row, std::max(0, currentIndex().column())),
                                          QItemSelectionModel::ClearAndSelect);
    if (row < 0)
        clearSelection();
}

void FormGrid::editCell(int row, int column)
{
    setFocus();
    selectionModel()->setCurrentIndex(m_model->index(row, column), QItemSelectionModel::ClearAndSelect);
    if (m_model->column(column).isTyped())
        openCell(currentIndex());
}

void FormGrid::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex cell = currentIndex();
    const QString typed = event->text();
    const bool isOnCell = state() != EditingState && cell.isValid();
    if (isOnCell && m_columns[cell.column()].ticksIn(cell.row()) && pressOnTickBox(*event))
        return;
    const bool startsSearch = isOnCell && m_columns[cell.column()].picksIn(cell.row()) &&
                              isPlainKey(*event) && !typed.isEmpty() && typed.front().isPrint();
    if (event->matches(QKeySequence::Paste))
        paste();
    else if (event->matches(QKeySequence::Copy))
        copy();
    else if (isOnCell && event->matches(QKeySequence::Delete))
        clearRange();
    else if (startsSearch || (isOnCell && isEnter(event->key())))
        openCell(cell, typed.trimmed());
    else
        QTableView::keyPressEvent(event);
}

void FormGrid::mousePressEvent(QMouseEvent* event)
{
    if (m_addition && m_model->rowCount() == 0 && event->button() == Qt::LeftButton)
        m_addition->trigger();
    else
        QTableView::mousePressEvent(event);
}

void FormGrid::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (!m_addition || m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    paintLine(
        painter, viewport()->rect().adjusted(Theme::smallGap, 0, 0, 0),
        tr("Click here for the first, and Ctrl+Enter adds the next. Or paste cells from a spreadsheet."),
        currentTheme().font(), currentTheme().secondaryText);
}

void FormGrid::contextMenuEvent(QContextMenuEvent* event)
{
    const bool isOnRow = m_commands && currentIndex().isValid();
    showCommands(this,
                 clipboardCommands() + (isOnRow ? m_commands(currentIndex().row()) : QList<FormCommand>()),
                 event->globalPos());
}

void FormGrid::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fit();
}

void FormGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (current.isValid() && !m_following)
        emit rowEntered(current.row());
}

void FormGrid::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    viewport()->update();
}

/// Enter moves down a row, as in a spreadsheet.
void FormGrid::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    QTableView::closeEditor(editor, hint);
    if (hint == QAbstractItemDelegate::SubmitModelCache && currentIndex().row() + 1 < m_model->rowCount())
        setCurrentIndex(currentIndex().siblingAtRow(currentIndex().row() + 1));
    fit();
}

void FormGrid::fit()
{
    // The cell that is being typed in keeps its width.
    if (state() != EditingState)
        fitColumns();
    const bool overflows = horizontalHeader()->length() > viewport()->width();
    const bool scrolls = m_model->rowCount() > m_maxVisibleRows;
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight((horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height()) +
                   fitRows() + (2 * frameWidth()) +
                   (overflows ? horizontalScrollBar()->sizeHint().height() : 0));
}

void FormGrid::fitColumns()
{
    const Theme& theme = currentTheme();
    const int least = theme.scaled(64);
    int spare = viewport()->width();
    std::multimap<int, int, std::greater<>> sharers; // By the width that each needs.
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (const int fixed = theme.scaled(m_model->column(column).width); fixed > 0) {
            const int width = std::clamp(widestWordIn(column), fixed, 2 * fixed);
            setColumnWidth(column, width);
            spare -= width;
            continue;
        }
        int needed = horizontalHeader()->sectionSizeHint(column);
        for (int row = 0; row < std::min(m_model->rowCount(), m_maxVisibleRows); ++row)
            needed = std::max(needed, cellSize(row, column).width());
        sharers.emplace(needed, column);
    }

    // Widths are equal, except that a column that needs more takes what the others can spare.
    int left = static_cast<int>(sharers.size());
    int neededByRest = 0;
    for (const auto& [needed, column] : sharers)
        neededByRest += std::max(least, needed);
    for (const auto& [needed, column] : sharers) {
        neededByRest -= std::max(least, needed);
        const int width = std::max({least, spare / left--, std::min(needed, spare - neededByRest)});
        setColumnWidth(column, width);
        spare -= width;
    }
}

int FormGrid::widestWordIn(int column) const
{
    const GridColumn& cells = m_model->column(column);
    const QFont font = currentTheme().font(cells.role);
    int widest = 0;
    for (int row = 0; row < std::min(m_model->rowCount(), m_maxVisibleRows); ++row) {
        for (const QString& word : cells.text(row).split(u' '))
            widest = std::max(widest, textWidth(word, font));
    }
    return widest + (2 * Theme::smallGap);
}

int FormGrid::fitRows()
{
    const int usual = verticalHeader()->defaultSectionSize();
    const bool wraps = m_model->rowCount() <= m_maxVisibleRows;
    int total = 0;
    for (int row = 0; row < std::min(m_model->rowCount(), m_maxVisibleRows); ++row) {
        int needed = usual;
        for (int column = 0; wraps && column < m_model->columnCount(); ++column)
            needed = std::max(needed, cellSize(row, column).height());
        setRowHeight(row, needed);
        total += needed;
    }
    return std::max(total, usual);
}

QSize FormGrid::cellSize(int row, int column) const
{
    QStyleOptionViewItem option;
    option.rect.setWidth(columnWidth(column));
    return itemDelegate()->sizeHint(option, m_model->index(row, column));
}

void FormGrid::openCell(const QModelIndex& index, const QString& typed)
{
    const GridColumn& column = m_model->column(index.column());
    if (column.isFixed(index.row()))
        return;
    if (column.ticksIn(index.row())) {
        setTicked(index, !column.isTicked(index.row()));
    } else if (column.picksIn(index.row())) {
        PickerPopup::open(viewport(), column.options(index.row()), typed, visualRect(index));
        const QWidget* picker = QApplication::activePopupWidget();
        if (auto* search = picker ? picker->findChild<QLineEdit*>() : nullptr)
            search->installEventFilter(this);
    } else if (column.isTyped() && state() != EditingState) {
        edit(index);
    }
}

bool FormGrid::pressOnTickBox(const QKeyEvent& press)
{
    const QModelIndex cell = currentIndex();
    const QString typed = press.text();
    if (!isPlainKey(press) || typed.isEmpty())
        return false;
    if (press.key() == Qt::Key_Space)
        openCell(cell);
    else if (isEnter(press.key()))
        setCurrentRow(std::min(cell.row() + 1, m_model->rowCount() - 1));
    else if (Tr::tr("yes").startsWith(typed, Qt::CaseInsensitive))
        setTicked(cell, true);
    else if (Tr::tr("no").startsWith(typed, Qt::CaseInsensitive))
        setTicked(cell, false);
    return isEnter(press.key()) || typed.front().isPrint();
}

void FormGrid::setTicked(const QModelIndex& index, bool isTicked)
{
    const GridColumn& column = m_columns.at(index.column());
    m_document.edit(Tr::tr("Change “%1”").arg(column.title),
                    [&](Design& design) { column.write(design, index.row(), isTicked ? "yes" : "no"); });
}

} // namespace clockmaker
