#pragma once

#include "core/game/narration/passage.h"
#include "core/game/position.h"
#include "core/scene/mark.h"

/// The chips and the few words by which steps and passages are known in play.
namespace clockmaker::game {

scene::Mark markFor(StepKind kind, const QString& label);
scene::Mark markFor(const Passage& passage);

/// The first sentence, cut short with an ellipsis if it is long.
QString openingWords(const QString& text);

/// Whether `text` begins with the whole words of `heading`, whatever their case or its closing mark.
bool opensWith(const QString& text, const QString& heading);

/// Where `text` begins with `heading`, its first sentence moves to the heading. Returns whether it did.
bool sayHeadingOnce(QString& heading, QString& text);

/// A step's title, or else its opening words.
QString stepHeading(const Position& position, const Place& place);
/// The passage's headline, unless that is only the number of its step.
QString passageHeading(const Position& position, const Passage& passage);

/// Whether it is of a step with no title, text or label, which can be headed only by its number.
bool hasOnlyNumber(const Position& position, const Passage& passage);

} // namespace clockmaker::game
