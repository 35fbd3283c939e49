#include "core/analysis/search/circumstances.h"

#include "core/base/nouns.h"
#include "core/base/tr.h"
#include "core/compile/values.h"
#include "core/model/lookup.h"

#include <algorithm>

namespace clockmaker::search {
namespace {

/// Those nearest to the fault are kept.
constexpr qsizetype maxClauses = 8;

QString shownValue(const Vocabulary& words, Type type, engine::Value value)
{
    return type.kind == Type::Kind::Number && value != engine::none ? numberText(value)
                                                                    : displayValue(words, type, value);
}

QString inputClause(const Vocabulary& words, const Move& move)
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
            .arg(move.symbol->title, value);
    }
    return (move.isStartingValue ? Tr::tr("%1 of %2 starts as %3") : Tr::tr("%1 of %2 is %3"))
        .arg(move.symbol->title, displayValue(words, {Type::Kind::Record, move.input.index}, move.record),
             value);
}

QString answerClause(const Vocabulary& words, const Move& move)
{
    const SiteInfo& site = words.compiled.site(move.site);
    if (site.kind == SiteInfo::Kind::Question) {
        const QuestionSymbol& question = words.compiled.symbols.questions[site.index];
        return Tr::tr("“%1” is answered %2")
            .arg(question.title, shownValue(words, question.type, move.value));
    }
    if (site.kind == SiteInfo::Kind::Records && move.value != engine::none)
        return Tr::tr("%1 comes up").arg(displayValue(words, site.type, move.value));
    if (site.kind != SiteInfo::Kind::Rows)
        return {};
    const Step* step = findStep(words.compiled.design, site.place.flow, site.place.step);
    return Tr::tr("row %1 is chosen in step %2").arg(step->rows.value(move.value).letter, step->label);
}

} // namespace

QString circumstancesOf(const CompiledDesign& compiled, const engine::State& state,
                        const std::vector<Move>& moves)
{
    return listed(clausesOf(compiled, state, moves));
}

QStringList clausesOf(const CompiledDesign& compiled, const engine::State& state,
                      const std::vector<Move>& moves)
{
    const Vocabulary words{compiled, state, compiled.symbols.texts};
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

QString listed(const QStringList& items)
{
    if (items.size() < 2)
        return items.value(0);
    return Tr::tr("%1 and %2").arg(items.first(items.size() - 1).join(Tr::tr(", ")), items.last());
}

QString numberText(std::int64_t number)
{
    return QString::number(number).replace(u'-', u'−');
}

} // namespace clockmaker::search
