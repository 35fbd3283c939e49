#include "core/odds/forecast/hidden_starts.h"

#include "core/base/tr.h"
#include "core/game/amendments.h"
#include "core/model/lookup.h"

namespace clockmaker::odds {
namespace {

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

QList<HiddenStart> hiddenCells(const game::Position& first, const game::Position& now, int table,
                               const ValueSymbol& column)
{
    const ItemId sheet = first.symbols().tables[table].id;
    const int tableNow = indexOfId(now.symbols().tables, sheet);
    const ValueSymbol* columnNow =
        tableNow < 0 ? nullptr : findById(now.symbols().tables[tableNow].columns, column.id);
    if (!columnNow || columnNow->hiddenWhen.isEmpty())
        return {};
    const QList<engine::Value> records = possibleValues(first.words(), {Type::Kind::Record, table});
    const auto isBlank = [&](engine::Value record) {
        return first.state().tables[table].cell(record, column.slot) == column.blank;
    };
    if (column.isChanged && std::ranges::all_of(records, isBlank))
        return {};
    QList<HiddenStart> starts;
    for (const engine::Value record : records) {
        if (record >= now.state().tables[tableNow].size() || now.hides(*columnNow, tableNow, record))
            starts.append({column, {.item = column.id, .sheet = sheet, .record = record}});
    }
    return starts;
}

Result<QList<HiddenStart>> withRanges(QList<HiddenStart> starts, const ValueContext& words)
{
    for (auto& [symbol, target, least, most] : starts) {
        if (const QList<engine::Value> values = possibleValues(words, symbol.type); !values.isEmpty()) {
            least = std::ranges::min(values);
            most = std::ranges::max(values);
        } else if (symbol.type.kind == Type::Kind::Number && symbol.least && symbol.most &&
                   symbol.least <= symbol.most) {
            least = std::max(*symbol.least, -engine::largestNumber);
            most = std::min(*symbol.most, engine::largestNumber);
        } else {
            return Error{Tr::tr("“%1” starts at a hidden value, and a forecast has nothing to guess it from. "
                                "Give it a least and a most, or have a secret step roll it.")
                             .arg(symbol.title)};
        }
    }
    return starts;
}

} // namespace

Result<QList<HiddenStart>> hiddenStartsOf(const game::Game& game)
{
    const game::Position first = setUpPosition(game);
    const game::Position& now = game.position();
    for (const FlowSymbol& flow : first.symbols().flows) {
        for (const ValueSymbol& local : flow.parameters + flow.locals) {
            if (!local.hiddenWhen.isEmpty() && local.initial != local.blank)
                return Error{Tr::tr("“%1” starts at a hidden value in %2, which a forecast cannot guess. "
                                    "Make it a variable with a least and a most.")
                                 .arg(local.title, flow.title)};
        }
    }
    QList<HiddenStart> starts;
    for (const ValueSymbol& global : first.symbols().globals) {
        const bool isBlank = first.state().globals[global.slot] == global.blank;
        const ValueSymbol* globalNow = findById(now.symbols().globals, global.id);
        if (globalNow && now.hides(*globalNow) && !(isBlank && global.isChanged))
            starts.append({global, {.item = global.id}});
    }
    for (int table = 0; table < first.symbols().tables.size(); ++table) {
        for (const ValueSymbol& column : first.symbols().tables[table].columns)
            starts << hiddenCells(first, now, table, column);
    }
    return withRanges(std::move(starts), first.words());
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
