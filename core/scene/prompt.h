#pragma once

#include "core/dice/term.h"
#include "core/scene/move.h"

#include <optional>

namespace clockmaker::scene {

/// The answers that the card takes.
struct Prompt {
    enum class Kind {
        Idle, ///< Nothing is asked. `main` goes on, or the offers are the ways on for a paused trail.
        Dice,
        Draw,    ///< `main` draws, and the offers are what may have come up on the table.
        Choice,  ///< One of the offers.
        List,    ///< The offers are lines, of which the first that is true is wanted, and then "none".
        YesOrNo, ///< `yes` or `no`.
        Number,
        Words,
    };

    /// The one filled button.
    struct Main {
        Offer offer;
        std::string icon;
        bool takesSpace = true; ///< Enter always presses it.

        bool operator==(const Main&) const = default;
    };

    /// The totals that may be given in place of the dice.
    struct Totals {
        engine::Value least = 0;
        engine::Value most = 0;

        bool operator==(const Totals&) const = default;
    };

    /// What a Keypad says. %1 stands for what was typed, or for an offer's label.
    struct Replies {
        std::string wanted;     ///< After a key that answers nothing.
        std::string notOffered; ///< After a number that is no face or no offer's key.
        std::string noSuchTotal;
        std::string totalWanted;
        std::string unfinished; ///< After a number that another digit could follow.
        std::string proposed;   ///< For an offer that has to be confirmed.

        bool operator==(const Replies&) const = default;
    };

    Kind kind = Kind::Idle;
    /// What is asked, where the step's own words do not ask it. The card is then headed by this.
    std::string heading{};
    std::optional<Main> main{};
    std::vector<Offer> offers{};
    std::vector<std::string> completions{}; ///< In place of offers that are too many: one is to be typed.
    /// The highest number that has been a key in this list, so that keys are typed alike as it shrinks.
    engine::Value highestKey = 0;
    std::optional<Offer> yes{}; ///< What the letters for yes and no do, with those letters as their keys.
    std::optional<Offer> no{};
    dice::Term term{};
    std::optional<Totals> totals{};
    /// Beside the main button: "or type your own die", and "1 to 6". For a typed answer, its placeholder.
    std::string aside{};
    std::string hint{};
    Replies replies{};

    bool operator==(const Prompt&) const = default;
};

} // namespace clockmaker::scene
