#pragma once

#include "core/base/result.h"
#include "core/dice/term.h"

#include <QList>

namespace clockmaker::game {

/// Takes real dice from the keyboard. A die is finished as soon as no further key could belong to it, so one
/// of up to ten sides takes one key, and a D100 two. 0 is ten, 00 is a hundred, and a Fudge die takes + and
/// -.
class DiceEntry {
public:
    explicit DiceEntry(dice::Term term = {}) : m_term(std::move(term)) {}

    /// Refuses a key that gives no face of the die, and restarts that die.
    Failure press(QChar key);
    /// Takes the keys so far as the whole die: the 1 of a D20.
    Failure finishDie();
    /// Undoes the last key, or the last die.
    void takeBack();

    const dice::Term& term() const { return m_term; }
    const QList<std::int64_t>& faces() const { return m_faces; }
    /// The keys of a die that is not finished.
    const QString& pending() const { return m_pending; }
    bool isComplete() const;

    /// How to type this die: "1 to 10; a 0 counts as ten".
    QString hint() const;

private:
    bool couldGoOn() const;

    dice::Term m_term;
    QList<std::int64_t> m_faces;
    QString m_pending;
};

/// The face meant by a number read off one real die of the term.
Result<std::int64_t> readFace(const dice::Term& term, std::int64_t typed);

/// All the dice of a term from one line: "3 5", "3,5" or "35".
Result<QList<std::int64_t>> readDice(const dice::Term& term, const QString& line);

} // namespace clockmaker::game
