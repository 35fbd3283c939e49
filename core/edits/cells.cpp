#include "core/edits/cells.h"

#include "core/base/tr.h"
#include "core/compile/values.h"
#include "core/edits/known_values.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

void editPair(Design& design, ItemId sheet, const PairCell& cell, const std::function<void(Record&)>& change)
{
    Sheet* pairs = findById(design.sheets, sheet);
    if (!pairs || cell.first == cell.second)
        return;
    const qsizetype index = indexOfPair(*pairs, cell);
    if (index == pairs->records.size())
        pairs->records << Record{
            .id = design.newId<ItemId>(), .first = {cell.first}, .second = {cell.second}};
    Record& record = pairs->records[index];
    change(record);
    if (record.cells.isEmpty() && record.note.isEmpty() && pairs->kind != Sheet::Kind::Links)
        pairs->records.removeAt(index);
}

/// For numbers and yes/no, which are read alike in every design.
bool compilerReads(Type type, const Literal& literal)
{
    static const CompiledDesign blank;
    return static_cast<bool>(parseValue({blank, blank.program.initial, blank.symbols.texts}, type, literal));
}

} // namespace

QString numberedRecordName(qsizetype index, bool isCard)
{
    return (isCard ? Tr::tr("Card %1") : Tr::tr("Record %1")).arg(index + 1);
}

Literal cellOf(const Record& record, const QString& column)
{
    const auto found = std::ranges::find(record.cells, Name{column}, &Cell::column);
    return found == record.cells.end() ? Literal{} : found->value;
}

void setCell(Record& record, const QString& column, const Literal& value)
{
    const auto found = std::ranges::find(record.cells, Name{column}, &Cell::column);
    if (found == record.cells.end())
        record.cells << Cell{{column}, value};
    else
        found->value = value;
    record.cells.removeIf([](const Cell& cell) { return cell.value.isEmpty(); });
}

qsizetype indexOfPair(const Sheet& sheet, const PairCell& cell)
{
    const auto found = std::ranges::find_if(sheet.records, [&](const Record& record) {
        const auto is = [&record](const QString& first, const QString& second) {
            return record.first.text.compare(first, Qt::CaseInsensitive) == 0 &&
                   record.second.text.compare(second, Qt::CaseInsensitive) == 0;
        };
        return is(cell.first, cell.second) ||
               (sheet.kind != Sheet::Kind::Directed && is(cell.second, cell.first));
    });
    return found - sheet.records.begin();
}

Record PairFinder::find(const Sheet& sheet, const PairCell& pair)
{
    if (!m_records.isSharedWith(sheet.records) || m_kind != sheet.kind)
        index(sheet);
    return m_records.value(m_rows.value({pair.first.toCaseFolded(), pair.second.toCaseFolded()}, -1));
}

void PairFinder::index(const Sheet& sheet)
{
    m_records = sheet.records;
    m_kind = sheet.kind;
    m_rows.clear();
    // Backwards, so that the first of two records of one pair is found.
    for (qsizetype row = m_records.size() - 1; row >= 0; --row) {
        const QString first = m_records.at(row).first.text.toCaseFolded();
        const QString second = m_records.at(row).second.text.toCaseFolded();
        m_rows.insert({first, second}, row);
        if (m_kind != Sheet::Kind::Directed)
            m_rows.insert({second, first}, row);
    }
}

void setPairCell(Design& design, ItemId sheet, const PairCell& cell, const Literal& value)
{
    editPair(design, sheet, cell, [&](Record& record) { setCell(record, cell.column, value); });
}

void setPairNote(Design& design, ItemId sheet, const PairCell& pair, const QString& note)
{
    editPair(design, sheet, pair, [&note](Record& record) { record.note = note; });
}

QString faultInLiteral(const Design& design, const ValueType& type, const Literal& literal)
{
    if (literal.isEmpty() || literal.text.compare(u"none", Qt::CaseInsensitive) == 0 ||
        type.kind == ValueType::Kind::Text)
        return {};
    const bool fits = type.kind == ValueType::Kind::OneOf
                          ? literalsOf(design, type).contains(literal.text.trimmed(), Qt::CaseInsensitive)
                          : compilerReads(resolvedType(design, type), literal);
    return fits ? QString()
                : Tr::tr("“%1” does not fit here. Wanted: %2.").arg(literal.text, typeLabel(design, type));
}

} // namespace clockmaker
