#include "core/render/theme/painting.h"
#include "editor/kit/fields/grid/grid_column.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/plain_text.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>

namespace clockmaker {
namespace {

constexpr int mostLinesInCell = 3;
constexpr int cellPadding = 2 * Theme::smallGap;

void paintTickBox(QPainter& painter, const QRect& cell, bool isTicked)
{
    const Theme& theme = currentTheme();
    const int side = theme.iconSize();
    const QRect box(cell.left() + Theme::smallGap, cell.top() + ((cell.height() - side) / 2), side, side);
    paintBox(painter, box, Theme::chipRadius, isTicked ? theme.accent.ink : theme.card,
             isTicked ? QColor() : theme.edge);
    if (isTicked)
        paintIcon(painter, "tick", box.adjusted(2, 2, -2, -2), theme.onAccent);
}

class GridDelegate : public QStyledItemDelegate {
public:
    GridDelegate(QList<GridColumn> columns, QAbstractItemView* view)
        : QStyledItemDelegate(view), m_columns(std::move(columns)), m_view(view)
    {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const GridColumn& column = m_columns[index.column()];
        const QRect cell = option.rect;
        const bool troubled = !column.trouble(index.row()).isEmpty();
        const bool isHeading = column.isHeading(index.row());
        if (isHeading)
            painter->fillRect(cell, theme.header);
        if (troubled || option.state.testFlag(QStyle::State_Selected) ||
            (!isHeading && isInPresentRow(index)))
            painter->fillRect(cell, troubled ? theme.trouble.tint : theme.accent.tint);
        if (option.state.testFlag(QStyle::State_MouseOver) &&
            (column.isTyped() || column.options || column.isTicked))
            painter->fillRect(cell, theme.hover);
        if (index.row() + 1 < index.model()->rowCount())
            painter->fillRect(cell.left(), cell.bottom(), cell.width(), 1, theme.hairline);

        QRect words =
            cell.adjusted(Theme::smallGap, 0, column.alignment == Qt::AlignRight ? -Theme::smallGap : 0, 0);
        if (troubled) {
            const int side = theme.scaled(12);
            words.setRight(words.right() - side - 2);
            paintIcon(*painter, "warning", QRect(words.right(), cell.top(), side, cell.height()),
                      theme.trouble.ink);
        }
        const Tone tone = column.isQuiet(index.row()) ? Tone::Secondary : column.tone;
        const QFont font = theme.font(isHeading ? TextRole::Strong : column.role);
        const int lineHeight = QFontMetrics(font).height();
        const bool isBox = column.ticksIn(index.row()) && !troubled;
        if (isBox)
            paintTickBox(*painter, cell, column.isTicked(index.row()));
        const QStringList lines = wrappedLines(isBox ? QString() : column.text(index.row()), font,
                                               cell.width() - Theme::smallGap, cell.height() / lineHeight);
        words.setTop(cell.top() + ((cell.height() - (static_cast<int>(lines.size()) * lineHeight)) / 2));
        words.setHeight(lineHeight);
        for (const QString& line : lines) {
            paintLine(*painter, words, line, font, theme.swatch(troubled ? Tone::Trouble : tone).ink,
                      column.alignment);
            words.translate(0, lineHeight);
        }
        if (option.state.testFlag(QStyle::State_HasFocus))
            paintBox(*painter, cell.adjusted(0, 1, 0, -1), Theme::chipRadius, {}, theme.accent.ink);
    }

    /// The width that the cell needs for one line, and the height that it needs at the width of `option`.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const GridColumn& column = m_columns[index.column()];
        const QFont font = currentTheme().font(column.role);
        const QString text = column.text(index.row());
        const QStringList lines =
            wrappedLines(text, font, option.rect.width() - Theme::smallGap, mostLinesInCell);
        return {textWidth(text, font) + cellPadding,
                (static_cast<int>(lines.size()) * QFontMetrics(font).height()) + cellPadding};
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        const GridColumn& column = m_columns[index.column()];
        auto* editor = new QLineEdit(parent);
        editor->setFont(currentTheme().font(column.role));
        editor->installEventFilter(m_view);
        if (!column.type)
            return editor;
        const auto type = [take = column.type, row = index.row()](const QString& text) { take(row, text); };
        connect(editor, &QLineEdit::textEdited, editor, type);
        // Each keystroke is already in the design, so Escape has to put the old text back.
        connect(this, &GridDelegate::closeEditor, editor,
                [editor, type, old = index.data(Qt::EditRole).toString()](QWidget* closed, EndEditHint hint) {
                    if (closed == editor && hint == RevertModelCache && editor->isModified())
                        type(old);
                });
        return editor;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        auto* line = static_cast<QLineEdit*>(editor);
        if (const QString text = index.data(Qt::EditRole).toString();
            !line->isModified() && line->text() != text)
            line->setText(text);
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const override
    {
        auto* line = static_cast<QLineEdit*>(editor);
        const GridColumn& column = m_columns[index.column()];
        if (!column.commit || !line->isModified())
            return;
        const QString typed = line->text().trimmed();
        line->setModified(false);
        column.commit(index.row(), typed);
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setGeometry(option.rect);
    }

private:
    /// While only one cell is selected, its whole row is marked.
    bool isInPresentRow(const QModelIndex& index) const
    {
        const QItemSelection selection = m_view->selectionModel()->selection();
        return selection.size() == 1 && selection.first().topLeft() == selection.first().bottomRight() &&
               selection.first().top() == index.row();
    }

    QList<GridColumn> m_columns;
    QAbstractItemView* m_view;
};

} // namespace

QAbstractItemDelegate* newGridDelegate(const QList<GridColumn>& columns, QAbstractItemView* view)
{
    return new GridDelegate(columns, view);
}

} // namespace clockmaker
