#pragma once

#include "core/game/script/search_script.h"
#include "core/wording/wording.h"

namespace clockmaker::game {

/// Brief words for the filter and the priorities of one search.
class SearchWords {
public:
    /// `words` are those of its step.
    SearchWords(const Wording& words, const RecordSearch& among);

    /// The parts of the filter that must all hold.
    std::vector<Syntax> clauses() const;
    bool readsRecord(const Syntax& test) const;
    /// For tests that must all hold. It has a denial only if there is just one.
    Demand demandOf(const std::vector<Syntax>& tests) const;
    /// It has no address.
    SearchStage stageOf(const Priority& priority) const;

private:
    QString predicateOf(const QString& statement) const;
    QString withoutOwner(QString words) const;

    RecordSearch m_among;
    Wording m_words;
    QString m_sought; ///< "that space"
};

/// "shell" for "Each shell". Empty if the title of a loop does not begin like that.
QString passNamedBy(const QString& title);
/// What one pass of an Each with no sheet is called, from the designer's titles: "Shell" for "Each shell".
QString passTitleOf(const Wording& words, const Flow& flow, const Step& each);

} // namespace clockmaker::game
