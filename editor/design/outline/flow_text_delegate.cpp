#include "editor/design/outline/flow_text_delegate.h"

#include "core/render/theme/painting.h"
#include "editor/design/outline/flow_text_model.h"
#include "editor/kit/widgets/current_theme.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QTextLayout>

namespace clockmaker {
namespace {

/// One line of the flow's text, wrapped to a width.
class SetLine {
public:
    SetLine(const QModelIndex& index, int width)
    {
        const Theme& theme = currentTheme();
        const auto* model = static_cast<const FlowTextModel*>(index.model());
        const FlowTextLine::Kind kind = model->line(index).kind;
        FlowTextWords words = model->words(index);
        m_space = kind == FlowTextLine::Kind::Heading ? Theme::gutter : 0;
        const int gutter = theme.scaled(52);
        const bool hangs = textWidth(words.margin.text, theme.font(words.margin.role)) < gutter;
        if (hangs)
            m_margin = words.margin;
        else
            words.runs.prepend(words.margin);
        const bool indented = kind == FlowTextLine::Kind::SharedExit ||
                              (kind == FlowTextLine::Kind::Row && !words.margin.text.isEmpty());
        m_marginLeft = Theme::gap + (indented ? gutter : 0);
        m_left = m_marginLeft + gutter;
        setRuns(words.runs);

        m_layout.beginLayout();
        for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
            line.setLineWidth(width - m_left - Theme::gap);
            line.setPosition({0, static_cast<double>(m_textHeight)});
            m_textHeight += qRound(line.height()) + Theme::smallGap;
        }
        m_layout.endLayout();
    }

    int height() const { return m_space + m_textHeight + Theme::smallGap; }
    /// The space above it.
    int space() const { return m_space; }

    void paint(QPainter& painter, const QPoint& corner) const
    {
        const QPoint origin = corner + QPoint(0, m_space + Theme::smallGap);
        painter.setFont(currentTheme().font(m_margin.role));
        painter.setPen(currentTheme().swatch(m_margin.tone).ink);
        painter.drawText(origin + QPointF(m_marginLeft, m_layout.lineAt(0).ascent()), m_margin.text);
        m_layout.draw(&painter, origin + QPoint(m_left, 0));
    }

private:
    void setRuns(const QList<FlowTextRun>& runs)
    {
        QString text;
        QList<QTextLayout::FormatRange> formats;
        for (const FlowTextRun& run : runs) {
            if (run.text.isEmpty())
                continue;
            QTextCharFormat format;
            format.setFont(currentTheme().font(run.role));
            format.setForeground(currentTheme().swatch(run.tone).ink);
            formats << QTextLayout::FormatRange{static_cast<int>(text.size()),
                                                static_cast<int>(run.text.size()), format};
            text += run.text + "  ";
        }
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        m_layout.setTextOption(wrapping);
        m_layout.setText(text.replace(u'\n', QChar::LineSeparator));
        m_layout.setFont(currentTheme().font());
        m_layout.setFormats(formats);
    }

    QTextLayout m_layout;
    FlowTextRun m_margin;
    int m_marginLeft = 0;
    int m_left = 0;
    int m_space = 0;
    int m_textHeight = 0;
};

} // namespace

QRect FlowTextDelegate::columnIn(const QRect& line)
{
    const int side = std::max(Theme::gutter, (line.width() - currentTheme().scaled(700)) / 2);
    return line.adjusted(side, 0, -side, 0);
}

void FlowTextDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                             const QModelIndex& index) const
{
    const Theme& theme = currentTheme();
    const QRect column = columnIn(option.rect);
    const SetLine line(index, column.width());
    if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
        paintBox(*painter, column.adjusted(0, line.space(), 0, 0), Theme::controlRadius,
                 option.state & QStyle::State_Selected ? theme.accent.tint : theme.hover);
    line.paint(*painter, column.topLeft());
}

QSize FlowTextDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int width =
        columnIn(static_cast<const QAbstractItemView*>(option.widget)->viewport()->rect()).width();
    return {0, static_cast<const FlowTextModel*>(index.model())->height(index, width, [&] {
                return SetLine(index, width).height();
            })};
}

} // namespace clockmaker
