// The effects that add, remove and move records.

#include "core/base/tr.h"
#include "core/compile/lowering/effect_compiler.h"

namespace clockmaker::lowering {

bool EffectCompiler::isPlainSheet(int table, const QString& source)
{
    const Sheet* sheet = sheetAt(m_compilation.design(), table);
    const bool isPlain = sheet && sheet->kind == Sheet::Kind::Plain;
    if (!isPlain)
        m_compilation.report(Code::WrongType, Tr::tr("Only a plain sheet can gain or lose records."), source);
    return isPlain;
}

void EffectCompiler::operation(const AddRecord& addition)
{
    const int table = m_compilation.findSheet(addition.sheet);
    if (table < 0 || !isPlainSheet(table, addition.sheet.text))
        return;
    // The values come first, so that they see the sheet without the new record.
    const int first = m_emitter.depth();
    QList<Storage> columns;
    for (const Argument& cell : addition.values) {
        const std::optional<Storage> column = m_expressions.columnNamed(table, cell.name);
        m_expressions.valueFor(column, cell.value.text);
        columns << column.value_or(Storage{});
    }
    if (!addition.name.isEmpty()) {
        m_expressions.textAsValue(addition.name);
        columns << Storage{Storage::Kind::Cell, table, {.slot = engine::RecordTable::NameText}};
    }
    m_emitter.add(Op::AddRecord, table);
    const int record = m_emitter.depth() - 1;
    for (int index = 0; index < columns.size(); ++index) {
        m_emitter.add(Op::LoadSlot, record);
        m_emitter.add(Op::LoadSlot, first + index);
        m_emitter.store(columns[index]);
    }
    if (const auto local =
            m_expressions.storageNamed(addition.as.text, recordType(table), addition.as.text)) {
        m_emitter.add(Op::LoadSlot, record);
        m_emitter.store(*local);
    }
    m_emitter.note({.kind = SiteInfo::Kind::RecordAdded, .type = recordType(table)},
                   {.values = 1, .dropped = record + 1 - first});
}

void EffectCompiler::operation(const RemoveRecord& removal)
{
    const Type type = m_expressions.value(removal.record.text, anyRecordType);
    if (type.kind == Type::Kind::Unknown ||
        !isPlainSheet(type.kind == Type::Kind::Record ? type.index : -1, removal.record.text))
        return;
    m_emitter.duplicate();
    m_emitter.add(Op::RemoveRecord, type.index);
    m_emitter.note({.kind = SiteInfo::Kind::RecordRemoved, .type = type}, {.values = 1, .dropped = 1});
}

void EffectCompiler::operation(const MoveRecord& move)
{
    const Type type = m_expressions.value(move.record.text, anyRecordType);
    const int record = m_emitter.depth() - 1;
    const bool isTracked =
        type.kind == Type::Kind::Record && m_compilation.program().tables[type.index].isOrdered;
    const bool narrates = isTracked && m_compilation.gives(Detail::Narration);
    const auto pushPlace = [&] {
        m_emitter.add(Op::LoadSlot, record);
        m_emitter.add(Op::PlaceOf, type.index);
    };
    if (narrates) {
        pushPlace();
        m_emitter.add(Op::LoadSlot, record);
    }
    m_expressions.valueOr(move.place, numberType, 1);
    if (!isTracked) {
        if (type.kind != Type::Kind::Unknown)
            m_compilation.report(
                Code::WrongType,
                Tr::tr("“%1” cannot be moved, as it is not on a sheet that is kept in order.")
                    .arg(move.record.text),
                move.record.text);
        return;
    }
    m_emitter.add(Op::MoveRecord, type.index);
    if (!narrates)
        return;
    pushPlace();
    //: A record's position in a row or on a track.
    m_emitter.note(
        {.kind = SiteInfo::Kind::Changed, .source = Tr::tr("Place"), .type = numberType, .index = type.index},
        {.values = 3, .dropped = 3});
}

} // namespace clockmaker::lowering
