#include "editor/fields/grid/grid_delegate.h"

#include "editor/fields/grid/grid_model.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/painting.h"

#include <QLineEdit>
#include <QPainter>

namespace clockmaker {

GridDelegate::GridDelegate(const GridModel& model, QObject* parent)
    : QStyledItemDelegate(parent), m_model(model)
{}

void GridDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const Theme& theme = presentTheme();
    const GridColumn& column = m_model.column(index.column());
    const QRect cell = option.rect;
    const bool troubled = column.trouble && !column.trouble(index.row()).isEmpty();
    if (troubled || option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(cell, troubled ? theme.trouble.tint : theme.accent.tint);
    if (option.state.testFlag(QStyle::State_MouseOver) && (column.isTyped() || column.options))
        painter->fillRect(cell, theme.hover);
    if (index.row() + 1 < m_model.rowCount())
        painter->fillRect(cell.left(), cell.bottom(), cell.width(), 1, theme.hairline);

    QRect words =
        cell.adjusted(Theme::smallGap, 0, column.alignment == Qt::AlignRight ? -Theme::smallGap : 0, 0);
    if (troubled) {
        const int side = theme.scaled(12);
        words.setRight(words.right() - side - 2);
        paintIcon(*painter, "warning", QRect(words.right(), cell.top(), side, cell.height()),
                  theme.trouble.ink);
    }
    paintLine(*painter, words, column.text(index.row()), theme.font(column.role),
              theme.swatch(troubled ? Tone::Trouble : column.tone).ink, column.alignment);
    if (option.state.testFlag(QStyle::State_HasFocus))
        paintBox(*painter, cell.adjusted(0, 1, 0, -1), Theme::chipRadius, {}, theme.accent.ink);
}

QWidget* GridDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const
{
    const GridColumn& column = m_model.column(index.column());
    auto* editor = new QLineEdit(parent);
    editor->setFont(presentTheme().font(column.role));
    if (column.type) {
        connect(editor, &QLineEdit::textEdited, editor,
                [type = column.type, row = index.row()](const QString& typed) { type(row, typed); });
    }
    return editor;
}

void GridDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    auto* line = static_cast<QLineEdit*>(editor);
    if (const QString text = index.data(Qt::EditRole).toString(); !line->isModified() && line->text() != text)
        line->setText(text);
}

void GridDelegate::setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                                const QModelIndex& index) const
{
    auto* line = static_cast<QLineEdit*>(editor);
    const GridColumn& column = m_model.column(index.column());
    if (!column.commit || !line->isModified())
        return;
    const QString typed = line->text().trimmed();
    line->setModified(false);
    column.commit(index.row(), typed);
}

void GridDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& /*index*/) const
{
    editor->setGeometry(option.rect);
}

} // namespace clockmaker
