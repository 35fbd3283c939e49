#pragma once

#include "core/model/design.h"

#include <QHash>
#include <QSet>

/// Free names, labels and letters for new parts.
namespace clockmaker {

/// `wanted`, or that with the lowest number after it that makes it differ from all of `taken`.
QString uniqueName(const QString& wanted, const QStringList& taken, QChar separator = u'_');

/// Gives out names as uniqueName() does, in constant time, for when there are thousands.
class UniqueNames {
public:
    explicit UniqueNames(QChar separator, QSet<QString> taken = {})
        : m_separator(separator), m_taken(std::move(taken))
    {}

    void reserve(const QString& name) { m_taken << name; }
    QString take(const QString& wanted);

private:
    QChar m_separator;
    QSet<QString> m_taken;
    QHash<QString, int> m_repeats;
};

/// One more than the highest number that labels a step of the flow.
QString nextStepLabel(const Flow& flow);

/// a…z, aa, ab…
QString letterAt(qsizetype index);
/// The first letter that no row of the step has, from the number of its rows on.
QString nextRowLetter(const Step& step);

} // namespace clockmaker
