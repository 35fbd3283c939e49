#include "core/render/print/outline/canvas_fit.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace clockmaker::print {
namespace {

constexpr qreal levelWithin = 48; ///< Boxes whose tops are this close on the canvas are in one row.

} // namespace

CanvasFit::CanvasFit(std::vector<QRectF> onCanvas, const Measures& measures)
    : m_canvas(std::move(onCanvas)), m_measures(measures)
{
    findRows();
    scaleAcross();
    const auto mostAbreast =
        static_cast<std::size_t>(std::max(1.0, (m_measures.width + 0.01) / (m_boxWidth + m_measures.gap)));
    for (const Row& whole : std::exchange(m_rows, {})) {
        const std::size_t tiers = (whole.size() + mostAbreast - 1) / mostAbreast;
        for (std::size_t tier = 0; tier < tiers; ++tier) {
            Row& row = m_rows.emplace_back();
            for (std::size_t place = tier; place < whole.size(); place += tiers)
                row.push_back(whole[place]);
            spread(row);
        }
    }
}

void CanvasFit::findRows()
{
    Row order(m_canvas.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [this](int box) { return std::pair(m_canvas[box].top(), box); });
    for (const int box : order) {
        if (m_rows.empty() || m_canvas[box].top() > m_canvas[m_rows.back().front()].top() + levelWithin)
            m_rows.emplace_back();
        m_rows.back().push_back(box);
    }
    for (Row& row : m_rows)
        std::ranges::sort(row, {}, [this](int box) { return std::pair(m_canvas[box].center().x(), box); });
}

void CanvasFit::scaleAcross()
{
    const auto middle = [](const QRectF& box) { return box.center().x(); };
    const auto [leftmost, rightmost] = std::ranges::minmax(m_canvas, {}, middle);
    const qreal span = std::max(1.0, middle(rightmost) - middle(leftmost));
    qreal pitch = std::ranges::max(m_canvas, {}, &QRectF::width).width() + m_measures.gap;
    qreal abreast = 1;
    for (const Row& row : m_rows) {
        abreast = std::max(abreast, static_cast<qreal>(row.size()));
        for (std::size_t i = 1; i < row.size(); ++i)
            pitch = std::clamp(middle(m_canvas[row[i]]) - middle(m_canvas[row[i - 1]]), 1.0, pitch);
    }

    const qreal width = m_measures.width;
    const qreal toScale = (width / (1 + (span / pitch))) - m_measures.gap;
    const qreal nudged = std::min(m_measures.easyBox, (width / abreast) - m_measures.gap);
    m_boxWidth = std::floor(std::min({std::max({toScale, nudged, m_measures.narrowestBox}),
                                      m_measures.widestBox, width - m_measures.gap}));
    const qreal cell = m_boxWidth + m_measures.gap;
    const qreal scale = std::min((width - cell) / span, cell / pitch);
    for (const QRectF& box : m_canvas)
        m_lefts.push_back(((width - m_boxWidth - (span * scale)) / 2) +
                          ((middle(box) - middle(leftmost)) * scale));
}

/// Boxes that would overlap are moved apart equally.
void CanvasFit::spread(const Row& row)
{
    const qreal cell = m_boxWidth + m_measures.gap;
    const auto count = static_cast<int>(row.size());
    std::vector<qreal> pushed(row.size());
    for (int i = 0; i < count; ++i)
        pushed[i] = std::max(m_lefts[row[i]], i > 0 ? pushed[i - 1] + cell : 0);
    qreal pulled = m_measures.width + cell;
    for (int i = count - 1; i >= 0; --i) {
        pulled = std::min(m_lefts[row[i]], pulled - cell);
        const qreal least = (m_measures.gap / 2) + (i * cell);
        const qreal most = (m_measures.gap / 2) + m_measures.width - ((count - i) * cell);
        m_lefts[row[i]] = std::round(std::max(least, std::min(most, (pushed[i] + pulled) / 2)));
    }
}

bool CanvasFit::mustFollow(int box, int above) const
{
    return m_canvas[above].bottom() <= m_canvas[box].top() ||
           std::abs(m_lefts[box] - m_lefts[above]) < m_boxWidth + (m_measures.gap / 2);
}

std::vector<CanvasFit::Seat> CanvasFit::seat(const std::vector<Piece>& pieces, qreal firstRoom,
                                             qreal room) const
{
    std::vector<std::vector<std::size_t>> partsOf(m_canvas.size());
    for (std::size_t piece = 0; piece < pieces.size(); ++piece)
        partsOf[pieces[piece].box].push_back(piece);

    std::vector<Seat> seats(pieces.size());
    std::vector<std::size_t> onPage;
    int page = 0;
    const auto seatLevel = [&](const std::vector<std::size_t>& level) {
        qreal top = onPage.empty() ? 0 : seats[onPage.back()].area.top() + m_measures.channel;
        qreal height = 0;
        qreal headroom = 0;
        for (const std::size_t piece : level) {
            height = std::max(height, pieces[piece].height);
            headroom = std::max(headroom, pieces[piece].headroom);
            for (const std::size_t above : onPage) {
                if (mustFollow(pieces[piece].box, pieces[above].box))
                    top = std::max(top, seats[above].area.bottom() + m_measures.channel);
            }
        }
        const qreal left = page == 0 ? firstRoom : room;
        if (top + headroom + height > left && (top > 0 || left < room)) {
            ++page;
            top = 0;
            onPage.clear();
        }
        for (const std::size_t piece : level) {
            seats[piece] = {page,
                            {m_lefts[pieces[piece].box], top + headroom, m_boxWidth, pieces[piece].height},
                            headroom};
            onPage.push_back(piece);
        }
    };
    for (const Row& row : m_rows) {
        for (std::size_t part = 0;; ++part) {
            std::vector<std::size_t> level;
            for (const int box : row) {
                if (part < partsOf[box].size())
                    level.push_back(partsOf[box][part]);
            }
            if (level.empty())
                break;
            seatLevel(level);
        }
    }
    return seats;
}

} // namespace clockmaker::print
