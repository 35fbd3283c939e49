#pragma once

#include "core/scene/roll_table.h"

#include <QWidget>

namespace clockmaker {

/// The table that is being rolled on: each row's faces, caption and chance, in two columns when that fits.
class RollRows : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setRows(const std::vector<scene::RollRow>& rows);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct LaidOutRow {
        QRect area{}; ///< Its last line of pixels is the first of the next row.
        QStringList faces;
        QStringList caption;
        int facesWidth = 0;
    };

    QList<LaidOutRow> layOut(int width) const;
    int widestFaces() const;
    int widestCaption() const;
    int rowsPerColumn(int width) const;

    std::vector<scene::RollRow> m_rows;
};

} // namespace clockmaker
