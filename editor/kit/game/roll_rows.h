#pragma once

#include "core/game/offers.h"

#include <QWidget>

namespace clockmaker {

/// The table that is being rolled on: each row's faces, caption and chance, in two columns when that fits.
class RollRows : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setRows(const QList<game::PendingRollRow>& rows);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int facesWidth() const;
    int rowsPerColumn(int width) const;

    QList<game::PendingRollRow> m_rows;
};

} // namespace clockmaker
