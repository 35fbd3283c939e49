#include "editor/kit/game/sheet_table.h"

#include "editor/kit/game/sheet_delegate.h"
#include "editor/kit/game/sheet_model.h"
#include "editor/kit/game/value_change.h"
#include "editor/kit/widgets/keys.h"

#include <QHeaderView>

namespace clockmaker {

SheetTable::SheetTable(QWidget* parent) : QTableView(parent), m_model(new SheetModel(this))
{
    setModel(m_model);
    setItemDelegate(new SheetDelegate(*m_model, this));
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    verticalHeader()->hide();
    setAccessibleDescription(tr("Space changes a value. Plus and minus step a number."));
}

bool SheetTable::isSettable(const QModelIndex& index) const
{
    using enum scene::ValueColumn::Kind;
    const scene::ValueColumn* column = m_model->columnAt(index.column());
    return column && column->kind != Place && column->kind != Pile;
}

bool SheetTable::change(const QModelIndex& index, int step, const QString& typed)
{
    if (!isSettable(index))
        return false;
    // Copies, as the change renews the model.
    const scene::ValueColumn column = *m_model->columnAt(index.column());
    const scene::PieceValue value = *m_model->valueAt(index);
    const ValueTaker take = [this, which = column.index, table = m_model->table(),
                             record = m_model->recordAt(index)](const std::string& written) {
        emit valueSet({which, written, table, record});
    };
    if (step != 0 && column.kind == scene::ValueColumn::Kind::Number && value.number)
        take(std::to_string(*value.number + step));
    else
        askForChange(viewport(), visualRect(index), column, value, take, typed);
    return true;
}

bool SheetTable::changeByClick(const QMouseEvent& click)
{
    const QModelIndex index = indexAt(click.pos());
    if (click.button() != Qt::LeftButton || !isSettable(index))
        return false;
    const int step = SheetDelegate::stepAt(visualRect(index), click.pos());
    selectionModel()->setCurrentIndex(index, selectionMode() == NoSelection
                                                 ? QItemSelectionModel::NoUpdate
                                                 : QItemSelectionModel::ClearAndSelect);
    if (hasFocus())
        emit keysReleased();
    return change(index, step);
}

void SheetTable::mousePressEvent(QMouseEvent* event)
{
    if (!changeByClick(*event))
        QTableView::mousePressEvent(event);
}

void SheetTable::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!changeByClick(*event))
        QTableView::mouseDoubleClickEvent(event);
}

void SheetTable::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex index = currentIndex();
    const int key = isPlainKey(*event) && isSettable(index) ? event->key() : 0;
    const bool isNumber =
        key != 0 && m_model->columnAt(index.column())->kind == scene::ValueColumn::Kind::Number;
    if (key == Qt::Key_Space && event->isAutoRepeat())
        return;
    if (key == Qt::Key_Space)
        change(index);
    else if (isNumber && (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus))
        change(index, key == Qt::Key_Minus ? -1 : 1);
    else if (isNumber && key >= Qt::Key_0 && key <= Qt::Key_9)
        change(index, 0, event->text());
    else
        QTableView::keyPressEvent(event);
    // At the table's edge, an arrow would otherwise go on to choose a trail.
    if (!directionOfKey(event->key()).isNull())
        event->accept();
}

} // namespace clockmaker
