#include "core/analysis/row_finder.h"

#include <algorithm>
#include <map>

namespace clockmaker {
namespace {

std::optional<QList<FaceRange>> facesGiven(const RollRule& rule, const Row& row, qsizetype column,
                                           const FaceValues& values)
{
    const std::optional<FacePattern> pattern = facePatternOf(rule, row, column);
    if (!pattern)
        return std::nullopt;
    QList<std::int64_t> numbers;
    for (const Span& span : pattern->values) {
        const auto value = values.find(row.faces[column].text.mid(span.start, span.length));
        if (value == values.end())
            return std::nullopt;
        numbers << *value;
    }
    return pattern->with(numbers);
}

} // namespace

qsizetype columnCount(const Step& step)
{
    const auto& rule = std::get<RollRule>(step.rule);
    return rule.column.isEmpty() ? 1 : std::max<qsizetype>(1, rule.columns.size());
}

RowFinder::RowFinder(const Step& step, qsizetype column, const FaceValues& values)
{
    using Limits = std::numeric_limits<std::int64_t>;
    const auto& rule = std::get<RollRule>(step.rule);
    m_takesEndRows = rule.offTable == RollRule::OffTable::EndRow;

    // At each edge, the rows whose ranges begin (+1) or have just ended (-1).
    std::map<std::int64_t, QList<std::pair<int, int>>> edges{{Limits::min(), {}}};
    for (int row = 0; row < step.rows.size(); ++row) {
        const std::optional<QList<FaceRange>> ranges = facesGiven(rule, step.rows[row], column, values);
        m_readable = m_readable && ranges;
        for (const auto& [low, high] : ranges.value_or(QList<FaceRange>{})) {
            if (!low && !high) {
                if (!m_otherwise.contains(row))
                    m_otherwise << row;
                continue;
            }
            m_lowest = std::min(m_lowest, low.value_or(Limits::min()));
            m_highest = std::max(m_highest, high.value_or(Limits::max()));
            if (low && high && *low > *high)
                continue;
            edges[low.value_or(Limits::min())].emplace_back(row, 1);
            if (high)
                edges[*high + 1].emplace_back(row, -1);
        }
    }

    // Listing every row of a table whose rows all overlap would take the square of their number.
    constexpr qsizetype mostClaimants = 50;
    std::map<int, int> open;
    for (const auto& [edge, changes] : edges) {
        for (const auto& [row, change] : changes) {
            open[row] += change;
            if (open[row] == 0)
                open.erase(row);
        }
        Stretch& stretch = m_stretches.emplace_back(Stretch{edge, {}});
        for (auto row = open.begin(); row != open.end() && stretch.rows.size() < mostClaimants; ++row)
            stretch.rows << row->first;
        const auto holdsValues = [&](int row) { return step.rows[row].faces[column].text.contains(u'{'); };
        if (stretch.rows.size() > 1 && holdsValues(stretch.rows.first()))
            stretch.rows.resize(1);
        else if (stretch.rows.size() > 1)
            stretch.rows.removeIf(holdsValues);
    }
}

QList<int> RowFinder::rowsFor(std::int64_t total) const
{
    const QList<int>& rows = namingRows(total);
    if (!rows.isEmpty())
        return rows;
    if (m_otherwise.isEmpty() && m_takesEndRows && m_lowest <= m_highest)
        return namingRows(std::clamp(total, m_lowest, m_highest));
    return m_otherwise;
}

bool RowFinder::isWatertight() const
{
    return std::ranges::all_of(m_stretches,
                               [this](const Stretch& each) { return rowsFor(each.low).size() == 1; });
}

const QList<int>& RowFinder::namingRows(std::int64_t total) const
{
    return std::prev(std::ranges::upper_bound(m_stretches, total, {}, &Stretch::low))->rows;
}

} // namespace clockmaker
