#include "core/game/script/search_words.h"

#include "core/base/tr.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"

namespace clockmaker::game {
namespace {

/// Longer words would crowd the one line that a search has.
constexpr qsizetype longestDemand = 44;

/// Asks for brief words, and changes nothing else.
class PlainAbridger : public Abridger {
public:
    void simplify(Syntax& /*syntax*/) const override {}
    QString titleOf(const Item& /*part*/) const override { return {}; }
};

const PlainAbridger plainAbridger;

void addClausesOf(const Syntax& test, std::vector<Syntax>& clauses)
{
    if (!test.is(Syntax::Operator::And)) {
        clauses.push_back(test);
        return;
    }
    for (const Syntax& operand : test.operands)
        addClausesOf(operand, clauses);
}

/// What follows the first of `openings` that `words` begin with. They are divided by bars. Else empty.
QString afterOpening(const QString& words, const QString& openings)
{
    for (const QString& opening : openings.split(u'|')) {
        if (words.startsWith(opening + u' ', Qt::CaseInsensitive))
            return words.mid(opening.size() + 1);
    }
    return {};
}

bool isWordOfDenial(const QString& word)
{
    return grammar().stemOf(word) == u"not";
}

/// "with a base" for "has a base", and "alive" for "is alive". Empty for "has acted".
QString withoutVerb(const QString& predicate)
{
    //: The verb of "has a base". Divide several forms with |.
    const QString owned = afterOpening(predicate, Tr::tr("has", "the first word of a phrase"));
    if (owned.isEmpty())
        return grammar().complementOf(predicate);
    const bool isThing = owned.front().isDigit() || grammar().hasDeterminer(owned) ||
                         owned.startsWith(Tr::tr("no %1", "a number is zero").arg(QString()));
    //: What some records have: "2 with a base".
    return isThing ? Tr::tr("with %1", "records that have something").arg(owned) : QString();
}

/// "with a base and no troops"
QString listedWithOneOpening(QStringList phrases)
{
    const QString with = Tr::tr("with %1", "records that have something").arg(QString());
    for (qsizetype index = phrases.size() - 1; index > 0; --index) {
        if (phrases[index].startsWith(with) && phrases[index - 1].startsWith(with))
            phrases[index].remove(0, with.size());
    }
    return listed(phrases);
}

/// "has 1+ troops" reads better than "troops is not 0", where the number cannot be less.
QString denialOf(const ExpressionPhraser& phraser, Syntax test)
{
    const bool asksForZero = test.is(Syntax::Operator::Equal) && test.operands[1].isNumber(0);
    const Variable* number = asksForZero ? test.operands[0].refers.variable : nullptr;
    if (!number || number->least != 0)
        return phraser.statement(test, true);
    test.op = Syntax::Operator::Greater;
    return phraser.statement(test);
}

QString ifShort(const QString& words)
{
    return words.size() <= longestDemand ? words : QString();
}

/// "lowest population", "fewest troops"
QString bestOf(const QString& measure, bool isLeast)
{
    if (const QString things = grammar().counted(measure); !things.isEmpty())
        //: %1 is what records are ranked by: "fewest troops".
        return (isLeast ? Tr::tr("fewest %1", "a priority") : Tr::tr("most %1", "a priority")).arg(things);
    //: %1 is what records are ranked by: "lowest population".
    return (isLeast ? Tr::tr("lowest %1", "a priority") : Tr::tr("highest %1", "a priority")).arg(measure);
}

bool isShortTitle(const QString& title)
{
    return !title.isEmpty() && title.count(u' ') <= 2 && !title.endsWith(u'?');
}

QString bodyTitleOf(const Wording& words, const Flow& flow, const EachRule& rule)
{
    if (rule.body.isEmpty())
        return words.flowTitle(rule.run.flow);
    const Step* first = findById(flow.steps, rule.body.first().to.step);
    return first ? first->title : QString();
}

} // namespace

SearchWords::SearchWords(const Wording& words, const RecordSearch& among)
    : m_among(among), m_words(words.abridgedBy(plainAbridger).searching(among))
{
    if (const Resolved record = m_words.resolve(candidateOf(among).name))
        m_sought = ExpressionPhraser(m_words).value(*record);
}

std::vector<Syntax> SearchWords::clauses() const
{
    std::vector<Syntax> clauses;
    if (m_among.filter.isEmpty())
        return clauses;
    if (const Resolved filter = m_words.resolve(m_among.filter.text))
        addClausesOf(*filter, clauses);
    return clauses;
}

bool SearchWords::readsRecord(const Syntax& test) const
{
    const Local* record = m_words.scope().added().last().get();
    return anyPart(test, [record](const Syntax& part) { return part.refers.local.get() == record; });
}

QString SearchWords::predicateOf(const QString& statement) const
{
    const bool isSubject = statement.startsWith(m_sought + u' ') && statement.count(m_sought) == 1;
    return isSubject ? statement.mid(m_sought.size() + 1) : QString();
}

QString SearchWords::withoutOwner(QString words) const
{
    return words.remove(grammar().possessed(m_sought, {}));
}

Demand SearchWords::demandOf(const std::vector<Syntax>& tests) const
{
    if (tests.empty())
        return {};
    const ExpressionPhraser phraser(m_words);
    QStringList predicates;
    QStringList briefs;
    Syntax all = tests.front();
    for (const Syntax& test : tests) {
        predicates << predicateOf(phraser.statement(test));
        const bool hasOneVerb = !test.is(Syntax::Operator::Or) && !test.is(Syntax::Operator::And);
        briefs << (hasOneVerb && !predicates.last().isEmpty() ? withoutVerb(predicates.last()) : QString());
        if (&test != &tests.front())
            all = {.kind = Syntax::Kind::Binary,
                   .op = Syntax::Operator::And,
                   .operands = {all, test},
                   .type = yesNoType};
    }
    Demand demand{.brief = briefs.contains(QString()) ? QString() : ifShort(listedWithOneOpening(briefs)),
                  .relative = ifShort(phraser.qualified({}, all, m_sought, true).trimmed()),
                  .predicate = predicates.contains(QString()) ? QString() : listed(predicates)};
    if (tests.size() == 1) {
        const QString denied = denialOf(phraser, all);
        const QString predicate = predicateOf(denied);
        demand.denial = predicate.isEmpty() ? withoutOwner(denied) : predicate;
        const QString several = predicate.isEmpty() ? QString() : grammar().ofSeveral(predicate);
        demand.denialOfSeveral = several.isEmpty() ? demand.denial : several;
        demand.isDenial =
            !predicate.isEmpty() && std::ranges::any_of(demand.predicate.split(u' '), isWordOfDenial);
    }
    return demand;
}

SearchStage SearchWords::stageOf(const Priority& priority) const
{
    using enum SearchStage::Kind;
    SearchStage stage{.kind = priority.kind == Priority::Kind::Prefer ? Preferred : Ranked,
                      .isLeast = priority.kind == Priority::Kind::Least};
    const ExpressionPhraser phraser(m_words);
    const Resolved value = m_words.resolve(priority.value.text);
    // A column's own title makes a better sentence than a label such as "A base first".
    const bool isColumn = priority.kind != Priority::Kind::Judged && value && value->refers.variable &&
                          (value->operands.empty() || phraser.value(value->operands.front()) == m_sought);
    if (priority.kind == Priority::Kind::Judged || !value) {
        stage.kind = Judged;
    } else if (stage.kind == Preferred) {
        stage.demand = demandOf({*value});
        const QString said = stage.demand.predicate.isEmpty() ? withoutOwner(phraser.statement(*value))
                                                              : stage.demand.predicate;
        stage.measure = stage.best = Tr::tr("“%1”").arg(said);
        // A single word may be a noun, and "2 base" would not do.
        if (isColumn && !stage.demand.brief.isEmpty() && !stage.demand.brief.contains(u' '))
            //: %1 is a yes/no column: "2 marked “base”".
            stage.demand.brief = Tr::tr("marked “%1”").arg(stage.demand.brief);
    } else if (phraser.value(*value) == m_sought) {
        //: What settles a tie between records: "Sierra by the order of the sheet".
        stage.measure = stage.best = Tr::tr("the order of the sheet");
    } else {
        stage.type = value->type;
        stage.measure = withoutOwner(phraser.value(*value));
        stage.best = bestOf(stage.measure, stage.isLeast);
    }
    if (const QString label = priority.label.simplified(); !label.isEmpty()) {
        //: Begins the label of a later priority: "Then the most people". Divide several forms with |.
        const QString rest = afterOpening(label, Tr::tr("then", "the first word of a label"));
        stage.best = Tr::tr("“%1”").arg(rest.isEmpty() ? grammar().midSentence(label) : rest);
        if (!isColumn) {
            stage.measure = stage.best;
            stage.demand.brief.clear();
            stage.demand.relative.clear();
        }
    }
    return stage;
}

QString passNamedBy(const QString& title)
{
    //: How the title of a loop may begin: "Each shell". Divide the forms with |.
    return afterOpening(title, Tr::tr("for each|for every|each|every"));
}

QString passTitleOf(const Wording& words, const Flow& flow, const Step& each)
{
    const auto& rule = std::get<EachRule>(each.rule);
    const QString title = each.title.simplified();
    if (const QString rest = passNamedBy(title); isShortTitle(rest))
        return capitalised(rest);
    const QString body = bodyTitleOf(words, flow, rule);
    if (isShortTitle(body) && title.contains(body, Qt::CaseInsensitive))
        return body;
    const QString number = grammar().stemOf(title.section(u' ', 0, 0).toLower());
    const bool isCounted = !number.isEmpty() && number.front().isDigit();
    if (const QString one = grammar().singular(grammar().midSentence(title.section(u' ', isCounted ? 1 : 0)));
        isShortTitle(one))
        return capitalised(one);
    if (isShortTitle(title) && !isCounted)
        return title;
    if (const QString one = grammar().singular(words.expression(rule.times)); isShortTitle(one))
        return capitalised(one);
    //: One time round a loop: "Pass 2 of 3".
    return isShortTitle(body) ? body : Tr::tr("Pass", "of a loop");
}

} // namespace clockmaker::game
