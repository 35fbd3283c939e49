#pragma once

#include "core/scene/form.h"
#include "core/scene/scene.h"

#include <QTextStream>

namespace clockmaker {

/// Writes what a scene asks and offers as lines of text. The results are the transcript's business.
class ScenePrinter {
public:
    explicit ScenePrinter(QTextStream& out) : m_out(out) {}

    /// The place, the heading, the dice's call and table, and the prompt's offers.
    void printRequest(const scene::Scene& shown) const;
    /// While nothing is asked: each trail with what it waits for and its standing order, and then the offers.
    void printWaysOn(const scene::Scene& shown, const std::vector<scene::Offer>& offers) const;
    void printOffers(const std::vector<scene::Offer>& offers) const;
    void printChoices(const scene::Form::Field& field) const;
    void printLine(const QString& words, int indent = 0) const;

private:
    void printDice(const scene::DiceCall& dice) const;

    QTextStream& m_out;
};

/// What may be typed, for the line on which it is typed.
QString inputHint(const scene::Prompt& prompt, bool listsOffers);
QString inputHint(const scene::Form::Field& field);

} // namespace clockmaker
