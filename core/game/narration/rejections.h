#pragma once

#include "core/game/narration/sieve.h"

#include <functional>

namespace clockmaker::game {

/// The records that a search has tried and that did not pass its filter.
class Rejections {
public:
    explicit Rejections(const Sifting& search);

    /// How many records it tried, with those that passed.
    qsizetype tried() const { return m_tried; }
    /// "8 spaces", or after earlier passes "6 spaces left".
    QString triedWords() const;
    /// One for each part of the filter that some of them failed.
    QList<Reason> reasons() const;
    /// For when none passed: "None of the 8 spaces has a base".
    QString noneWords() const;

private:
    /// The clause that a record failed, or -1 if that cannot be told.
    int clauseFailedBy(engine::Value record) const;

    Sifting m_search;
    QMap<int, QList<engine::Value>> m_byClause;
    qsizetype m_tried = 0;
    bool m_isLater = false; ///< Earlier passes have taken some records.
};

/// "Oriente, Habana and 3 more: `cause`". Only the first few are named, each by `nameOf` its position.
Reason lostReason(qsizetype count, const std::function<QString(qsizetype)>& nameOf, const QString& cause);

} // namespace clockmaker::game
