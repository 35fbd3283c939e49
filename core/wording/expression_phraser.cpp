#include "core/wording/expression_phraser.h"

#include "core/base/tr.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"

#include <QRegularExpression>

namespace clockmaker {
namespace {

/// The plural, if `syntax` only chooses between the two forms of a word: `if n = 1 then "turn" else "turns"`.
QString pluralChosenBy(const Syntax& syntax)
{
    if (syntax.kind != Syntax::Kind::If)
        return {};
    const Syntax& test = syntax.operands[0];
    const Syntax& one = syntax.operands[1];
    const Syntax& many = syntax.operands[2];
    const bool inflects = test.is(Syntax::Operator::Equal) && test.operands[1].isNumber(1) &&
                          one.kind == Syntax::Kind::Quoted && many.kind == Syntax::Kind::Quoted &&
                          grammar().singular(many.name) == one.name;
    return inflects ? many.name : QString();
}

} // namespace

QString spokenOutcome(const QString& tag)
{
    static const QRegularExpression betweenWords(R"((?<=\p{L})[-_](?=\p{L}))");
    return QString(tag).replace(betweenWords, " ");
}

const Syntax* negatedPart(const Syntax& syntax)
{
    const bool isNegated = syntax.kind == Syntax::Kind::Negate ||
                           (syntax.is(Syntax::Operator::Subtract) && syntax.operands[0].isNumber(0));
    return isNegated ? &syntax.operands.back() : nullptr;
}

bool mayRollDice(const Syntax& syntax)
{
    return anyPart(syntax, [](const Syntax& part) {
        return part.kind == Syntax::Kind::Dice || part.refers.kind == Reference::Kind::Formula;
    });
}

QString ExpressionPhraser::phrase(const Syntax& syntax) const
{
    if (syntax.kind == Syntax::Kind::Name && syntax.name == u"it")
        return Tr::tr("it", "the current record");
    if (syntax.kind == Syntax::Kind::Name && !clockWord(syntax) &&
        syntax.refers.kind != Reference::Kind::Outcome) {
        const Meaning meaning = meaningOf(syntax);
        // A record's words have their article already.
        const bool isRecord = !meaning.titled && meaning.words == grammar().definite(spokenName(syntax.name));
        return isRecord ? spokenName(syntax.name) : meaning.words;
    }
    return isYesNo(syntax) && syntax.kind != Syntax::Kind::YesNo ? statement(syntax) : value(syntax);
}

QString ExpressionPhraser::condition(const Syntax& syntax) const
{
    if (hasIdiom(syntax, Function::Idiom::Chance))
        return frequency(syntax.operands[0]);
    if (const QString rolls = faces(syntax); !rolls.isEmpty()) {
        //: "on a D6 of 1–2"
        return Tr::tr("on a %1 of %2").arg(value(syntax.operands[0]), rolls);
    }
    if (syntax.kind == Syntax::Kind::YesNo)
        return syntax.number != 0 ? Tr::tr("always") : Tr::tr("never");
    //: %1 is a statement: "if the man is wounded".
    return grammar().mended(Tr::tr("if %1").arg(statement(syntax)));
}

QString ExpressionPhraser::frequency(const Syntax& percent) const
{
    if (percent.isNumber(100))
        return Tr::tr("always");
    if (percent.kind == Syntax::Kind::Number)
        return Tr::tr("%1% of the time").arg(percent.number);
    if (percent.kind == Syntax::Kind::If && percent.operands[2].isNumber(100)) {
        //: "60% of the time when “Hesitation” is on (otherwise always)"
        return Tr::tr("%1 when %2 (otherwise always)")
            .arg(frequency(percent.operands[1]), statement(percent.operands[0]));
    }
    //: %1 is a percentage: "on a D100 of no more than the chance of a hit".
    return Tr::tr("on a D100 of no more than %1").arg(value(percent));
}

QString ExpressionPhraser::inText(const Syntax& syntax, const QString& before) const
{
    if (const QString plural = pluralChosenBy(syntax); !plural.isEmpty())
        return plural;
    if (const Amount rolled = amount(syntax); rolled.figures)
        return rolled.held(Precedence::Product);
    if (syntax.kind == Syntax::Kind::If)
        return u'[' + choice(syntax, false).text + u']';
    const Meaning meaning = meaningOf(syntax);
    if (isSetting(syntax) && m_names.showsSettings() && !syntax.refers.variable->value.isEmpty())
        return u'[' + Tr::tr("%1: %2").arg(meaning.words, syntax.refers.variable->value.text) + u']';
    if (const std::optional<QString> turn = clockWord(syntax)) {
        //: Stands for a value in a text. %1 is the design's word for a turn: "It ends in move [move number]".
        return u'[' + Tr::tr("%1 number").arg(*turn) + u']';
    }
    const bool isRecord = syntax.refers.isStored() && !isSetting(syntax) &&
                          syntax.type.kind == Type::Kind::Record &&
                          sheetAt(m_names.design(), syntax.type.index);
    const bool isMember = syntax.kind == Syntax::Kind::Member;
    if (grammar().endsInDeterminer(before) && isMember)
        return u'[' + meaning.words + u']';
    if (isRecord && !grammar().endsInDeterminer(before))
        return isMember ? value(syntax) : grammar().definite(meaning.words);
    return u'[' + (syntax.name == u"it" ? value(syntax) : phrase(syntax)) + u']';
}

/// "the man". Empty unless it is a column whose record is certain.
QString ExpressionPhraser::ownerOf(const Syntax& column, const Meaning& meaning) const
{
    return column.kind == Syntax::Kind::Member ? whole(column.operands[0]) : meaning.owner;
}

bool ExpressionPhraser::isSetting(const Syntax& syntax) const
{
    return syntax.refers.kind == Reference::Kind::Global &&
           syntax.refers.index < m_names.design().settings.size();
}

/// Empty unless the column's words need both records: it is read as `relations(a, b).level`, or its title
/// waits for a name, as "has declared war on" does.
std::optional<ExpressionPhraser::Pair> ExpressionPhraser::pairOf(const Syntax& column) const
{
    const Syntax* record = column.kind == Syntax::Kind::Member ? column.operands.data() : nullptr;
    if (record && record->refers.kind == Reference::Kind::Pair && !record->isBroken && !isLink(*record)) {
        return Pair{whole(record->operands[0]), whole(record->operands[1]),
                    m_names.design().sheets[record->refers.table].kind == Sheet::Kind::Symmetric};
    }
    const int table = column.refers.variable ? column.refers.table : -1;
    const Sheet* sheet = sheetAt(m_names.design(), table);
    if (!sheet || sheet->kind != Sheet::Kind::Directed)
        return {};
    const Meaning meaning = meaningOf(column);
    if (!grammar().endsInPreposition(meaning.words))
        return {};
    const QString owner = ownerOf(column, meaning);
    const QString first = m_names.pairMemberWords(table, true);
    return Pair{owner.isEmpty() ? grammar().definite(first) : grammar().possessed(owner, first),
                grammar().definite(m_names.pairMemberWords(table, false))};
}

/// The word for a turn, if `syntax` is the number of the current one.
std::optional<QString> ExpressionPhraser::clockWord(const Syntax& syntax) const
{
    return hasIdiom(syntax, Function::Idiom::Turn) ? std::optional(operandWords(syntax, 0)) : std::nullopt;
}

} // namespace clockmaker
