#pragma once

#include "core/formats/import/draft.h"
#include "core/formats/import/paragraphs/roll_lists.h"

namespace clockmaker::importing {

/// The state shared while reading the paragraphs of one flow.
struct Surroundings {
    Draft& draft;
    bool readsJumps = false;       ///< False in a table, which has no paragraphs to lead to.
    QSet<QString> labels;          ///< The labels of the flow's steps.
    QHash<QString, int> followers; ///< How many extra steps each paragraph has produced.
    QHash<QString, bool> awaited;  ///< Whether each phrase is an event, so that it is guessed only once.
    Lettering lettering;
    QSet<QString> cited; ///< The numbers that some jump leads to.
};

/// Converts the text of a paragraph or table cell into steps. A second roll or choice within a row becomes an
/// extra step: 4x.
class Passage {
public:
    Passage(QString text, int line, Surroundings& surroundings);

    /// The paragraph's step, and then those that follow from its rows.
    QList<DraftStep> asSteps(const QString& label);
    /// Gives a row of the step `label` its text and exit, and returns the steps that follow from it.
    QList<DraftStep> asRow(Row& row, const QString& label);

private:
    /// A jump with the words that say when to take it.
    struct Clause : Stretch {
        JumpPhrase jump;
    };

    Step readStep(Stretch stretch);
    void readRoll(Step& step, Stretch stretch, const RollList& list);
    bool readTrailingFaces(Step& step, Stretch stretch, const RollList& list);
    bool readLetteredLines(Step& step, Stretch stretch);
    bool readLoneCondition(Step& step, Stretch stretch, const JumpPhrase& jump);
    /// The row for when the condition in `sentence` fails, with the text of `other`. Returns nothing if the
    /// user has corrected the guess to say that it never fails.
    std::optional<Row> rowForOtherCase(Stretch sentence, Stretch other, bool mayAlwaysJump);
    Row rowForOtherRolls(Stretch sentence, qsizetype end);
    void readChoices(Step& step, Stretch stretch, const QList<Clause>& clauses);
    void readRow(Row& row, Stretch stretch);
    void readTest(Row& row, Stretch stretch, const QString& asked);
    std::optional<Stretch> sharedEnding(const RollList& list, Stretch stretch);
    Jump jumpToFollower(Stretch stretch);

    /// Returns nothing when the clauses are alternatives for the player.
    std::optional<Exit> exitOf(const QList<Clause>& clauses);
    QList<Wait> waitsIn(Stretch stretch);
    bool mentionsWait(Stretch stretch) const;
    Exit exitWithoutJump(Stretch stretch);
    /// Empty unless the next number is a paragraph.
    QString nextLabel() const;

    QList<JumpPhrase> jumpsIn(Stretch stretch) const;
    const RollList* rollIn(Stretch stretch) const;
    QList<Clause> clausesIn(Stretch stretch) const;
    bool endsSentence(qsizetype at) const;
    qsizetype sentenceStart(qsizetype at, qsizetype floor) const;
    qsizetype sentenceEnd(qsizetype at, qsizetype ceiling) const;
    Text textOf(Stretch stretch) const;
    QString labelOf(Stretch stretch) const;

    QString m_text;
    QString m_masked;
    int m_line;
    Surroundings& m_surroundings;
    Draft& m_draft;
    QList<JumpPhrase> m_jumps;
    QList<RollList> m_rolls;
    QString m_label;
    QList<DraftStep> m_followers;
    int m_depth = 0;
};

} // namespace clockmaker::importing
