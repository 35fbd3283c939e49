#pragma once

#include "core/render/print/chart/words/known_values.h"
#include "core/render/print/chart/words/step_words.h"

namespace clockmaker::print {

/// How a step finds its row, in few words.
struct RuleWords {
    StyledText title{}; ///< Of a loop.
    QString badge{};
    QStringList sentences{};
    QStringList explanations{};
    QList<ItemWords> items{};
    QStringList columns{};
};

RuleWords ruleWordsOf(const KnownValues& known, const Step& step);

} // namespace clockmaker::print
