#pragma once

#include "core/game/snapshot/snapshot.h"

#include <QJsonArray>

namespace clockmaker::game {

/// Puts a snapshot's variables, sheets and decks into a new position, and finds the values of its frames
/// their new meaning.
class ValueRestorer {
public:
    explicit ValueRestorer(Restored& restored);

    void restore(const QJsonObject& root);

    /// What a stored value is in the new design, or nothing if it has no place there.
    std::optional<engine::Value> valueOf(Type type, const QJsonValue& stored);
    /// The symbol that a stored [key, title, type, value] belongs to, if it is still of that type.
    const ValueSymbol* symbolFor(const QList<ValueSymbol>& symbols, const QJsonArray& stored) const;

private:
    int tableFor(const QJsonObject& stored) const;
    void matchRecords(int table, const QJsonObject& stored);
    void matchPairs(int table, const QJsonObject& stored);
    void restoreColumns(int table, const QJsonObject& stored);
    void restoreAnswer(const QJsonArray& stored);
    void restorePiles(int table, const QJsonObject& piles);

    Position& m_position;
    engine::State& m_state;
    QStringList& m_stranded;
    QList<QList<engine::Value>> m_records; ///< For each table: where each stored record now is, or none.
};

} // namespace clockmaker::game
