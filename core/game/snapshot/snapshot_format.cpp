#include "core/game/snapshot/snapshot_format.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

/// FNV-1a over whole words. Qt's own hashes differ between versions and processors.
struct Fingerprint {
    std::uint64_t hash = 0xCBF29CE484222325U;

    void add(std::int64_t value)
    {
        hash = (hash ^ static_cast<std::uint64_t>(value) ^ (hash >> 32U)) * 0x100000001B3U;
    }
    void add(const QStringList& texts)
    {
        for (const QString& text : texts) {
            add(text.size());
            for (const QChar character : text)
                add(character.unicode());
        }
    }
};

} // namespace

QString fingerprintOf(const CompiledDesign& compiled)
{
    Fingerprint print;
    for (const engine::Instruction& instruction : compiled.program.code) {
        print.add((std::int64_t{instruction.a} * 256) + static_cast<int>(instruction.op));
        print.add(instruction.b);
        print.add(instruction.c);
    }
    for (const engine::Routine& routine : compiled.program.routines) {
        print.add(routine.entry);
        print.add(std::ssize(routine.initialValues));
    }
    print.add(compiled.symbols.texts);
    for (const ListSymbol& list : compiled.symbols.lists)
        print.add(list.names);
    for (const TableSymbol& table : compiled.symbols.tables) {
        for (const ItemId record : table.records + table.links)
            print.add(record.value);
    }
    for (const TextPattern& pattern : compiled.symbols.patterns)
        print.add(pattern.words + QStringList{typesKey(compiled.symbols, pattern.types)});
    return QString::number(print.hash, 16);
}

QString typeKey(const Symbols& symbols, Type type)
{
    switch (type.kind) {
    case Type::Kind::Number: return QStringLiteral("number");
    case Type::Kind::YesNo: return QStringLiteral("yes-no");
    case Type::Kind::Text: return QStringLiteral("text");
    case Type::Kind::Name: return QStringLiteral("name");
    case Type::Kind::Record: return QStringLiteral("record %1").arg(symbols.tables[type.index].id.value);
    default: return {};
    }
}

QList<Type> typesOf(const QuestionSymbol& question)
{
    QList<Type> types;
    for (const ValueSymbol& parameter : question.parameters)
        types << parameter.type;
    return types << question.type;
}

QString typesKey(const Symbols& symbols, const QList<Type>& types)
{
    QStringList keys;
    for (const Type type : types)
        keys << typeKey(symbols, type);
    return keys.join(u',');
}

QString localKey(const ValueSymbol& local)
{
    return local.id ? QString::number(local.id.value) : u'.' + local.name;
}

QString routineKey(const CompiledDesign& compiled, std::int32_t routine)
{
    if (routine < compiled.symbols.flows.size())
        return QString::number(compiled.symbols.flows[routine].id.value);
    for (qsizetype clock = 0; clock < std::ssize(compiled.program.clocks); ++clock) {
        if (compiled.program.clocks[clock].sequence == routine)
            return QString::number(compiled.symbols.clocks[clock].id.value);
    }
    if (routine == compiled.program.afterLanding)
        return QStringLiteral("landed");
    return routine == compiled.program.opening ? QStringLiteral("opening") : QString();
}

/// They are those that the step's next DrawLot or ForgetCandidates ends, and that the Consider before that
/// has gathered. A Consider is followed by the jump back to its NextRecord.
int siftedTableAt(const engine::Program& program, const FlowSymbol& flow, engine::Address address)
{
    using engine::Op;
    engine::Address top = 0;
    auto end = static_cast<engine::Address>(program.code.size());
    for (const engine::Address each : flow.steps) {
        if (each <= address)
            top = std::max(top, each);
        else
            end = std::min(end, each);
    }
    int table = -1;
    for (engine::Address at = top; at < end; ++at) {
        const Op op = program.code[at].op;
        if (op == Op::Consider && program.code[at + 1].op == Op::Jump)
            table = program.code[program.code[at + 1].a].c;
        else if (at >= address && (op == Op::DrawLot || op == Op::ForgetCandidates))
            return table;
    }
    return -1;
}

QString shapeOf(const engine::Program& program, engine::Address first, engine::Address last)
{
    if (first < 0 || last < first || last >= std::ssize(program.code))
        return {};
    Fingerprint print;
    for (engine::Address address = first; address <= last; ++address)
        print.add(static_cast<int>(program.code[address].op));
    return QString::number(print.hash, 16);
}

} // namespace clockmaker::game
