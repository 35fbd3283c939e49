#include "editor/play/line_list.h"

#include "editor/widgets/painting.h"
#include "editor/widgets/plain_text.h"

#include <QAbstractListModel>
#include <QPainter>
#include <QStyledItemDelegate>

namespace clockmaker {
namespace {

int heightOfLine(const LineList::Line& line)
{
    return presentTheme().scaled(line.detail.isEmpty() ? 29 : 45);
}

} // namespace

class LineList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const QList<Line>& lines() const { return m_lines; }
    void setLines(const QList<Line>& lines)
    {
        beginResetModel();
        m_lines = lines;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return m_lines.value(index.row()).isHeading ? Qt::NoItemFlags : QAbstractListModel::flags(index);
    }
    QVariant data(const QModelIndex& index, int role) const override
    {
        const Line& line = m_lines[index.row()];
        if (role == Qt::ToolTipRole)
            return plainToolTip(QString(line.text + u'\n' + line.detail).trimmed());
        if (role == Qt::AccessibleDescriptionRole)
            return line.detail;
        return role == Qt::DisplayRole ? line.text : QVariant();
    }

private:
    QList<Line> m_lines;
};

class LineList::Painter : public QStyledItemDelegate {
public:
    explicit Painter(Model* model) : QStyledItemDelegate(model), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        return {0, heightOfLine(m_model->lines()[index.row()])};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = presentTheme();
        const Line& line = m_model->lines()[index.row()];
        QRect area = option.rect.adjusted(Theme::gap, Theme::smallGap, -Theme::gap, -Theme::smallGap);
        if (line.isHeading) {
            const QFont font = theme.font(TextRole::Section);
            paintLine(*painter, area, line.text, font, theme.secondaryText);
            area.setLeft(area.left() + textWidth(line.text, font) + Theme::gap);
            painter->fillRect(area.left(), area.center().y(), std::max(0, area.width()), 1, theme.hairline);
            return;
        }
        if (option.state.testFlag(QStyle::State_Selected))
            paintBox(*painter, option.rect, Theme::controlRadius, theme.accent.tint,
                     option.state.testFlag(QStyle::State_HasFocus) ? theme.accent.ink : QColor());
        else if (option.state.testFlag(QStyle::State_MouseOver))
            paintBox(*painter, option.rect, Theme::controlRadius, theme.canvas);
        if (line.mark)
            area.setLeft(paintMark(*painter, area.topLeft() + QPoint(0, 1), *line.mark).right() + Theme::gap +
                         1);
        const int first = theme.scaled(21);
        paintLine(*painter, {area.left(), area.top(), area.width(), first}, line.text,
                  theme.font(TextRole::Control), theme.text);
        paintLine(*painter, area.adjusted(0, first, 0, 0), line.detail, theme.font(TextRole::Secondary),
                  theme.secondaryText);
    }

private:
    Model* m_model;
};

LineList::LineList(QWidget* parent) : QListView(parent), m_model(new Model(this))
{
    setModel(m_model);
    setItemDelegate(new Painter(m_model));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    // A click leaves the keyboard with the card.
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setAutoFillBackground(false);
}

void LineList::setLines(const QList<Line>& lines)
{
    if (lines != m_model->lines())
        m_model->setLines(lines);
}

qint64 LineList::keyAt(const QModelIndex& index) const
{
    return m_model->lines().value(index.row()).key;
}

int LineList::fullHeight() const
{
    int total = 0;
    for (const Line& line : m_model->lines())
        total += heightOfLine(line);
    return total;
}

} // namespace clockmaker
