#pragma once

#include "core/game/snapshot/snapshot.h"

#include <QJsonArray>

namespace clockmaker::game {

/// Restores a snapshot's variables, sheets and decks into a new position, and maps the values in its frames
/// to the new design.
class ValueRestorer {
public:
    explicit ValueRestorer(Restored& restored);

    void restore(const QJsonObject& root, bool sameProgram);

    /// A stored value in terms of the new design, or nothing if it no longer exists there.
    std::optional<engine::Value> valueOf(Type type, const QJsonValue& stored);
    /// The symbol that a stored [key, title, type, value] belongs to, if it is still of that type.
    const ValueSymbol* symbolFor(const QList<ValueSymbol>& symbols, const QJsonArray& stored) const;

private:
    void restoreMadeTexts(const QJsonArray& stored);
    int tableFor(const QJsonObject& stored) const;
    void matchRecords(int table, const QJsonObject& stored);
    void matchPairs(int table, const QJsonObject& stored);
    void restoreColumns(int table, const QJsonObject& stored);
    void restoreOrder(int table, const QJsonArray& stored);
    void restorePending(const QJsonArray& stored);
    void restoreAnswer(const QJsonArray& stored);
    void restorePiles(int table, const QJsonObject& piles);
    void restoreStackedCards(int table, const QJsonArray& stored);

    Position& m_position;
    engine::State& m_state;
    QStringList& m_stranded;
    QList<QList<engine::Value>> m_records; ///< For each table: where each stored record now is, or none.
};

} // namespace clockmaker::game
