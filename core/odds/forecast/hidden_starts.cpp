#include "core/odds/forecast/hidden_starts.h"

#include "core/base/tr.h"
#include "core/game/amendments.h"
#include "core/model/lookup.h"

namespace clockmaker::odds {
namespace {

Error cannotGuess(const QString& title)
{
    return {Tr::tr("“%1” starts at a hidden value, and a forecast has nothing to guess it from. Give it a "
                   "least and a most, or have a secret step roll it.")
                .arg(title)};
}

/// The caller has replayed the journal, so its first entry is a beginning.
game::Entry beginningOf(const game::Game& game)
{
    return *game.entry(game.line().first());
}

game::Position setUpPosition(const game::Game& game)
{
    game::Position position(game.revisions()(0), 0);
    std::ignore = game::amend(position, std::get<game::Begin>(beginningOf(game).operation).setUp);
    return position;
}

class StartFinder {
public:
    explicit StartFinder(const game::Game& game) : m_now(game.position()), m_first(setUpPosition(game)) {}

    Result<QList<HiddenStart>> find()
    {
        const Symbols& symbols = m_first.symbols();
        for (const ValueSymbol& global : symbols.globals) {
            const bool isBlank = m_first.state().globals[global.slot] == global.blank;
            const ValueSymbol* now = findById(m_now.symbols().globals, global.id);
            if (now && m_now.hides(*now) && !(isBlank && global.isChanged))
                add(global, {.item = global.id});
        }
        for (int table = 0; table < symbols.tables.size(); ++table) {
            for (const ValueSymbol& column : symbols.tables[table].columns)
                addColumn(table, column);
        }
        for (const FlowSymbol& flow : symbols.flows) {
            for (const ValueSymbol& local : flow.parameters + flow.locals) {
                if (!local.hiddenWhen.isEmpty() && local.initial != local.blank)
                    return Error{Tr::tr("“%1” starts at a hidden value in %2, which a forecast cannot guess. "
                                        "Make it a variable with a least and a most.")
                                     .arg(local.title, flow.title)};
            }
        }
        return m_failure ? Result<QList<HiddenStart>>(*m_failure) : m_found;
    }

private:
    void addColumn(int table, const ValueSymbol& column)
    {
        const ItemId sheet = m_first.symbols().tables[table].id;
        const int tableNow = indexOfId(m_now.symbols().tables, sheet);
        const ValueSymbol* now =
            tableNow < 0 ? nullptr : findById(m_now.symbols().tables[tableNow].columns, column.id);
        if (!now || now->hiddenWhen.isEmpty())
            return;
        const engine::RecordTable& cells = m_first.state().tables[table];
        const QList<engine::Value> records = possibleValues(m_first.words(), {Type::Kind::Record, table});
        const auto isBlank = [&](engine::Value record) {
            return cells.cell(record, column.slot) == column.blank;
        };
        if (column.isChanged && std::ranges::all_of(records, isBlank))
            return;
        const engine::Value recordsNow = m_now.state().tables[tableNow].size();
        for (const engine::Value record : records) {
            if (record >= recordsNow || m_now.hides(*now, tableNow, record))
                add(column, {.item = column.id, .sheet = sheet, .record = record});
        }
    }

    void add(const ValueSymbol& symbol, const game::SetTo& target)
    {
        const QList<engine::Value> values = possibleValues(m_first.words(), symbol.type);
        if (!values.isEmpty()) {
            const auto [least, most] = std::ranges::minmax(values);
            m_found.append({symbol, target, least, most});
        } else if (symbol.type.kind == Type::Kind::Number && symbol.least && symbol.most &&
                   symbol.least <= symbol.most) {
            m_found.append({symbol, target, std::max(*symbol.least, -engine::largestNumber),
                            std::min(*symbol.most, engine::largestNumber)});
        } else if (!m_failure) {
            m_failure = cannotGuess(symbol.title);
        }
    }

    const game::Position& m_now;
    game::Position m_first;
    QList<HiddenStart> m_found;
    Failure m_failure;
};

} // namespace

Result<QList<HiddenStart>> hiddenStartsOf(const game::Game& game)
{
    return StartFinder(game).find();
}

game::Entry guessedBeginning(const game::Game& game, const QList<HiddenStart>& starts,
                             std::span<const engine::Value> guesses)
{
    game::Entry first = beginningOf(game);
    if (starts.isEmpty())
        return first;
    QList<game::Amendment>& setUp = std::get<game::Begin>(first.operation).setUp;
    const game::Position named = setUpPosition(game);
    for (qsizetype index = 0; index < starts.size(); ++index) {
        game::SetTo guess = starts[index].target;
        guess.value = literalOf(named.words(), starts[index].symbol.type, guesses[index]);
        setUp << guess;
    }
    return first;
}

} // namespace clockmaker::odds
