#include "editor/kit/widgets/card.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keys.h"

#include <QAccessibleWidget>
#include <QKeyEvent>
#include <QPainter>

namespace clockmaker {
namespace {

/// Tells a screen reader that a clickable card is a button.
class AccessibleCard : public QAccessibleWidget {
public:
    using QAccessibleWidget::QAccessibleWidget;

    QAccessible::Role role() const override
    {
        return isPressable() ? QAccessible::Button : QAccessible::Grouping;
    }

    QStringList actionNames() const override
    {
        return (isPressable() ? QStringList{pressAction()} : QStringList()) +
               QAccessibleWidget::actionNames();
    }

    void doAction(const QString& name) override
    {
        if (name == pressAction() && isPressable() && widget()->isEnabled())
            emit static_cast<Card*>(widget())->clicked();
        else
            QAccessibleWidget::doAction(name);
    }

private:
    bool isPressable() const { return widget()->focusPolicy() == Qt::TabFocus; }
};

QAccessibleInterface* newAccessibleCard(const QString& /*className*/, QObject* object)
{
    auto* card = qobject_cast<Card*>(object);
    return card ? new AccessibleCard(card) : nullptr;
}

} // namespace

Card::Card(QWidget* parent) : QWidget(parent), m_column(vbox({}, Theme::gap, padding(Theme::gutter)))
{
    QAccessible::installFactory(newAccessibleCard);
    setLayout(m_column);
}

void Card::setSpacing(int spacing, QMargins margins)
{
    m_column->setSpacing(spacing);
    m_column->setContentsMargins(margins);
}

void Card::setTone(std::optional<Tone> tone)
{
    m_tone = tone;
    update();
}

void Card::setClickable(bool clickable)
{
    m_clickable = clickable;
    setAttribute(Qt::WA_Hover, clickable);
    setFocusPolicy(clickable ? Qt::TabFocus : Qt::NoFocus);
    setCursor(clickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    const bool ringed = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    if (m_tone)
        paintBox(painter, rect(), Theme::cardRadius, theme.swatch(*m_tone).tint, theme.swatch(*m_tone).ink,
                 ringed ? 4 : 2);
    else if (ringed)
        paintBox(painter, rect(), Theme::cardRadius, theme.card, theme.accent.ink, 2);
    else
        paintBox(painter, rect(), Theme::cardRadius, theme.card,
                 m_clickable && underMouse() ? theme.accent.ink : theme.hairline);
}

void Card::mousePressEvent(QMouseEvent* event)
{
    event->setAccepted(m_clickable);
}

void Card::mouseReleaseEvent(QMouseEvent* event)
{
    event->setAccepted(m_clickable);
    if (m_clickable && event->button() == Qt::LeftButton && rect().contains(event->pos()))
        emit clicked();
}

void Card::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_clickable && hasFocus() && (key == Qt::Key_Space || isEnter(key)))
        emit clicked();
    else
        QWidget::keyPressEvent(event);
}

} // namespace clockmaker
