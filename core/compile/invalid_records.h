#pragma once

#include "core/compile/values.h"

namespace clockmaker {

/// One of a sheet's validity rules, compiled.
struct ValidityCheck {
    int table = 0;
    engine::Query holds; ///< Takes a record.
    QString cause;       ///< What to say when it does not hold.
};

/// A record that breaks one of its sheet's validity rules, or a card that cannot be dealt.
struct InvalidRecord {
    int table = 0;
    engine::Value record = 0;
    QString message; ///< Names the record, then gives the rule's message.
};

/// It compiles nothing, so a game can use it.
QList<InvalidRecord> findInvalidRecords(const ValueContext& words, const QList<ValidityCheck>& checks);

} // namespace clockmaker
