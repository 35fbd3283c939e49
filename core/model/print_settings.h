#pragma once

#include "core/model/written.h"

#include <QList>

namespace clockmaker {

/// How the design is printed. A number outside its range is clamped.
struct PrintSettings {
    enum class Aid { Chart, Overview, Book, Tables, Cards, Sheets };
    enum class Paper { A4, Letter, A5, A3 };
    /// What is printed in the cells that change during play.
    enum class Filling { Blank, Opening, Game };

    static constexpr int leastMargin = 5;
    static constexpr int mostMargin = 25;
    static constexpr int leastTypeSize = 6;
    static constexpr int mostTypeSize = 14;

    QList<Aid> aids{Aid::Chart}; ///< Several make a booklet.
    Name flow;                   ///< With the flows that it runs. Empty is all.
    Paper paper = Paper::A4;
    bool landscape = false;
    std::int64_t margin = 10;  ///< In millimetres.
    std::int64_t typeSize = 8; ///< The smallest font size, in points.
    bool blackAndWhite = false;
    bool ownLayout = false; ///< Charts keep the arrangement of the canvas.
    bool odds = false;
    bool notes = false;       ///< The designer's notes on steps and rows.
    bool bookkeeping = false; ///< Bookkeeping steps are given in full, in place of their summaries.
    bool cardBacks = false;
    Filling filling = Filling::Blank;

    bool operator==(const PrintSettings&) const = default;
};

} // namespace clockmaker
