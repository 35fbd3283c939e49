#include "core/edits/expression_templates.h"

#include "core/base/tr.h"
#include "core/edits/clauses.h"
#include "core/expression/functions.h"
#include "core/expression/lookup_types.h"
#include "core/expression/spelling.h"
#include "core/expression/way_filter.h"
#include "core/model/naming.h"
#include "core/wording/titles.h"
#include "core/wording/wording.h"

namespace clockmaker {
namespace {

QString asTerm(const QString& source)
{
    const std::optional<Syntax::Kind> form = formOfExpression(source);
    const bool isLoose = form == Syntax::Kind::Binary || form == Syntax::Kind::If;
    return isLoose ? u'(' + source + u')' : source;
}

Blank numberBlank(Blank::Kind kind = Blank::Kind::Value)
{
    return {kind, Tr::tr("which number"), ValueType{}};
}

ValueType recordOf(const Name& table)
{
    return {ValueType::Kind::OneOf, table};
}

QString recordsSource(const TriedRecord& record)
{
    return record.name == recordName({}) ? record.sheet.text : record.name + " in " + record.sheet.text;
}

class TemplateList {
public:
    TemplateList(const Design& design, const Scope& scope, std::optional<ValueType> wanted);

    QList<ExpressionTemplate> templates() const { return m_templates; }
    void addAll();
    void addColumnSearches();

private:
    void addCall(const Item& called, const QList<Blank>& operands, const std::optional<ValueType>& type,
                 const QString& group);
    void addDeclaredCalls();
    void addSums();
    void addChoices();
    void addFunction(const Function& function);
    void addWay(const Function& function, const Sheet& links);
    void addSearch(const Function& function, const Sheet& sheet);
    void addPairs(const Sheet& sheet);
    void addColumns(const TableParts& table);

    Blank recordBlank(const Name& table) const;
    /// Named so that it hides no record in scope.
    TriedRecord triedRecord(const Sheet& sheet) const;

    const Design& m_design;
    const Wording m_words;
    const std::optional<ValueType> m_wanted;
    const bool m_mayAsk;
    const QString m_first = markOfBlank(0);
    const QString m_second = markOfBlank(1);
    const QString m_third = markOfBlank(2);
    QList<ExpressionTemplate> m_templates;
};

TemplateList::TemplateList(const Design& design, const Scope& scope, std::optional<ValueType> wanted)
    : m_design(design), m_words(namesAt(design, scope)), m_wanted(std::move(wanted)),
      m_mayAsk(mayAskAt(design, scope))
{}

void TemplateList::addAll()
{
    addDeclaredCalls();
    addSums();
    for (const Function& function : builtInFunctions())
        addFunction(function);
    addChoices();
    for (const Sheet& sheet : m_design.sheets) {
        if (sheet.kind == Sheet::Kind::Plain)
            addColumns({sheet, sheet.columns, sheet.records});
        else
            addPairs(sheet);
    }
    for (const Deck& deck : m_design.decks)
        addColumns({deck, deck.columns, deck.cards});
}

void TemplateList::addColumnSearches()
{
    const Function& any = *std::ranges::find(builtInFunctions(), Function::Idiom::Any, &Function::idiom);
    for (const Sheet& sheet : m_design.sheets) {
        const QString noun = m_words.nounsOf({sheet.name}).one;
        for (const Variable& column : sheet.columns) {
            if (column.type.kind == ValueType::Kind::YesNo)
                continue;
            addSearch(any, sheet);
            ExpressionTemplate& search = m_templates.last();
            search.blanks.first().subject = Suggestion{column.name, {}, column.type};
            //: %1 is what a sheet's records are called, and %2 a column.
            search.listedTitle = Tr::tr("there is at least one %1 whose %2 …").arg(noun, wordsFor(column));
            search.synonyms = {search.synonyms.first() + u' ' + displayName(column)};
        }
    }
}

void TemplateList::addCall(const Item& called, const QList<Blank>& operands,
                           const std::optional<ValueType>& type, const QString& group)
{
    QStringList marks;
    for (qsizetype index = 0; index < operands.size(); ++index)
        marks << markOfBlank(index);
    if (!marks.isEmpty())
        m_templates.append({called.name + u'(' + marks.join(", ") + u')',
                            Tr::tr("%1 for %2").arg(displayName(called), listed(marks)), group, type,
                            operands});
}

void TemplateList::addDeclaredCalls()
{
    const auto blanksFor = [this](const QList<Variable>& parameters) {
        QList<Blank> blanks;
        for (const Variable& parameter : parameters) {
            const bool isUnnamed = parameter.name == recordName({});
            blanks << (isUnnamed && !parameter.type.of.isEmpty()
                           ? recordBlank(parameter.type.of)
                           : Blank{Blank::Kind::Value, wordsFor(parameter), parameter.type});
        }
        return blanks;
    };
    for (const Question& question : m_mayAsk ? m_design.questions : QList<Question>())
        addCall(question, blanksFor(question.parameters), question.type, Tr::tr("Questions"));
    for (const Formula& formula : m_design.formulas) {
        const Resolved& value = m_words.scope().valueOf(findCallable(m_design, formula.name, true)).tree;
        addCall(formula, blanksFor(formula.parameters),
                value ? declaredType(m_design, value->type) : std::nullopt, Tr::tr("Formulas"));
    }
    for (const LookupTable& lookup : m_design.lookups) {
        const auto axis = [this](const QString& title, const QString& usual, const QList<Literal>& headings) {
            return Blank{Blank::Kind::Value, title.isEmpty() ? usual : title,
                         declaredType(m_design, axisType(m_design, headings))};
        };
        QList<Blank> axes{axis(lookup.rowTitle, Tr::tr("which row"), lookup.rows)};
        if (!lookup.columns.isEmpty())
            axes << axis(lookup.columnTitle, Tr::tr("which column"), lookup.columns);
        addCall(lookup, axes, declaredType(m_design, cellType(m_design, lookup)), Tr::tr("Look-ups"));
    }
}

void TemplateList::addSums()
{
    const auto add = [this](const QString& source, const QString& title, Blank::Kind kind) {
        m_templates.append({source.arg(m_first, m_second),
                            title.arg(m_first, m_second),
                            Tr::tr("Sums"),
                            ValueType{},
                            {numberBlank(kind), numberBlank(kind)}});
    };
    add("%1 + %2", Tr::tr("%1 plus %2"), Blank::Kind::Term);
    add("%1 - %2", Tr::tr("%1 minus %2"), Blank::Kind::Term);
    add("%1 * %2", Tr::tr("%1 times %2"), Blank::Kind::Term);
    add("%1 / %2", Tr::tr("%1 divided by %2, rounded down"), Blank::Kind::Term);
    add("%1 mod %2", Tr::tr("the remainder of %1 divided by %2"), Blank::Kind::Term);
    add("abs(%1 - %2)", Tr::tr("the difference between %1 and %2"), Blank::Kind::Term);
}

void TemplateList::addChoices()
{
    const ValueType yesNo{ValueType::Kind::YesNo, {}};
    const Blank test{Blank::Kind::Test, Tr::tr("which test"), yesNo};
    const Blank tests{Blank::Kind::Tests, test.prompt, yesNo};
    const QString several = Tr::tr("Several tests");
    m_templates.append({m_first + " or " + m_second,
                        Tr::tr("either %1 or %2").arg(m_first, m_second),
                        several,
                        yesNo,
                        {test, test}});
    m_templates.append({m_first + " and " + m_second,
                        Tr::tr("both %1 and %2").arg(m_first, m_second),
                        several,
                        yesNo,
                        {test, test}});
    if (m_wanted == yesNo) {
        m_templates.append({m_first, Tr::tr("whether %1").arg(m_first), several, yesNo, {tests}});
        return;
    }
    const Blank value{Blank::Kind::Value, Tr::tr("which value"), m_wanted.value_or(ValueType{})};
    //: %1 is a condition, and the others are values.
    m_templates.append({QString("if(%1, %2, %3)").arg(m_first, m_second, m_third),
                        Tr::tr("if %1 then %2, otherwise %3").arg(m_first, m_second, m_third),
                        Tr::tr("One value or another"),
                        value.type,
                        {tests, value, value}});
}

void TemplateList::addFunction(const Function& function)
{
    using Operand = Function::Operand;
    const QString phrase = Tr::tr(function.phrase);
    const QString group = function.group ? Tr::tr(function.group) : Tr::tr("Sums");
    const auto call = [&function](const QString& operands) { return function.name + u'(' + operands + u')'; };
    const Operand first = function.operand(0);
    if (first == Operand::Ordered)
        m_templates.append({call(m_first + ", " + m_second),
                            phrase.arg(m_first, m_second),
                            group,
                            ValueType{},
                            {numberBlank(), numberBlank()}});
    if (first == Operand::Stored)
        m_templates.append({call(m_first),
                            phrase.arg(m_first),
                            group,
                            m_wanted,
                            {{Blank::Kind::Pending, Tr::tr("which value"), m_wanted}}});

    for (const Sheet& sheet : m_design.sheets) {
        const Name name{sheet.name};
        const bool isTrack = sheet.ordered && sheet.kind == Sheet::Kind::Plain;
        if (first == Operand::Records) {
            addSearch(function, sheet);
        } else if (first == Operand::Links && sheet.kind == Sheet::Kind::Links) {
            addWay(function, sheet);
        } else if (first == Operand::Tracked && isTrack) {
            //: %1 is "the place of …", and %2 a sheet that is kept in order.
            const QString title = Tr::tr("%1 in %2", "a place on a track");
            m_templates.append({call(m_first),
                                title.arg(phrase.arg(m_first), displayName(sheet)),
                                group,
                                ValueType{},
                                {recordBlank(name)}});
        } else if (first == Operand::Track && isTrack) {
            m_templates.append({call(sheet.name + ", " + m_first),
                                phrase.arg(m_words.nounsOf(name).one, m_first),
                                group,
                                recordOf(name),
                                {numberBlank()}});
        }
    }
}

void TemplateList::addWay(const Function& function, const Sheet& links)
{
    if (pairBaseOf(m_design, tableNamed(m_design, links.name)) < 0)
        return;
    const TriedRecord link = triedRecord(links);
    const Blank filter{Blank::Kind::Filter, Tr::tr("by which ways"), {}, {{spaceOnWay, links.of}, link}};
    m_templates.append(
        {QString("%1(%2%3, %4, %5)").arg(function.name, recordsSource(link), m_third, m_first, m_second),
         Tr::tr("%1 where %2").arg(Tr::tr(function.phrase).arg(wordsFor(links), m_first, m_second), m_third),
         Tr::tr(function.group),
         function.result == numberType ? ValueType{} : recordOf(links.of),
         {recordBlank(links.of), recordBlank(links.of), filter}});
}

void TemplateList::addSearch(const Function& function, const Sheet& sheet)
{
    const TriedRecord record = triedRecord(sheet);
    const RecordNouns nouns = m_words.nounsOf(record.sheet);
    //: %1 is what a sheet's records are called, and %2 a test: "the number of" units where the morale is 0.
    const auto passing = [this](const QString& noun) { return Tr::tr("%1 where %2").arg(noun, m_first); };
    ExpressionTemplate search{function.name + u'(' + recordsSource(record) + m_first,
                              {},
                              Tr::tr("Counting %1").arg(displayName(sheet)),
                              declaredType(m_design, function.result),
                              {{Blank::Kind::Filter, Tr::tr("which test"), {}, {record}}}};
    if (function.needed() == 2) {
        search.source += ", " + m_second;
        search.title = Tr::tr(function.longPhrase).arg(passing(nouns.many), m_second);
        search.type = ValueType{};
        search.blanks.emplaceBack(numberBlank()).tried = {record};
    } else if (function.idiom == Function::Idiom::All) {
        search.source = function.name + u'(' + recordsSource(record) + ", " + m_first;
        search.title = Tr::tr("it is true of every %1 that %2").arg(nouns.one, m_first);
        search.blanks.first().kind = Blank::Kind::Tests;
    } else if (function.idiom == Function::Idiom::Any) {
        search.title = Tr::tr("there is at least one %1").arg(passing(nouns.one));
        //: Words that a designer may type to find "there is at least one ship".
        search.synonyms = {Tr::tr("any %1").arg(nouns.one), Tr::tr("any %1").arg(nouns.many)};
    } else if (function.idiom == Function::Idiom::Count) {
        search.title = Tr::tr(function.phrase).arg(passing(nouns.many));
    } else {
        search.title = Tr::tr(function.phrase).arg(passing(nouns.one));
        search.type = recordOf(record.sheet);
    }
    search.source += u')';
    m_templates << search;
}

void TemplateList::addPairs(const Sheet& sheet)
{
    if (pairBaseOf(m_design, tableNamed(m_design, sheet.name)) < 0)
        return;
    const QString pair = sheet.name + u'(' + m_first + ", " + m_second + u')';
    const QList<Blank> records{recordBlank(sheet.of), recordBlank(sheet.of)};
    const QString phrase = sheet.kind == Sheet::Kind::Directed
                               //: %1 is a column, and the others are records.
                               ? Tr::tr("“%1” of %2 towards %3")
                               //: %1 is a column, and the others are records.
                               : Tr::tr("“%1” between %2 and %3");
    for (const Variable& column : sheet.columns)
        m_templates.append({pair + u'.' + column.name, phrase.arg(displayName(column), m_first, m_second),
                            displayName(sheet), column.type, records, true});
    if (sheet.kind == Sheet::Kind::Links)
        //: %3 is a sheet of links, such as Roads.
        m_templates.append({pair + " != none",
                            Tr::tr("%1 and %2 are joined by %3").arg(m_first, m_second, wordsFor(sheet)),
                            displayName(sheet), ValueType{ValueType::Kind::YesNo, {}}, records});
}

void TemplateList::addColumns(const TableParts& table)
{
    Blank record = recordBlank({table.item.name});
    record.kind = Blank::Kind::Term;
    for (const Variable& column : table.columns)
        //: %1 is a column, and %2 a record.
        m_templates.append({m_first + u'.' + column.name,
                            Tr::tr("“%1” of %2").arg(displayName(column), m_first),
                            Tr::tr("Any one of %1").arg(displayName(table.item)),
                            column.type,
                            {record},
                            true});
}

Blank TemplateList::recordBlank(const Name& table) const
{
    //: %1 is what a sheet's records are called: "which unit".
    return {Blank::Kind::Value, Tr::tr("which %1").arg(m_words.nounsOf(table).one), recordOf(table)};
}

TriedRecord TemplateList::triedRecord(const Sheet& sheet) const
{
    QString name = recordName({});
    for (QStringList taken; m_words.scope().findValue(name).isStored(); taken << name)
        name = uniqueName(sheet.kind == Sheet::Kind::Links ? "link" : "other", taken);
    return {name, {sheet.name}};
}

} // namespace

QString markOfBlank(qsizetype index)
{
    constexpr char16_t firstPrivateCharacter = 0xE000;
    return QChar(static_cast<char16_t>(firstPrivateCharacter + index));
}

QString ExpressionTemplate::openTitle() const
{
    QString open = title;
    for (qsizetype index = 0; index < blanks.size(); ++index)
        open.replace(markOfBlank(index), orBlank({}));
    return open;
}

void ExpressionTemplate::fill(qsizetype blank, const QString& value, const QString& words)
{
    const Blank::Kind kind = blanks[blank].kind;
    QString written = kind == Blank::Kind::Term ? asTerm(value) : value;
    if (kind == Blank::Kind::Test && clausesOf({value}).value_or(Clauses{}).any)
        written = u'(' + value + u')';
    if (kind == Blank::Kind::Filter && !value.isEmpty())
        written.prepend(" where ");
    // A record that nothing reads needs no name.
    const auto readsRecords = [](const Blank& each) { return !each.tried.isEmpty(); };
    if (kind == Blank::Kind::Filter && value.isEmpty() && std::ranges::count_if(blanks, readsRecords) == 1) {
        const TriedRecord& record = blanks[blank].tried.constLast();
        source.replace(recordsSource(record) + markOfBlank(blank), record.sheet.text);
    }
    source.replace(markOfBlank(blank), written);
    title.replace(markOfBlank(blank), words);
}

QList<ExpressionTemplate> templatesIn(const Design& design, const Scope& scope,
                                      const std::optional<ValueType>& wanted)
{
    TemplateList list(design, scope, wanted);
    list.addAll();
    return list.templates();
}

QList<ExpressionTemplate> columnSearchesIn(const Design& design, const Scope& scope)
{
    TemplateList list(design, scope, std::nullopt);
    list.addColumnSearches();
    return list.templates();
}

QList<ExpressionTemplate> continuationsOf(const Expression& number)
{
    const QString whole = number.text.trimmed();
    const QString beforeSum = formOfExpression(whole) == Syntax::Kind::If ? asTerm(whole) : whole;
    const QString mark = markOfBlank(0);
    QList<ExpressionTemplate> templates;
    const auto add = [&](const QString& source, const QString& title, Blank::Kind kind = Blank::Kind::Term) {
        templates.append({source, title.arg(mark), Tr::tr("Go on with"), ValueType{}, {numberBlank(kind)}});
    };
    add(beforeSum + " + " + mark, Tr::tr("plus %1"));
    add(beforeSum + " - " + mark, Tr::tr("minus %1"));
    add(asTerm(whole) + " * " + mark, Tr::tr("times %1"));
    add(asTerm(whole) + " / " + mark, Tr::tr("divided by %1"));
    add("min(" + whole + ", " + mark + u')', Tr::tr("but at most %1"), Blank::Kind::Value);
    add("max(" + whole + ", " + mark + u')', Tr::tr("but at least %1"), Blank::Kind::Value);
    return templates;
}

} // namespace clockmaker
