#pragma once

#include "core/game/position.h"
#include "core/model/print_settings.h"
#include "core/render/print/page/typesetter.h"
#include "core/wording/step_describer.h"
#include "core/wording/step_phrases.h"

#include <unordered_map>

namespace clockmaker::print {

/// Stands for a hidden value.
inline constexpr QLatin1String hiddenMark("?");

/// What a step says, and where it stands.
struct PrintedStep : StepDescription {
    const Flow& flow;
    const Step& source;
    NameScope scope; ///< That of its rows, which has every name that any part of the step can read.
};

/// A design prepared for printing: the flows to print, and the conditions that its settings decide.
class PrintedDesign {
public:
    PrintedDesign(const Design& design, PrintSettings settings);
    /// Uses the design that a game is played under, with the game's settings. The words and places for paper
    /// come from `present`, if it is given, wherever its rules are the same.
    PrintedDesign(const game::Position& game, PrintSettings settings, const Design* present = nullptr);

    Q_DISABLE_COPY_MOVE(PrintedDesign)

    /// As the player knows it. Pages are composed from this copy, so that what is hidden cannot reach the
    /// paper by any route.
    const Design& design() const { return m_design; }
    /// Of design(), outside any flow.
    const Wording& words() const { return m_words; }
    const PrintSettings& settings() const { return m_settings; }
    /// The game's position, or else the opening position. It includes hidden values.
    const game::Position& position() const { return m_position; }

    /// The chosen flow, and those that it runs or may trigger, or else all. Flows without steps are left out.
    const QList<const Flow*>& flows() const { return m_flows; }
    /// Null unless it is one of flows().
    const Flow* printedFlow(const Name& name) const { return m_flowsByName.value(name.text); }
    bool isWholeDesign() const { return m_wholeDesign; }
    /// Whether a rule or text that is printed names the part.
    bool mentions(ItemId item) const { return m_wholeDesign || m_mentioned.contains(item); }
    bool isJumpedTo(RowId row) const { return m_targetRows.contains(row); }
    /// A string of zeros as long as the longest page number.
    const QString& pagePlaceholder() const { return m_pagePlaceholder; }
    void setPageDigits(qsizetype digits) { m_pagePlaceholder.fill(u'0', digits); }

    /// Of a step of design(), worked out when it is first needed. It lasts as long as this does.
    const PrintedStep& description(const Flow& flow, const Step& step) const;
    /// The same by id. Null if the flow has no such step.
    const PrintedStep* description(const Flow& flow, StepId id) const;
    const PhraseOptions& phraseOptions() const { return m_phraseOptions; }

    /// A condition's result, if the settings alone decide it.
    std::optional<bool> settled(const Expression& condition, const NameScope& scope) const;
    /// The value of a setting that is not hidden and that no rule changes.
    std::optional<engine::Value> fixedValue(const Item& setting) const;
    /// "12", "yes" or `hiddenMark`: a setting of design() as it is in force, or a variable as it starts.
    QString shownValue(const Variable& variable) const;
    /// "Hesitation", "Starting rounds 6": the options that are on, and the house rules.
    QStringList houseRules() const;
    /// One of those. Empty for any other setting.
    QString houseRuleOf(const Variable& setting) const;

private:
    void chooseFlows();
    void findMentions();
    /// Mentions the triggers that watch what is mentioned. Returns whether there were any more.
    bool findTriggers();
    const StepDescriber& describerOf(const Flow& flow) const;
    std::optional<bool> settled(const Syntax& syntax, const QString& source) const;
    bool readsOnlySettings(const Syntax& syntax) const;

    PrintSettings m_settings;
    game::Position m_position;
    Design m_design;
    QSet<QString> m_writtenNames;
    Wording m_words = Wording(m_design).showingSettings();
    QList<const Flow*> m_flows;
    QHash<QString, const Flow*> m_flowsByName;
    bool m_wholeDesign = true;
    QSet<ItemId> m_mentioned;
    PhraseOptions m_phraseOptions;
    QSet<RowId> m_targetRows;
    QString m_pagePlaceholder;
    mutable std::unordered_map<QString, std::optional<bool>> m_settled;
    mutable std::unordered_map<const Flow*, StepDescriber> m_describers;
    mutable std::unordered_map<const Step*, PrintedStep> m_descriptions;
};

} // namespace clockmaker::print
