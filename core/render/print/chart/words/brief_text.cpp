#include "core/render/print/chart/words/brief_text.h"

#include "core/base/tr.h"
#include "core/expression/text_template.h"
#include "core/render/print/chart/words/constant_folding.h"
#include "core/render/print/chart/words/gist.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"

#include <QRegularExpression>

namespace clockmaker::print {
namespace {

struct FilledSentence {
    QString words;
    QString subject{};       ///< The topic, if it opens with that.
    bool showsState = false; ///< It has a number that the player can read off, with no sum to do.
};

/// Takes the last word off `before` if it is `word`.
bool takeClosingWord(QString& before, const QString& word)
{
    if (word.isEmpty() || !(u' ' + before).endsWith(u' ' + word + u' ', Qt::CaseInsensitive))
        return false;
    before.chop(word.size() + 1);
    return true;
}

/// A value that only the game can give. It may stand for a word that it follows or goes before.
QString liveValue(const Wording& words, const Syntax& value, QString& before, const QString& after)
{
    const ExpressionPhraser phraser(words);
    const bool hasArticle = grammar().endsInDeterminer(before);
    if (hasIdiom(value, Function::Idiom::Turn) && value.operands.empty()) {
        const QString turn = turnWord(words.design(), {});
        if (!takeClosingWord(before, turn))
            return phraser.value(value);
        //: The preposition of "in turn 3", which "this turn" does without. Leave it in English if it is
        //: needed.
        takeClosingWord(before, Tr::tr("in", "before a turn"));
        //: %1 is the design's word for a turn: "this move".
        return Tr::tr("this %1", "the current turn").arg(turn);
    }
    if (hasArticle && value.kind == Syntax::Kind::Member)
        return words.meaningOf(value).words;
    QString said = hasArticle && value.operands.empty() ? phraser.phrase(value) : phraser.value(value);
    if (value.type != numberType)
        return said;
    if (after.startsWith(u' ' + said) || takeClosingWord(before, said)) {
        const QString whole = hasArticle ? said : grammar().definite(said);
        return after.startsWith(u' ' + said) ? whole.chopped(said.size()).trimmed() : whole;
    }
    const bool countsNext = after.size() > 1 && after[0] == u' ' && after[1].isLetter();
    if (!countsNext)
        return said;
    if (const Gist name(said); name.size() > 2 || !name.isWithin(Gist(before + after)))
        return u'(' + said + u')';
    //: Stands for a number that its sentence already names: "having lost so many men".
    const QString some = Tr::tr("so many");
    return hasArticle || before.endsWith(u' ' + Tr::tr("all", "before a number") + u' ') ? QString() : some;
}

void addValue(FilledSentence& sentence, const Wording& words, const TextPiece& piece, const QString& after)
{
    const Resolved value = words.resolve(piece.text);
    const ExpressionPhraser phraser(words);
    QString said = piece.text;
    if (value && value->kind == Syntax::Kind::Quoted) {
        said = value->name;
    } else if (value && (value->kind == Syntax::Kind::If || phraser.isFigures(*value))) {
        said = phraser.inText(*value, sentence.words);
        if (said.startsWith(u'[') && said.endsWith(u']'))
            said = u'(' + said.sliced(1, said.size() - 2) + u')';
    } else if (value) {
        said = isConstant(*value) ? phraser.value(*value) : liveValue(words, *value, sentence.words, after);
        sentence.showsState =
            sentence.showsState ||
            (value->type == numberType && value->kind != Syntax::Kind::Binary && piece.name.isEmpty());
    }
    if (const QString name = spokenName(piece.name);
        !name.isEmpty() && !Gist(name).isWithin(Gist(sentence.words + after)))
        said = Tr::tr("%1 (%2)").arg(said, name);
    if (said.isEmpty() && sentence.words.endsWith(u' '))
        sentence.words.chop(1);
    if (!sentence.words.isEmpty()) {
        sentence.words += said;
        return;
    }
    sentence.words = capitalised(said);
    if (value && value->refers.kind == Reference::Kind::Local && words.isTopic(value->refers.local.get()))
        sentence.subject = sentence.words;
}

/// The sentences keep the space after them.
QList<FilledSentence> filledSentences(const Wording& words, const Text& text)
{
    static const QRegularExpression afterSentence(R"((?<=[.?!] |\n)(?=\p{Lu}|\z))");
    QList<TextPiece> pieces = splitText(text);
    QList<FilledSentence> sentences(1);
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        if (pieces[i].kind == TextPiece::Kind::Value) {
            const QString before = sentences.last().words;
            const bool isSubject =
                i + 1 < pieces.size() &&
                (before.isEmpty() || (wordCount(before) == 1 && grammar().endsInDeterminer(before)));
            addValue(sentences.last(), words, pieces[i], pieces.value(i + 1).text);
            // The designer's verb agrees with the names of the records, and not with the word for one.
            if (const Resolved value = words.resolve(pieces[i].text);
                isSubject && value && value->refers.kind == Reference::Kind::Local &&
                value->type != numberType && grammar().singular(words.meaningOf(*value).words).isEmpty())
                pieces[i + 1].text = grammar().afterSingular(pieces[i + 1].text);
            continue;
        }
        QStringList parts = pieces[i].text.split(afterSentence);
        sentences.last().words += parts.takeFirst();
        for (const QString& part : std::as_const(parts))
            sentences << FilledSentence{part};
    }
    return sentences;
}

} // namespace

QString filledText(const Wording& words, const Text& text)
{
    QString filled;
    for (const FilledSentence& sentence : filledSentences(words, text))
        filled += sentence.words;
    return filled.trimmed();
}

QStringList briefSentences(const Wording& words, const Text& text)
{
    QStringList kept;
    for (const FilledSentence& sentence : filledSentences(words, text)) {
        QString said = sentence.words.trimmed();
        if (said.isEmpty() || (sentence.showsState && !said.endsWith(u'?') && grammar().reportsState(said)))
            continue;
        if (!sentence.subject.isEmpty() && said.startsWith(sentence.subject + u' ')) {
            const QString rest = said.mid(sentence.subject.size() + 1);
            const QString complement = grammar().complementOf(rest);
            // The topic may be only a part of the subject: "The attacker and the foe fight".
            if (!complement.isEmpty() || grammar().formOf(rest) != Grammar::Form::Quality ||
                !Gist(rest.section(u' ', 0, 0)).isEmpty())
                said = capitalised(complement.isEmpty() ? rest : complement);
        }
        kept << said;
    }
    return kept;
}

bool onlyLeadsOn(const Wording& words, const QString& sentence, const Exit& exit)
{
    if (exit.waits.isEmpty())
        return false;
    // Only English articles are imported with their waits.
    Gist told(QStringLiteral("when if none after turn"));
    QList<Jump> jumps = exit.jumps;
    for (const Wait& wait : exit.waits) {
        told = told + Gist(words.wait(wait));
        jumps += wait.jumps;
    }
    for (const Jump& jump : std::as_const(jumps))
        told = told + Gist(words.jump(jump));
    return Gist(sentence).isWithin(told);
}

StyledText paperText(const Wording& words, const Text& text)
{
    StyledText styled = fromBoldMarkup(text.text);
    for (StyledSpan& span : styled) {
        QString filled;
        for (const TextPiece& piece : splitText({span.text})) {
            // A word before the value keeps it from taking a capital.
            FilledSentence value{QStringLiteral("x")};
            if (piece.kind == TextPiece::Kind::Value)
                addValue(value, words, {.text = piece.text}, {});
            filled += piece.kind == TextPiece::Kind::Value ? value.words.mid(1) : piece.text;
        }
        span.text = filled;
    }
    styled.removeIf([](const StyledSpan& span) { return span.text.isEmpty(); });
    return styled;
}

ChartWords ownOr(const Wording& words, const Paper& paper, const PaperAddress& address, StyledText generated,
                 const QString& footnote)
{
    if (const std::optional<Text>& own = paper.words(address.slot))
        return {.text = paperText(words, *own), .address = address, .isOwn = true};
    ChartWords said{.text = std::move(generated), .address = address};
    if (!said.isEmpty() && !footnote.isEmpty()) {
        said.footnote = inPlain(footnote);
        said.footnoteAddress = PaperAddress{address.owner, Paper::Slot::Footnote};
    }
    return said;
}

void addOwnFootnote(ChartWords& marked, const Wording& words, const Paper& paper, const PaperOwner& owner)
{
    if (!paper.footnote)
        return;
    marked.footnote = paperText(words, *paper.footnote);
    marked.footnoteAddress = PaperAddress{owner, Paper::Slot::Footnote};
}

StyledText inPlain(const QString& words)
{
    return words.isEmpty() ? StyledText() : StyledText{{words}};
}

StyledText inBold(const QString& words)
{
    return words.isEmpty() ? StyledText() : StyledText{{words, true}};
}

QString withoutStop(const QString& sentence)
{
    return sentence.endsWith(u'.') && !sentence.endsWith(u"..") ? sentence.chopped(1) : sentence;
}

QString runTogether(const QStringList& sentences)
{
    QStringList closed;
    for (const QString& sentence : sentences) {
        if (!sentence.isEmpty())
            closed << (sentence.endsWith(u':') ? capitalised(sentence) : asSentence(sentence));
    }
    return withoutStop(closed.join(u' '));
}

} // namespace clockmaker::print
