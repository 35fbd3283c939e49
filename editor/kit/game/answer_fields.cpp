#include "editor/kit/game/answer_fields.h"

#include "core/render/theme/painting.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/current_theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <span>

namespace clockmaker {

DiceBox::DiceBox(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void DiceBox::showEntry(const scene::DiceEntry& entry)
{
    constexpr qsizetype mostBoxes = 3;
    const qsizetype count = entry.term().count * entry.term().digits;
    const qsizetype first = std::max<qsizetype>(0, std::ssize(entry.faces()) + 1 - mostBoxes);
    m_boxes.clear();
    for (const std::int64_t face : std::span(entry.faces()).subspan(first))
        m_boxes << QString::number(face);
    m_next = m_boxes.size();
    m_boxes << toQt(entry.pending());
    m_boxes.resize(std::clamp(count - first, m_boxes.size(), mostBoxes));
    setAccessibleName(tr("Your dice: %1").arg(m_boxes.join(u' ')));
    updateGeometry();
    update();
}

void DiceBox::showTotal(const QString& typed)
{
    m_boxes = {u'=' + typed};
    m_next = 0;
    setAccessibleName(tr("Your total: %1").arg(typed));
    updateGeometry();
    update();
}

int DiceBox::side() const
{
    return currentTheme().scaled(m_boxes.size() > 1 ? 40 : 56);
}

QSize DiceBox::sizeHint() const
{
    return {(static_cast<int>(m_boxes.size()) * (side() + Theme::smallGap)) - Theme::smallGap, side()};
}

void DiceBox::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    const QFont font = theme.font(TextRole::Heading);
    QPainter painter(this);
    for (int index = 0; index < m_boxes.size(); ++index) {
        const QRect box(index * (side() + Theme::smallGap), 0, side(), side());
        const bool isNext = index == m_next;
        paintBox(painter, box, Theme::cardRadius, theme.card, isNext ? theme.accent.ink : theme.edge,
                 isNext ? 2 : 1);
        paintLine(painter, box, m_boxes.at(index), font, theme.text, Qt::AlignHCenter);
        if (isNext)
            painter.fillRect(box.center().x() + (textWidth(m_boxes.at(index), font) / 2), side() / 4, 2,
                             side() / 2, theme.text);
    }
}

bool AnswerLine::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QLineEdit::event(event);
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool undoes = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    const bool isLetter = !key->modifiers().testFlag(Qt::ControlModifier) && !key->text().isEmpty() &&
                          key->text().front().isLetter();
    if ((undoes && text().isEmpty()) || (isLetter && validator() != nullptr)) {
        event->ignore();
        return false;
    }
    return QLineEdit::event(event);
}

} // namespace clockmaker
