#pragma once

#include "core/scene/dice_entry.h"
#include "core/scene/prompt.h"

#include <chrono>

namespace clockmaker::scene {

struct Key {
    enum class Kind { Character, Enter, Space, Backspace };

    Kind kind = Kind::Character;
    std::string text{};               ///< A character, with a letter in upper case.
    std::chrono::milliseconds time{}; ///< When it was pressed, or zero if that is not known.
};

/// Turns keys into the moves that a prompt offers. A key that answers nothing makes no move, and is told what
/// is wanted.
class Keypad {
public:
    /// A key that is pressed again this soon was pressed before the next choice could be read.
    static constexpr std::chrono::milliseconds bounce{400};

    struct Reply {
        std::optional<Move> move{};
        std::string message{};
        bool isRefusal = false;
    };

    /// Forgets whatever has been typed.
    void setPrompt(Prompt prompt);
    const Prompt& prompt() const { return m_prompt; }

    /// Nothing for a key that is not the prompt's business, such as an event's letter.
    std::optional<Reply> press(const Key& key);
    /// For a click on one of the prompt's offers. One that has to be confirmed takes a second click.
    Reply choose(const Offer& offer);
    /// What the letter for yes or for no would do now, or null for any other key.
    const Offer* offerForLetter(const std::string& letter) const;

    const DiceEntry& dice() const { return m_dice; }
    bool takesTotal() const { return m_takesTotal; }
    /// The digits so far of a total or of an offer's key.
    const std::string& typed() const { return m_typed; }
    /// The offer that Enter would take.
    const std::optional<Offer>& proposed() const { return m_proposed; }

private:
    std::optional<Reply> pressForDice(const Key& key);
    std::optional<Reply> pressForTotal(const Key& key);
    std::optional<Reply> pressForOffer(const Key& key);
    Reply typeDigit(const Key& key);
    Reply takeTyped(const Key& key);
    Reply propose(const Offer& offer);
    Reply refuse(const std::string& pattern, const std::string& typed = {});
    const Offer* offerWithKey(const std::string& key) const;

    Prompt m_prompt;
    DiceEntry m_dice;
    bool m_takesTotal = false;
    std::string m_typed;
    std::optional<Offer> m_proposed;
    Key m_lastKey; ///< The last that made a move, under any prompt.
    std::string m_lastLabel;
};

} // namespace clockmaker::scene
