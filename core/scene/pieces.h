#pragma once

#include "core/scene/move.h"

#include <optional>

namespace clockmaker::scene {

/// What a counter or a column holds, and so how it is corrected.
struct ValueColumn {
    enum class Kind {
        YesNo,
        Number,
        OneOf,
        Text,
        Place, ///< A record's place in its sheet's order. SetValue does not change it.
        Pile,  ///< A card's copies in the pile `index`. Nor this.
    };
    struct Choice {
        std::string label;
        std::string value;

        bool operator==(const Choice&) const = default;
    };

    std::string title;
    Kind kind = Kind::Text;
    int index = 0;                 ///< For SetValue.
    std::vector<Choice> choices{}; ///< For OneOf. Too many to offer make it Text.

    bool operator==(const ValueColumn&) const = default;
};

/// The value of a counter or a cell.
struct PieceValue {
    std::string text;                     ///< "3", or "3 → 6" while a change is pending.
    std::string written{};                ///< As SetValue takes it.
    std::optional<std::int64_t> number{}; ///< Of a number; or 1 for yes and 0 for no.
    bool isBlank = false;                 ///< It is none, or an empty text.
    bool isPending = false;
    bool isUnseen = false;  ///< Hidden, or a face-down card. It cannot be corrected.
    bool isChanged = false; ///< By the last move.

    bool operator==(const PieceValue&) const = default;
};

/// A variable.
struct Counter {
    ValueColumn column;
    PieceValue value;
    std::string remark{};              ///< "Began with 2"
    std::vector<std::int64_t> boxes{}; ///< Every number of a short range, to be drawn as a track.

    bool operator==(const Counter&) const = default;
};

/// A sheet as a table.
struct Roster {
    struct Row {
        engine::Value record = 0;
        std::string key; ///< What picks it on the card.
        std::string name;
        std::vector<PieceValue> cells{}; ///< One for each column.
        bool isOut = false;
        bool isActing = false;
        bool isNew = false; ///< The last move added it.

        bool operator==(const Row&) const = default;
    };

    std::vector<ValueColumn> columns; ///< Those that matter most come first; a view shows as many as fit.
    std::vector<Row> rows;
    std::string beyond{}; ///< Says how many records are left out, if any are.

    bool operator==(const Roster&) const = default;
};

/// A short sheet in which only the order changes.
struct Track {
    struct Box {
        engine::Value record = 0;
        std::string name;
        bool isActing = false;
        bool isChanged = false;

        bool operator==(const Box&) const = default;
    };

    std::vector<Box> boxes; ///< From the first place on.

    bool operator==(const Track&) const = default;
};

/// A deck. One that is dealt in secret has no piles.
struct Piles {
    struct Pile {
        std::string name;
        std::int64_t count = 0;
        bool isFaceDown = false;
        std::string top{};     ///< What is known of the top card: its name, or what its back shows.
        std::string picture{}; ///< The name of the design's picture for the side that shows.

        bool operator==(const Pile&) const = default;
    };

    std::vector<Pile> piles;

    bool operator==(const Piles&) const = default;
};

/// A sheet of links with its spaces. Lengths are the pixels of its picture.
struct GameMap {
    struct Space {
        engine::Value record = 0;
        std::string name;
        double x = 0;
        double y = 0;
        std::string caption{}; ///< Its unusual values: "Troops 4 · Population 5".
        std::string brief{};   ///< For a small map: "T4".
        bool isActing = false;

        bool operator==(const Space&) const = default;
    };
    struct Link {
        int first = 0; ///< Positions in `spaces`.
        int second = 0;
        std::string label{}; ///< Its cost.
        bool isDashed = false;

        bool operator==(const Link&) const = default;
    };

    int spacesTable = 0;
    std::vector<Space> spaces{};
    std::vector<Link> links{};
    std::string picture{};     ///< The name of one of the design's.
    std::string legend{};      ///< Of the links.
    std::string briefLegend{}; ///< Of the letters in Space::brief.

    bool operator==(const GameMap&) const = default;
};

/// A sheet or a deck, as it lies beside the card.
struct Piece {
    int table = 0;
    std::string key; ///< Stays the same from game to game.
    std::string title;
    std::string remark{};      ///< "4 of 5"
    bool startsFolded = false; ///< It is mostly for looking things up in.
    std::variant<Roster, Track, Piles, GameMap> body{};

    bool operator==(const Piece&) const = default;
};

/// The counters, rosters, decks, tracks and maps.
struct Pieces {
    std::vector<Counter> counters;
    std::vector<Piece> sheets; ///< Those that matter most come first.

    bool operator==(const Pieces&) const = default;
};

} // namespace clockmaker::scene
