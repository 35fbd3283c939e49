#include "core/formats/import/paragraphs/jump_phrases.h"

#include "core/formats/import/text/prose.h"

namespace clockmaker::importing {
namespace {

constexpr qsizetype jumpWindow = 160;

/// A pattern for each way of labelling paragraphs.
struct LabelPatterns {
    QRegularExpression numbered;
    QRegularExpression lettered;

    const QRegularExpression& of(const LetteredLabels& letteredLabels) const
    {
        return letteredLabels.isEmpty() ? numbered : lettered;
    }
};

/// In the patterns below, a space stands for any white space, since a jump may wrap.
LabelPatterns wrapping(QString pattern)
{
    pattern.replace("NOUN",
                    R"((?:(?:the )?(?:paragraphs?|paras?\.?|sections?|steps?|entry|lines?|questions?|)"
                    R"(box|page|number|nos?\.?|rule)_|[§#¶]+_))");
    pattern.replace(u' ', R"(\s{1,60})").replace(u'_', R"(\s{0,60})");
    const auto with = [&pattern](const char* label, const char* bare) {
        return anyCase(QString(pattern).replace("LABEL", label).replace("BARE", bare));
    };
    return {with(R"([\[(]?(?<label>\d{1,6}(?:[a-z]|\.\d{1,2})?)(?![\w%"″°]|[.:]\d|-\d|,\d{3}))", ""),
            with(R"([\[(]?\b(?<label>[a-z]{1,2}\d{1,4}[a-z]?|(?-i:[A-Z]))(?!\w|['’.-][a-z]))",
                 R"(|(?<bare>\b(?![dw]\d)(?=[a-z]{1,2}\d)))")};
}

/// Whether the text after a number suggests a paragraph's number, rather than a quantity.
bool standsAlone(const QString& after)
{
    static const QRegularExpression ending = anyCase(
        R"(^ *\n(?!(?-i:[a-z]))|^\s*(?:$|[.;:!?()\]]|,(?!\d)|(?-i:[A-Z])|(?:if|for|and|or|otherwise|instead|when|now|next|unless|below|above|to(?= [a-z]))\b))");
    return after.contains(ending);
}

bool countsSomething(const QString& after)
{
    static const QRegularExpression unit = anyCase(
        R"(^ ?(?:inch|cm\b|mm\b|feet|foot|yards?\b|paces|met(?:re|er)s?\b|hexes|miles?\b|degrees|points|)"
        R"(men\b|figures|moves\b|turns\b|o'clock))");
    return after.contains(unit);
}

/// Whether the sentence so far has a verb of going, such as "go to".
bool speaksOfGoing(const QString& before)
{
    static const QRegularExpression going = anyCase(
        R"(\b(?:go|turn|see|try|pick|choose|continue|start|begin|read|visit|head|proceed|return|resume|(?:leave|exit)(?= by| the))\b[^.!?]*$)");
    return before.contains(going);
}

/// "§12" may begin a paragraph instead of citing one.
bool beginsParagraph(const QString& before, const QString& after)
{
    static const QRegularExpression lineStart(R"((?:^|\n)[ #]*$)");
    static const QRegularExpression sentenceStart(R"((?:[.!]|\d) $)");
    static const QRegularExpression capital(R"(^[.:]? [A-Z"“])");
    static const QRegularExpression onlyAStop(R"(^\. *(?:\n\n|$))");
    return (before.contains(lineStart) && !after.contains(onlyAStop)) ||
           (before.contains(sentenceStart) && after.contains(capital));
}

Citation citationIn(const QRegularExpressionMatch& match, qsizetype offset,
                    const LetteredLabels& letteredLabels)
{
    return {{offset + match.capturedStart(u"label"), offset + match.capturedEnd(u"label")},
            letteredLabels.labelFor(match.captured(u"label"))};
}

/// "see A Company"
bool isPartOfName(const QString& label, const QString& after)
{
    return label.size() == 1 && label.front().isLetter() && after.size() > 1 && after[0] == u' ' &&
           after[1].isUpper();
}

void addFurtherTargets(JumpPhrase& phrase, const QString& scan, const LetteredLabels& letteredLabels)
{
    static const LabelPatterns further = wrapping(
        R"(^[\])]?(?:_\([^()]{1,40}\))?_(?:,?_(?:(?<or>or)|and|&|\+)_(?:also )?(?<verb>(?:go |turn )?to )?|)"
        R"(,_(?=\d+(?:,_\d+){0,9},? (?:and|or) \d))NOUN?LABEL)");
    for (;;) {
        const QRegularExpressionMatch match =
            further.of(letteredLabels).match(scan.mid(phrase.end, jumpWindow));
        const QString after = scan.mid(phrase.end + match.capturedEnd(), 20);
        const bool isOr = match.hasCaptured(u"or");
        // "or go to 5 if…" is a choice with words of its own.
        if (!match.hasMatch() || !letteredLabels.couldHave(match.captured(u"label")) ||
            (isOr && match.hasCaptured(u"verb")) || !(standsAlone(after) || after.startsWith(u',')))
            return;
        phrase.areAlternatives = phrase.areAlternatives || isOr;
        phrase.targets << citationIn(match, phrase.end, letteredLabels);
        phrase.end = phrase.targets.last().end;
    }
}

} // namespace

QList<Jump> JumpPhrase::jumps() const
{
    QList<Jump> all;
    for (const Citation& target : targets)
        all << Jump{{.lost = target.label}};
    return all;
}

QList<JumpPhrase> findJumpPhrases(const QString& scan, const LetteredLabels& letteredLabels)
{
    static const LabelPatterns opening = wrapping(
        R"((?:\b(?<direct>(?:go|turn|proceed|continue|return|jump|skip|refer|move on|carry on|back))"
        R"((?: (?:back|on|straight|directly|now|instead|immediately|ahead))?_(?:to )|goto_|)"
        R"((?:continue|go on|read on|carry on) (?:at|with|from) )|)"
        R"(\b(?<loose>(?:go|turn|proceed|continue|return|head)(?: (?!(?:go|turn|proceed)\b)[a-z]{1,12}){1,2} to |see (?:also )?|read |repeat (?:from )?|go (?=\d))|)"
        R"((?<arrow>(?:→|-?->|=>)_)|(?<weak>\b(?:at|to|from|else|otherwise,?|or(?= \d+ to )) |)"
        R"((?<=\s)(?=\(\d{1,4}\)(?! (?!or |and )(?-i:[a-z]))))|(?<sign>(?=[§¶]))BARE)(?<noun>NOUN)?LABEL)");
    QList<JumpPhrase> phrases;
    for (const QRegularExpressionMatch& match : opening.of(letteredLabels).globalMatch(scan)) {
        const qsizetype start = match.capturedStart();
        const QString label = match.captured(u"label");
        if ((!phrases.isEmpty() && start < phrases.last().end) || !letteredLabels.couldHave(label))
            continue;
        const qsizetype back = std::min(start, jumpWindow);
        const QString before = scan.mid(start - back, back);
        const QString after = scan.mid(match.capturedEnd(), 20);
        const QString noun = match.captured(u"noun");
        const bool isDirect = match.hasCaptured(u"direct");
        const bool isNamed = !noun.isEmpty() && !noun.contains("page", Qt::CaseInsensitive);
        const bool isWeak = (match.hasCaptured(u"weak") || match.hasCaptured(u"bare")) && !isNamed;
        // "e002" can hardly be anything but a label, whatever stands around it.
        const bool isCode = !letteredLabels.isEmpty() && label.size() > 1;
        const bool isOnlyWords = countsSomething(after) ||
                                 (!isDirect && !isNamed && (!noun.isEmpty() || !standsAlone(after))) ||
                                 (isWeak && (!speaksOfGoing(before) || label.contains(u'.')));
        if ((isOnlyWords && !isCode) || (!isDirect && !isNamed && isPartOfName(label, after)) ||
            (!isDirect && match.captured().front() == u'§' && beginsParagraph(before, after)))
            continue;
        JumpPhrase phrase{
            {start, match.capturedEnd()}, {citationIn(match, 0, letteredLabels)}, false, !isWeak};
        addFurtherTargets(phrase, scan, letteredLabels);
        if (((isCode && before.endsWith(u'(')) || match.capturedView().startsWith(u'(')) &&
            scan.mid(phrase.end, 1) == u")")
            ++phrase.end;
        phrases << phrase;
    }
    return phrases;
}

QSet<QString> labelsCitedBy(const QList<JumpPhrase>& jumps)
{
    QSet<QString> labels;
    for (const JumpPhrase& jump : jumps) {
        for (const Citation& target : jump.targets)
            labels << target.label;
    }
    return labels;
}

QString withJumpsMasked(QString scan, const QList<JumpPhrase>& jumps)
{
    for (const JumpPhrase& jump : jumps)
        std::fill_n(scan.begin() + jump.start, jump.size(), jumpMask);
    return scan;
}

QString plainLabel(const QString& written)
{
    qsizetype zeros = 0;
    while (zeros + 1 < written.size() && written[zeros] == u'0' && written[zeros + 1].isDigit())
        ++zeros;
    return written.mid(zeros).toLower();
}

} // namespace clockmaker::importing
