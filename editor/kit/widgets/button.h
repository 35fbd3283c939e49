#pragma once

#include "core/render/theme/theme.h"

#include <QPushButton>

#include <optional>

namespace clockmaker {

/// A button with plain text, an icon and a key cap, each optional. With a menu it shows a chevron.
/// When checked it is tinted with the accent.
class Button : public QPushButton {
    Q_OBJECT

public:
    enum class Look {
        Outline,
        Filled, ///< The main action. A screen has one.
        Tinted, ///< Filled with the pale tint of its tone.
        Dashed, ///< Marks where something can be added.
        Link,
        Flat, ///< No border or background until hovered.
        Icon, ///< Flat and square; the text is its tooltip.
    };

    explicit Button(const QString& text, Look look = Look::Outline, const QString& iconName = {},
                    QWidget* parent = nullptr);
    /// Triggers `action`, and follows its text, icon, tooltip and state.
    explicit Button(QAction* action, Look look = Look::Outline, QWidget* parent = nullptr);

    void setLook(Look look);
    /// Filled, Dashed and Link start in the accent, and the others plain.
    void setTone(Tone tone);
    /// A larger role makes the whole button larger.
    void setRole(TextRole role);
    void setIconName(const QString& name);
    /// Shows the button's shortcut key. The caller must bind that key.
    void setKeyCap(const QString& key);
    void showKeys(const QKeySequence& keys) { setKeyCap(keys.toString(QKeySequence::NativeText)); }
    /// Leaves the text out, and keeps the look.
    void setIconOnly(bool iconOnly);

    QSize sizeHint() const override;
    /// Long text may be cut short.
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    /// Returns the text colour for that background.
    QColor paintGround(QPainter& painter) const;

private:
    struct Parts;

    Parts measure() const;
    void refresh();

    Look m_look;
    std::optional<Tone> m_tone;
    TextRole m_role = TextRole::Control;
    QString m_iconName;
    QString m_keyCap;
    bool m_iconOnly = false;
};

/// A button whose click is connected to `slot`.
template <class Receiver, class Slot>
Button* newButton(const QString& text, Receiver* receiver, Slot slot,
                  Button::Look look = Button::Look::Outline, const QString& iconName = {})
{
    auto* button = new Button(text, look, iconName);
    QObject::connect(button, &Button::clicked, receiver, std::move(slot));
    return button;
}

/// The point of the screen at which a menu opens under `anchor`.
QPoint pointUnder(const QWidget* anchor);

} // namespace clockmaker
