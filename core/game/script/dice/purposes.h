#pragma once

#include "core/game/script/dice/dice_uses.h"

/// What dice are for, in the designer's words where there are any.
namespace clockmaker::game {

WrittenPurpose phrasePurpose(const QString& phrase);
WrittenPurpose actionPurpose(const QString& action);
/// None if the name is empty.
WrittenPurpose resultPurpose(const QString& name);

/// "the number of shells", for a variable, a column or a parameter.
QString nounOfValue(const QString& words, bool isNumber);
QString nounOfTarget(const Wording& words, const QString& target);
/// An expression for the record that `target` is a column of. Otherwise empty.
QString ownerOfTarget(const Wording& words, const QString& target);

/// For dice that give `target` its value.
WrittenPurpose settingPurpose(const Wording& words, const QString& target);
/// For dice that decide whether a jump is taken, an effect is done, or a row is obeyed.
WrittenPurpose jumpPurpose(const Wording& words, const Jump& jump);
WrittenPurpose effectPurpose(const Wording& words, const Effect& effect);
WrittenPurpose rowPurpose(const Wording& words, const Step& step, const Row& row);

/// The title of the step that a jump leads to, or the label of its row. May be empty.
QString titleOfTarget(const Wording& words, const Target& target);

} // namespace clockmaker::game
