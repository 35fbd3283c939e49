#pragma once

#include "core/dice/term.h"
#include "core/steps/roll.h"

#include <functional>

/// Words for dice and faces whose values are known, so that a game can make them as it goes. `passing` is a
/// RollRule's, and may be empty.
namespace clockmaker {

/// "each die at or under Rep passes"
QString passRule(dice::FaceTest::Comparison comparison, const QString& value);
/// "hitting on 1–2"
QString passingOn(const QString& faces, const QString& passing);
/// "2 pass", "1 passes", "2 dice hitting"
QString passesLabel(std::int64_t passes, const QString& passing = {});
/// The same for a number or a range in words: "1–2 pass".
QString passesLabel(const QString& passes, const QString& passing = {});

/// "4 or less"
QString facesPassing(const dice::FaceTest& test);
/// "Rep or less", "more than Rep"
QString facesPassing(dice::FaceTest::Comparison comparison, const QString& value);

/// How dice are rerolled, exploded and kept, in the order that they are: "keeping the highest 3".
QStringList throwingOptions(const dice::Term& term,
                            const std::function<QString(const dice::FaceTest&)>& facesOfTest);

/// "1–3, 5, 7+"
QString rangesLabel(const QList<FaceRange>& ranges);
/// A range of the margins of an opposed roll: "Attacker by 1–2". Empty if each side wins in some
/// of it, or if it takes in a tie and only some of the wins.
QString marginWords(FaceRange range, const QString& first, const QString& second);

} // namespace clockmaker
