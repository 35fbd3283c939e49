#pragma once

#include "core/render/theme/theme.h"

#include <QLabel>

namespace clockmaker {

/// Plain text in one of the theme's roles. Secondary, Caption and Section start in the secondary tone.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, TextRole role = TextRole::Body, QWidget* parent = nullptr);
    Label(const QString& text, TextRole role, Tone tone, QWidget* parent = nullptr);

    void setRole(TextRole role);
    void setTone(Tone tone);
    /// Hides the label while the text is empty.
    void setTextOrHide(const QString& text);
    /// Lets it shrink, keeping to one line that ends in "…".
    void setElided(bool elided);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void restyle();

    TextRole m_role;
    Tone m_tone;
    bool m_elided = false;
};

/// A Label that wraps.
Label* paragraph(const QString& text, TextRole role = TextRole::Body, QWidget* parent = nullptr);
Label* paragraph(const QString& text, TextRole role, Tone tone);

/// A Label that is elided.
Label* elidedLabel(const QString& text, TextRole role, std::optional<Tone> tone = {});

/// `field` under a caption, which also becomes its accessible name.
QWidget* captioned(const QString& caption, QWidget* field);

} // namespace clockmaker
