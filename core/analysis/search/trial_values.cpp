#include "core/analysis/search/trial_values.h"

#include "core/compile/values.h"

#include <algorithm>

namespace clockmaker::search {
namespace {

using engine::Value;

void tryAlso(TrialValues& trials, Value value, bool guessed)
{
    if (std::ranges::find(trials.values, value, &TrialValue::value) == trials.values.end())
        trials.values.append({value, guessed});
}

TrialValues trialNumbers(const ValueSymbol& symbol, const InputUse& use, std::int64_t wholeRange)
{
    // A design may declare a range that is wider than any number in play.
    const Value least = std::clamp<Value>(symbol.least.value_or(-engine::largestNumber),
                                          -engine::largestNumber, engine::largestNumber);
    const Value most =
        std::clamp<Value>(symbol.most.value_or(engine::largestNumber), least, engine::largestNumber);
    const Value usual = std::clamp(symbol.initial == engine::none ? 0 : symbol.initial, least, most);
    TrialValues trials{{{usual}}, use.onlyCompared};
    const auto add = [&](Value number, bool foreseen) {
        const bool declared = (symbol.least || number >= usual) && (symbol.most || number <= usual);
        if (number >= least && number <= most)
            tryAlso(trials, number, !declared && !foreseen);
    };

    for (const Value constant : use.comparedWith) {
        if (constant == engine::none)
            continue;
        for (const Value number : {constant, constant + 1, constant - 1})
            add(number, number == constant || (use.onlyCompared && number >= 0));
    }
    if (use.onlyCompared)
        return trials;
    if (symbol.least && symbol.most && most - least < wholeRange) {
        for (Value number = least; number <= most; ++number)
            add(number, true);
        trials.exhaustive = true;
        return trials;
    }
    for (const Value step : {0, 1, 2}) {
        add(usual + step, false);
        add(usual - step, false);
        if (symbol.least)
            add(least + step, false);
        if (symbol.most)
            add(most - step, false);
    }
    if (!symbol.least || !symbol.most)
        return trials;
    // What is worked out from the number changes at the multiples of a divisor, and perhaps anywhere between.
    for (const Value divisor : use.dividedBy) {
        const Value stride = divisor * (1 + ((most - least) / divisor / wholeRange));
        for (Value number = least / divisor * divisor; number <= most; number += stride)
            add(number, true);
    }
    for (Value part = 1; use.dividedBy.empty() && part < wholeRange; ++part)
        add(least + ((most - least) * part / wholeRange), true);
    return trials;
}

} // namespace

TrialValues trialValues(const CompiledDesign& compiled, const engine::State& state, const ValueSymbol& symbol,
                        const InputUse& use, std::int64_t wholeRange)
{
    TrialValues trials{{{symbol.initial}}, false};
    const QList<Value> possible = possibleValues({compiled, state, compiled.symbols.texts}, symbol.type);
    switch (symbol.type.kind) {
    case Type::Kind::Number: trials = trialNumbers(symbol, use, wholeRange); break;
    case Type::Kind::YesNo:
    case Type::Kind::Name:
        trials.exhaustive = true;
        for (const Value value : possible)
            tryAlso(trials, value, false);
        break;
    default:
        for (const Value value : use.comparedWith)
            tryAlso(trials, value, value == engine::none);
        for (const Value value : possible.mid(0, wholeRange))
            tryAlso(trials, value, false);
    }
    if (use.comparedWith.contains(engine::none))
        tryAlso(trials, engine::none, symbol.initial != engine::none);
    return trials;
}

} // namespace clockmaker::search
