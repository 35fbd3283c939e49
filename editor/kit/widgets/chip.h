#pragma once

#include "core/render/theme/theme.h"

#include <QWidget>

namespace clockmaker {

/// A word, an icon or both on a small tinted background: a step's number, a tag.
class Chip : public QWidget {
    Q_OBJECT

public:
    explicit Chip(const QString& text, Tone tone = Tone::Plain, const QString& iconName = {},
                  QWidget* parent = nullptr);

    QString text() const { return m_text; }
    void setContent(const QString& text, Tone tone, const QString& iconName);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_text;
    Tone m_tone = Tone::Plain;
    QString m_iconName;
};

/// An icon by itself, as a widget.
class Glyph : public QWidget {
    Q_OBJECT

public:
    explicit Glyph(QString iconName, Tone tone = Tone::Plain, int pixels = 16, QWidget* parent = nullptr);

    void setIcon(const QString& name, Tone tone);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_iconName;
    Tone m_tone;
    int m_pixels;
};

} // namespace clockmaker
