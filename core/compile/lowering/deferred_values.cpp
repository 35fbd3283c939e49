#include "core/compile/lowering/deferred_values.h"

#include "core/compile/pending_values.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace clockmaker::lowering {
namespace {

engine::DeferredValue::Clash clashOf(const ValueSymbol& symbol)
{
    switch (symbol.clash) {
    case Variable::Clash::Most: return engine::DeferredValue::Clash::Most;
    case Variable::Clash::Least: return engine::DeferredValue::Clash::Least;
    case Variable::Clash::Last: break;
    }
    return engine::DeferredValue::Clash::Last;
}

} // namespace

int deferredIndexOf(Compilation& compilation, const Storage& storage)
{
    const ValueSymbol& symbol = storage.symbol;
    if (storage.kind == Storage::Kind::Slot || !symbol.id)
        return -1;
    if (const int known = findDeferred(compilation.program(), storage.table, symbol.slot); known >= 0)
        return known;

    engine::DeferredValue value{.table = storage.table, .slot = symbol.slot, .clash = clashOf(symbol)};
    if (symbol.type == numberType) {
        const auto bounded = [](engine::Value bound) {
            return std::clamp(bound, -engine::largestNumber, engine::largestNumber);
        };
        value.least = bounded(symbol.least.value_or(value.least));
        value.most = bounded(symbol.most.value_or(value.most));
    }
    if (compilation.gives(Detail::Narration)) {
        const QScopedValueRollback place(compilation.place, Place{.item = symbol.id});
        const QScopedValueRollback secret(compilation.secret, false);
        value.site = compilation.addSite({.kind = SiteInfo::Kind::Landed,
                                          .source = symbol.title,
                                          .type = symbol.type,
                                          .index = storage.table});
    }
    compilation.program().deferred.push_back(value);
    return static_cast<int>(compilation.program().deferred.size() - 1);
}

void finishDeferredValues(CompiledDesign& compiled)
{
    for (engine::DeferredValue& value : compiled.program.deferred) {
        const int condition =
            compiled.secrets.indexOf(deferredSymbol(compiled.symbols, value).hiddenWhen, value.table);
        if (condition >= 0)
            value.hidden = compiled.secrets.conditions[condition].query;
    }
}

} // namespace clockmaker::lowering
