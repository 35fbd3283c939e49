#pragma once

#include "core/render/theme/theme.h"
#include "editor/kit/widgets/layout.h"

#include <QWidget>

#include <optional>

namespace clockmaker {

/// A rounded card that holds a padded column.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(QWidget* parent = nullptr);

    QVBoxLayout* column() const { return m_column; }
    void add(BoxItems items) { addItems(m_column, items); }
    /// In place of the theme's gap and gutter.
    void setSpacing(int spacing, QMargins margins);
    /// Tints the card and colours its border. The selected card uses the accent.
    void setTone(std::optional<Tone> tone);
    /// A clickable card responds to the mouse, Space and Enter.
    void setClickable(bool clickable);

signals:
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QVBoxLayout* m_column;
    std::optional<Tone> m_tone;
    bool m_clickable = false;
};

} // namespace clockmaker
