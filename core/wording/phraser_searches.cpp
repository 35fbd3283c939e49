// The records of a sheet that pass a filter, and what is counted or asked of them.

#include "core/base/tr.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"

namespace clockmaker {

QString ExpressionPhraser::searchedWords(const Syntax& records) const
{
    return m_names.candidateWords(records.binder, {records.name});
}

/// "nation that is at war", with no article.
QString ExpressionPhraser::found(const Syntax& records, bool several, bool withFilter) const
{
    const RecordNouns nouns = m_names.nounsOf({records.name});
    QString noun = several ? nouns.many : nouns.one;
    const QString sought = searchedWords(records);
    if (sought != m_names.soughtWords({records.name})) {
        //: Gives a name to the record that a search is trying: "nations (call each “the other”)".
        const QString each = Tr::tr("%1 (call each “%2”)");
        //: Gives a name to the record that a search is trying: "nation (call it “the other”)".
        noun = (several ? each : Tr::tr("%1 (call it “%2”)")).arg(noun, sought);
    }
    return withFilter && !records.operands.empty() ? qualified(noun, records.operands[0], sought, several)
                                                   : noun;
}

QString ExpressionPhraser::qualified(const QString& noun, const Syntax& filter, const QString& sought,
                                     bool several) const
{
    const QList<Claim> claims = parts(filter, false, true);
    QList<Claim> own;
    QList<Claim> others;
    for (const Claim& each : claims)
        (each.text.contains(sought) ? own : others) << each;
    if (!m_names.isBrief() || own.isEmpty() || others.isEmpty())
        return qualified(noun, claims, sought, several);
    // What is not about the record makes a poor relative clause.
    return Tr::tr("%1 (%2)").arg(qualified(noun, own, sought, several),
                                 grammar().mended(Tr::tr("if %1").arg(joined(others, true).text)));
}

QString ExpressionPhraser::qualified(const QString& noun, QList<Claim> claims, const QString& sought,
                                     bool several)
{
    for (Claim& each : claims)
        each = relative(each, sought, several);
    //: Records and what is asked of them: "nations" and "that are at war".
    return Tr::tr("%1 %2", "a noun and its relative clause").arg(noun, joined(claims, true).text);
}

/// A claim about the record `sought`, as a clause that can follow its noun.
ExpressionPhraser::Claim ExpressionPhraser::relative(Claim said, const QString& sought, bool several)
{
    const QString possessive = grammar().possessed(sought, {});
    const QString text = QString(said.text).replace(sought + u'\'', sought + u'’');
    said.subject.clear();
    // In some languages the owner comes after its noun.
    const bool isOwner =
        possessive.startsWith(sought) ? text.startsWith(possessive) : text.contains(possessive);
    if (!said.loose && text.count(sought) == 1 && isOwner) {
        //: %1 is a statement about a column of the record: "whose level is 6".
        said.text = Tr::tr("whose %1").arg(QString(text).remove(possessive));
        return said;
    }
    if (!said.loose && text.count(sought) == 1 && text.startsWith(sought + u' ')) {
        const QString rest = text.mid(sought.size() + 1);
        const QString verb = several ? grammar().ofSeveral(rest) : rest;
        if (!verb.isEmpty() && grammar().formOf(rest.section(u' ', 0, 0)) == Grammar::Form::Predicate &&
            (!several || said.nesting <= 0)) {
            const QString pronoun = several ? Tr::tr("that", "relative pronoun: nations that are at war")
                                            : Tr::tr("that", "relative pronoun: a nation that is at war");
            said.text = pronoun + u' ' + verb;
            said.subject = said.nesting == 0 ? pronoun : QString();
            return said;
        }
    }
    //: %1 is any statement about a record: "a nation where the level between Arder and that nation is 6".
    said.text = Tr::tr("where %1").arg(said.text);
    return said;
}

QString ExpressionPhraser::extreme(const Syntax& rank, const QString& sought, bool highest) const
{
    if (value(rank) == sought)
        return highest ? Tr::tr("the last on the sheet") : Tr::tr("the first on the sheet");
    const QString measure = counted(rank).held(Precedence::Sum);
    const Claim said{(highest ? Tr::tr("%1 is highest") : Tr::tr("%1 is lowest")).arg(measure)};
    return Tr::tr("%1 %2", "a noun and its relative clause")
        .arg(Tr::tr("one", "any record: prefer one that is crippled"), relative(said, sought, false).text);
}

ExpressionPhraser::Amount ExpressionPhraser::aggregate(const Syntax& call) const
{
    const Syntax& records = call.operands[0];
    const Precedence precedence = records.operands.empty() ? Precedence::Whole : Precedence::Open;
    const Function& called = *call.refers.function;
    if (call.operands.size() < 2)
        return {Tr::tr(called.phrase).arg(found(records, called.result == numberType)), precedence};
    const QString sought = searchedWords(records);
    const QString each = whole(call.operands[1]);
    if (each == sought && called.idiom == Function::Idiom::Lowest)
        return {Tr::tr("the first %1").arg(found(records, false)), precedence};
    if (each == sought && called.idiom == Function::Idiom::Highest) {
        //: "the last nation that is at war"
        return {Tr::tr("the last %1").arg(found(records, false)), precedence};
    }
    // "That unit’s" goes without saying here, unless it is the owner of something else.
    const QString possessive = grammar().possessed(sought, {});
    const QString measure = QString(each).remove(possessive);
    const QString among = found(records, true);
    if (measure.contains(sought) || measure == each)
        return {Tr::tr(called.longPhrase).arg(among, each), Precedence::Open};
    return {Tr::tr(called.phrase).arg(measure, among), precedence};
}

/// `all`, or else that any record passes.
ExpressionPhraser::Claim ExpressionPhraser::existence(const Syntax& call, bool deny) const
{
    const Syntax& records = call.operands[0];
    const bool ofAll = hasIdiom(call, Function::Idiom::All);
    const Function& called = ofAll ? *call.refers.function : *findFunction("any", true);
    const QString pattern = Tr::tr(deny ? called.denial : called.phrase);
    if (!ofAll) {
        const QString one = found(records, false);
        return {.text = pattern.arg(deny ? one : grammar().indefinite(one)),
                .nesting = records.operands.empty() ? 0 : 1};
    }
    if (records.operands.empty() && call.operands.size() < 2)
        return {deny ? Tr::tr("no") : Tr::tr("yes")};
    // With no test of its own, the filter is the test.
    const bool isFiltered = call.operands.size() > 1 && !records.operands.empty();
    const Syntax& test = call.operands.size() > 1 ? call.operands[1] : records.operands[0];
    const QString sought = searchedWords(records);
    const Claim said = claim(test, deny);
    const QString which = pattern.arg(found(records, false, isFiltered));
    const bool isPlain = !isFiltered && !said.loose && said.text.count(sought) == 1 &&
                         said.text.startsWith(sought + u' ') && (deny || !said.denied);
    if (isPlain)
        return {.text = which + said.text.mid(sought.size()), .nesting = said.nesting};
    //: "for every nation that is at war, the army of that nation is ready"
    return {.text = Tr::tr("for %1, %2").arg(which, said.text), .nesting = 2, .loose = true};
}

} // namespace clockmaker
