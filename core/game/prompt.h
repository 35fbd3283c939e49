#pragma once

#include "core/dice/generator.h"
#include "core/game/journal/entry.h"
#include "core/game/position.h"

namespace clockmaker::game {

/// The pending request as it is shown to the player, in both the window and the terminal.
struct Prompt {
    enum class Kind {
        Dice,   ///< `term` is to be thrown.
        Draw,   ///< A random one of the options. The player may enter what came up on the table.
        Choice, ///< The player picks one of the options.
        YesOrNo,
        Number,
        Words,
        Nothing, ///< Every trail waits, or the game is over.
    };

    struct Option {
        engine::Value value = 0;
        QString label;
        engine::Value key = 0; ///< The number that picks it, which stays as other options come and go.
        bool needsConfirming = false;
    };

    Kind kind = Kind::Nothing;
    QString question; ///< Empty where the step's own text asks it.
    QString action;   ///< For dice and draws: "Roll 2D6", "Draw a card".
    dice::Term term;
    QList<Option> options;
    engine::Value highestKey = 0;      ///< Of all that could be options, now or at another time.
    std::optional<std::int64_t> least; ///< The range of a number.
    std::optional<std::int64_t> most;
};

/// `questionText` is from Narrator::requestWords().
Prompt promptOf(const Position& position, const QString& questionText = {});

/// The labelled row whose percentage the pending request is for, or null. The prompt names it.
const Row* rowOfOwnChance(const Position& position);

/// "Which of these is nearest?"
QString judgedQuestion(const SiteInfo& site);

/// The dice of a roll, and a D100 for a chance.
dice::Term termOf(const engine::Request& request);

QString facesText(std::span<const std::int64_t> faces, const QString& separator);

/// "2D6", "D10", "D66".
QString diceName(const dice::Term& term);

/// These answer the pending request, which must want an answer. Game::play() checks them.
Answer answerWith(const Position& position, engine::Value value);
/// `value` is that of one of the prompt's options.
Answer answerWithOption(const Position& position, engine::Value value);
/// `faces` are all the dice that the prompt's term needs.
Answer answerWithDice(const Position& position, const QList<std::int64_t>& faces);
/// By the dice and the assumed odds. It uses the generator exactly as engine::assumedAnswer() does, so a
/// simulated run can be played again.
Answer assumedAnswer(const Position& position, dice::Generator& generator, Answer::Giver giver);

/// Parses what the player typed: an option's key or label, yes or no, a number, text, dice, or = and their
/// total.
Result<Answer> readAnswer(const Position& position, const QString& typed);

} // namespace clockmaker::game
