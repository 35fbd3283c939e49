#pragma once

#include "core/model/design.h"

/// Free names, labels and letters for new parts.
namespace clockmaker {

/// `wanted`, or that with the lowest number after it that makes it differ from all of `taken`.
QString uniqueName(const QString& wanted, const QStringList& taken, QChar separator = u'_');

/// One more than the highest number that labels a step of the flow.
QString nextStepLabel(const Flow& flow);

/// a…z, aa, ab…
QString letterAt(qsizetype index);
/// The first letter that no row of the step has, from the number of its rows on.
QString nextRowLetter(const Step& step);

} // namespace clockmaker
