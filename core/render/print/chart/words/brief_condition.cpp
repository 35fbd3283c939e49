#include "core/render/print/chart/words/brief_condition.h"

#include "core/base/tr.h"
#include "core/model/hidden_values.h"
#include "core/render/print/chart/words/brief_text.h"
#include "core/render/print/chart/words/constant_folding.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"

namespace clockmaker::print {
namespace {

/// A definition that adds no more than this to a title, and no number, only says it again.
constexpr qsizetype mostWordsImplied = 4;

bool isGuard(const Clause& clause, const Syntax& guarded)
{
    const Syntax& test = clause.test;
    if (!test.is(Syntax::Operator::Equal) || !clause.isDenied)
        return false;
    const Syntax& left = test.operands[0];
    const Syntax& right = test.operands[1];
    const auto reads = [](const Syntax& part, const Syntax& record) {
        return std::ranges::any_of(part.operands,
                                   [&](const Syntax& each) { return isSameTree(each, record); });
    };
    return anyPart(guarded, [&](const Syntax& part) {
        const bool isPair = part.refers.kind == Reference::Kind::Pair;
        if (right.kind == Syntax::Kind::None)
            return (isPair || part.kind == Syntax::Kind::Member ||
                    part.refers.kind == Reference::Kind::Formula) &&
                   reads(part, left);
        return isPair && reads(part, left) && reads(part, right);
    });
}

/// If `isAlone`, the footnote's mark shows what is being explained, and the title need not be said again.
QString definitionOf(const Wording& words, const Syntax& use, bool isAlone)
{
    const Formula& formula = words.design().formulas[use.refers.index];
    if (formula.paper->title || formula.paper->when)
        return {};
    const QString title = displayName(formula);
    const QString definition = formula.summary.isEmpty() ? words.definition(formula) : formula.summary;
    const Gist added = Gist(definition) - Gist(title);
    if (added.size() <= mostWordsImplied && !added.hasNumber() && !formula.title.isEmpty())
        return {};
    if (isAlone && !formula.summary.isEmpty())
        return definition;
    const QString things = grammar().counted(grammar().midSentence(title));
    return Tr::tr("%1: %2").arg(things.isEmpty() ? title : things, grammar().midSentence(definition));
}

/// For a setting that could not be folded in, because rules change it.
QString startOfSetting(const Wording& words, const Reference& global)
{
    const Variable& setting = *global.variable;
    if (global.index >= words.design().settings.size() || canBeHidden(setting) || setting.value.isEmpty())
        return {};
    //: The value of a setting that rules can change: "Chaos: 5 at first".
    return Tr::tr("%1: %2 at first").arg(displayName(setting), setting.value.text);
}

} // namespace

BriefCondition::BriefCondition(const Wording& words, const Expression& condition) : m_words(words)
{
    if (condition.isEmpty())
        return;
    const Resolved test = words.resolve(condition.text);
    add(test ? *test : wordsNode(condition.text, yesNoType), false);
}

void BriefCondition::add(const Syntax& test, bool isDenied)
{
    if (test.kind == Syntax::Kind::Not) {
        add(test.operands[0], !isDenied);
    } else if (test.is(isDenied ? Syntax::Operator::Or : Syntax::Operator::And)) {
        add(test.operands[0], isDenied);
        add(test.operands[1], isDenied);
    } else if (test.is(Syntax::Operator::NotEqual)) {
        m_clauses << Clause{test, !isDenied};
        m_clauses.last().test.op = Syntax::Operator::Equal;
    } else if (truthOf(test) != !isDenied) {
        m_clauses << Clause{test, isDenied};
    }
}

std::optional<bool> BriefCondition::truth() const
{
    if (m_clauses.isEmpty())
        return true;
    return truthOf(m_clauses.first().test) ? std::optional(false) : std::nullopt;
}

void BriefCondition::assume(const QList<Clause>& known)
{
    m_clauses.removeIf([&known](const Clause& clause) {
        return std::ranges::any_of(known, [&clause](const Clause& fact) {
            return fact.isDenied == clause.isDenied && isSameTree(fact.test, clause.test);
        });
    });
}

void BriefCondition::dropGuardsOf(const Syntax& guarded)
{
    m_clauses.removeIf([&guarded](const Clause& clause) { return isGuard(clause, guarded); });
}

void BriefCondition::dropGuardsOfParameters()
{
    for (qsizetype i = m_clauses.size() - 2; i >= 0; --i) {
        const Clause& clause = m_clauses[i];
        const auto isGuarded = [&clause](const Clause& later) { return isGuard(clause, later.test); };
        if (std::ranges::any_of(m_clauses.mid(i + 1), isGuarded) &&
            clause.test.operands[0].refers.kind == Reference::Kind::Local &&
            clause.test.operands[1].kind == Syntax::Kind::None)
            m_clauses.removeAt(i);
    }
}

QString BriefCondition::statementOf(qsizetype first, qsizetype count) const
{
    const ExpressionPhraser phraser(m_words);
    QStringList parts;
    bool isIntricate = false;
    for (const Clause& clause : m_clauses.mid(first, count)) {
        const QString said = phraser.statement(clause.test, clause.isDenied);
        const bool isPresence = clause.isDenied && clause.test.isComparison() &&
                                clause.test.operands[1].kind == Syntax::Kind::None;
        parts << (isPresence ? said : grammar().clipped(said));
        isIntricate = isIntricate || anyPart(clause.test, [](const Syntax& part) {
                          return part.is(Syntax::Operator::And) || part.is(Syntax::Operator::Or) ||
                                 part.kind == Syntax::Kind::Records;
                      });
    }
    if (!isIntricate)
        return listed(parts);
    QString joined = parts.takeFirst();
    for (const QString& part : std::as_const(parts))
        joined = Tr::tr("%1, and %2").arg(joined, part);
    return joined;
}

QString BriefCondition::proviso() const
{
    if (m_clauses.isEmpty())
        return {};
    const Clause& first = m_clauses.first();
    const bool isRoll = hasIdiom(first.test, Function::Idiom::Chance) ||
                        (first.test.isComparison() && first.test.operands[0].kind == Syntax::Kind::Dice);
    if (m_clauses.size() == 1 && isRoll && !first.isDenied)
        return ExpressionPhraser(m_words).condition(first.test);
    QString said = statement();
    // "If" needs the subject that a note goes without.
    if (const Reference& named = first.test.refers; named.kind == Reference::Kind::Column && named.local &&
                                                    m_words.isTopic(named.local.get()) &&
                                                    grammar().formOf(said) == Grammar::Form::Predicate)
        said = m_words.recordWords({named.local->name}, named.local->table) + u' ' + said;
    return grammar().mended(Tr::tr("if %1").arg(said));
}

QList<Gist> BriefCondition::gists() const
{
    const ExpressionPhraser phraser(m_words);
    QList<Gist> all;
    for (const Clause& clause : m_clauses) {
        if (clause.test.is(Syntax::Operator::And) || clause.test.is(Syntax::Operator::Or)) {
            BriefCondition alternatives(m_words, {});
            for (const Syntax& operand : clause.test.operands)
                alternatives.add(operand, clause.isDenied);
            all += alternatives.gists();
            continue;
        }
        // Which records a test is about goes without saying.
        Gist records;
        anyPart(clause.test, [&](const Syntax& part) {
            if (part.refers.kind == Reference::Kind::Local && part.type.kind == Type::Kind::Record)
                records = records + Gist(phraser.value(part));
            return false;
        });
        all << Gist(phraser.statement(clause.test, clause.isDenied)) - records;
    }
    return all;
}

QString BriefCondition::explanation() const
{
    QStringList sentences;
    for (const Clause& clause : m_clauses)
        sentences += explanationsOf(m_words, clause.test, m_clauses.size() == 1);
    return asFootnote(sentences);
}

StyledText BriefCondition::styled(const QString& words) const
{
    StyledText done;
    QString rest = words;
    const auto embolden = [&](const Syntax& part) {
        const Item* named = part.refers.part;
        if (!named)
            return false;
        const std::optional<Text>& own = named->paper->title ? named->paper->title : named->paper->when;
        for (const StyledSpan& span : paperText(m_words, own.value_or(Text()))) {
            if (const qsizetype at = rest.indexOf(span.text, 0, Qt::CaseInsensitive);
                span.isBold && at >= 0) {
                done += inPlain(rest.first(at)) + inBold(rest.mid(at, span.text.size()));
                rest.remove(0, at + span.text.size());
            }
        }
        return false;
    };
    for (const Clause& clause : m_clauses)
        anyPart(clause.test, embolden);
    return done + inPlain(rest);
}

QStringList explanationsOf(const Wording& words, const Syntax& syntax, bool isAlone)
{
    QStringList sentences;
    anyPart(syntax, [&](const Syntax& part) {
        const Item* named = part.isBroken ? nullptr : part.refers.part;
        if (const std::optional<Text> own = named ? named->paper->footnote : std::nullopt)
            sentences << withoutStyle(paperText(words, *own));
        else if (named && part.refers.kind == Reference::Kind::Formula)
            sentences << definitionOf(
                words, part,
                isAlone &&
                    (&part == &syntax || (syntax.isComparison() && named == syntax.operands[0].refers.part)));
        else if (named && part.refers.kind == Reference::Kind::Global)
            sentences << startOfSetting(words, part.refers);
        return false;
    });
    return sentences;
}

QStringList explanationsOf(const Wording& words, const Expression& expression)
{
    const Resolved syntax = words.resolve(expression.text);
    return syntax ? explanationsOf(words, *syntax) : QStringList();
}

QString asFootnote(QStringList sentences)
{
    sentences.removeDuplicates();
    return asSentence(runTogether(sentences));
}

} // namespace clockmaker::print
