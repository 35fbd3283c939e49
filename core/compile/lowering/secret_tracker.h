#pragma once

#include "core/compile/compiled_design.h"

namespace clockmaker::lowering {

/// Follows hidden values through the rules as they are compiled, to find the sites that would give one away.
/// A local or parameter passes on whatever any rule may put into it.
class SecretTracker {
public:
    /// A slot of a flow's frames.
    struct Local {
        FlowId flow;
        int slot = 0;

        bool operator==(const Local&) const = default;
        friend std::size_t qHash(Local local, std::size_t seed = 0)
        {
            return qHashMulti(seed, local.flow.value, local.slot);
        }
    };
    /// Stands for the outcomes of all flows.
    static constexpr Local outcomes{{}, engine::Frame::CallOutcome};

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
    void readHidden(const QString& condition, int table, bool isConcealed);
    void readLocal(Local local);
    void endConcealment();

    /// These depend on what the latest rule has read.
    void watch(engine::Site site);
    void store(Local local, bool inSecret);
    void countCopies(int table);

    /// Fills in the secrets, and the marks on sites and locals. Call it once, when all the code is there.
    void finish();

private:
    struct Reads {
        QSet<int> conditions;
        QSet<Local> locals;
    };

    int conditionOf(const QString& source, int table);
    QSet<int> resolved(const Reads& reads) const;
    void spreadThroughLocals();
    void listDeclaredValues();
    void surveyCode();

    CompiledDesign& m_result;
    int m_openRules = 0;
    Reads m_reads;
    QSet<int> m_concealed;
    QList<std::pair<engine::Site, Reads>> m_sites;
    QList<std::pair<Local, Reads>> m_stores;
    QHash<Local, QSet<int>> m_conditionsOfLocals;
};

} // namespace clockmaker::lowering
