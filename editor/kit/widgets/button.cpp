#include "editor/kit/widgets/button.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/plain_text.h"

#include <QAction>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

namespace clockmaker {

/// The widths of what a button shows, from left to right. What it lacks is zero.
struct Button::Parts {
    QFont font;
    QFont keyFont;
    int icon = 0;
    int text = 0;
    int key = 0;
    int chevron = 0;
    int gap = 0;
    int padding = 0;
    int height = 0;

    int width() const
    {
        int total = -gap;
        for (const int part : {icon, text, key, chevron})
            total += part > 0 ? part + gap : 0;
        return total;
    }
};

Button::Button(const QString& text, Look look, const QString& iconName, QWidget* parent)
    : QPushButton(text, parent), m_look(look), m_iconOnly(look == Look::Icon)
{
    setIconName(iconName);
    setShortcut({});
    setAutoDefault(false);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    // A click does not take the focus, so that the page's shortcuts keep working.
    setFocusPolicy(Qt::TabFocus);
    if (m_iconOnly) {
        setPlainToolTip(this, text);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }
}

Button::Button(QAction* action, Look look, QWidget* parent) : Button(QString(), look, {}, parent)
{
    // Button({}) comes here, and means a button with no text yet.
    if (!action)
        return;
    const auto follow = [this, action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        setText(action->iconText());
        setIconName(action->icon().name());
        setPlainToolTip(this,
                        keys.isEmpty() ? action->toolTip() : tr("%1 (%2)").arg(action->toolTip(), keys));
        setEnabled(action->isEnabled());
        setCheckable(action->isCheckable());
        setChecked(action->isChecked());
    };
    follow();
    connect(action, &QAction::changed, this, follow);
    connect(this, &Button::clicked, action, [this, action] {
        setChecked(action->isChecked());
        action->trigger();
    });
}

void Button::setLook(Look look)
{
    m_look = look;
    refresh();
}

void Button::setTone(Tone tone)
{
    m_tone = tone;
    refresh();
}

void Button::setRole(TextRole role)
{
    m_role = role;
    refresh();
}

void Button::setIconName(const QString& name)
{
    m_iconName = name;
    refresh();
}

void Button::setKeyCap(const QString& key)
{
    m_keyCap = key;
    refresh();
}

void Button::setIconOnly(bool iconOnly)
{
    m_iconOnly = iconOnly;
    refresh();
}

QSize Button::sizeHint() const
{
    const Parts parts = measure();
    return {m_iconOnly ? parts.height : parts.width() + 2 * parts.padding, parts.height};
}

QSize Button::minimumSizeHint() const
{
    return sizeHint().boundedTo({currentTheme().scaled(160), QWIDGETSIZE_MAX});
}

bool Button::event(QEvent* event)
{
    // An ampersand in its text is only text, though Qt makes a shortcut of it.
    if (event->type() == QEvent::Shortcut && shortcut() == QKeySequence::mnemonic(text()))
        return true;
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool enter = isEnter(key);
    const bool pressed =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (menu() && isEnabled() && (pressed || enter || key == Qt::Key_Space)) {
        // QPushButton would run an event loop of its own, inside which the button might be deleted.
        menu()->setNoReplayFor(this);
        menu()->popup(pointUnder(this) + QPoint(0, 2));
        return true;
    }
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty() &&
        (m_iconOnly || width() < sizeHint().width())) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }
    if (enter)
        click();
    return enter || QPushButton::event(event);
}

void Button::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor ink = paintGround(painter);
    Parts parts = measure();
    if (parts.text > 0)
        parts.text -= std::clamp(parts.width() + 2 * parts.padding - width(), 0, parts.text - 1);

    const bool startsLeft = m_look == Look::Link || m_look == Look::Dashed;
    int left = startsLeft && !m_iconOnly ? parts.padding : (width() - parts.width()) / 2;
    const auto next = [&](int partWidth) {
        return QRect(std::exchange(left, left + partWidth + parts.gap), 0, partWidth, height());
    };
    if (parts.icon > 0)
        paintIcon(painter, m_iconName, next(parts.icon), ink);
    if (parts.text > 0) {
        const bool staysPlain = m_look == Look::Tinted && isEnabled() && !isChecked();
        paintLine(painter, next(parts.text), text(), parts.font, staysPlain ? currentTheme().text : ink);
    }
    if (parts.key > 0) {
        const int margin = (height() - QFontMetrics(parts.keyFont).height() - Theme::smallGap) / 2;
        const QRect cap = next(parts.key).adjusted(0, margin, 0, -margin);
        QColor faint = ink;
        faint.setAlphaF(0.45F);
        paintBox(painter, cap, Theme::chipRadius, {}, faint);
        paintLine(painter, cap, m_keyCap, parts.keyFont, ink, Qt::AlignHCenter);
    }
    if (parts.chevron > 0)
        paintIcon(painter, "chevron-down", next(parts.chevron), ink);
}

Button::Parts Button::measure() const
{
    const Theme& theme = currentTheme();
    Parts parts{.font = theme.font(m_role), .keyFont = theme.font(TextRole::Small)};
    const int size = parts.font.pixelSize();
    parts.keyFont.setPixelSize(std::max(parts.keyFont.pixelSize(), size * 2 / 3));
    parts.icon = m_iconName.isEmpty() ? 0 : size + 3;
    parts.gap = size / 2;
    parts.padding = m_look == Look::Link ? 2 : size * 5 / 6;
    parts.height = m_look == Look::Link ? size + std::min(size * 3 / 4, theme.scaled(12)) : size * 7 / 3;
    if (!m_iconOnly) {
        parts.text = textWidth(text(), parts.font);
        parts.key = m_keyCap.isEmpty() ? 0 : textWidth(m_keyCap, parts.keyFont) + parts.keyFont.pixelSize();
        parts.chevron = menu() ? theme.scaled(14) : 0;
    }
    return parts;
}

QColor Button::paintGround(QPainter& painter) const
{
    const Theme& theme = currentTheme();
    const bool accented = m_look == Look::Filled || m_look == Look::Dashed || m_look == Look::Link;
    const Tone tone = isChecked() ? Tone::Accent : m_tone.value_or(accented ? Tone::Accent : Tone::Plain);
    const Swatch swatch = isEnabled() ? theme.swatch(tone) : Swatch{theme.disabledText, theme.header};
    const auto box = [&](const QColor& fill, const QColor& edge = {}, Qt::PenStyle line = Qt::SolidLine) {
        paintBox(painter, rect(), Theme::controlRadius, fill, edge, 1, line);
    };

    const bool filled = m_look == Look::Filled && isEnabled();
    if (filled)
        box(swatch.ink);
    else if (m_look == Look::Outline)
        box(isChecked() ? swatch.tint : theme.card, tone == Tone::Plain ? theme.edge : swatch.ink);
    else if (m_look == Look::Dashed)
        box({}, theme.edge, Qt::DashLine);
    else if (m_look == Look::Tinted || m_look == Look::Filled || isChecked())
        box(swatch.tint);

    if (isEnabled() && underMouse())
        box(theme.hover);
    if (isDown())
        box(theme.hover);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        const int inset = filled ? 2 : 0;
        paintBox(painter, rect().adjusted(inset, inset, -inset, -inset), Theme::controlRadius - inset, {},
                 filled ? theme.onAccent : theme.accent.ink, filled ? 1 : 2);
    }
    return filled ? theme.onAccent : swatch.ink;
}

void Button::refresh()
{
    updateGeometry();
    update();
}

QPoint pointUnder(const QWidget* anchor)
{
    return anchor->mapToGlobal(anchor->rect().bottomLeft());
}

} // namespace clockmaker
