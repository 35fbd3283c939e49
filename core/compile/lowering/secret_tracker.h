#pragma once

#include "core/compile/compiled_design.h"

namespace clockmaker::lowering {

/// Tracks hidden values through the rules during compilation, to find the sites that would reveal one. A
/// local or parameter is as secret as anything that any rule may store in it.
class SecretTracker {
public:
    /// A pseudo-slot for the outcomes of all flows.
    static constexpr FlowSlot outcomes{{}, engine::Frame::CallOutcome};
    /// A pseudo-slot for the name of a flow's subject. It does not make the subject's columns secret.
    static constexpr int subjectName = -1;

    /// The outermost one begins a new rule, which has read nothing yet.
    class Rule {
    public:
        explicit Rule(SecretTracker& tracker);
        ~Rule() { --m_tracker.m_openRules; }
        Q_DISABLE_COPY_MOVE(Rule)

    private:
        SecretTracker& m_tracker;
    };

    explicit SecretTracker(CompiledDesign& result) : m_result(result) {}

    /// With `isConcealed`, the engine tests the condition itself, until endConcealment().
    void readHidden(const QString& condition, int table, std::optional<FlowSlot> holder, bool isConcealed);
    void readLocal(FlowSlot local);
    void endConcealment();

    /// These record a dependency on what the latest rule has read.
    void watch(engine::Site site);
    /// With `isCall`, the frame that read the value is suspended for the lifetime of the local.
    void store(FlowSlot local, bool inSecret, bool isCall = false);
    void countCopies(int table);

    /// Fills in the secrets, and the marks on sites and locals. Call it once, when all the code is there.
    void finish();

private:
    struct Reads {
        QSet<int> conditions;
        QSet<FlowSlot> locals;
    };

    struct Store {
        FlowSlot local;
        Reads reads;
        bool isCall = false;
    };

    int conditionOf(const QString& source, int table, std::optional<FlowSlot> holder = {});
    QSet<int> resolved(const Reads& reads) const;
    void spreadThroughLocals();
    void listDeclaredValues();
    void surveyCode();

    CompiledDesign& m_result;
    int m_openRules = 0;
    Reads m_reads;
    QSet<int> m_concealed;
    QList<std::pair<engine::Site, Reads>> m_sites;
    QList<Store> m_stores;
    QHash<FlowSlot, QSet<int>> m_conditionsOfLocals;
};

} // namespace clockmaker::lowering
