#include "core/base/tr.h"
#include "editor/document/document.h"
#include "editor/kit/fields/grid/form_grid.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QSet>

namespace clockmaker {

void FormGrid::paste()
{
    // This finishes the cell that is being typed in.
    setFocus();
    Result<CellBlock> cells = readCellBlock(QApplication::clipboard()->text());
    if (!cells) {
        m_document.tell(cells.error().message);
        return;
    }
    const QRect range = selectedRange();
    if (cells->size() == 1 && cells->first().size() == 1)
        *cells = CellBlock(range.height(), QStringList(range.width(), cells->first().first()));

    const CellPosition at{range.top(), range.left()};
    const QStringList known = troublesIn(m_columns, model()->rowCount());
    const QWidget* page = window();
    QStringList remarks;
    m_document.edit(Tr::tr("Paste cells"), [&](Design& design) {
        remarks = m_paste ? m_paste(design, *cells, at)
                          : writeCells(design, m_columns, model()->rowCount(), m_grow, *cells, at);
    });

    // A paste that adds columns replaces this grid, and the new one has the focus.
    const auto* successor = qobject_cast<const FormGrid*>(page->focusWidget());
    const FormGrid& grid = successor ? *successor : *this;
    const QSet<QString> old(known.begin(), known.end());
    QStringList troubles = troublesIn(grid.m_columns, grid.model()->rowCount());
    troubles.removeIf([&old](const QString& trouble) { return old.contains(trouble); });
    remarks = remarks.mid(0, 2) + troubles.mid(0, 1);
    if (troubles.size() > 1)
        remarks << Tr::tr("Other cells that are marked for you to correct: %1.").arg(troubles.size() - 1);
    if (!remarks.isEmpty())
        m_document.tell(remarks.join(u' '));
}

/// A click opens a cell's editor or picker, which must not take a block of cells for a line of text.
bool FormGrid::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste) ||
        !watched->inherits("QLineEdit"))
        return QTableView::eventFilter(watched, event);
    if (const QString text = QApplication::clipboard()->text();
        !text.contains(u'\t') && !text.contains(u'\n'))
        return false;
    if (QWidget* picker = QApplication::activePopupWidget())
        picker->close();
    paste();
    return true;
}

QRect FormGrid::selectedRange() const
{
    QRect range;
    for (const QItemSelectionRange& part : selectionModel()->selection())
        range |= QRect(part.left(), part.top(), part.width(), part.height());
    return range.isEmpty()
               ? QRect(std::max(0, currentIndex().column()), std::max(0, currentIndex().row()), 1, 1)
               : range;
}

void FormGrid::copy() const
{
    const QRect all(0, 0, model()->columnCount(), model()->rowCount());
    const QRect range = selectedRange() & all;
    if (!range.isEmpty())
        QApplication::clipboard()->setText(
            cellBlockText(cellsInRange(m_columns, range, range == all && !horizontalHeader()->isHidden())));
}

void FormGrid::clearRange()
{
    const QRect range = selectedRange();
    m_document.edit(Tr::tr("Clear cells"), [&](Design& design) {
        for (const GridColumn& column : m_columns.mid(range.left(), range.width())) {
            for (int row = range.top(); row <= range.bottom() && column.write; ++row) {
                if (!column.isFixed(row))
                    column.write(design, row, {});
            }
        }
    });
}

QList<FormCommand> FormGrid::clipboardCommands()
{
    const auto copyAll = [this](QWidget*) {
        selectAll();
        copy();
    };
    return {{Tr::tr("Copy"), [this](QWidget*) { copy(); }, "copy"},
            {Tr::tr("Copy the whole table"), copyAll, "copy"},
            {Tr::tr("Paste"), [this](QWidget*) { paste(); }, "paste"}};
}

} // namespace clockmaker
