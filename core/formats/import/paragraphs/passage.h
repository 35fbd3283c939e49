#pragma once

#include "core/formats/import/draft.h"
#include "core/formats/import/paragraphs/roll_lists.h"

namespace clockmaker::importing {

/// What the passages of one flow share.
struct Surroundings {
    Draft& draft;
    bool readsJumps = false;       ///< False in a table, which has no paragraphs to lead to.
    QSet<QString> labels;          ///< Of the flow's steps.
    QHash<QString, int> followers; ///< How many small steps each has been given.
    QHash<QString, bool> awaited;  ///< Whether these words are an event, which is asked only once.
    Lettering lettering;
    QSet<QString> cited; ///< The numbers that some jump leads to.
};

/// Reads the words of a paragraph or of a table's cell as steps. A second roll or choice within a row becomes
/// a small step of its own: 4x.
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
    /// For when the condition in `sentence` fails, with the words of `other`. Nothing if the user corrects
    /// the guess to say that it never does.
    std::optional<Row> rowForOtherCase(Stretch sentence, Stretch other, bool mayAlwaysJump);
    Row rowForOtherRolls(Stretch sentence, qsizetype end);
    void readChoices(Step& step, Stretch stretch, const QList<Clause>& clauses);
    void readRow(Row& row, Stretch stretch);
    void readTest(Row& row, Stretch stretch, const QString& asked);
    std::optional<Stretch> sharedEnding(const RollList& list, Stretch stretch);
    Jump jumpToFollower(Stretch stretch);

    /// Nothing when the clauses are alternatives for the player.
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
