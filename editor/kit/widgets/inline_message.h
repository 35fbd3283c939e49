#pragma once

#include "core/render/theme/theme.h"

#include <QWidget>

class QHBoxLayout;

namespace clockmaker {

class Glyph;
class Label;

/// A sentence with an icon on a tinted background, instead of a dialog. It is hidden while it has no text.
class InlineMessage : public QWidget {
    Q_OBJECT

public:
    explicit InlineMessage(QWidget* parent = nullptr);

    QString text() const;
    /// Trouble and Caution get a warning sign, Good a tick, and the other tones an "i".
    void showMessage(const QString& text, Tone tone = Tone::Trouble);
    void clear() { showMessage({}); }
    /// Puts a button at its right.
    void addControl(QWidget* control);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QHBoxLayout* m_row;
    Glyph* m_glyph;
    Label* m_label;
    Tone m_tone = Tone::Trouble;
};

} // namespace clockmaker
