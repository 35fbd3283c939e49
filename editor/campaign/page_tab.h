#pragma once

#include <QAbstractButton>

namespace clockmaker::campaign {

/// One of a row of words, of which the chosen one is underlined.
class PageTab : public QAbstractButton {
    Q_OBJECT

public:
    explicit PageTab(QString title, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_title;
};

} // namespace clockmaker::campaign
