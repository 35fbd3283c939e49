#include "core/expression/lookup_types.h"

#include "core/expression/design_names.h"
#include "core/steps/roll.h"

#include <QRegularExpression>

namespace clockmaker {
namespace {

/// Counts the values that each type could hold.
class TypeVotes {
public:
    explicit TypeVotes(const Design& design) : m_design(design) {}

    void add(const QString& value, bool isNumber, int count = 1)
    {
        if (isNumber)
            vote(numberType, count);
        if (value.compare(u"yes", Qt::CaseInsensitive) == 0 || value.compare(u"no", Qt::CaseInsensitive) == 0)
            vote(yesNoType, count);
        for (const Reference& constant : constantsNamed(m_design, value))
            vote(constant.type, count);
    }

    /// The type with most votes, and their number.
    std::pair<Type, int> winner(Type favourite = {}) const
    {
        const auto rank = [favourite](const auto& entry) {
            return std::pair(entry.second, entry.first == favourite);
        };
        return m_votes.isEmpty() ? std::pair(Type{}, 0) : *std::ranges::max_element(m_votes, {}, rank);
    }

private:
    void vote(Type type, int count)
    {
        const auto known = std::ranges::find(m_votes, type, &std::pair<Type, int>::first);
        (known == m_votes.end() ? m_votes.emplaceBack(type, 0) : *known).second += count;
    }

    const Design& m_design;
    QList<std::pair<Type, int>> m_votes;
};

} // namespace

Type axisType(const Design& design, const QList<Literal>& headings, Type given)
{
    TypeVotes votes(design);
    for (const Literal& heading : headings) {
        const QString text = heading.text.trimmed();
        const auto ranges = parseFaces({text});
        votes.add(text, ranges && !ranges->isEmpty());
    }
    return votes.winner(given).first;
}

Type cellType(const Design& design, const LookupTable& lookup)
{
    if (lookup.type)
        return resolvedType(design, *lookup.type);
    QMap<QString, int> counts;
    int cells = 0;
    for (const QList<Literal>& row : lookup.cells) {
        for (const Literal& cell : row) {
            if (const QString text = cell.text.trimmed(); !text.isEmpty() && text != u"none") {
                ++counts[text];
                ++cells;
            }
        }
    }
    static const QRegularExpression number(R"(^[-+−]?\d+$)");
    TypeVotes votes(design);
    for (const auto& [text, count] : counts.asKeyValueRange())
        votes.add(text, number.match(text).hasMatch(), count);
    const auto [type, count] = votes.winner();
    if (cells == 0)
        return numberType;
    return 2 * count > cells ? type : textType;
}

Literal cellAt(const LookupTable& lookup, qsizetype row, qsizetype column)
{
    return lookup.cells.value(row).value(column);
}

} // namespace clockmaker
