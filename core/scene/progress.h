#pragma once

#include "core/scene/mark.h"
#include "core/scene/move.h"

#include <optional>

namespace clockmaker::scene {

/// The clock that is advanced next.
struct Turn {
    std::string word; ///< "Move", or the calendar's "Spring 1704".
    engine::Value number = 0;
    Offer next;
    std::vector<Offer> otherClocks; ///< For each of the others that is running.
    bool isRunning = false;         ///< Whether its own condition allows `next`.
    bool canEnd = false;            ///< No clock is advanced while anything is asked.

    bool operator==(const Turn&) const = default;
};

/// One open place in the rules.
struct Trail {
    enum class Status { Asking, Ready, Waiting, Paused };

    struct Countdown {
        engine::Value gone = 0;
        engine::Value total = 0;
        std::string words; ///< "3 of 5 gone".

        bool operator==(const Countdown&) const = default;
    };

    engine::TrailId id{};
    std::string name;
    Status status = Status::Ready;
    Mark mark{};             ///< Of its step, unless that is secret.
    std::string place{};     ///< That step, in words.
    std::string order{};     ///< The standing order of a trail that waits.
    std::string condition{}; ///< What it needs or waits for.
    std::optional<Countdown> countdown{};
    /// One for each event that it waits for. It has a key if that key reports the event for this trail.
    std::vector<Offer> reports{};

    bool operator==(const Trail&) const = default;
};

/// The letter of one of the design's events.
struct EventKey {
    std::string key;
    std::optional<Report> report{}; ///< Nothing if no trail is waiting for the event.
    std::string refusal{};          ///< What to say then.

    bool operator==(const EventKey&) const = default;
};

/// Where the game stands: its turn, its trails, and the actions that can be taken.
struct Progress {
    Turn turn;
    std::vector<engine::TrailId> openTrails; ///< Oldest first.
    engine::TrailId chosen{};                ///< The trail that the card shows. It may have ended.
    std::vector<Trail> trails;               ///< The open ones; of very many, those around the chosen one.
    bool listsTrails = false;                ///< False if the card says all that a list of them would.
    bool canStartTrail = false;
    std::vector<EventKey> eventKeys;
    /// Those that can be taken now. Each has a number as its key, which it keeps for the whole game.
    std::vector<Offer> actions;
    engine::Value highestActionKey = 0;

    bool operator==(const Progress&) const = default;
};

} // namespace clockmaker::scene
