#pragma once

#include "core/formats/import/draft.h"
#include "core/formats/import/paragraphs/roll_lists.h"

namespace clockmaker::importing {

/// The state shared while reading the paragraphs of one flow.
struct ParagraphContext {
    Draft& draft;
    bool readsJumps = false;       ///< False in a table, which has no paragraphs to lead to.
    QSet<QString> labels;          ///< The labels of the flow's steps.
    QHash<QString, int> followers; ///< How many extra steps each paragraph has produced.
    QHash<QString, bool> awaited;  ///< Whether each phrase is an event, so that it is guessed only once.
    LetteredLabels letteredLabels;
    QSet<QString> cited; ///< The numbers that some jump leads to.
};

/// Converts the text of a paragraph or table cell into steps. A second roll or choice within a row becomes an
/// extra step: 4x.
class ParagraphReader {
public:
    ParagraphReader(QString text, int line, ParagraphContext& context);

    /// The paragraph's step, and then those that follow from its rows.
    QList<DraftStep> asSteps(const QString& label);
    /// Gives a row of the step `label` its text and exit, and returns the steps that follow from it.
    QList<DraftStep> asRow(Row& row, const QString& label);

private:
    /// A jump with the words that say when to take it.
    struct Clause : TextRange {
        JumpPhrase jump;
    };

    Step readStep(TextRange textRange);
    void readRoll(Step& step, TextRange textRange, const RollList& list);
    bool readTrailingFaces(Step& step, TextRange textRange, const RollList& list);
    bool readLetteredLines(Step& step, TextRange textRange);
    bool readLoneCondition(Step& step, TextRange textRange, const JumpPhrase& jump);
    /// The row for when the condition in `sentence` fails, with the text of `other`. Returns nothing if the
    /// user has corrected the guess to say that it never fails.
    std::optional<Row> rowForOtherCase(TextRange sentence, TextRange other, bool mayAlwaysJump);
    Row rowForOtherRolls(TextRange sentence, qsizetype end);
    void readChoices(Step& step, TextRange textRange, const QList<Clause>& clauses);
    void readRow(Row& row, TextRange textRange);
    void readTest(Row& row, TextRange textRange, const QString& asked);
    std::optional<TextRange> sharedEnding(const RollList& list, TextRange textRange);
    Jump jumpToFollower(TextRange textRange);

    /// Returns nothing when the clauses are alternatives for the player.
    std::optional<Exit> exitOf(const QList<Clause>& clauses);
    QList<Wait> waitsIn(TextRange textRange);
    bool mentionsWait(TextRange textRange) const;
    Exit exitWithoutJump(TextRange textRange);
    /// Empty unless the next number is a paragraph.
    QString nextLabel() const;

    QList<JumpPhrase> jumpsIn(TextRange textRange) const;
    const RollList* rollIn(TextRange textRange) const;
    QList<Clause> clausesIn(TextRange textRange) const;
    bool endsSentence(qsizetype at) const;
    qsizetype sentenceStart(qsizetype at, qsizetype floor) const;
    qsizetype sentenceEnd(qsizetype at, qsizetype ceiling) const;
    Text textOf(TextRange textRange) const;
    QString labelOf(TextRange textRange) const;

    QString m_text;
    QString m_masked;
    int m_line;
    ParagraphContext& m_context;
    Draft& m_draft;
    QList<JumpPhrase> m_jumps;
    QList<RollList> m_rolls;
    QString m_label;
    QList<DraftStep> m_followers;
    int m_depth = 0;
};

} // namespace clockmaker::importing
