#pragma once

#include "core/dice/term.h"

#include <string>

namespace clockmaker::scene {

/// Takes real dice from the keyboard. A die is finished as soon as no further key could belong to it, so one
/// of up to ten sides takes one key, and a D100 two. 0 is ten, 00 is a hundred, and a Fudge die takes + and
/// -.
class DiceEntry {
public:
    /// What was typed for a die that has no such face. That die begins again.
    using Misread = std::optional<std::string>;

    explicit DiceEntry(dice::Term term = {}) : m_term(std::move(term)) {}

    Misread press(char key);
    /// Takes the keys so far as the whole die: the 1 of a D20.
    Misread finishDie();
    /// Undoes the last key, or the last die.
    void takeBack();

    const dice::Term& term() const { return m_term; }
    const std::vector<std::int64_t>& faces() const { return m_faces; }
    /// The keys of a die that is not finished.
    const std::string& pending() const { return m_pending; }
    bool isBegun() const { return !m_faces.empty() || !m_pending.empty(); }
    bool isComplete() const;

private:
    bool couldGoOn() const;

    dice::Term m_term;
    std::vector<std::int64_t> m_faces;
    std::string m_pending;
};

/// Whether its faces are plus, minus and blank.
bool isFudge(const dice::Term& term);

/// The whole of `text` as a number.
std::optional<std::int64_t> numberIn(std::string_view text);

} // namespace clockmaker::scene
