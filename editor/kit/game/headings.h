#pragma once

#include "core/game/narration/passage.h"
#include "core/model/design.h"

/// What Play calls a step. One that has no title goes by its opening words.
namespace clockmaker {

/// The first sentence, cut short with an ellipsis if it is long.
QString openingWords(const QString& text);

/// Whether `text` begins with the whole words of `heading`, whatever their case or its closing mark.
bool opensWith(const QString& text, const QString& heading);

QString stepHeading(const Design& design, const Place& place);
/// The passage's headline, unless that is only the number of its step.
QString passageHeading(const Design& design, const game::Passage& passage);

} // namespace clockmaker
