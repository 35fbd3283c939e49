#include "core/edits/known_values.h"

#include "core/base/tr.h"
#include "core/expression/parser.h"
#include "core/wording/titles.h"

namespace clockmaker {
namespace {

QString quotationOf(QString words)
{
    words.replace(u'"', QStringLiteral(R"("")"));
    return u'"' + words + u'"';
}

} // namespace

QStringList literalsOf(const Design& design, const ValueType& type)
{
    if (type.kind == ValueType::Kind::YesNo)
        return {"yes", "no"};
    if (type.kind != ValueType::Kind::OneOf)
        return {};
    if (const NameList* list = findByName(design.lists, type.of.text))
        return list->names;
    QList<Record> records;
    if (const Sheet* sheet = findByName(design.sheets, type.of.text))
        records = sheet->records;
    else if (const Deck* deck = findByName(design.decks, type.of.text))
        records = deck->cards;
    QStringList names;
    for (const Record& record : std::as_const(records)) {
        if (!record.name.isEmpty())
            names << record.name;
    }
    return names;
}

QString sourceOf(const Design& design, const ValueType& type, const Literal& literal)
{
    switch (type.kind) {
    case ValueType::Kind::Number: return literal.isEmpty() ? QStringLiteral("0") : literal.text;
    case ValueType::Kind::YesNo: return literal.isEmpty() ? QStringLiteral("yes") : literal.text;
    case ValueType::Kind::Text: return quotationOf(literal.text);
    case ValueType::Kind::OneOf: break;
    }
    const QString name = literal.isEmpty() ? literalsOf(design, type).value(0, "none") : literal.text;
    // In quotes, since a local or a column of the same name would hide a bare one.
    return name == u"none" ? name : quotationOf(name);
}

QString literalLabel(const Design& design, const ValueType& type, const Literal& literal)
{
    switch (type.kind) {
    case ValueType::Kind::Number: return sourceOf(design, type, literal);
    case ValueType::Kind::Text: return literal.text;
    case ValueType::Kind::YesNo:
        if (literal.text == u"yes")
            return Tr::tr("yes");
        return literal.isEmpty() || literal.text == u"no" ? Tr::tr("no") : literal.text;
    case ValueType::Kind::OneOf: break;
    }
    if (const NameList* list = findByName(design.lists, type.of.text); list && literal.isEmpty())
        return list->names.value(0);
    return literal.isEmpty() || literal.text == u"none" ? Tr::tr("none") : literal.text;
}

QString typeLabel(const Design& design, const ValueType& type)
{
    switch (type.kind) {
    case ValueType::Kind::Number: return Tr::tr("A number");
    case ValueType::Kind::YesNo: return Tr::tr("Yes or no");
    case ValueType::Kind::Text: return Tr::tr("Text");
    case ValueType::Kind::OneOf: break;
    }
    if (findByName(design.decks, type.of.text))
        return Tr::tr("A card of %1").arg(titleIn(design.decks, type.of));
    const bool isList = findByName(design.lists, type.of.text) != nullptr;
    return Tr::tr("One of %1").arg(isList ? titleIn(design.lists, type.of) : titleIn(design.sheets, type.of));
}

ValueType resultTypeOf(const Expression& expression)
{
    static const QStringList tests{"any", "all", "chance", "doubles", "reached"};
    const auto parsed = parseExpression(expression.text);
    if (!parsed)
        return {};
    const Syntax* syntax = &*parsed;
    while (syntax->kind == Syntax::Kind::If)
        syntax = &syntax->operands[1];
    if (syntax->kind == Syntax::Kind::Quoted)
        return {ValueType::Kind::Text, {}};
    const bool isTest = syntax->kind == Syntax::Kind::YesNo || syntax->kind == Syntax::Kind::Not ||
                        (syntax->kind == Syntax::Kind::Binary && syntax->op < Syntax::Operator::Add) ||
                        (syntax->kind == Syntax::Kind::Call && tests.contains(syntax->name));
    return {isTest ? ValueType::Kind::YesNo : ValueType::Kind::Number, {}};
}

QList<Variable> columnsOf(const Design& design, const Name& table)
{
    if (const Sheet* sheet = findByName(design.sheets, table.text))
        return sheet->columns;
    const Deck* deck = findByName(design.decks, table.text);
    return deck ? deck->columns : QList<Variable>{};
}

QStringList outcomeTags(const Design& design)
{
    QStringList tags;
    for (const Flow& flow : design.flows) {
        for (const Step& step : flow.steps) {
            for (const Row& row : step.rows)
                tags += row.outcomes;
        }
    }
    tags.removeDuplicates();
    tags.sort();
    return tags;
}

const QStringList& everydayDice()
{
    static const QStringList dice{"d6",  "2d6", "3d6", "d3",   "d4",  "d8",
                                  "d10", "d12", "d20", "d100", "d66", "dAv"};
    return dice;
}

} // namespace clockmaker
