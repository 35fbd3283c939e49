#pragma once

#include "core/formats/import/import.h"
#include "core/model/naming.h"

namespace clockmaker::importing {

/// A step without ids or letters. Its jumps name their targets in Target::lost, and the labels of its rows
/// are plain words, whose braces Draft::addFlow() escapes.
struct DraftStep {
    Step step;
    int line = 0;
};

/// An exit to the step of a DraftFlow that has this label.
inline Exit exitTo(const QString& label)
{
    return {.jumps = {{{.lost = label}}}};
}

/// A row of a flow's first step that calls another table, which may be in a later source.
struct TableCall {
    QString id; ///< A DraftFlow::id. The title is tried if no flow has it.
    QString title;
    int line = 0;
    qsizetype row = 0;
};

struct DraftFlow {
    QString title;
    QString note;
    QString start; ///< A label. Empty is the first step.
    QList<DraftStep> steps;
    bool isTable = false; ///< Rolled on at any time, rather than run when the game starts.
    QString id;           ///< The source's own, if it has one.
    QList<TableCall> calls;
};

/// An ambiguous part of the source, about which the import has to guess.
struct Ambiguity {
    int line = 0;
    QString quote;
    QString topic; ///< One word, used in the guess's key.
    QString message;
};

/// The design that the readers build together, with their remarks.
class Draft {
public:
    explicit Draft(const ImportOptions& options);

    void beginSource(const QString& name);
    /// For text converted from the source: the source line that each of its lines came from.
    void setOrigins(const QList<int>& origins) { m_origins = origins; }
    /// Line 0 now means the part of the source that begins on this line, such as one table of a JSON file.
    void beginPart(int line) { m_partLine = line; }
    /// A title for something that the source does not name.
    QString sourceTitle() const;

    Error error(int line, const QString& message) const;
    Error tooManySteps() const;
    Error tooManyRows(int line) const;
    /// An error if a limit has been exceeded or the import was cancelled.
    Failure reasonToStop() const;

    void remark(Remark::Kind kind, int line, const QString& message, const QString& quote = {});
    /// Records a guess, and returns the user's correction of it or else `likely`.
    QString guess(const Ambiguity& ambiguity, const QList<Interpretation>& interpretations,
                  const QString& likely);
    /// The same for two interpretations. Returns whether the first applies.
    bool either(const Ambiguity& ambiguity, const Interpretation& first, const Interpretation& second,
                bool likelyFirst = true);

    /// The same for dice. The first is the likely one, and a correction may be any dice.
    Expression guessDice(const Ambiguity& ambiguity, QStringList likely);

    /// Assigns ids and letters, resolves jumps, and reports broken jumps, gaps and overlaps.
    void addFlow(const DraftFlow& drafted);
    Failure addDesign(const Design& design);
    void addNote(const QString& words);
    void suggestTitle(const QString& title);

    /// An item with a new id and a unique name.
    Item newItem(const QString& words);
    /// The same words give the same part.
    Name event(const QString& words);
    Name question(const QString& words);
    /// Names the main clock, unless it has a name: "move".
    void suggestTurnWord(const QString& word);
    Design& design() { return m_design; }

    Import finish();

private:
    /// What finish() needs to know of a DraftFlow.
    struct AddedFlow {
        FlowId id;
        int source = 0;
        bool isTable = false;
        QList<TableCall> calls;
    };

    int sourceLine(int line) const;
    void reserveNames(const Design& design);

    void joinJumps(Flow& flow, const DraftFlow& drafted);
    void reportCoverage(const Step& step, int line);
    void joinTableCalls();
    void offerFlows();

    const ImportOptions& m_options;
    Design m_design;
    QList<Remark> m_remarks;
    int m_source = -1;
    QString m_sourceName;
    QString m_firstTitle;
    QList<int> m_origins;
    int m_partLine = 0;
    qsizetype m_steps = 0;
    UniqueNames m_itemNames{u'_', {"turn", "outcome", "it", "card"}};
    UniqueNames m_flowNames{u'-'};
    QHash<QString, int> m_keyUses;
    QHash<QString, Name> m_events;
    QHash<QString, Name> m_questions;
    QHash<QString, Name> m_flowsById;
    QList<AddedFlow> m_added;
};

} // namespace clockmaker::importing
