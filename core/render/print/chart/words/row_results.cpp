#include "core/render/print/chart/words/row_results.h"

#include "core/base/tr.h"
#include "core/render/print/chart/words/brief_condition.h"
#include "core/render/print/chart/words/brief_effects.h"
#include "core/render/print/chart/words/brief_text.h"
#include "core/wording/grammar.h"
#include "core/wording/repetition.h"

namespace clockmaker::print {
namespace {

using Slot = Paper::Slot;

constexpr qsizetype fewestRowsAlike = 3;
constexpr qsizetype longestBoldSentence = 5;

/// What a row has the player do, before anything is shared.
struct RowResult {
    QString label;
    QStringList sentences;
    QList<BriefEffect> effects;
    bool opensWithGist = false; ///< The first sentence stands for a label.
    bool isLabelInText = false;
    Gist gist; ///< Of the label, even if that has gone.

    QString firstWord() const { return (label.isEmpty() ? sentences.value(0) : label).section(u' ', 0, 0); }
};

/// Whether a sentence adds nothing to `told`, or only a word of description to a label that it repeats.
bool isNeedless(const QString& sentence, const Gist& label, const Gist& told)
{
    const Gist gist(sentence);
    const Gist added = gist - (label + told);
    const QString lowered = sentence.left(1).toLower() + sentence.mid(1);
    const bool onlyNames = !label.isEmpty() && label.isWithin(gist) && grammar().reportsState(sentence) &&
                           grammar().clipped(lowered) != lowered;
    return (added.isEmpty() && !gist.isEmpty()) || (onlyNames && added.size() == 1 && !added.hasNumber() &&
                                                    !added.denies() && wordCount(sentence) <= 6);
}

/// The effect of the value that a row gives, unless the rows' labels tell it.
QList<BriefEffect> givingOf(const KnownValues& known, const Wording& words, const Step& step, const Row& row)
{
    if (step.gives.isEmpty() || row.value.isEmpty() || known.labelsTellValue(step))
        return {};
    return briefEffects(known, words, {Effect{SetValue{{step.gives.text}, row.value}}});
}

QStringList sentencesOfRow(const KnownValues& known, const Wording& words, const Step& step, const Row& row)
{
    QStringList sentences = briefSentences(words, row.text);
    sentences.removeIf([&](const QString& sentence) { return onlyLeadsOn(words, sentence, row.exit); });
    if (sentences.isEmpty() || row.exit.jumps.isEmpty())
        return sentences;
    const PrintedStep& described = known.printedDesign().description(words.scope().flowNames()->flow(), step);
    sentences.last() =
        withoutClosingJump(sentences.last(), described.rows[&row - step.rows.constData()].exit);
    sentences.removeAll(QString());
    return sentences;
}

RowResult resultOf(const KnownValues& known, const Wording& words, const Step& step, const RowTest& test)
{
    const Row& row = *test.row;
    const QList<BriefEffect> giving = givingOf(known, words, step, row);
    // A text that shows the value is read after it.
    const bool showsValue = !giving.isEmpty() && row.text.text.contains(u'{' + step.gives.text);
    RowResult result{.label = test.label,
                     .sentences = sentencesOfRow(known, words, step, row),
                     .effects = (showsValue ? QList<BriefEffect>() : giving) +
                                briefEffects(known, words, row.effects),
                     .gist = Gist(filledText(words, {row.label}))};
    if (!result.sentences.isEmpty()) {
        const Wording inFull = known.printedDesign().words().inFlow(words.scope().flowNames()->flow());
        // An article's line has its test in its words, and its label is only the start of those.
        if (const QString rest = withoutTest(result.sentences.first(), inFull.inRowsOf(step), step, row);
            rest != result.sentences.first()) {
            if (result.sentences.first().startsWith(QString(result.label).remove(u'…')))
                result.label.clear();
            result.sentences.first() = capitalised(rest);
        }
        if (const qsizetype length = lengthOfLabelIn(result.sentences.first(), withoutStyle(test.words));
            length > 0 && result.sentences.first()[length - 1].isPunct())
            result.sentences.first() = result.sentences.first().mid(length).trimmed();
    }
    // A result may well repeat words of its condition, so only a choice or a label can stand for it.
    const bool isChoice = step.kind() == kindOf<ChooseRule>;
    const Gist label = isChoice ? result.gist : Gist(result.label);
    const Gist told = label.isEmpty() ? Gist() : Gist(step.title);
    result.sentences.removeIf(
        [&](const QString& sentence) { return sentence.isEmpty() || isNeedless(sentence, label, told); });

    const bool isCited = std::ranges::any_of(row.outcomes, [&](const QString& tag) {
        return known.printedDesign().phraseOptions().testedOutcomes.contains(tag) &&
               Gist(tag).isWithin(label) && label.isWithin(Gist(tag));
    });
    const QString first = result.sentences.value(0);
    const Gist text(first);
    const bool opensAlike = Gist(first.section(u' ', 0, 0)).overlaps(label) &&
                            Gist(result.label.section(u' ', 0, 0)).overlaps(text) &&
                            !(label - text).hasNumber();
    const Gist unsaid = label - Gist(result.sentences.join(u' '));
    const bool isMostlySaid = unsaid.size() * 3 <= label.size() && !unsaid.hasNumber() && !unsaid.denies();
    result.isLabelInText =
        !label.isEmpty() && (unsaid.isEmpty() || ((opensAlike || isMostlySaid) && !isCited));
    if (result.isLabelInText)
        result.label.clear();
    if (showsValue)
        result.sentences.prepend(giving.first().whole());
    result.opensWithGist = result.label.isEmpty() && !first.isEmpty() && !isChoice;
    return result;
}

/// With a run of words that `gist` has in bold, or else all of a short first sentence. The run must open the
/// words, unless `isAnywhere` and it is more than a stray word of `gist`.
StyledText withGistInBold(const QString& words, const Gist& gist, bool isAnywhere)
{
    const Gist telling = gist - Gist(Tr::tr("no"));
    qsizetype start = -1;
    qsizetype end = 0;
    qsizetype at = 0;
    for (const QString& word : words.split(u' ')) {
        const Gist own(word);
        if (own.overlaps(telling) && (start >= 0 || at == 0 || isAnywhere)) {
            start = start < 0 ? at : start;
            end = at + word.size();
            if (word.back().isPunct())
                break;
        } else if (start >= 0 && !own.isEmpty()) {
            break;
        }
        at += word.size() + 1;
    }
    if (const Gist run(words.mid(start, end - start)); start > 0 && run.size() < 2 && !gist.isWithin(run))
        start = -1;
    if (start < 0) {
        const QString first = words.section(QStringLiteral(". "), 0, 0);
        start = 0;
        end = wordCount(first) <= longestBoldSentence ? first.size() : 0;
    }
    while (end > start && QStringView(u".,:;").contains(words[end - 1]))
        --end;
    return inPlain(words.first(start)) + inBold(words.sliced(start, end - start)) + inPlain(words.mid(end));
}

StyledText styledResult(const RowResult& result, const Step& step, const Row& row)
{
    QStringList sentences = withEffects(result.sentences, result.effects, result.label);
    const QString again = Tr::tr("Roll again");
    if (rollsAgain(step, row) && !(result.label + sentences.join(u' ')).contains(again, Qt::CaseInsensitive))
        sentences << again;
    const QString rest = runTogether(sentences);
    StyledText styled = result.opensWithGist
                            ? withGistInBold(rest, result.gist, result.isLabelInText && step.rows.size() > 1)
                            : inPlain(rest);
    if (!result.label.isEmpty())
        styled =
            rest.isEmpty() ? inBold(result.label) : inBold(asSentence(result.label)) + inPlain(u' ' + rest);
    if (!readsOn(step, row))
        return styled;
    const QString onward = withoutStop(Tr::tr("Read on."));
    return styled + inPlain(styled.isEmpty() ? QString() : QStringLiteral(". ")) + inBold(onward);
}

/// Takes from the results the effects that all have, or all that open with one word, and says them once.
QStringList takeShared(QList<RowResult>& results)
{
    const auto takeFrom = [](const QList<RowResult*>& group) {
        QList<BriefEffect> common = group.first()->effects;
        for (const RowResult* result : group)
            common.removeIf(
                [result](const BriefEffect& effect) { return !result->effects.contains(effect); });
        // One that a row does twice is not the same as one that it does once.
        common.removeIf([&group](const BriefEffect& effect) {
            return std::ranges::any_of(
                group, [&](const RowResult* result) { return result->effects.count(effect) > 1; });
        });
        for (RowResult* result : group)
            result->effects.removeIf(
                [&common](const BriefEffect& effect) { return common.contains(effect); });
        return withEffects({}, common);
    };
    QList<RowResult*> all;
    QMap<QString, QList<RowResult*>> byFirstWord;
    for (RowResult& result : results) {
        all << &result;
        byFirstWord[grammar().stemOf(result.firstWord().toLower())] << &result;
    }
    QStringList shared = all.size() > 1 ? takeFrom(all) : QStringList();
    for (const QList<RowResult*>& group : std::as_const(byFirstWord)) {
        const QString word = group.first()->firstWord();
        if (group.size() < fewestRowsAlike || Gist(word).isEmpty())
            continue;
        if (const QStringList orders = takeFrom(group); !orders.isEmpty()) {
            //: What follows each result that opens with the word %1: "After “Shoot”: now not loaded".
            shared << Tr::tr("After “%1”: %2").arg(word, orders.join(Tr::tr(", ")));
        }
    }
    return shared;
}

} // namespace

void addRows(StepWords& said, const KnownValues& known, const Step& step, const QList<RowTest>& tests,
             bool summarised)
{
    const Wording words = known.words().inRowsOf(step);
    const PaperOwner ofStep{{words.scope().flowNames()->flow().id, step.id}};
    QList<RowResult> results;
    for (const RowTest& test : tests) {
        results << resultOf(known, words, step, test);
        if (summarised)
            results.last().effects.clear();
    }
    // The designer's own words for a row stand for all its effects, and his words for the step for what is
    // shared.
    const bool mayShare = step.paper->result || std::ranges::none_of(tests, [](const RowTest& test) {
                              return test.row->paper->result.has_value();
                          });
    const QString shared = mayShare ? runTogether(takeShared(results)) : QString();
    said.shared = ownOr(words, *step.paper, {ofStep, Slot::Result}, inPlain(shared));

    for (qsizetype i = 0; i < tests.size(); ++i) {
        const RowTest& test = tests[i];
        const Paper& paper = *test.row->paper;
        PaperOwner owner = ofStep;
        owner.place.row = test.row->id;
        // The words for a step with one row stand for all that it does.
        const bool isReplaced = tests.size() == 1 && test.isCertain && step.paper->result;
        RowWords row{.row = test.row,
                     .when = ownOr(words, paper, {owner, Slot::When}, test.words, test.footnote),
                     .chance = test.chance,
                     .result = ownOr(words, paper, {owner, Slot::Result},
                                     isReplaced ? StyledText() : styledResult(results[i], step, *test.row),
                                     asFootnote(explanationsOf(results[i].effects))),
                     .cells = test.cells,
                     .next = ownOr(words, paper, {owner, Slot::Next}, {})};
        const bool marksResult = row.when.isEmpty() ||
                                 (row.result.isOwn && !row.when.isOwn && row.when.footnote.isEmpty()) ||
                                 (step.kind() == kindOf<RollRule> && !row.result.isEmpty());
        ChartWords& marked = marksResult ? row.result : row.when;
        addOwnFootnote(marked, words, paper, owner);
        if (known.printedDesign().settings().notes && !test.row->note.isEmpty())
            marked.footnote += inPlain((marked.footnote.isEmpty() ? "" : " ") + test.row->note);
        said.rows << row;
    }
}

} // namespace clockmaker::print
