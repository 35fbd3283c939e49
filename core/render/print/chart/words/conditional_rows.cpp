// The tests of rows that are read from the top.

#include "core/base/tr.h"
#include "core/render/print/chart/words/brief_condition.h"
#include "core/render/print/chart/words/brief_text.h"
#include "core/render/print/chart/words/constant_folding.h"
#include "core/render/print/chart/words/row_tests.h"
#include "core/steps/step_kind.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/repetition.h"

namespace clockmaker::print {
namespace {

constexpr qsizetype shortCondition = 6;
constexpr qsizetype mostFactsKept = 16;

bool opensWithAnswer(const QString& label)
{
    const QString first = label.section(u',', 0, 0);
    return grammar().isAnswer(first) || first.compare(Tr::tr("yes"), Qt::CaseInsensitive) == 0 ||
           first.compare(Tr::tr("no"), Qt::CaseInsensitive) == 0;
}

/// Words the rows of a step that tests them from the top.
class ConditionalRows {
public:
    ConditionalRows(const KnownValues& known, const Step& step)
        : m_printedDesign(known.printedDesign()), m_words(known.words().inRowsOf(step)), m_step(step),
          m_asked(step.title + u' ' + filledText(m_words, step.text)), m_subject(subjectOfRows(known, step))
    {}

    QList<RowTest> tests()
    {
        for (const Row& row : m_step.rows)
            read(row);
        if (m_tests.size() == 1 && m_tests.first().isCertain && !m_tests.first().row->fallback) {
            m_tests.first().words.clear();
            const QString label = filledText(m_words, {m_tests.first().row->label});
            m_tests.first().label = opensWithAnswer(label) ? QString() : label;
        }
        return m_tests;
    }

private:
    /// What has been read of the rows for something found, or of the fallback rows.
    struct Run {
        QList<Clause> facts;
        qsizetype rows = 0;
        bool isClosed = false;
    };

    void read(const Row& row)
    {
        Run& run = isFallback(m_step, row) ? m_fallbacks : m_others;
        const bool isEntered = m_printedDesign.isJumpedTo(row.id);
        if (isEntered) {
            run.facts.clear();
            run.isClosed = false;
        }
        const BriefCondition whole(m_words, row.when);
        const bool isObeyed = isEntered && !kindInfo(m_step.kind()).jumpsTestRow;
        const QString chance = chanceOf(row);
        const bool isOff = whole.truth() == false || (chance == u"0%" && row.otherwise.isEmpty());
        if (((run.isClosed || isOff) && !isObeyed) || row.paper->isLeftOut)
            return;

        BriefCondition condition = whole;
        condition.assume(run.facts);
        condition.dropGuardsOfParameters();
        RowTest test{.row = &row, .chance = chance, .label = filledText(m_words, {row.label})};
        test.isCertain = whole.truth() == true && chance.isEmpty();
        if (whole.truth() == true)
            wordUnconditional(test, run);
        else
            wordCondition(test, condition.clauses().isEmpty() ? whole : condition);
        if (!chance.isEmpty())
            test.footnote = asFootnote(QStringList{test.footnote} + explanationsOf(m_words, row.percent));
        if (isFallback(m_step, row))
            markFallback(test);
        m_tests << test;

        ++run.rows;
        if (readsOn(m_step, row)) {
            if (!row.effects.isEmpty() || !row.value.isEmpty())
                run.facts.clear();
        } else if (chance.isEmpty() || !row.otherwise.isEmpty()) {
            run.isClosed = run.isClosed || whole.truth() == true;
            BriefCondition failed = whole;
            failed.assume(run.facts);
            learn(run, failed);
        }
    }

    /// That a row was passed over.
    static void learn(Run& run, const BriefCondition& failed)
    {
        if (failed.clauses().size() != 1 || run.facts.size() >= mostFactsKept)
            return;
        const Clause& clause = failed.clauses().first();
        const auto isChance = [](const Syntax& part) { return hasIdiom(part, Function::Idiom::Chance); };
        if (!mayRollDice(clause.test) && !anyPart(clause.test, isChance))
            run.facts << Clause{clause.test, !clause.isDenied};
    }

    QString chanceOf(const Row& row) const
    {
        if (row.percent.isEmpty() || !m_step.uses(RowField::Percent))
            return {};
        const Resolved percent = m_words.resolve(row.percent.text);
        if (percent && percent->kind == Syntax::Kind::Number)
            return percent->number >= 100
                       ? QString()
                       : QString::number(std::max<std::int64_t>(0, percent->number)) + u'%';
        return u'(' + m_words.value(row.percent) + ")%";
    }

    static void useLabel(RowTest& test) { test.words = inPlain(std::exchange(test.label, {})); }

    void wordUnconditional(RowTest& test, const Run& run)
    {
        const Row& row = *test.row;
        const bool hasMore = !row.text.isEmpty() || !row.effects.isEmpty() || !row.exit.jumps.isEmpty();
        const bool answers = opensWithAnswer(test.label);
        const bool isCase = !test.chance.isEmpty() && !row.otherwise.isEmpty();
        const bool isOtherOfTwo = m_step.rows.size() == 2 && hasMore && run.rows > 0;
        const bool completes = m_labelsAreTests && (answers || isOtherOfTwo || (isDraw() && hasMore));
        if (run.rows > 0 && (completes || isCase) && !test.label.isEmpty() && !row.fallback) {
            useLabel(test);
            return;
        }
        m_labelsAreTests = false;
        if (answers || (isOtherOfTwo && m_tests.last().label.isEmpty() && row.text.isEmpty() &&
                        !row.exit.jumps.isEmpty()))
            test.label.clear();
        if (row.fallback)
            return;
        const bool mayFindNone =
            m_step.uses(RowField::Fallback) && std::ranges::any_of(m_step.rows, &Row::fallback);
        if (run.rows > 0 && mayFindNone) {
            //: Any card or record that the lines above do not cover.
            test.words = inPlain(Tr::tr("Any other"));
        } else if (run.rows > 0) {
            test.words = inPlain(capitalised(Tr::tr("otherwise")));
        } else if (mayFindNone) {
            //: A search has found a record.
            test.words = inPlain(isDraw() ? Tr::tr("Any card") : Tr::tr("Found"));
        } else if (test.chance.isEmpty()) {
            test.words = inPlain(capitalised(Tr::tr("always")));
        }
    }

    void markFallback(RowTest& test) const
    {
        //: A search has found no record.
        const QString none = isDraw() ? Tr::tr("Deck empty") : Tr::tr("None", "no record is found");
        const QString rest = grammar().midSentence(withoutStyle(test.words));
        if (!rest.isEmpty())
            test.words = inPlain(Tr::tr("%1, and %2").arg(none, rest));
        else
            test.words =
                inPlain(m_fallbacks.rows > 0 ? Tr::tr("%1, %2").arg(none, Tr::tr("otherwise")) : none);
        const bool onlyDenies = Gist(test.label).denies() && rest.isEmpty();
        if (onlyDenies)
            test.label.clear();
    }

    void wordCondition(RowTest& test, const BriefCondition& condition)
    {
        const QString card =
            m_subject.isEmpty()
                ? cardNamedBy(condition)
                : capitalised(ExpressionPhraser(m_words).value(condition.clauses().first().test.operands[1]));
        const QString statement = card.isEmpty() ? capitalised(statementOf(condition, *test.row)) : card;
        const Gist label(test.label);
        const bool answers = opensWithAnswer(test.label);
        const Gist told = answers ? label + Gist(m_asked) + Gist(Tr::tr("no")) : label;
        const auto isTold = [&](const Gist& gist) {
            const Gist untold = gist - told;
            return !untold.hasNumber() && untold.size() <= (answers ? gist.size() / 3 : 0);
        };
        const bool saysAll =
            card.isEmpty() ? std::ranges::all_of(condition.gists(), isTold) : Gist(card).isWithin(label);
        const Gist bounds(Tr::tr("%1 or more").arg(Tr::tr("%1 or less").arg(QString())));
        const bool saysNoMore = answers || label.isWithin(Gist(statement + u' ' + m_asked) + bounds) ||
                                (saysAll && test.label.startsWith(card + u':'));
        const bool isCase =
            !test.chance.isEmpty() && !test.row->otherwise.isEmpty() && test.row->text.isEmpty();
        test.footnote = condition.explanation();
        const bool usesLabel =
            !test.label.isEmpty() && !hasOwnTitles(condition) && saysAll && (saysNoMore || isCase);
        m_labelsAreTests = m_labelsAreTests && (usesLabel || isCase);
        if (usesLabel) {
            useLabel(test);
            return;
        }
        if (answers || (isCase && wordCount(statement) <= shortCondition && test.footnote.isEmpty()))
            test.label.clear();
        if (isCase && !test.label.isEmpty()) {
            test.footnote = asFootnote(
                {condition.statement(), condition.clauses().size() == 1 ? test.footnote : QString()});
            useLabel(test);
            return;
        }
        if (saysNoMore && (!test.row->text.isEmpty() || !test.row->exit.jumps.isEmpty()))
            test.label.clear();
        test.words = condition.styled(statement);
        if (wordCount(statement) > longestCondition)
            shorten(test, condition);
    }

    /// Keeps the first clauses, or else the label, and makes a footnote of the rest.
    static void shorten(RowTest& test, const BriefCondition& condition)
    {
        const qsizetype count = condition.clauses().size();
        qsizetype kept = 1;
        while (kept + 1 < count && wordCount(condition.statementOf(0, kept + 1)) <= shortCondition)
            ++kept;
        const QString opening = condition.statementOf(0, kept);
        if (kept < count && wordCount(condition.statementOf(kept, count)) <= shortCondition)
            return;
        if (kept < count && wordCount(opening) <= longestCondition) {
            //: The footnote that has the rest of a long condition: "Only if he is loaded".
            const QString rest =
                grammar().mended(Tr::tr("only if %1").arg(condition.statementOf(kept, count)));
            test.footnote = asFootnote({rest, test.footnote});
            test.words = condition.styled(capitalised(opening));
        } else if (!test.label.isEmpty() && (!test.row->text.isEmpty() || !test.row->exit.jumps.isEmpty())) {
            test.footnote = asFootnote({condition.proviso(), test.footnote});
            useLabel(test);
        }
    }

    QString statementOf(const BriefCondition& condition, const Row& row) const
    {
        // A lone condition becomes the question of its box, where "yes and armed" would have no meaning.
        const bool isAsked = &row == m_step.rows.constData() && condition.clauses().size() > 1 &&
                             (m_step.rows.size() < 2 || m_step.rows[1].when.isEmpty());
        return isAsked ? condition.statement() : withBareAnswers(condition.statement(), m_words, m_step);
    }

    static bool hasOwnTitles(const BriefCondition& condition)
    {
        return std::ranges::any_of(condition.clauses(), [](const Clause& clause) {
            return anyPart(clause.test, [](const Syntax& part) {
                return part.refers.part && part.refers.part->paper->when;
            });
        });
    }

    bool isDraw() const { return m_step.kind() == kindOf<DrawRule>; }

    /// The `Smoke` of `card = Smoke`.
    QString cardNamedBy(const BriefCondition& condition) const
    {
        const std::optional<BoundName> drawn = footprintOf(m_step.rule).binds;
        if (!isDraw() || !drawn || condition.clauses().size() != 1)
            return {};
        const auto& [test, isDenied] = condition.clauses().first();
        const bool isOfCard = !isDenied && test.is(Syntax::Operator::Equal) &&
                              test.operands[0].name == drawn->name &&
                              test.operands[0].kind == Syntax::Kind::Name && isConstant(test.operands[1]);
        return isOfCard ? test.operands[1].name : QString();
    }

    const PrintedDesign& m_printedDesign;
    Wording m_words;
    const Step& m_step;
    QString m_asked;
    QString m_subject;
    Run m_others;
    Run m_fallbacks;
    bool m_labelsAreTests = true;
    QList<RowTest> m_tests;
};

} // namespace

QString subjectOfRows(const KnownValues& known, const Step& step)
{
    if (!kindInfo(step.kind()).testsRows() || step.kind() == kindOf<ChooseRule> || step.paper->lead ||
        (step.bookkeeping && !step.summary.isEmpty()))
        return {};
    const Wording words = known.words().inRowsOf(step);
    QStringList subjects;
    for (const Row& row : step.rows) {
        const BriefCondition condition(words, row.when);
        if (row.readOn || row.paper->when || known.printedDesign().isJumpedTo(row.id))
            return {};
        if (condition.truth().has_value())
            continue;
        const auto& [test, isDenied] = condition.clauses().first();
        if (condition.clauses().size() > 1 || isDenied || !test.is(Syntax::Operator::Equal) ||
            test.operands[1].refers.kind != Reference::Kind::Constant || mayRollDice(test) ||
            test.operands[0].type.kind != Type::Kind::Name || row.fallback)
            return {};
        subjects << ExpressionPhraser(words).value(test.operands[0]);
    }
    const bool isShared = subjects.size() > 1 && subjects.count(subjects.first()) == subjects.size();
    return isShared && wordCount(subjects.first()) > 1 ? subjects.first() : QString();
}

QList<RowTest> testsFromTheTop(const KnownValues& known, const Step& step)
{
    return ConditionalRows(known, step).tests();
}

} // namespace clockmaker::print
