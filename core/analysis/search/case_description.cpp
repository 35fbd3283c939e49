#include "core/analysis/search/case_description.h"

#include "core/base/nouns.h"
#include "core/base/tr.h"
#include "core/compile/values.h"
#include "core/model/lookup.h"
#include "core/wording/titles.h"

#include <algorithm>
#include <ranges>

namespace clockmaker::search {
namespace {

using engine::Op;
using engine::Value;

/// The clauses nearest to the fault are kept.
constexpr qsizetype maxClauses = 8;

QString shownValue(const ValueContext& words, Type type, engine::Value value)
{
    return type.kind == Type::Kind::Number && value != engine::none ? numberText(value)
                                                                    : displayValue(words, type, value);
}

/// A title keeps its capital, except that of a part of a roll such as `highest(roll)`, which is a phrase.
QString titleInClause(const ValueSymbol& symbol)
{
    return symbol.name.endsWith(u')') ? symbol.title.left(1).toLower() + symbol.title.mid(1) : symbol.title;
}

QString inputClause(const ValueContext& words, const Move& move)
{
    if (!move.symbol)
        return Tr::tr("it is %1 %2", "after “when”")
            .arg(nounInSentence(words.compiled.symbols.clocks[move.input.index].title),
                 numberText(move.value));
    const QString value = shownValue(words, move.symbol->type, move.value);
    const bool ofSubject = std::ranges::any_of(words.state.frames, [&](const engine::Frame& frame) {
        return words.compiled.program.routines[frame.routine].subjectTable == move.input.index &&
               frame.values[engine::Frame::Subject] == move.record;
    });
    if (move.record == engine::none || ofSubject) {
        return (move.isStartingValue ? Tr::tr("%1 starts as %2", "after “when”")
                                     : Tr::tr("%1 is %2", "after “when”"))
            .arg(titleInClause(*move.symbol), value);
    }
    return (move.isStartingValue ? Tr::tr("%1 of %2 starts as %3") : Tr::tr("%1 of %2 is %3"))
        .arg(move.symbol->title, displayValue(words, {Type::Kind::Record, move.input.index}, move.record),
             value);
}

QString answerClause(const ValueContext& words, const Move& move)
{
    const SiteInfo& site = words.compiled.site(move.site);
    if (site.kind == SiteInfo::Kind::Question) {
        const QuestionSymbol& question = words.compiled.symbols.questions[site.index];
        return Tr::tr("“%1” is answered %2")
            .arg(question.title, shownValue(words, question.type, move.value));
    }
    if (site.kind == SiteInfo::Kind::Records && move.value != engine::none)
        return Tr::tr("%1 comes up").arg(displayValue(words, site.type, move.value));
    if (site.kind == SiteInfo::Kind::Judged && move.value != engine::none) {
        //: After “when”. %1 is a record, and %2 a word such as "nearest".
        return Tr::tr("%1 is judged %2").arg(displayValue(words, site.type, move.value), site.source);
    }
    if (site.kind != SiteInfo::Kind::Rows)
        return {};
    const Step* step = findStep(words.compiled.design, site.place.flow, site.place.step);
    return Tr::tr("row %1 is chosen in step %2").arg(step->rows.value(move.value).letter, step->label);
}

QStringList clausesOf(const CompiledDesign& compiled, const engine::State& state,
                      const std::vector<Move>& moves)
{
    const ValueContext words{compiled, state, compiled.symbols.texts};
    QStringList clauses;
    QStringList denied;
    for (auto move = moves.rbegin(); move != moves.rend() && clauses.size() < maxClauses; ++move) {
        if (move->kind == Move::Kind::Turn)
            continue;
        const QuestionSymbol* question = move->input.part == engine::StatePart::Answer
                                             ? &compiled.symbols.questions[move->input.index]
                                             : nullptr;
        if (question && question->type.kind == Type::Kind::YesNo && move->value == 0) {
            if (denied.size() < maxClauses)
                denied.prepend(Tr::tr("“%1”").arg(question->title));
            continue;
        }
        const QString clause =
            move->kind == Move::Kind::Input ? inputClause(words, *move) : answerClause(words, *move);
        if (!clause.isEmpty())
            clauses.prepend(clause);
    }
    denied.removeDuplicates();
    clauses.removeDuplicates();
    if (!denied.isEmpty())
        clauses << Tr::tr("the answer is no to %1").arg(listed(denied));
    return clauses;
}

struct ValueRead {
    ValueSymbol symbol;
    Value value = 0;
};

/// The named values that the step and its row read before the fault, latest first.
QList<ValueRead> valuesReadBefore(const CompiledDesign& compiled, const FaultContext& context)
{
    const std::vector<engine::Instruction>& code = compiled.program.code;
    const Place& here = compiled.site(code[context.address].site).place;
    const FlowSymbol flow = compiled.symbols.flows.value(context.frame.routine);
    QList<ValueSymbol> named = flow.parameters + flow.locals;
    if (flow.subjectTable >= 0)
        named << ValueSymbol{{{}, flow.subjectName, humanised(flow.subjectName)},
                             {Type::Kind::Record, flow.subjectTable},
                             engine::Frame::Subject};
    QList<ValueRead> read;
    for (engine::Address address = context.address; address >= 0; --address) {
        const engine::Instruction& load = code[address];
        const Place& place = compiled.site(load.site).place;
        if (place.step != here.step || place.item != here.item)
            break;
        if (place.row && place.row != here.row)
            continue;
        const auto inSlot = std::ranges::find(named, load.a, &ValueSymbol::slot);
        // What is added to is not to blame for an amount that is none.
        const bool failsToGrow =
            load.op == Op::AddToGlobal && address == context.address &&
            (context.frame.fault != engine::Fault::NoValue || context.state.globals[load.a] == engine::none);
        const bool readsGlobal = load.op == Op::LoadGlobal || failsToGrow;
        if (readsGlobal && load.a < compiled.symbols.globals.size())
            read.append({compiled.symbols.globals[load.a], context.state.globals[load.a]});
        else if (load.op == Op::LoadSlot && inSlot != named.end())
            read.append({*inSlot, context.frame.values[load.a]});
    }
    return read;
}

QStringList turnClauses(const CompiledDesign& compiled, const PlayOutline& play, const engine::State& state,
                        const std::vector<Move>& moves)
{
    QStringList clauses;
    for (int clock = 0; clock < compiled.symbols.clocks.size(); ++clock) {
        const Value ticks = std::ranges::count_if(moves, [clock](const Move& move) {
            return move.kind == Move::Kind::Turn && move.value == clock;
        });
        // The search does not keep a turn's number once no rule distinguishes it from the previous one.
        const Value turn = play.restartedClocks.contains(clock)
                               ? state.turns[clock]
                               : compiled.program.initial.turns[clock] + ticks;
        if (ticks > 0 || (clock == 0 && compiled.program.clocks[0].sequence >= 0))
            clauses << Tr::tr("it is %1 %2", "after “when”")
                           .arg(nounInSentence(compiled.symbols.clocks[clock].title), numberText(turn));
    }
    return clauses;
}

QStringList actionClauses(const PlayOutline& play, const std::vector<Move>& moves)
{
    QStringList clauses;
    for (Value action = 0; action < std::ssize(play.actions); ++action) {
        const auto times = static_cast<int>(std::ranges::count_if(moves, [action](const Move& move) {
            return move.kind == Move::Kind::Action && move.value == action;
        }));
        const QString& title = play.actions[action].title;
        if (times == 1)
            clauses << Tr::tr("the player takes the action “%1”").arg(title);
        else if (times > 1)
            clauses << Tr::tr("the player takes the action “%1” %n time(s)", nullptr, times).arg(title);
    }
    return clauses;
}

/// The set-up values that differ from the defaults, and all decisions since the trails last waited.
std::vector<Move> tellingMoves(const std::vector<Move>& moves)
{
    std::vector<Move> telling;
    bool isRecent = true;
    for (Move move : std::views::reverse(moves)) {
        const bool isInput = move.kind == Move::Kind::Input;
        move.isStartingValue = isInput && move.symbol->isChanged;
        if (isInput ? (isRecent && !move.isStartingValue) || !move.isUsual
                    : isRecent && move.kind == Move::Kind::Answer)
            telling.push_back(move);
        isRecent = isRecent && (isInput || move.kind == Move::Kind::Answer);
    }
    std::ranges::reverse(telling);
    return telling;
}

QStringList diceClauses(const CompiledDesign& compiled, StepId step, const std::vector<Move>& moves)
{
    QStringList clauses;
    std::set<engine::Site> told;
    for (const Move& move : std::views::reverse(moves)) {
        if (move.kind == Move::Kind::Input)
            continue;
        const SiteInfo& site = compiled.site(move.site);
        if (move.kind != Move::Kind::Answer || site.place.step != step || !told.insert(move.site).second)
            break;
        const bool isDice = site.kind == SiteInfo::Kind::Dice || site.kind == SiteInfo::Kind::RollDice;
        if (isDice && site.type.kind == Type::Kind::Number)
            clauses.prepend(
                Tr::tr("%1 comes to %2", "dice and their result").arg(site.source, numberText(move.value)));
    }
    return clauses;
}

} // namespace

QString describeCase(const CompiledDesign& compiled, const engine::State& state,
                     const std::vector<Move>& moves)
{
    return listed(clausesOf(compiled, state, moves));
}

QString describeCaseInPlay(const CompiledDesign& compiled, const PlayOutline& play,
                           const FaultContext& context, const std::vector<Move>& moves)
{
    constexpr qsizetype mostValues = 4;
    QStringList clauses = turnClauses(compiled, play, context.state, moves) + actionClauses(play, moves) +
                          clausesOf(compiled, context.state, tellingMoves(moves));
    if (context.address < 0)
        return listed(clauses);
    QStringList values;
    for (const auto& [symbol, value] : valuesReadBefore(compiled, context)) {
        if (symbol.type.kind == Type::Kind::Number && value != undecided && value != engine::none &&
            values.size() < mostValues)
            values.prepend(Tr::tr("%1 is %2", "after “when”").arg(titleInClause(symbol), numberText(value)));
    }
    clauses += values;
    // A table's own message gives the roll.
    const engine::Instruction& failed = compiled.program.code[context.address];
    if (failed.op != Op::LookUp)
        clauses += diceClauses(compiled, compiled.site(failed.site).place.step, moves);
    clauses.removeDuplicates();
    return listed(clauses);
}

QString pathThrough(const CompiledDesign& compiled, FlowId flowId, const std::vector<engine::Site>& passed)
{
    constexpr qsizetype mostSteps = 8;
    const Flow* flow = findById(compiled.design.flows, flowId);
    QStringList labels;
    RowId row;
    for (const engine::Site site : std::views::reverse(passed)) {
        const Place& place = compiled.site(site).place;
        if (!flow || place.flow != flowId)
            continue;
        if (place.row) {
            row = place.row;
            continue;
        }
        const Step* step = findById(flow->steps, place.step);
        const QString label = targetLabel(*flow, {place.step, step->rows.size() > 1 ? row : RowId{}});
        // A way that comes back to the same row is told without the detour.
        labels.remove(0, labels.indexOf(label) + 1);
        labels.prepend(label);
        row = {};
        if (place.step == flow->start || labels.size() == mostSteps)
            break;
    }
    return labels.size() > 1 ? labels.join(" → ") : QString();
}

QString culpritOf(const CompiledDesign& compiled, const FaultContext& context)
{
    if (context.address < 0)
        return {};
    const engine::Program& program = compiled.program;
    const engine::Instruction& failed = program.code[context.address];
    const auto deckTitle = [&](int deck) { return compiled.symbols.tables[program.decks[deck].table].title; };
    switch (failed.op) {
    case Op::Roll: return compiled.site(failed.site).source;
    case Op::AddRecord: return compiled.symbols.tables[failed.a].title;
    case Op::PeekCard: return deckTitle(failed.a);
    case Op::OpenLink: return compiled.symbols.tables[compiled.site(failed.site).type.index].title;
    case Op::PutOnTop:
    case Op::PutAtBottom:
    case Op::MoveCard: return compiled.symbols.tables[program.decks[failed.a].table].piles.value(failed.b);
    case Op::Fail:
        if (const SiteInfo& site = compiled.site(failed.site);
            context.frame.fault == engine::Fault::NotInLookup) {
            const ValueContext words{compiled, context.state, compiled.symbols.texts};
            return site.source.isEmpty() ? shownValue(words, site.type, context.frame.faultValue)
                                         : site.source;
        }
        // A Draw counts the pile and tests the count just before.
        return context.frame.fault == engine::Fault::EmptyDeck
                   ? deckTitle(program.code[context.address - 2].a)
                   : QString();
    default: break;
    }
    for (const ValueRead& read : valuesReadBefore(compiled, context)) {
        if (read.value == engine::none)
            return read.symbol.name;
    }
    return {};
}

ItemId lookupAt(const CompiledDesign& compiled, engine::Address address)
{
    if (address < 0)
        return {};
    const engine::Instruction& failed = compiled.program.code[address];
    const bool isInLookup = failed.op == Op::Fail && failed.a == static_cast<int>(engine::Fault::NotInLookup);
    return isInLookup ? compiled.design.lookups[compiled.site(failed.site).index].id : ItemId{};
}

QString numberText(std::int64_t number)
{
    return QString::number(number).replace(u'-', u'−');
}

} // namespace clockmaker::search
