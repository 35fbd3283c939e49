#pragma once

#include "core/compile/compiled_design.h"

#include <QJsonValue>

/// What the writer and the reader of snapshots share.
namespace clockmaker::game {

/// Equal only for programs in which every address, slot and index means the same.
QString fingerprintOf(const CompiledDesign& compiled);

/// Names a type by stable id.
QString typeKey(const Symbols& symbols, Type type);

/// The types of a question's parameters, and then that of its answer.
QList<Type> typesOf(const QuestionSymbol& question);
QString typesKey(const Symbols& symbols, const QList<Type>& types);

/// A parameter's or local's id, or its name if the design only implies it.
QString localKey(const ValueSymbol& local);

/// A routine by stable id: a flow's, a clock's for its turn sequence, "opening" or "landed".
QString routineKey(const CompiledDesign& compiled, std::int32_t routine);

/// A hash of a step's code from its first instruction to a later one, ignoring names and numbers. Where it is
/// equal, a frame that has run that far holds the same working values.
QString shapeOf(const engine::Program& program, engine::Address first, engine::Address last);

/// The table of the candidates and marked records of a flow's frame at this address, or -1 if it has none.
int siftedTableAt(const engine::Program& program, const FlowSymbol& flow, engine::Address address);

template <class IdType = ItemId>
IdType idIn(const QJsonValue& json)
{
    return {static_cast<std::uint32_t>(json.toInteger())};
}

inline QJsonValue rawJson(engine::Value value)
{
    return value == engine::none ? QJsonValue() : QJsonValue(qint64{value});
}

} // namespace clockmaker::game
