#pragma once

#include "core/model/design.h"

/// Records as a project stores them: JSON with the keys of the schema, with ids and without defaults.
/// The readers throw sql::Fault at a key or a value that they do not know, rather than drop it.
namespace clockmaker {

/// Throws if an id is so high that new ids might overflow and collide with existing parts.
std::uint32_t checkedId(std::int64_t stored);

QByteArray jsonOf(const Design& design);
QByteArray jsonOf(const Step& step);
QByteArray jsonOf(const QList<StepId>& order);

/// Its lastId is that of its highest id.
Design designFromJson(const QByteArray& json);
/// Raises `lastId` to the step's highest id.
Step stepFromJson(const QByteArray& json, std::uint32_t& lastId);
QList<StepId> orderFromJson(const QByteArray& json);

} // namespace clockmaker
