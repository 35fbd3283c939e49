#pragma once

#include "core/compile/compiler.h"
#include "core/compile/lowering/secret_tracker.h"
#include "core/expression/name_scope.h"

namespace clockmaker::lowering {

using engine::Op;
using Code = Problem::Code;

/// What every part of the compiler shares: the result so far, and the place being compiled.
class Compilation {
public:
    Compilation(CompiledDesign& result, Detail detail);

    const Design& design() const { return m_result.design; }
    CompiledDesign& result() { return m_result; }
    Symbols& symbols() { return m_result.symbols; }
    engine::Program& program() { return m_result.program; }
    bool gives(Detail detail) const { return m_detail >= detail; }

    /// How many slots the current flow has below the working stack. Outside a flow there are none.
    int frameSize() const;
    /// The parameter or local in a slot of the current flow.
    const ValueSymbol& symbolInSlot(int slot) const;

    /// Reports an error in `source`, unless it is muted. Either way it is counted.
    void report(Code code, const QString& message, const QString& source = {}, std::optional<Span> span = {});
    int errorCount() const { return m_errorCount; }
    const QString& lastError() const { return m_lastError; }

    /// Records that `span` of `source` (by default all of it) refers to the part in `usage`.
    void use(Usage usage, const QString& source, std::optional<Span> span = {});

    engine::Site addSite(SiteInfo info);
    /// Adds a site that would reveal whatever the latest rule has read.
    engine::Site addRuleSite(SiteInfo info);
    /// A plain site for the current place.
    engine::Site siteHere();

    /// Knows only the texts that it has been given, so a query looks the design's up instead.
    engine::Value internText(const QString& text);

    /// Gives the index of what is named and records the usage, or else reports `unknown`, with the name as
    /// its %1, and gives -1.
    template <class Part>
    int find(const QList<Part>& parts, const Name& name, const QString& unknown)
    {
        const int index = indexOfName(parts, name.text);
        if (index < 0)
            report(Code::UnknownName, unknown.arg(name.text), name.text);
        else if constexpr (std::is_same_v<Part, FlowSymbol>)
            use({.flow = parts[index].id}, name.text);
        else
            use({.item = parts[index].id}, name.text);
        return index;
    }
    /// The same, where an empty name is reported as one that has yet to be chosen.
    int findFlow(const Name& name);
    int findSheet(const Name& name);
    int findDeck(const Name& name);
    /// The same, where an empty name stands for the main clock, or for the pile `usual`.
    int findClock(const Name& name);
    int findPile(int table, const Name& name, int usual);

    /// The same for a declared column, which is null if there is none.
    const ValueSymbol* findOwnColumn(int table, const Name& name);

    /// The value of a literal in the opening position. A wrong one is reported, and gives `fallback`.
    engine::Value valueOf(const Literal& literal, const ValueSymbol& symbol, engine::Value fallback);
    /// Records that `span` of `source` names this value, if it is a name of a list or a record.
    void useValue(Type type, engine::Value value, const QString& source, std::optional<Span> span = {},
                  bool inExpression = false);

    const NameScope names;
    QList<NameScope> namesInFlows; ///< For each flow that has been declared.
    int flow = -1;                 ///< The one being compiled.
    Place place;
    bool secret = false;
    SecretTracker secrets;
    /// Set while compiling a copy of something whose own problems and usages are recorded elsewhere.
    bool muted = false;
    /// The triggers whose conditions have no error. The others are never tested.
    QList<int> testedTriggers;
    /// The Instruction::finder of the latest effect that is repeated.
    std::uint32_t lastEffectFinder = 1U << 31U;
    /// Limits how much code is inlined from triggers, and from formulas, where it could grow exponentially.
    int inliningBudget = 2'000'000;

private:
    int notChosen(const QString& message);

    CompiledDesign& m_result;
    Detail m_detail;
    int m_errorCount = 0;
    QString m_lastError;
    std::optional<engine::Site> m_siteHere;
    QHash<QString, engine::Value> m_textIndices;
};

} // namespace clockmaker::lowering
