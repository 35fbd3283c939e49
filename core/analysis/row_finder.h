#pragma once

#include "core/steps/roll.h"

namespace clockmaker {

/// Returns 1 unless the Roll step is a grid.
qsizetype columnCount(const Step& step);

/// Looks totals up in one column of a Roll step. Rows whose faces cannot be read cover nothing.
class RowFinder {
public:
    /// Faces that hold a value cannot be read unless it is among `values`.
    RowFinder(const Step& step, qsizetype column, const FaceValues& values = {});

    /// The indices of the rows that match a total (at most 50); play needs exactly one. `otherwise` matches
    /// what no other row does, and the end rows match totals off the table if the step says so.
    /// A row whose faces hold values matches only what no row above it does, and then matches alone.
    QList<int> rowsFor(std::int64_t total) const;
    /// Whether it is below or above every row.
    bool isOffTable(std::int64_t total) const { return total < m_lowest || total > m_highest; }
    /// Whether every possible number matches exactly one row.
    bool isWatertight() const;
    /// Returns false if some row's faces could not be read.
    bool isReadable() const { return m_readable; }

private:
    /// The same rows match every total from `low` up to the start of the next Stretch.
    struct Stretch {
        std::int64_t low = 0;
        QList<int> rows;
    };

    const QList<int>& namingRows(std::int64_t total) const;

    QList<Stretch> m_stretches;
    QList<int> m_otherwise;
    std::int64_t m_lowest = std::numeric_limits<std::int64_t>::max();
    std::int64_t m_highest = std::numeric_limits<std::int64_t>::min();
    bool m_takesEndRows = false;
    bool m_readable = true;
};

} // namespace clockmaker
