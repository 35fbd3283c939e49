#pragma once

#include "editor/kit/fields/grid/grid_cells.h"

#include <QTableView>

namespace clockmaker {

class Document;

/// A table that edits a document, described by its columns. It is as tall as its rows, up to a limit.
/// Within that limit, long cells wrap. A range of cells can be copied, pasted over and cleared.
class FormGrid : public QTableView {
    Q_OBJECT

public:
    FormGrid(Document& document, const std::function<qsizetype()>& rows, const QList<GridColumn>& columns,
             int maxVisibleRows);

    /// For a row's context menu.
    void setRowCommands(std::function<QList<FormCommand>(int)> commands) { m_commands = std::move(commands); }
    /// Ctrl+Enter and Insert run it, and so does a click on a grid with no rows, which shows its title.
    void setRowAddition(const FormCommand& command);
    /// Lets a paste add rows.
    void setRowGrowth(RowGrowth grow) { m_grow = std::move(grow); }
    /// Replaces pasting by the columns' `write`, for a table that can also gain columns.
    void setPaste(BlockPaste paste) { m_paste = std::move(paste); }
    /// Pastes the clipboard at the selection, as one step of undo, and tells the user what did not fit.
    void paste();
    /// Makes a row the present one, keeping the column. -1 is none.
    void setCurrentRow(int row);
    /// Starts editing a cell.
    void editCell(int row, int column);

signals:
    void rowEntered(int row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    class Model;

    void fit();
    void fitColumns();
    /// With its padding. A word cannot wrap, so even a column of a set width makes room for it.
    int widestWordIn(int column) const;
    /// Returns the height of the rows in view.
    int fitRows();
    QSize cellSize(int row, int column) const;
    void openCell(const QModelIndex& index, const QString& typed = {});
    /// Returns whether the key is one that a tick box takes.
    bool pressOnTickBox(const QKeyEvent& press);
    void setTicked(const QModelIndex& index, bool isTicked);

    // In form_grid_clipboard.cpp

    /// Columns across and rows down. With no selection, the first cell.
    QRect selectedRange() const;
    void copy() const;
    void clearRange();
    QList<FormCommand> clipboardCommands();

    Document& m_document;
    QList<GridColumn> m_columns;
    RowGrowth m_grow;
    BlockPaste m_paste;
    Model* m_model;
    std::function<QList<FormCommand>(int)> m_commands;
    QAction* m_addition = nullptr;
    int m_maxVisibleRows;
    bool m_following = false;
};

} // namespace clockmaker
