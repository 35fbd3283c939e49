#pragma once

#include "core/render/print/chart/words/local_uses.h"
#include "core/render/print/prose/printed_design.h"

namespace clockmaker::print {

/// Puts in place of a name whatever a chart can say better: a setting's value, what a local was set to, what
/// was passed for a parameter, and the label of the row that gives an outcome.
class KnownValues final : public Abridger {
public:
    /// Outside any flow, where only the settings are known.
    explicit KnownValues(const PrintedDesign& printedDesign);
    /// `passed` has what some of the flow's parameters, and its subject, are to read as.
    KnownValues(const PrintedDesign& printedDesign, const Flow& flow,
                const QHash<QString, Syntax>& passed = {});

    void simplify(Syntax& syntax) const override { simplify(syntax, 0); }
    QString titleOf(const Item& part) const override;

    const PrintedDesign& printedDesign() const { return m_printedDesign; }
    /// Brief words that use these values.
    const Wording& words() const { return m_words; }

    bool isReplaced(const QString& local) const { return m_replacements.contains(local); }
    /// Whether `target` is a local that the page never names, so that nobody need keep it.
    bool isUnsaid(const QString& target, const NameScope& scope) const;
    /// Whether the step gives a local, and each row's label tells the value as well as any figure would.
    bool labelsTellValue(const Step& step) const;
    bool isRead(const QString& local) const { return !m_uses.readersOf(local).isEmpty(); }

private:
    void simplify(Syntax& syntax, int depth) const;
    std::optional<Syntax> replacementOf(const Syntax& syntax, int depth) const;
    std::optional<Syntax> settingValue(const Reference& setting) const;
    std::optional<Syntax> outcomeTest(const Syntax& comparison) const;

    void findOutcomes(const Flow& flow);
    void findLocals(const Flow& flow);
    std::optional<Syntax> valueSetBy(const LocalUses::Write& write) const;
    std::optional<Syntax> answerGivenBy(const Step& step) const;
    /// Whether `value` may be said wherever `local` is read, in place of being noted in `writer`.
    bool keepsItsValue(const Syntax& value, const QString& local, const Step& writer);
    /// With those of the flows that it runs.
    const PossibleChanges& changesInFlow();

    const PrintedDesign& m_printedDesign;
    Wording m_words;
    LocalUses m_uses;
    QHash<QString, Syntax> m_replacements;
    QHash<QString, Syntax> m_results; ///< Locals that read as the title of the step that gives them.
    mutable QHash<StepId, bool> m_labelsTellValue;
    QHash<QString, QSet<QString>> m_outcomeLabels;
    std::optional<PossibleChanges> m_changes;
    mutable QHash<int, std::optional<Syntax>> m_formulas;
    mutable bool m_isWordingTitle = false;
};

} // namespace clockmaker::print
