#pragma once

#include "core/render/print/chart/words/known_values.h"

namespace clockmaker::print {

/// In words. A longer one becomes a footnote.
inline constexpr qsizetype longestCondition = 12;

/// What makes a step take a row.
struct RowTest {
    const Row* row = nullptr;
    StyledText words{};
    QString footnote{};
    QString chance{};
    QStringList cells{};
    QString label{};        ///< Empty if `words` have made it needless.
    bool isCertain = false; ///< It is taken whenever it is reached.
};

/// For the rows that can be taken and are not left out.
QList<RowTest> rowTestsOf(const KnownValues& known, const Step& step);
/// The same for a step whose rows have conditions.
QList<RowTest> testsFromTheTop(const KnownValues& known, const Step& step);
/// What every row's condition compares with a name, if the rows then give only their names. Often empty.
QString subjectOfRows(const KnownValues& known, const Step& step);

/// With the values in the names of its sides put into words.
RollRule withSidesFilled(const Wording& words, RollRule roll);
/// The column of a grid that is always read, if what is known decides it.
std::optional<qsizetype> knownColumn(const Wording& words, const RollRule& roll);

} // namespace clockmaker::print
