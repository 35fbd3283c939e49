// Names, columns, calls and sums, as nouns.

#include "core/base/tr.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"
#include "core/wording/wording.h"

#include <map>

namespace clockmaker {
namespace {

/// Where `words` stand in `title` as whole words, or -1.
qsizetype placeOfWords(const QString& words, const QString& title)
{
    const auto isEdge = [&title](qsizetype at) {
        return at < 0 || at >= title.size() || !title[at].isLetterOrNumber();
    };
    qsizetype at = words.isEmpty() ? -1 : title.indexOf(words, 0, Qt::CaseInsensitive);
    while (at >= 0 && !(isEdge(at - 1) && isEdge(at + words.size())))
        at = title.indexOf(words, at + 1, Qt::CaseInsensitive);
    return at;
}

} // namespace

ExpressionPhraser::Amount ExpressionPhraser::amount(const Syntax& syntax) const
{
    using Kind = Syntax::Kind;
    if (syntax.kind == Kind::YesNo)
        return {syntax.number != 0 ? Tr::tr("yes") : Tr::tr("no")};
    if (isYesNo(syntax)) {
        //: A statement used as a value: "set spent to whether the army is gone".
        return {Tr::tr("whether %1").arg(statement(syntax)), Precedence::Open};
    }
    switch (syntax.kind) {
    case Kind::Number: return {QString::number(syntax.number).replace(u'-', u'−'), Precedence::Whole, true};
    case Kind::None: return {Tr::tr("none")};
    case Kind::Quoted: return {Tr::tr("“%1”").arg(m_names.quotedWords(syntax.name))};
    case Kind::Records: return {found(syntax, true), Precedence::Open};
    case Kind::Dice: return dice(syntax);
    case Kind::Binary: return m_names.isBrief() ? briefArithmetic(syntax) : arithmetic(syntax);
    case Kind::If: return choice(syntax);
    case Kind::Negate: {
        const Amount size = amount(syntax.operands[0]);
        if (size.figures)
            return {u'−' + size.held(Precedence::Whole), Precedence::Whole, true};
        //: A negative amount: "minus the influence".
        return {Tr::tr("minus %1").arg(size.held(Precedence::Whole)), Precedence::Sum};
    }
    default: return noun(syntax);
    }
}

ExpressionPhraser::Amount ExpressionPhraser::counted(const Syntax& syntax) const
{
    using Kind = Syntax::Kind;
    const bool isNamed =
        syntax.kind == Kind::Name || syntax.kind == Kind::Member || syntax.kind == Kind::Call;
    return isNamed && !isYesNo(syntax) ? noun(syntax, true) : amount(syntax);
}

/// With `asQuantity` it is a singular, whatever its title.
ExpressionPhraser::Amount ExpressionPhraser::noun(const Syntax& syntax, bool asQuantity) const
{
    const Reference::Kind named = syntax.refers.kind;
    if (named == Reference::Kind::Function)
        return function(syntax);
    if (named == Reference::Kind::Lookup)
        return {lookedUp(syntax)};
    const Meaning meaning = meaningOf(syntax);
    const auto between = [&](const QString& words, const QString& first, const QString& second) {
        //: "the level between the sender and the host"
        return Amount{Tr::tr("%1 between %2 and %3").arg(articled(words, syntax), first, second)};
    };
    if (named == Reference::Kind::Pair && !syntax.isBroken) {
        return between(isLink(syntax) ? m_names.nounsOf({syntax.name}).one : meaning.words,
                       whole(syntax.operands[0]), whole(syntax.operands[1]));
    }
    const bool isCounted = asQuantity && !m_names.isBrief() && fits(syntax.type, numberType);
    const QString words = isCounted ? grammar().asQuantity(meaning.words) : meaning.words;
    if (const std::optional<Pair> pair = pairOf(syntax)) {
        if (pair->symmetric)
            return between(words, pair->first, pair->second);
        const QString owned = grammar().possessed(pair->first, words);
        //: %1 is a value that one record has for another, %2: "the sender’s trust towards the host".
        const QString towards = Tr::tr("%1 towards %2").arg(owned, pair->second);
        return {grammar().endsInPreposition(words) ? owned + u' ' + pair->second : towards};
    }
    if (syntax.kind == Syntax::Kind::Member) {
        const Syntax& record = syntax.operands[0];
        const Amount owner = amount(record);
        if (hasIdiom(record, Function::Idiom::Top) && syntax.refers.variable &&
            syntax.refers.variable->onBack) {
            //: %1 is a column of a deck: "the suit on the back of the top card of Orders".
            return {Tr::tr("%1 on the back of %2").arg(articled(words, syntax), owner.text)};
        }
        if (record.kind != Syntax::Kind::Call && owner.precedence == Precedence::Whole)
            return {grammar().possessed(owner.text, words)};
        //: A column of a record that takes many words: "the name of the first unit that is spent".
        return {Tr::tr("%1 of %2", "a column of a record").arg(grammar().definite(words), owner.text),
                owner.precedence};
    }
    if (named == Reference::Kind::Outcome)
        return {Tr::tr("the outcome")};
    if (named == Reference::Kind::Nothing || named == Reference::Kind::Constant)
        return {withArguments(meaning.words, syntax)};
    if (meaning.words.endsWith(u'?'))
        return {Tr::tr("the answer to “%1”").arg(capitalised(withArguments(meaning.words, syntax)))};
    if (!meaning.owner.isEmpty())
        return {grammar().possessed(meaning.owner, words)};
    if (isSetting(syntax) && syntax.type == numberType && m_names.showsSettings()) {
        const Literal& set = syntax.refers.variable->value;
        return {
            Tr::tr("%1 (%2)").arg(grammar().definite(words), set.isEmpty() ? QStringLiteral("0") : set.text)};
    }
    return {withArguments(articled(words, syntax), syntax)};
}

/// Each value takes the place of its parameter's title where `title` has that. The rest follow it.
QString ExpressionPhraser::withArguments(const QString& title, const Syntax& call) const
{
    QString free = title; // With the places that are taken blanked out.
    std::map<qsizetype, std::pair<qsizetype, QString>, std::greater<>> places;
    QStringList others;
    for (qsizetype i = 0; i < std::ssize(call.operands); ++i) {
        const QString given = whole(call.operands[static_cast<std::size_t>(i)]);
        const QString stead = parametersOf(m_names.design(), call.refers).value(i).title;
        if (const qsizetype at = placeOfWords(stead, free); at >= 0) {
            free.replace(at, stead.size(), QString(stead.size(), QChar::Null));
            places[at] = {stead.size(), given};
        } else {
            others << given;
        }
    }
    QString filled = title;
    for (const auto& [at, place] : places)
        filled.replace(at, place.first, place.second);
    if (others.isEmpty())
        return filled;
    if (others.size() == 1 && grammar().endsInPreposition(filled))
        return filled + u' ' + others.first();
    //: A formula or a flow, and what it is used on: "the strength for the leader".
    return Tr::tr("%1 for %2").arg(filled, listed(others));
}

/// It names the chart, whose title need not say what its cells are.
QString ExpressionPhraser::lookedUp(const Syntax& call) const
{
    if (m_names.isBrief())
        return briefLookUp(call);
    QStringList keys;
    for (const Syntax& key : call.operands)
        keys << (isYesNo(key) && claim(key, false).nesting == 0 ? value(key) : whole(key));
    //: %1 is the title of a chart: "the entry in “Fate” for the likelihood and the chaos".
    return Tr::tr("the entry in “%1” for %2").arg(displayName(*call.refers.part), orBlank(listed(keys)));
}

ExpressionPhraser::Amount ExpressionPhraser::arithmetic(const Syntax& syntax) const
{
    using Operator = Syntax::Operator;
    if (syntax.op == Operator::Divide || syntax.op == Operator::Modulo)
        return division(syntax);
    const Amount left = amount(syntax.operands[0]);
    const Amount right = amount(syntax.operands[1]);
    const bool figures = left.figures && right.figures;
    if (syntax.op == Operator::Multiply) {
        //: "the losses times 4"
        const QString pattern = figures ? QStringLiteral("%1 × %2") : Tr::tr("%1 times %2");
        return {pattern.arg(left.held(Precedence::Product), right.held(Precedence::Whole)),
                Precedence::Product, figures};
    }
    if (syntax.op == Operator::Subtract && syntax.operands[0].isNumber(0) && !figures)
        return {Tr::tr("minus %1").arg(right.held(Precedence::Whole)), Precedence::Sum};
    // Signs show what is multiplied first, but words do not.
    const auto term = [](const Amount& part) {
        return part.held(part.figures ? Precedence::Product : Precedence::Whole);
    };
    QString pattern = syntax.op == Operator::Add ? Tr::tr("%1 plus %2") : Tr::tr("%1 minus %2");
    if (figures)
        pattern = syntax.op == Operator::Add ? QStringLiteral("%1 + %2") : QStringLiteral("%1 − %2");
    return {pattern.arg(left.precedence == Precedence::Sum ? left.text : term(left), term(right)),
            Precedence::Sum, figures};
}

ExpressionPhraser::Amount ExpressionPhraser::division(const Syntax& syntax) const
{
    const Syntax& dividend = syntax.operands[0];
    const bool halves = syntax.op == Syntax::Operator::Divide && syntax.operands[1].isNumber(2);
    if (halves && dividend.is(Syntax::Operator::Add) && dividend.operands[1].isNumber(1))
        return {Tr::tr("half of %1, rounded up").arg(whole(dividend.operands[0])), Precedence::Open};
    const QString divided = whole(dividend);
    if (halves)
        return {Tr::tr("half of %1, rounded down").arg(divided), Precedence::Open};
    const QString pattern = syntax.op == Syntax::Operator::Divide
                                ? Tr::tr("%1 divided by %2, rounded down")
                                : Tr::tr("the remainder of %1 divided by %2");
    return {pattern.arg(divided, whole(syntax.operands[1])), Precedence::Open};
}

ExpressionPhraser::Amount ExpressionPhraser::choice(const Syntax& syntax, bool inQuotes) const
{
    const auto result = [&](const Syntax& part) {
        return part.kind == Syntax::Kind::Quoted && !inQuotes ? Amount{part.name} : amount(part);
    };
    QStringList cases;
    const Syntax* rest = &syntax;
    for (; rest->kind == Syntax::Kind::If; rest = &rest->operands[2]) {
        //: A value and its condition: "80 if the nation is at war", "left on a D6 of 1–3".
        cases << Tr::tr("%1 %2", "a value and its condition")
                     .arg(result(rest->operands[1]).held(Precedence::Sum), condition(rest->operands[0]));
    }
    //: Cases of which the first that holds is taken: "6 if war is declared, or else 1 if they are allies".
    const QString orElse = Tr::tr("%1, or else %2");
    QString all = cases.takeFirst();
    for (const QString& each : std::as_const(cases))
        all = orElse.arg(all, each);
    //: "80 if the nation is at war, otherwise 40"
    return {Tr::tr("%1, otherwise %2").arg(all, result(*rest).text), Precedence::Open};
}

} // namespace clockmaker
