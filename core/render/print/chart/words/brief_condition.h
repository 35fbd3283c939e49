#pragma once

#include "core/render/print/chart/words/gist.h"
#include "core/wording/styled_text.h"
#include "core/wording/wording.h"

namespace clockmaker::print {

/// One of the tests that must all hold.
struct Clause {
    Syntax test;
    bool isDenied = false;
};

/// A condition as a list of clauses, from which those that go without saying can be taken.
class BriefCondition {
public:
    /// `words` are brief.
    BriefCondition(const Wording& words, const Expression& condition);

    /// Nothing unless what is known decides it. An empty condition holds.
    std::optional<bool> truth() const;
    const QList<Clause>& clauses() const { return m_clauses; }
    /// Leaves out the clauses that are among `known`.
    void assume(const QList<Clause>& known);
    /// Leaves out the clauses that only keep `guarded` from reading a record that is not there.
    void dropGuardsOf(const Syntax& guarded);
    /// The same for the clauses that only keep later ones from reading a parameter that was not given.
    void dropGuardsOfParameters();

    /// "loaded and a leader in range". Empty if it always holds.
    QString statement() const { return statementOf(0, m_clauses.size()); }
    /// Of `count` clauses from `first`.
    QString statementOf(qsizetype first, qsizetype count) const;
    /// "if loaded", "on a D6 of 1–2". Empty if it always holds.
    QString proviso() const;
    /// What a label must say to stand for each clause, and for each alternative within one.
    QList<Gist> gists() const;
    /// What the titles that it uses leave out.
    QString explanation() const;
    /// `words` with the bold of any part that it names and that has words for paper.
    StyledText styled(const QString& words) const;

private:
    void add(const Syntax& test, bool isDenied);

    Wording m_words;
    QList<Clause> m_clauses;
};

/// Sentences on the formulas of an expression whose titles are not enough, and the footnotes of what it
/// names. `isAlone` if they will be marked beside nothing but the expression.
QStringList explanationsOf(const Wording& words, const Syntax& syntax, bool isAlone = false);
QStringList explanationsOf(const Wording& words, const Expression& expression);
/// Each different one once.
QString asFootnote(QStringList sentences);

} // namespace clockmaker::print
