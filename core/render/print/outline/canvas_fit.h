#pragma once

#include <QRectF>

#include <vector>

namespace clockmaker::print {

/// Transfers an arrangement from the canvas to pages, where its boxes have other sizes. A box that is left
/// of, above or level with another stays so, and none overlap. A row too long for the page is staggered.
class CanvasFit {
public:
    struct Measures {
        qreal width = 0; ///< The page's width.
        qreal narrowestBox = 0;
        qreal easyBox = 0; ///< Boxes are moved sideways before they are made narrower than this.
        qreal widestBox = 0;
        qreal gap = 0;     ///< Between boxes that stand side by side. Half of it is left at each edge.
        qreal channel = 0; ///< The gap between rows.
    };

    /// A box, or one part of it.
    struct Piece {
        int box = 0;
        qreal height = 0;
        qreal headroom = 0; ///< The space wanted above it.
    };

    struct Seat {
        int page = 0; ///< From 0.
        QRectF area;
        qreal headroom = 0; ///< The largest headroom of any piece in its row.
    };

    CanvasFit(std::vector<QRectF> onCanvas, const Measures& measures);

    qreal boxWidth() const { return m_boxWidth; }
    /// A position for each piece. The parts of a box must be in order. Pages break between rows.
    std::vector<Seat> seat(const std::vector<Piece>& pieces, qreal firstRoom, qreal room) const;

private:
    using Row = std::vector<int>;

    void findRows();
    void scaleAcross();
    void spread(const Row& row);
    bool mustFollow(int box, int above) const;

    std::vector<QRectF> m_canvas;
    Measures m_measures;
    qreal m_boxWidth = 0;
    std::vector<Row> m_rows; ///< From the top, and each from the left.
    std::vector<qreal> m_lefts;
};

} // namespace clockmaker::print
