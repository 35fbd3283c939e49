#pragma once

#include "core/render/print/chart/words/gist.h"
#include "core/render/print/chart/words/known_values.h"

namespace clockmaker::print {

struct BriefEffect {
    QString words; ///< "ammunition −1"
    QString rider; ///< What a text that gives the same order is apt to leave out: "pending", "at most 9".
    std::optional<Gist> gist{}; ///< What a text must say to give the same order. Nothing if no text can.
    Gist subject{};             ///< Of a statement that it makes true: "sight" for "the sight is broken".
    QStringList explanations{};

    QString whole() const;
    bool operator==(const BriefEffect& other) const { return words == other.words && rider == other.rider; }
};

/// Those that the player must carry out, apart from running flows. `words` are those of where they stand.
QList<BriefEffect> briefEffects(const KnownValues& known, const Wording& words, const QList<Effect>& effects);

/// `sentences`, and then whatever they leave unsaid of the effects, given that the player has also read
/// `label`.
QStringList withEffects(QStringList sentences, const QList<BriefEffect>& effects, const QString& label = {});
QStringList explanationsOf(const QList<BriefEffect>& effects);

/// "for each unit that is spent", "twice": how often an effect is done. Often empty.
QStringList repetitionOf(const Wording& words, const Effect& effect);

} // namespace clockmaker::print
