#pragma once

#include <QTimer>
#include <QWidget>

namespace clockmaker {

/// A temporary message at the bottom of its parent. It hides after a while, or when it is clicked.
class Toast : public QWidget {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    void showMessage(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QString m_text;
    QTimer m_timer;
};

} // namespace clockmaker
