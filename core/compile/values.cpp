#include "core/compile/values.h"

#include "core/base/tr.h"
#include "core/engine/tables.h"
#include "core/expression/design_names.h"

#include <numeric>

namespace clockmaker {
namespace {

using engine::RecordTable;
using engine::Value;

constexpr int mostPiecesOfText = 100;
constexpr qsizetype longestMadeText = 200;

bool isInTable(const ValueContext& words, Type type, Value record)
{
    return record >= 0 && record < words.state.tables[type.index].size();
}

QString nameOfRecord(const ValueContext& words, Type type, Value record)
{
    return textOf(words, words.state.tables[type.index].cell(record, RecordTable::NameText));
}

QString numberedRecord(const ValueContext& words, Type type, Value record)
{
    return words.compiled.symbols.tables[type.index].title + u' ' + QString::number(record + 1);
}

/// A name may be made from other made names, so only a limit on its pieces keeps the work small.
QString madeText(const ValueContext& words, Value text, int& piecesLeft)
{
    const Value index = text - engine::firstMadeText;
    if (text < engine::firstMadeText || index >= std::ssize(words.state.madeTexts))
        return words.texts.value(text);
    const std::vector<Value>& made = words.state.madeTexts[index];
    const TextPattern& pattern = words.compiled.symbols.patterns[made.front()];
    QString result = pattern.words.first();
    auto next = made.begin() + 1;
    for (qsizetype piece = 0; piece < pattern.types.size() && piecesLeft-- > 0; ++piece) {
        const Type type = pattern.types[piece];
        const bool isRecord = type.kind == Type::Kind::Record;
        const Value value = *next++;
        const Value name = isRecord ? *next++ : value;
        if (value == engine::none || (!isRecord && type != textType))
            result += displayValue(words, type, value);
        else if (isRecord && name == 0)
            result += numberedRecord(words, type, value);
        else if (name != engine::none)
            result += madeText(words, name, piecesLeft);
        result += pattern.words[piece + 1];
    }
    return result;
}

QList<Value> removedRecords(const ValueContext& words, Type type)
{
    QList<Value> records;
    for (Value record = 0; isInTable(words, type, record); ++record) {
        if (words.state.tables[type.index].cell(record, RecordTable::Present) == 0)
            records << record;
    }
    return records;
}

Result<Value> parseNumber(const QString& text)
{
    bool isNumber = false;
    const Value number = QString(text).replace(u'−', u'-').toLongLong(&isNumber);
    if (!isNumber)
        return Error{Tr::tr("“%1” is not a whole number.").arg(text)};
    if (number < -engine::largestNumber || number > engine::largestNumber)
        return Error{Tr::tr("%1 is too large a number.").arg(text)};
    return number;
}

Result<Value> parseYesNo(const QString& text)
{
    if (QStringList{"yes", "y", "true", "on", "1", Tr::tr("yes")}.contains(text, Qt::CaseInsensitive))
        return 1;
    if (QStringList{"no", "n", "false", "off", "0", Tr::tr("no")}.contains(text, Qt::CaseInsensitive))
        return 0;
    return Error{Tr::tr("“%1” is neither yes nor no.").arg(text)};
}

/// An exact match wins over one in another letter case.
std::optional<Value> findNamed(const ValueContext& words, Type type, const QString& text)
{
    QList<Value> values = possibleValues(words, type);
    // A reference to a removed record must parse too.
    if (type.kind == Type::Kind::Record)
        values += removedRecords(words, type);
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const Value value : std::as_const(values)) {
            if (text.compare(literalOf(words, type, value).text, sensitivity) == 0)
                return value;
        }
    }
    return std::nullopt;
}

} // namespace

QString textOf(const ValueContext& words, Value text)
{
    if (text < engine::firstMadeText)
        return words.texts.value(text);
    int piecesLeft = mostPiecesOfText;
    return madeText(words, text, piecesLeft).simplified().left(longestMadeText);
}

QString displayValue(const ValueContext& words, Type type, Value value)
{
    if (value == engine::none)
        return Tr::tr("none");
    if (type.kind == Type::Kind::YesNo)
        return value != 0 ? Tr::tr("yes") : Tr::tr("no");
    if (type.kind != Type::Kind::Record || !isInTable(words, type, value))
        return literalOf(words, type, value).text;

    if (const int base = words.compiled.program.tables[type.index].of; base >= 0) {
        const RecordTable& pairs = words.state.tables[type.index];
        const bool isDirected =
            words.compiled.program.tables[type.index].kind == engine::TableLayout::Kind::Directed;
        return (isDirected ? Tr::tr("%1 towards %2") : Tr::tr("%1 and %2"))
            .arg(displayValue(words, recordType(base), pairs.cell(value, RecordTable::First)),
                 displayValue(words, recordType(base), pairs.cell(value, RecordTable::Second)));
    }
    const QString name = nameOfRecord(words, type, value);
    return name.isEmpty() ? numberedRecord(words, type, value) : name;
}

Literal literalOf(const ValueContext& words, Type type, Value value)
{
    if (value == engine::none)
        return {"none"};
    switch (type.kind) {
    case Type::Kind::YesNo: return {value != 0 ? "yes" : "no"};
    case Type::Kind::Text: return {textOf(words, value)};
    case Type::Kind::Name: return {words.compiled.symbols.lists[type.index].names.value(value)};
    case Type::Kind::Record: break;
    default: return {QString::number(value)};
    }
    const bool exists = isInTable(words, type, value);
    if (const int base = words.compiled.program.tables[type.index].of; base >= 0 && exists) {
        const RecordTable& pairs = words.state.tables[type.index];
        return {literalOf(words, recordType(base), pairs.cell(value, RecordTable::First)).text + " / " +
                literalOf(words, recordType(base), pairs.cell(value, RecordTable::Second)).text};
    }
    const QString name = exists ? nameOfRecord(words, type, value) : QString();
    return {name.isEmpty() ? u'#' + QString::number(value + 1) : name};
}

Result<Value> parseValue(const ValueContext& words, Type type, const Literal& literal)
{
    if (type.kind == Type::Kind::Text) {
        const qsizetype index = words.texts.indexOf(literal.text);
        return index < 0 ? words.texts.size() : index;
    }
    const QString text = literal.text.trimmed();
    const bool hasNames = type.kind == Type::Kind::Name || type.kind == Type::Kind::Record;
    if (const std::optional<Value> named = hasNames ? findNamed(words, type, text) : std::nullopt)
        return *named;
    if (text.compare(u"none", Qt::CaseInsensitive) == 0 || (hasNames && text.isEmpty()))
        return engine::none;
    if (!hasNames)
        return type.kind == Type::Kind::YesNo ? parseYesNo(text) : parseNumber(text);
    if (const Value record = Value{text.mid(1).toInt()} - 1;
        type.kind == Type::Kind::Record && text.startsWith(u'#') && isInTable(words, type, record))
        return record;
    return Error{Tr::tr("“%1” is not %2.").arg(text, describeType(words.compiled.design, type))};
}

Result<Value> parseValueOf(const ValueContext& words, const ValueSymbol& symbol, const Literal& literal)
{
    Result<Value> value = parseValue(words, symbol.type, literal);
    if (!value || symbol.type.kind != Type::Kind::Number || *value == engine::none)
        return value;
    if (*value >= symbol.least.value_or(*value) && *value <= symbol.most.value_or(*value))
        return value;
    const QString given = QString::number(*value);
    if (symbol.least && symbol.most)
        return Error{
            Tr::tr("%1 must be from %2 to %3, not %4.")
                .arg(symbol.title, QString::number(*symbol.least), QString::number(*symbol.most), given)};
    return Error{
        (symbol.least ? Tr::tr("%1 must be at least %2, not %3.") : Tr::tr("%1 must be at most %2, not %3."))
            .arg(symbol.title, QString::number(symbol.least ? *symbol.least : *symbol.most), given)};
}

QList<Value> possibleValues(const ValueContext& words, Type type)
{
    if (type.kind == Type::Kind::Record) {
        const std::vector<Value> records = engine::presentRecords(words.state.tables[type.index]);
        return {records.begin(), records.end()};
    }
    if (type.kind != Type::Kind::Name)
        return type == yesNoType ? QList<Value>{1, 0} : QList<Value>();
    QList<Value> names(words.compiled.symbols.lists[type.index].names.size());
    std::iota(names.begin(), names.end(), 0);
    return names;
}

} // namespace clockmaker
