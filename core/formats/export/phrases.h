#pragma once

#include "core/wording/wording.h"

#include <QHash>
#include <QRegularExpression>

namespace clockmaker::exporting {

/// One jump of a row, with what must pass or hold first.
struct Lead {
    Target to;
    QString label;   ///< Of the target: "3f".
    QString proviso; ///< "after 3 moves". May be empty.
};

/// The words of one flow that every format needs, as plain text. It must not outlive the design or the flow.
class Phrases {
public:
    Phrases(const Design& design, const Flow& flow);

    const Wording& wording() const { return m_wording; }
    /// Null when the jump is broken.
    const Step* stepOf(const Target& target) const { return m_steps.value(target.step); }

    /// Dice in it are written as dice: "2d6 wolves".
    QString text(const Text& text) const;
    /// The step's text, effects, rule and modifiers, a paragraph each.
    QStringList opening(const Step& step) const;
    /// The row's text, or else its label, and then its effects.
    QString result(const Row& row) const;
    QList<Lead> leads(const Step& step, const Row& row) const;
    /// "After 3 moves, go to 4 and 5." Empty when the row's own text says as much.
    QString exit(const Step& step, const Row& row) const;

private:
    Wording m_wording;
    QHash<StepId, const Step*> m_steps;
};

/// `words`, with each character that `special` matches written as `lead`, its decimal code and a semicolon.
QString withCharacterCodes(const QString& words, const QRegularExpression& special, const QString& lead);

/// A Roll step as lines of cells under a header. `faces` spells them.
QList<QStringList> cellsOfRoll(const Phrases& phrases, const Step& step, QString (*faces)(const Faces&));

/// Every sheet and deck as a title, and lines of cells under a header.
QList<std::pair<QString, QList<QStringList>>> cellsOfSheets(const Design& design);

} // namespace clockmaker::exporting
