#pragma once

#include "core/wording/wording.h"

#include <QSet>

namespace clockmaker::print {

/// Where the locals and parameters of a flow are written and read, by name.
class LocalUses {
public:
    struct Write {
        const Step* step = nullptr;
        const Effect* effect = nullptr; ///< Null where the step's rows give the value.
        const Row* row = nullptr;       ///< That has the effect, if one does.
    };

    LocalUses() = default;
    explicit LocalUses(const Flow& flow);

    /// The names that are written, in the flow's order. They include variables and bare columns.
    const QStringList& written() const { return m_written; }
    QList<Write> writesOf(const QString& name) const { return m_writes.value(name); }
    /// The steps that read it, other than to weigh a choice that the player makes.
    QSet<StepId> readersOf(const QString& name) const { return m_readers.value(name); }

private:
    void findReaders(const Flow& flow);

    QStringList m_written;
    QHash<QString, QList<Write>> m_writes;
    QHash<QString, QSet<StepId>> m_readers;
};

/// The variables and columns that a step changes at once, by name.
QSet<QString> namesChangedBy(const Step& step);
/// The flow itself, and all that it runs at any remove.
QList<const Flow*> flowsRunBy(const Flow& flow, const Wording& words);

} // namespace clockmaker::print
