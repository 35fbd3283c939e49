#include "editor/kit/game/sheet_delegate.h"

#include "core/render/theme/painting.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/game/sheet_model.h"
#include "editor/kit/widgets/current_theme.h"

#include <QPainter>

namespace clockmaker {
namespace {

using ColumnKind = scene::ValueColumn::Kind;

constexpr int cellPadding = Theme::smallGap;
constexpr int stepperWidth = 16;
constexpr int tickBoxSide = 14;
constexpr int swatchSide = 12;

int keyWidthOf(const scene::Roster::Row& row)
{
    const Theme& theme = currentTheme();
    return row.key.empty()
               ? 0
               : std::max(theme.scaled(16), textWidth(toQt(row.key), theme.font(TextRole::Small)));
}

QRect squareIn(const QRect& area, int side)
{
    return {area.left() + ((area.width() - side) / 2), area.top() + ((area.height() - side) / 2), side, side};
}

void paintRecordName(QPainter& painter, const QRect& cell, const scene::Roster::Row& row)
{
    const Theme& theme = currentTheme();
    const QRect key(cell.left() + cellPadding, cell.top(), keyWidthOf(row), cell.height());
    if (row.isActing)
        painter.fillRect(cell.left(), cell.top(), 3, cell.height() - 1, theme.accent.ink);
    if (row.isOut)
        paintIcon(painter, QStringLiteral("close"), squareIn(key, theme.scaled(13)), theme.trouble.ink);
    else
        paintLine(painter, key, toQt(row.key), theme.font(TextRole::Small),
                  row.isActing ? theme.accent.ink : theme.secondaryText, Qt::AlignHCenter);
    QFont font = theme.font(row.isOut ? TextRole::Body : TextRole::Control);
    font.setStrikeOut(row.isOut);
    const QColor living = row.isActing ? theme.accent.ink : theme.text;
    paintLine(painter, cell.adjusted(key.width() + (2 * cellPadding), 0, 0, 0), toQt(row.name), font,
              row.isOut ? theme.secondaryText : living);
}

void paintTickBox(QPainter& painter, const QRect& box, bool isTicked, const QColor& ink, const QColor& edge)
{
    paintBox(painter, box, 3, isTicked ? ink : QColor(), isTicked ? QColor() : edge);
    if (!isTicked)
        return;
    const auto at = [&box](double x, double y) {
        return QPointF(box.left() + (x * box.width()), box.top() + (y * box.height()));
    };
    painter.setPen(QPen(currentTheme().card, box.width() / 8.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({at(0.25, 0.52), at(0.43, 0.7), at(0.76, 0.32)}));
}

/// A pending change shows both boxes, with an arrow between them.
void paintYesNo(QPainter& painter, const QRect& cell, const scene::PieceValue& value, const QColor& ink,
                const QColor& edge)
{
    const Theme& theme = currentTheme();
    const QRect box = squareIn(cell, theme.scaled(tickBoxSide));
    const int apart = value.isPending ? box.width() + 1 : 0;
    paintTickBox(painter, box.translated(-apart, 0), value.number == 1, ink, edge);
    if (value.isPending) {
        paintLine(painter, cell, QStringLiteral("→"), theme.font(TextRole::Small), ink, Qt::AlignHCenter);
        paintTickBox(painter, box.translated(apart, 0), value.number != 1, ink, edge);
    }
}

void paintSteppers(QPainter& painter, const QRect& cell)
{
    const Theme& theme = currentTheme();
    const int width = theme.scaled(stepperWidth);
    for (const bool adds : {false, true}) {
        const QRect button(adds ? cell.right() + 1 - width : cell.left(), cell.top() + 2, width,
                           cell.height() - 5);
        paintBox(painter, button, Theme::chipRadius, theme.card, theme.accent.ink);
        paintIcon(painter, adds ? QStringLiteral("plus") : QStringLiteral("minus"),
                  button.adjusted(2, 2, -2, -2), theme.accent.ink);
    }
}

} // namespace

SheetDelegate::SheetDelegate(const SheetModel& model, QObject* parent)
    : QAbstractItemDelegate(parent), m_model(model)
{}

int SheetDelegate::widthOf(const scene::Roster::Row& row)
{
    return keyWidthOf(row) + textWidth(toQt(row.name), currentTheme().font(TextRole::Control)) +
           (2 * cellPadding) + 2;
}

int SheetDelegate::widthOf(const scene::ValueColumn& column, const scene::PieceValue& value)
{
    const Theme& theme = currentTheme();
    if (column.kind == ColumnKind::YesNo && !value.isUnseen)
        return theme.scaled(value.isPending ? 52 : 24);
    const int text = textWidth(toQt(value.text), theme.font(TextRole::Strong)) + (2 * cellPadding);
    if (column.kind != ColumnKind::Number)
        return text + (value.text.starts_with('#') ? theme.scaled(swatchSide) + cellPadding : 0);
    const int digits =
        std::max(theme.scaled(16), textWidth(toQt(value.written), theme.font(TextRole::Strong)));
    return std::max(text, digits + (2 * theme.scaled(stepperWidth)));
}

bool SheetDelegate::isCentred(const scene::ValueColumn& column)
{
    return column.kind != ColumnKind::OneOf && column.kind != ColumnKind::Text;
}

int SheetDelegate::stepAt(const QRect& cell, QPoint point)
{
    const int width = currentTheme().scaled(stepperWidth);
    return int{point.x() > cell.right() - width} - int{point.x() < cell.left() + width};
}

void SheetDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    const Theme& theme = currentTheme();
    const scene::Roster::Row& row = m_model.rowAt(index.row());
    const scene::PieceValue* value = m_model.valueAt(index);
    const QRect cell = option.rect;
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
    painter->save();
    if (row.isActing || row.isOut)
        painter->fillRect(cell, row.isActing ? theme.accent.tint : theme.header);
    painter->fillRect(cell.left(), cell.bottom(), cell.width(), 1, theme.hairline);
    if (value ? value->isChanged : row.isNew)
        paintBox(*painter, cell.adjusted(1, 1, -1, -2), Theme::chipRadius, theme.caution.tint,
                 blend(theme.caution.tint, theme.caution.ink, 0.5));
    if (isHovered)
        painter->fillRect(cell, theme.hover);
    painter->setRenderHint(QPainter::Antialiasing);
    if (value)
        paintValue(*painter, cell, index, hasFocus || isHovered);
    else
        paintRecordName(*painter, cell, row);
    if (hasFocus || option.state.testFlag(QStyle::State_Selected))
        paintBox(*painter, cell, Theme::chipRadius, {}, hasFocus ? theme.accent.ink : theme.edge, 2);
    painter->restore();
}

void SheetDelegate::paintValue(QPainter& painter, const QRect& cell, const QModelIndex& index,
                               bool isActive) const
{
    const Theme& theme = currentTheme();
    const scene::ValueColumn& column = *m_model.columnAt(index.column());
    const scene::PieceValue& value = *m_model.valueAt(index);
    const bool isOut = m_model.rowAt(index.row()).isOut;
    if (column.kind == ColumnKind::YesNo && !value.isUnseen) {
        paintYesNo(painter, cell, value, isOut ? theme.disabledText : theme.accent.ink,
                   isOut ? theme.disabledText : theme.edge);
        return;
    }
    const bool steps = isActive && column.kind == ColumnKind::Number && value.number;
    if (steps)
        paintSteppers(painter, cell);
    QRect area = cell.adjusted(cellPadding, 0, -cellPadding, 0);
    if (const QVariant swatch = index.data(Qt::DecorationRole); swatch.isValid()) {
        const int side = theme.scaled(swatchSide);
        paintBox(painter, squareIn({area.topLeft(), QSize(side, area.height())}, side), 2,
                 swatch.value<QColor>(), theme.edge);
        area.setLeft(area.left() + side + cellPadding);
    }
    QFont font = theme.font(value.isChanged || value.isPending ? TextRole::Strong : TextRole::Body);
    font.setStrikeOut(isOut && !value.isBlank);
    const bool isFaint = isOut || value.isUnseen || value.isBlank || (value.number == 0 && !value.isPending);
    const QString text = toQt(steps ? value.written : value.text);
    paintLine(painter, area, value.isBlank ? QStringLiteral("–") : text, font,
              isFaint ? theme.secondaryText : theme.text,
              isCentred(column) ? Qt::AlignHCenter : Qt::AlignLeft);
}

QSize SheetDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const
{
    const scene::PieceValue* value = m_model.valueAt(index);
    const int width =
        value ? widthOf(*m_model.columnAt(index.column()), *value) : widthOf(m_model.rowAt(index.row()));
    return {width + Theme::gap, currentTheme().rowHeight()};
}

} // namespace clockmaker
