#include "core/formats/import/paragraphs/article.h"

#include "core/base/short_text.h"
#include "core/base/tr.h"
#include "core/formats/import/paragraphs/heads.h"
#include "core/formats/import/paragraphs/paragraph_reader.h"
#include "core/formats/import/text/prose.h"

namespace clockmaker::importing {
namespace {

/// A line without Markdown. A row of a table becomes "1-3: words".
QString plainLine(const QString& raw)
{
    static const QRegularExpression rule(R"(^[-|:=*_ ]{3,}$)");
    QString line = raw.simplified();
    if (line.contains(rule))
        return {};
    if (line.startsWith(u'|'))
        line = line.mid(1).section(u'|', 0, 0).trimmed() + ": " +
               line.section(u'|', 2).replace(u'|', u' ').simplified();
    return withoutMarkdown(line);
}

/// A page number is alone on the line before a form feed, or is labelled as one.
void removePageNumbers(QStringList& lines, const QStringList& raw, ArticleSurvey& article)
{
    static const QRegularExpression evident =
        anyCase(R"(^(?:page \d{1,4}(?: of \d{1,4})?|[-–—] ?\d{1,4} ?[-–—])$)");
    static const QRegularExpression number(R"(^\d{1,4}$)");
    const auto remove = [&](qsizetype index) {
        article.pageNumbers.emplaceBack(static_cast<int>(index + 1), std::exchange(lines[index], {}));
    };
    qsizetype lastFilled = -1;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (const qsizetype feed = raw[index].indexOf(u'\f'); feed >= 0) {
            const QString before = raw[index].left(feed).trimmed();
            if (before.contains(number)) {
                article.pageNumbers.emplaceBack(static_cast<int>(index + 1), before);
                lines[index] = plainLine(raw[index].mid(feed));
            } else if (before.isEmpty() && lastFilled >= 0 && lines[lastFilled].contains(number)) {
                remove(lastFilled);
            }
        }
        if (lines[index].contains(evident))
            remove(index);
        if (!lines[index].isEmpty())
            lastFilled = index;
    }
}

/// A magazine's name stands at the head or foot of most pages, where it may cut a jump in two.
void removeRunningHeads(QStringList& lines, const QStringList& raw, ArticleSurvey& article)
{
    static const QRegularExpression figures(R"(\d+)");
    static const QRegularExpression sentence(R"([.?!:,]$|^\P{L}*$|^\p{Ll}|^\p{Lu}{1,2}\d*$)");
    QHash<QString, QSet<qsizetype>> places;
    qsizetype feeds = 0;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (!raw[index].contains(u'\f'))
            continue;
        ++feeds;
        for (const qsizetype step : {-1, 1}) {
            qsizetype edge = step < 0 ? index - 1 : index;
            for (int tried = 0; tried < 8 && lines.value(edge).isEmpty(); ++tried)
                edge += step;
            if (const QString line = lines.value(edge);
                line.size() < 80 && !line.contains(sentence) && findJumpPhrases(scannable(line)).isEmpty())
                places[QString(line).remove(figures).simplified()] << edge;
        }
    }
    for (const QSet<qsizetype>& same : std::as_const(places)) {
        if (same.size() < 2 || same.size() * 3 < feeds)
            continue;
        for (const qsizetype index : same)
            article.runningHeads.emplaceBack(static_cast<int>(index + 1), std::exchange(lines[index], {}));
    }
}

/// Markdown has no lettered lists, so the lines under a question are an indented list of numbers.
void letterIndentedLines(QStringList& lines, const QStringList& raw)
{
    static const QRegularExpression item(R"(^([ \t]*+)\d{1,4}[.)] )");
    qsizetype questionIndent = -1;
    char16_t letter = u'a';
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QRegularExpressionMatch match = item.match(raw[index]);
        if (!match.hasMatch())
            continue;
        const qsizetype indent = match.captured(1).replace(u'\t', "    ").size();
        if (questionIndent >= 0 && indent > questionIndent + 1 && letter <= u'z') {
            lines[index] =
                QChar(letter++) + lines[index].mid(match.capturedLength() - match.capturedLength(1) - 2);
        } else {
            questionIndent = lines[index].endsWith(u'?') ? indent : -1;
            letter = u'a';
        }
    }
}

/// Where paragraphs begin "[12]", a "[12]" elsewhere is a jump, not a footnote.
QString withBracketsAsSigns(QString text)
{
    static const QRegularExpression head(R"((?<![^\n])\[\d{1,6}\])");
    static const QRegularExpression citation(R"((?<= )\[(\d{1,6})\])");
    return text.count(head) > 1 && text.indexOf(head) < text.indexOf(citation)
               ? text.replace(citation, "§\\1")
               : text;
}

QList<ParagraphHead> confirmedHeads(const ArticleSurvey& article, const LineIndex& lines, Draft& draft)
{
    QList<ParagraphHead> heads;
    for (const ParagraphHead& head : article.heads) {
        if (!head.isDoubtful ||
            draft.either(
                {lines.lineAt(head.start), head.of(article.text), "paragraph",
                 Tr::tr("“%1” may begin a paragraph.").arg(shortened(article.text.mid(head.start, 80), 40))},
                {"paragraph", Tr::tr("A new paragraph")}, {"text", Tr::tr("Part of the one before")}))
            heads << head;
    }
    return heads;
}

void readIntroduction(const QString& text, const ParagraphContext& context, DraftFlow& flow)
{
    static const QRegularExpression hashes(R"(^#+ ?)", QRegularExpression::MultilineOption);
    static const QRegularExpression start = anyCase(
        R"(\b(?:start|begin)\w* (?:at|with|on|from) (?:paragraph |section |step |§ ?)?([a-z]{0,2}\d+(?:[a-z]|\.\d+)?|(?-i:[A-Z]))\b|\b(\d+) to (?:start|begin)\b)");
    QString words = text.trimmed().remove(hashes);
    const QString first = words.section(u'\n', 0, 0);
    if (first.size() <= 80 && !first.endsWith(u'.') && !first.endsWith(u':') && !first.contains(". ") &&
        !(words.mid(first.size() + 1, 1) + u' ').at(0).isLower()) {
        flow.title = first;
        words.remove(0, first.size());
    }
    flow.note = unwrapped(words);
    for (const QRegularExpressionMatch& match : start.globalMatch(flow.note)) {
        const QString label =
            context.letteredLabels.labelFor(plainLabel(match.captured(1) + match.captured(2)));
        if (context.labels.contains(label))
            flow.start = label;
    }
}

/// Where the heading, or the short line that serves as one, begins before an article's first number.
qsizetype startOfIntroduction(const QString& text, TextRange before)
{
    static const QRegularExpression heading(R"(\n#|\n(?=\n[^\n]{0,79}[^\s.?!\d]\s*\z))");
    const qsizetype found = before.of(text).indexOf(heading);
    const TextRange introduction{before.start + found, before.end};
    return found >= 0 && findJumpPhrases(scannable(introduction.of(text))).isEmpty() ? introduction.start
                                                                                     : before.end;
}

/// `heads` are those within the stretch.
Failure readFlow(const ArticleSurvey& article, TextRange textRange, const QList<ParagraphHead>& heads,
                 const LineIndex& lines, Draft& draft)
{
    const QString& text = article.text;
    ParagraphContext context{
        .draft = draft, .readsJumps = true, .letteredLabels = article.letteredLabels, .cited = article.cited};
    for (const ParagraphHead& head : heads)
        context.labels << head.label;

    DraftFlow flow;
    readIntroduction(
        TextRange{textRange.start, heads.isEmpty() ? textRange.end : heads.first().start}.of(text), context,
        flow);
    QHash<QString, int> uses;
    for (qsizetype index = 0; index < heads.size(); ++index) {
        const ParagraphHead& head = heads[index];
        QString body = rangeAfter(heads, index, textRange.end).of(text);
        QString title;
        if (const QString rest = body.section(u'\n', 0, 0);
            head.isHeading && !rest.trimmed().endsWith(u'?') &&
            findJumpPhrases(scannable(rest), article.letteredLabels).isEmpty()) {
            title = rest.trimmed();
            body.remove(0, rest.size());
        }
        const int line = lines.lineAt(head.start);
        QString label = head.label;
        if (const int use = ++uses[head.label]; use > 1) {
            label += QString(" (%1)").arg(use);
            draft.remark(Remark::Kind::Fault, line,
                         Tr::tr("Two paragraphs are numbered %1. Jumps lead to the first, and this one is "
                                "called “%2”.")
                             .arg(head.label, label));
        }
        QList<DraftStep> steps = ParagraphReader(body, line, context).asSteps(label);
        if (steps.first().step.rows.size() > maxRows)
            return draft.tooManyRows(line);
        steps.first().step.title = title;
        flow.steps << steps;
        if (const Failure stop = draft.reasonToStop())
            return stop;
    }
    draft.addFlow(flow);
    return {};
}

/// Treats the paragraphs as lettered if more jumps lead to such labels than the `rivals` that lead to
/// numbers.
void preferLetteredHeads(ArticleSurvey& article, const QString& scan, qsizetype rivals)
{
    const QList<ParagraphHead> heads = findLetteredHeads(scan);
    if (heads.size() < 2)
        return;
    const LetteredLabels letteredLabels = letteredLabelsOf(heads);
    qsizetype links = 0;
    qsizetype sure = 0;
    for (qsizetype index = 0; index < heads.size(); ++index) {
        const TextRange body = rangeAfter(heads, index, scan.size());
        for (const JumpPhrase& jump : findJumpPhrases(body.of(scan), letteredLabels)) {
            links += int{jump.isSure || letteredLabels.has(jump.targets.first().label)};
            sure += int{jump.isSure};
        }
    }
    if (sure == 0 || links <= rivals || links * 4 < heads.size())
        return;
    article.heads = heads;
    article.letteredLabels = letteredLabels;
    article.isLinked = true;
    article.isCertain = sure * 4 >= heads.size() * 3;
}

} // namespace

bool hasTooManyNumbers(const QString& text)
{
    static const QRegularExpression numbering(R"((?:(?<![^\n])[#*§ ]{0,9}+|[.!?] )(\d{1,6})(?=[.:)*]?\s))");
    QSet<int> numbers;
    for (const QRegularExpressionMatch& match : numbering.globalMatch(text)) {
        numbers << match.capturedView(1).toInt();
        if (numbers.size() > maxSteps + (maxSteps / 10))
            return true;
    }
    return false;
}

ArticleSurvey surveyArticle(const QString& text)
{
    ArticleSurvey article;
    const QStringList raw = text.split(u'\n');
    QStringList lines;
    for (const QString& line : raw)
        lines << plainLine(line);
    removePageNumbers(lines, raw, article);
    removeRunningHeads(lines, raw, article);
    letterIndentedLines(lines, raw);
    article.text = withBracketsAsSigns(lines.join(u'\n'));

    const QString scan = scannable(article.text);
    const QList<JumpPhrase> jumps = findJumpPhrases(scan);
    article.heads = findHeads(scan, jumps);
    article.cited = labelsCitedBy(jumps);
    QSet<QString> labels;
    for (const ParagraphHead& head : std::as_const(article.heads))
        labels << head.label;
    const auto links = std::ranges::count_if(jumps, [&](const JumpPhrase& jump) {
        return !article.heads.isEmpty() && jump.start > article.heads.first().start &&
               (jump.isSure || labels.contains(jump.targets.first().label));
    });
    article.isCertain = article.heads.size() > 1 && links * 4 >= article.heads.size() * 3;
    static const QRegularExpression letteredLine = anyCase(R"(\?\s{1,9}\(?a[.)] )");
    article.isLinked = (links > 0 && links * 4 >= article.heads.size()) ||
                       (!article.heads.isEmpty() && scan.contains(letteredLine));
    preferLetteredHeads(article, scan, links);
    return article;
}

Failure readArticle(const ArticleSurvey& article, Draft& draft)
{
    if (article.heads.size() > maxSteps)
        return draft.tooManySteps();
    for (const auto& [line, number] : article.pageNumbers)
        draft.remark(Remark::Kind::Dropped, line, Tr::tr("“%1” was taken for a page number.").arg(number),
                     number);
    for (const auto& [line, words] : article.runningHeads)
        draft.remark(Remark::Kind::Dropped, line,
                     Tr::tr("“%1” was taken for the heading of a page.").arg(words), words);

    const LineIndex lines(article.text);
    QList<ParagraphHead> heads;
    qsizetype start = 0;
    for (const ParagraphHead& head : confirmedHeads(article, lines, draft)) {
        if (head.restarts && !heads.isEmpty()) {
            const qsizetype end = startOfIntroduction(article.text, {heads.last().end, head.start});
            if (const Failure failure = readFlow(article, {std::exchange(start, end), end},
                                                 std::exchange(heads, {}), lines, draft))
                return failure;
        }
        heads << head;
    }
    return readFlow(article, {start, article.text.size()}, heads, lines, draft);
}

} // namespace clockmaker::importing
