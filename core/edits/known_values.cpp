#include "core/edits/known_values.h"

#include "core/base/tr.h"
#include "core/wording/titles.h"

namespace clockmaker {

QString quotationOf(QString words)
{
    return u'"' + words.replace(u'"', R"("")") + u'"';
}

QStringList literalsOf(const Design& design, const ValueType& type)
{
    const Type resolved = resolvedType(design, type);
    if (resolved == yesNoType)
        return {"yes", "no"};
    if (resolved.kind == Type::Kind::Name)
        return design.lists[resolved.index].names;
    if (resolved.kind != Type::Kind::Record)
        return {};
    QStringList names;
    for (const Record& record : tableAt(design, resolved.index).records) {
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

QList<Variable> columnsOf(const Design& design, const Name& table)
{
    const int index = tableNamed(design, table.text);
    return index < 0 ? QList<Variable>() : tableAt(design, index).columns;
}

const QStringList& everydayDice()
{
    static const QStringList dice{"d6",  "2d6", "3d6", "d3",   "d4",  "d8",
                                  "d10", "d12", "d20", "d100", "d66", "dAv"};
    return dice;
}

} // namespace clockmaker
