// Conditions, as statements. A "not" is carried inward to the words that it denies.

#include "core/base/tr.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"
#include "core/wording/wording.h"

namespace clockmaker {
namespace {

QString notSo(const QString& statement)
{
    //: Denies any statement: "it is not so that every gun is loaded".
    return Tr::tr("it is not so that %1").arg(statement);
}

QString linked(const QString& first, const QString& second, bool all, bool withComma = false)
{
    if (!withComma)
        return (all ? Tr::tr("%1 and %2") : Tr::tr("%1 or %2")).arg(first, second);
    //: Joins statements that have an "and" or an "or" of their own.
    const QString both = Tr::tr("%1, and %2");
    //: Joins statements that have an "and" or an "or" of their own.
    return (all ? both : Tr::tr("%1, or %2")).arg(first, second);
}

/// What a statement says of `subject`. Empty unless it begins with that.
QString saidOf(const QString& subject, const QString& statement)
{
    return !subject.isEmpty() && statement.startsWith(subject + u' ') ? statement.mid(subject.size() + 1)
                                                                      : QString();
}

} // namespace

ExpressionPhraser::Claim ExpressionPhraser::claim(const Syntax& syntax, bool deny) const
{
    using Kind = Syntax::Kind;
    if (syntax.kind == Kind::Not)
        return claim(syntax.operands[0], !deny);
    if (syntax.is(Syntax::Operator::And) || syntax.is(Syntax::Operator::Or)) {
        const bool all = (syntax.op == Syntax::Operator::And) != deny;
        return joined(parts(syntax, deny, all), all);
    }
    if (syntax.isComparison())
        return comparison(syntax, deny);
    if (syntax.kind == Kind::YesNo)
        return {(syntax.number != 0) != deny ? Tr::tr("yes") : Tr::tr("no")};
    if (syntax.kind == Kind::If) {
        //: %1 counts in the case %2, and %3 in any other: "he is mounted when it rains, and otherwise he is
        //: fit".
        return {.text = Tr::tr("%1 when %2, and otherwise %3")
                            .arg(statement(syntax.operands[1], deny), statement(syntax.operands[0]),
                                 statement(syntax.operands[2], deny)),
                .nesting = 2,
                .loose = true};
    }
    if (hasIdiom(syntax, Function::Idiom::Any) || hasIdiom(syntax, Function::Idiom::All))
        return existence(syntax, deny);
    if (hasIdiom(syntax, Function::Idiom::Chance) && syntax.operands[0].kind == Kind::Number) {
        const QString pattern = deny ? Tr::tr("a %1% chance fails") : Tr::tr("a %1% chance comes up");
        return {pattern.arg(value(syntax.operands[0]))};
    }
    if (hasIdiom(syntax, Function::Idiom::Coming))
        return {.text = Tr::tr(syntax.refers.function->phrase).arg(statement(syntax.operands[0], deny)),
                .nesting = 1};
    if (syntax.refers.kind == Reference::Kind::Lookup)
        return {Tr::tr("%1 is %2").arg(lookedUp(syntax), deny ? Tr::tr("no") : Tr::tr("yes"))};
    if (syntax.refers.function && isYesNo(syntax))
        return {function(syntax, deny).text};
    if (syntax.kind == Kind::Name || syntax.kind == Kind::Member || syntax.kind == Kind::Call)
        return flag(syntax, deny);
    return {deny ? notSo(value(syntax)) : value(syntax)};
}

/// The claims of which `all`, or else one, must hold, in the order that they are tested.
QList<ExpressionPhraser::Claim> ExpressionPhraser::parts(const Syntax& syntax, bool deny, bool all) const
{
    if (syntax.kind == Syntax::Kind::Not)
        return parts(syntax.operands[0], !deny, all);
    if (syntax.is(all != deny ? Syntax::Operator::And : Syntax::Operator::Or))
        return parts(syntax.operands[0], deny, all) + parts(syntax.operands[1], deny, all);
    Claim part = claim(syntax, deny);
    if (part.loose && part.nesting == 1) {
        //: Marks where alternatives begin: "he is fit, and either it rains or it is night".
        const QString either = Tr::tr("either %1");
        //: Marks where conditions begin that must hold together: "he is fit, or both it rains and it is
        //: night".
        part.text = (all ? either : Tr::tr("both %1")).arg(part.text);
    }
    return {part};
}

ExpressionPhraser::Claim ExpressionPhraser::joined(const QList<Claim>& claims, bool all)
{
    // Neighbours with one subject say it once: "the man is alive and has not acted".
    QList<Claim> groups;
    bool lastVerbServes = false;
    for (const Claim& next : claims) {
        const QString said = saidOf(next.subject, next.text);
        const QString complement = grammar().complementOf(said);
        if (groups.isEmpty() || said.isEmpty() || groups.last().subject != next.subject) {
            groups << next;
            if (said.isEmpty())
                groups.last().subject.clear();
        } else {
            Claim& group = groups.last();
            group.text = linked(group.text, lastVerbServes && !complement.isEmpty() ? complement : said, all);
            group.nesting = 1;
        }
        lastVerbServes = !complement.isEmpty() && !next.denied;
    }
    if (groups.size() == 1) {
        if (claims.size() > 1)
            groups.first().subject.clear();
        return groups.first();
    }
    const bool withCommas = std::ranges::any_of(groups, [](const Claim& each) { return each.nesting > 0; });
    Claim joint{.nesting = withCommas ? 2 : 1, .loose = true};
    for (const Claim& each : std::as_const(groups)) {
        const QString text = each.nesting > 1 ? u'(' + each.text + u')' : each.text;
        joint.text = joint.text.isEmpty() ? text : linked(joint.text, text, all, withCommas);
    }
    return joint;
}

/// A yes/no column, or anything else that has a name.
ExpressionPhraser::Claim ExpressionPhraser::flag(const Syntax& syntax, bool deny) const
{
    const Meaning meaning = meaningOf(syntax);
    if (const std::optional<Pair> pair = pairOf(syntax))
        return pairFlag(meaning.words, *pair, deny);
    const QString owner = ownerOf(syntax, meaning);
    const Grammar::Form form = grammar().formOf(meaning.words);
    if (owner.isEmpty() || (form == Grammar::Form::Statement && syntax.kind != Syntax::Kind::Member)) {
        Claim said = namedClaim(syntax, meaning, deny);
        if (m_names.isBrief())
            said.text = grammar().clipped(said.text);
        return said;
    }
    if (form == Grammar::Form::Quality) {
        //: %2 is the title of a yes/no column: "the man is wounded".
        const QString is = Tr::tr("%1 is %2", "a record and its quality");
        //: %2 is the title of a yes/no column: "the man is not wounded".
        const QString isNot = Tr::tr("%1 is not %2", "a record and its quality");
        return {(deny ? isNot : is).arg(owner, meaning.words), owner, deny};
    }
    const QString opposite = deny ? grammar().denied(meaning.words) : QString();
    const QString words = opposite.isEmpty() ? meaning.words : opposite;
    const bool isPredicate = form == Grammar::Form::Predicate;
    const QString text = isPredicate ? owner + u' ' + words : Tr::tr("%1 for %2").arg(words, owner);
    if (deny && opposite.isEmpty())
        return {.text = notSo(text), .nesting = 1};
    return {text, isPredicate ? owner : QString(), deny};
}

ExpressionPhraser::Claim ExpressionPhraser::pairFlag(const QString& title, const Pair& pair, bool deny)
{
    const auto& [first, second, isSymmetric] = pair;
    const Grammar::Form form = grammar().formOf(title);
    const QString opposite = deny && form != Grammar::Form::Quality ? grammar().denied(title) : QString();
    const QString words = opposite.isEmpty() ? title : opposite;
    QString text;
    if (form == Grammar::Form::Statement) {
        //: %1 is a statement about what one record does to another: "tribute is paid from Arder to Borath".
        const QString directed = Tr::tr("%1 from %2 to %3");
        text = (isSymmetric ? Tr::tr("%1 between %2 and %3") : directed).arg(words, first, second);
    } else if (!isSymmetric) {
        const QString said = form == Grammar::Form::Predicate
                                 ? first + u' ' + words
                                 : Tr::tr("%1 is %2", "a record and its quality").arg(first, words);
        text = grammar().endsInPreposition(words) ? said + u' ' + second
                                                  : Tr::tr("%1 towards %2").arg(said, second);
    } else if (const QString verb = grammar().ofSeveral(words); !verb.isEmpty()) {
        text = listed({first, second}) + u' ' + verb;
    } else {
        //: %3 is the title of a yes/no column: "Arder and Borath are neighbours".
        const QString are = Tr::tr("%1 and %2 are %3");
        return {(deny ? Tr::tr("%1 and %2 are not %3") : are).arg(first, second, title)};
    }
    return deny && opposite.isEmpty() ? Claim{.text = notSo(text), .nesting = 1} : Claim{text};
}

/// A setting, a variable, a question or a formula.
ExpressionPhraser::Claim ExpressionPhraser::namedClaim(const Syntax& syntax, const Meaning& meaning,
                                                       bool deny) const
{
    if (isSetting(syntax)) {
        const QString title = displayName(*syntax.refers.part);
        //: %1 is the title of an option: "“Hesitation” is on".
        const QString on = Tr::tr("“%1” is on");
        return {(deny ? Tr::tr("“%1” is off") : on).arg(title)};
    }
    const bool hasMark = meaning.words.endsWith(u'?');
    const bool isQuestion = syntax.refers.kind == Reference::Kind::Question;
    if (hasMark || (isQuestion && grammar().isWordedAsQuestion(meaning.words))) {
        const QString question = hasMark ? meaning.words : meaning.words + u'?';
        const QString asked = capitalised(withArguments(question, syntax));
        //: %1 is a question: "the answer to “Is it dark?” is yes".
        const QString yes = Tr::tr("the answer to “%1” is yes");
        return {(deny ? Tr::tr("the answer to “%1” is no") : yes).arg(asked)};
    }
    const QString words = withArguments(meaning.words, syntax);
    if (!deny)
        return {words};
    const Grammar::Form form = grammar().formOf(meaning.words);
    const bool isOfTopic = m_names.isBrief() && syntax.refers.kind == Reference::Kind::Column;
    const bool isStatement =
        form == Grammar::Form::Statement || (meaning.titled && meaning.words.count(u' ') > 1 && !isOfTopic);
    // The article of a parameter's title goes with it, and so cannot carry the denial.
    const QString opposite =
        isStatement || form == Grammar::Form::Predicate ? grammar().denied(meaning.words) : QString();
    const auto survives = [&](const Variable& parameter) {
        return opposite.contains(parameter.title, Qt::CaseInsensitive) ==
               meaning.words.contains(parameter.title, Qt::CaseInsensitive);
    };
    if (!opposite.isEmpty() && std::ranges::all_of(parametersOf(m_names.design(), syntax.refers), survives))
        return {.text = withArguments(opposite, syntax), .denied = true};
    if (isStatement)
        return {.text = notSo(words), .nesting = 1};
    //: %1 is the name of a yes/no value: "not wounded".
    return {.text = Tr::tr("not %1").arg(words), .denied = true};
}

QString ExpressionPhraser::marking(const Syntax& target, bool yes) const
{
    const Meaning meaning = meaningOf(target);
    const QString owner = target.kind == Syntax::Kind::Member ? value(target.operands[0]) : meaning.owner;
    const Grammar::Form form = grammar().formOf(meaning.words);
    if (!pairOf(target) &&
        (form == Grammar::Form::Quality || (form == Grammar::Form::Predicate && owner.isEmpty()))) {
        if (owner.isEmpty()) {
            //: %1 is the name of a yes/no value, and %2 is "yes" or "no".
            return Tr::tr("set “%1” to %2").arg(meaning.words, yes ? Tr::tr("yes") : Tr::tr("no"));
        }
        //: "mark the man as wounded"
        const QString mark = Tr::tr("mark %1 as %2");
        return (yes ? mark : Tr::tr("mark %1 as not %2")).arg(owner, meaning.words);
    }
    if (const Sheet* sheet = sheetAt(m_names.design(), target.refers.table);
        sheet && !pairOf(target) && owner == m_names.soughtWords({sheet->name})) {
        //: %1 is a yes/no column, and %2 "yes" or "no": "set “has acted” to no for that man".
        return Tr::tr("set “%1” to %2 for %3").arg(meaning.words, yes ? Tr::tr("yes") : Tr::tr("no"), owner);
    }
    //: Records what has become true: "note that a battle is being fought".
    return Tr::tr("note that %1").arg(statement(target, !yes));
}

} // namespace clockmaker
