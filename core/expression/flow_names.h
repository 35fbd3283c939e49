#pragma once

#include "core/expression/reference.h"
#include "core/model/design.h"
#include "core/steps/loops.h"

#include <QHash>

namespace clockmaker {

/// The subject, parameters and locals of a flow. The implied locals, which steps and texts name with `as` or
/// `=`, are found when first needed, since that reads the whole flow.
class FlowNames {
public:
    using LocalList = QList<std::shared_ptr<const Local>>;

    FlowNames(const Design& design, const Flow& flow);

    const Flow& flow() const { return m_flow; }
    const Loops& loops() const { return m_loops ? *m_loops : m_loops.emplace(m_flow); }
    /// Null if the flow has none.
    const std::shared_ptr<const Local>& subject() const { return m_subject; }
    /// Two steps may give one name to different types: each then has a local of its own.
    const LocalList& implied() const { return scanned().locals; }

    /// The nearest with this name: a parameter, a declared local, the subject, an implied local. Or null.
    std::shared_ptr<const Local> find(const QString& name) const;
    /// The parameter or local that an `as` or `=` gives a value of this type to, or null.
    std::shared_ptr<const Local> findReceiver(const QString& name, Type type) const;
    /// Whether the rows of some step read a column with this name from the record that the step finds.
    bool isLentInSomeRows(const QString& column) const;
    /// Whether a Roll step gives its total this name.
    bool namesRoll(const QString& name) const { return scanned().rolls.contains(name); }

private:
    struct Implied {
        LocalList locals;
        QHash<QString, LocalList> byName;
        QList<int> lendingTables;
        QStringList rolls;
    };

    const Implied& scanned() const;
    void imply(Implied& implied, const QString& name, Type type, const Name& table = {}) const;
    void implyGiven(Implied& implied, const Step& step) const;
    LocalList impliedNamed(const QString& name) const;

    const Design& m_design;
    const Flow& m_flow;
    std::shared_ptr<const Local> m_subject;
    QHash<QString, std::shared_ptr<const Local>> m_declared;
    mutable std::optional<Implied> m_implied;
    mutable std::optional<Loops> m_loops;
};

/// What a record is called where `as` may be left empty.
inline QString recordName(const Name& as)
{
    return as.isEmpty() ? QStringLiteral("it") : as.text;
}

} // namespace clockmaker
