#include "editor/play/line_list.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/plain_text.h"

#include <QAbstractListModel>
#include <QPainter>
#include <QResizeEvent>
#include <QStyledItemDelegate>

namespace clockmaker {
namespace {

/// A line of the list, wrapped to the list's width.
class BrokenLine {
public:
    BrokenLine(const LineList::Line& line, int width)
        : m_indent(line.mark ? markWidth(*line.mark) + Theme::gap + 1 : 0)
    {
        constexpr int mostTextLines = 3;
        constexpr int mostDetailLines = 4;
        const Theme& theme = currentTheme();
        const int room = width - (2 * Theme::gap) - m_indent - 1;
        m_text = wrappedLines(line.text, theme.font(TextRole::Control), room, mostTextLines);
        if (!line.detail.isEmpty())
            m_detail = wrappedLines(line.detail, theme.font(TextRole::Secondary), room, mostDetailLines);
    }

    int height() const
    {
        return currentTheme().scaled(11) + (static_cast<int>(m_text.size()) * textPitch()) +
               (static_cast<int>(m_detail.size()) * detailPitch());
    }

    void paint(QPainter& painter, const QRect& area) const
    {
        const Theme& theme = currentTheme();
        QRect strip(area.left() + m_indent, area.top() + theme.scaled(2), area.width() - m_indent, 0);
        const auto paintAll = [&](const QStringList& lines, int pitch, TextRole role, const QColor& ink) {
            strip.setHeight(pitch);
            for (const QString& line : lines) {
                paintLine(painter, strip, line, theme.font(role), ink);
                strip.translate(0, pitch);
            }
        };
        paintAll(m_text, textPitch(), TextRole::Control, theme.text);
        paintAll(m_detail, detailPitch(), TextRole::Secondary, theme.secondaryText);
    }

private:
    static int textPitch() { return currentTheme().scaled(18); }
    static int detailPitch() { return currentTheme().scaled(16); }

    int m_indent;
    QStringList m_text;
    QStringList m_detail;
};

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
        if (!index.isValid())
            return {};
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

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width = static_cast<const LineList*>(option.widget)->viewport()->width();
        return {0, BrokenLine(m_model->lines()[index.row()], width).height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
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
            paintMark(*painter, area.topLeft() + QPoint(0, 1), *line.mark);
        BrokenLine(line, option.rect.width()).paint(*painter, area);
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
    // A click leaves the focus on the card.
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setAutoFillBackground(false);
}

void LineList::setLines(const QList<Line>& lines)
{
    if (lines != m_model->lines())
        m_model->setLines(lines);
    fitHeight();
}

qint64 LineList::keyAt(const QModelIndex& index) const
{
    return m_model->lines().value(index.row()).key;
}

void LineList::growWithLines()
{
    m_grows = true;
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fitHeight();
}

void LineList::resizeEvent(QResizeEvent* event)
{
    QListView::resizeEvent(event);
    if (event->size().width() == event->oldSize().width())
        return;
    scheduleDelayedItemsLayout();
    fitHeight();
}

void LineList::fitHeight()
{
    if (!m_grows)
        return;
    int total = 0;
    for (const Line& line : m_model->lines())
        total += BrokenLine(line, viewport()->width()).height();
    setFixedHeight(total);
}

} // namespace clockmaker
