#include "editor/kit/widgets/result_list.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/plain_text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace clockmaker {
namespace {

void paintEmphasised(QPainter& painter, QRect area, const ResultLine& line)
{
    constexpr int longestLead = 12;
    const Theme& theme = currentTheme();
    QString lead = line.text.left(line.emphasis.start);
    if (lead.size() > longestLead && textWidth(line.text, theme.font()) > area.width())
        lead = u'…' + lead.right(longestLead);
    const auto write = [&](QString words, TextRole role, const QColor& colour) {
        words.replace(u'\n', u' ');
        paintLine(painter, area, words, theme.font(role), colour);
        area.setLeft(area.left() + std::max(0, textWidth(words, theme.font(role)) - 1));
    };
    write(lead, TextRole::Body, theme.text);
    write(line.text.mid(line.emphasis.start, line.emphasis.length), TextRole::Strong, theme.accent.ink);
    write(line.text.mid(line.emphasis.start + line.emphasis.length), TextRole::Body, theme.text);
}

class ResultDelegate : public QStyledItemDelegate {
public:
    explicit ResultDelegate(ResultList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        return {0, currentTheme().scaled(m_list->line(index.row()).above.isEmpty() ? 30 : 44)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const ResultLine& line = m_list->line(index.row());
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
            paintBox(*painter, option.rect, Theme::controlRadius,
                     option.state & QStyle::State_Selected ? theme.accent.tint : theme.hover);
        QRect rest = option.rect.adjusted(Theme::gap, Theme::smallGap, -Theme::gap, -Theme::smallGap);
        if (!line.iconName.isEmpty()) {
            paintIcon(*painter, line.iconName, QRect(rest.topLeft(), QSize(theme.iconSize(), rest.height())),
                      theme.swatch(line.tone).ink);
            rest.setLeft(rest.left() + theme.iconSize() + Theme::gap);
        }
        const QFont small = theme.font(TextRole::Secondary);
        const int asideWidth = std::min(textWidth(line.aside, small), rest.width() / 2);
        paintLine(*painter, rest.adjusted(rest.width() - asideWidth, 0, 0, 0), line.aside, small,
                  theme.secondaryText);
        rest.setRight(rest.right() - asideWidth);
        if (!line.above.isEmpty()) {
            const int half = rest.height() / 2;
            paintLine(*painter, rest.adjusted(0, 0, 0, -half), line.above, small, theme.secondaryText);
            rest.setTop(rest.top() + half);
        }
        paintEmphasised(*painter, rest, line);
    }

private:
    ResultList* m_list;
};

} // namespace

ResultList::ResultList(QWidget* parent) : QListWidget(parent)
{
    setItemDelegate(new ResultDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAutoFillBackground(false);
}

void ResultList::setLines(const QList<ResultLine>& lines)
{
    clear();
    m_lines = lines;
    for (const ResultLine& result : lines)
        (new QListWidgetItem(result.text, this))->setToolTip(plainToolTip(result.text));
}

bool ResultList::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        auto* press = static_cast<QKeyEvent*>(event);
        if (QList{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(press->key())) {
            keyPressEvent(press);
            return true;
        }
    }
    return QListWidget::eventFilter(watched, event);
}

} // namespace clockmaker
