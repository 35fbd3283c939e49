#pragma once

#include "core/scene/mark.h"
#include "core/scene/roll_table.h"

namespace clockmaker::scene {

/// Something that the last move brought about. No text of it repeats another, and any may be empty.
struct Result {
    enum class Rank {
        Aside, ///< What led to an order, such as a roll on the way. It is left out when room is short.
        Order,
        Latest, ///< The one order, if any, that stands out.
    };

    Rank rank = Rank::Order;
    Mark mark{};
    std::string who{};     ///< The record, or else the trail, that it is for.
    std::string heading{}; ///< The row's label, or the step's title.
    std::string words{};   ///< The designer's text; or, for want of one, what was found and changed.
    std::string remark{};  ///< Its place in a loop, its dice, and the changes that go with its words.
    std::string sieve{};   ///< How a search came to its record.
    std::string picture{}; ///< The bytes of an image file.
    std::string times{};   ///< "3 times", for the same result several times running.

    bool operator==(const Result&) const = default;
};

/// The results of the last move, and then what is asked.
struct Card {
    /// The band across the top.
    struct Header {
        Mark mark{};
        std::string title{}; ///< The step's, if the card is headed by a question instead.
        std::string whose{}; ///< The trail or the flow.
        std::string badge{}; ///< The dice, or the kind of step.
        std::string badgeIcon{};

        bool operator==(const Header&) const = default;
    };

    Header header;
    std::string omitted;         ///< Says that the journal has more results.
    std::vector<Result> results; ///< In the order that they happened.

    std::string subject; ///< The record that the request is about.
    std::string glance;  ///< Its values, in a line.
    std::string place;   ///< In the loops around the step: "Flak 1 of 3 › shell 2 of 3".
    std::string heading; ///< Empty when the results are all there is.
    std::string text;
    std::string question; ///< What is wanted, unless the heading or `dice` says so.
    std::string picture;  ///< The bytes of an image file.
    std::optional<DiceCall> dice;

    bool operator==(const Card&) const = default;
};

} // namespace clockmaker::scene
