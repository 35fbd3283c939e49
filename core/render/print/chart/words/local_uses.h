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

/// What some steps can change while they are being followed.
struct PossibleChanges {
    QSet<QString> names;   ///< Of variables and columns.
    bool records = false;  ///< Which records the sheets have.
    bool anything = false; ///< A trail waits, or goes on after pending changes have taken effect.

    void add(const Step& step);
};

bool runsAnyFlow(const Step& step);
/// Whether no trail from the flow's start reaches any of `others` without passing through `first`.
bool comesBefore(const Flow& flow, const Step& first, const QSet<StepId>& others);
/// The flow itself, and all that it runs at any remove.
QList<const Flow*> flowsRunBy(const Flow& flow, const Wording& words);

} // namespace clockmaker::print
