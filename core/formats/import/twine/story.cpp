#include "core/formats/import/twine/story.h"

#include "core/base/short_text.h"
#include "core/base/tr.h"
#include "core/expression/text_template.h"
#include "core/formats/import/text/dice_words.h"
#include "core/formats/import/text/prose.h"
#include "core/formats/import/twine/links.h"
#include "core/formats/twine_scale.h"

namespace clockmaker::importing {
namespace {

std::optional<QPoint> positionOf(const TwinePassage& passage)
{
    constexpr double farthest = 1e6;
    bool hasX = false;
    bool hasY = false;
    const double x = passage.position.section(u',', 0, 0).toDouble(&hasX);
    const double y = passage.position.section(u',', 1, 1).toDouble(&hasY);
    if (hasX && hasY && std::abs(x) < farthest && std::abs(y) < farthest)
        return QPoint(qRound(x * twineScaleX), qRound(y * twineScaleY));
    return std::nullopt;
}

/// The passages that are part of the story, each with a unique name.
QList<TwinePassage> storyPassages(const TwineStory& story, Draft& draft)
{
    QList<TwinePassage> passages;
    UniqueNames names(u' ');
    for (TwinePassage passage : story.passages) {
        if (passage.tags.contains("script") || passage.tags.contains("stylesheet")) {
            draft.remark(Remark::Kind::Dropped, passage.line,
                         Tr::tr("“%1” is a script or a style sheet, and was left out.").arg(passage.name));
            continue;
        }
        const QString written = passage.name;
        passage.name = names.take(written.trimmed().isEmpty() ? Tr::tr("Unnamed") : written);
        if (passage.name != written)
            draft.remark(Remark::Kind::Kept, passage.line,
                         Tr::tr("Each passage needs a name of its own, so this one is called “%1”.")
                             .arg(passage.name));
        passages << passage;
    }
    return passages;
}

/// Removes layout-only HTML tags from the text, and returns the addresses of the pictures.
QStringList takeHtml(QString& words)
{
    static const QRegularExpression picture =
        anyCase(R"((?<!<)<img\s(?:[^<>]{0,300}?\bsrc=["']?([^\s"'<>]*+))?[^<>]*+>)");
    static const QRegularExpression lineBreak = anyCase(R"((?<!<)<br ?/?>\n?|</(?:p|h[1-6]|li)>(?!\n))");
    static const QRegularExpression layout = anyCase(
        R"((?<!<)</?(?:[bipus]|em|strong|span|div|center|font|small|big|h[1-6]|[ou]l|li|img)(?:\s+[\w-]+=[^<>]{1,300})?>)");
    QStringList addresses;
    for (const QRegularExpressionMatch& match : picture.globalMatch(words))
        addresses << shortened(match.captured(1), 300);
    words = words.remove(picture).replace(lineBreak, "\n").remove(layout).replace("&nbsp;", " ").trimmed();
    return addresses;
}

/// Without the marks of emphasis and of headings, and the hook that a link's `goto` has left empty. Macros
/// are passed over.
QString withoutStoryMarks(QString words)
{
    static const QRegularExpression marks(
        R"((?:<<[^<>\n]{1,500}>>|\([\w-]{1,40}:[^()\n]{0,500}\))(*SKIP)(*FAIL)|(?<=[^\s=(),\[:])\[\]|^!{1,6}(?=\p{Lu})|)"
        R"((?<![\w:/*'])(//|''|\*\*)(?=[^\s/*'])([^\n]{1,500}?)(?<=[^\s:])\1(?![\w/*]))",
        QRegularExpression::MultilineOption);
    return words.replace(marks, "\\2");
}

/// Turns each numeric character reference, such as `&#42;`, into its character.
QString withReferencesDecoded(const QString& words)
{
    static const QRegularExpression reference = anyCase(R"(&#(?:(\d{1,7})|x([\da-f]{1,6}));)");
    QString decoded;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : reference.globalMatch(words)) {
        const char32_t code =
            match.hasCaptured(1) ? match.captured(1).toUInt() : match.captured(2).toUInt(nullptr, 16);
        if (code > QChar::LastValidCodePoint || !QChar::isPrint(code))
            continue;
        decoded += words.mid(done, match.capturedStart() - done) + QString::fromUcs4(&code, 1);
        done = match.capturedEnd();
    }
    return decoded + words.mid(done);
}

/// The rows offer the links, so closing lines that only list them would say them twice.
QString withoutListedLinks(const QString& words, const QList<TwineLink>& links)
{
    static const QRegularExpression bullet(R"(^[-*•>] ?)");
    QSet<QString> labels{QString()};
    for (const TwineLink& link : links)
        labels << link.label;
    QStringList lines = words.split(u'\n');
    while (!lines.isEmpty() && (labels.contains(lines.last().simplified()) ||
                                labels.contains(lines.last().simplified().remove(bullet))))
        lines.removeLast();
    return lines.join(u'\n');
}

Step stepFrom(const TwinePassage& passage, const QSet<QString>& names, Draft& draft)
{
    LinkedText read = readLinks(passage.text, names, [&](const QString& inclusion) {
        return draft.either({passage.line, inclusion, "inclusion",
                             Tr::tr("“%1” may lead to another paragraph.").arg(shortened(inclusion))},
                            {"jump", Tr::tr("A jump")}, {"text", Tr::tr("Only words")});
    });
    for (TwineLink& link : read.links)
        link.label = withoutStoryMarks(link.label);
    const QStringList pictures = takeHtml(read.words);
    const QString words =
        withReferencesDecoded(withoutListedLinks(withoutStoryMarks(read.words), read.links));
    for (TwineLink& link : read.links)
        link.label = withReferencesDecoded(link.label);
    Step step{.label = passage.name, .text = literalText(words), .position = positionOf(passage)};
    QStringList notes;
    if (!passage.tags.isEmpty())
        notes << Tr::tr("Tags: %1").arg(passage.tags.join(u' '));
    if (!pictures.isEmpty()) {
        notes << Tr::tr("Pictures: %1").arg(pictures.join(u' '));
        draft.remark(
            Remark::Kind::Dropped, passage.line,
            Tr::tr("The pictures of “%1” were left out. Its note has their addresses.").arg(passage.name));
    }
    if (!read.setters.isEmpty()) {
        notes << Tr::tr("Its links set: %1").arg(read.setters.join("; "));
        draft.remark(
            Remark::Kind::Kept, passage.line,
            Tr::tr("What the links of “%1” set is kept in its note, and is not run.").arg(passage.name));
    }
    step.note = notes.join(u'\n');
    if (!read.unread.isEmpty())
        draft.remark(Remark::Kind::Kept, passage.line,
                     Tr::tr("In “%1”, these stay as text and are not run: %2")
                         .arg(passage.name, shortened(read.unread.join(u' '), 120)));

    if (read.links.size() > 1 && std::ranges::all_of(read.links, &TwineLink::isRandom)) {
        for (const TwineLink& link : read.links)
            step.rows << Row{.label = link.target, .exit = exitTo(link.target)};
        makeEvenRoll(step);
        return step;
    }
    QSet<std::pair<QString, QString>> seen;
    for (const TwineLink& link : read.links) {
        if (!seen.contains({link.label, link.target}))
            step.rows << Row{.label = link.label, .exit = exitTo(link.target)};
        seen.insert({link.label, link.target});
    }
    if (step.rows.isEmpty())
        step.rows << Row{.exit = {.end = true}};
    else if (step.rows.size() > 1 || !read.links.first().isAutomatic)
        step.rule = ChooseRule{};
    else
        step.rows.first().label.clear();
    return step;
}

QString startOf(const TwineStory& story, const QList<TwinePassage>& passages, const QSet<QString>& names,
                Draft& draft)
{
    constexpr qsizetype mostOffered = 200;
    if (names.contains(story.start))
        return story.start;
    if (story.start.isEmpty() && names.contains("Start"))
        return "Start";
    QList<Interpretation> interpretations;
    for (const TwinePassage& passage : passages.mid(0, mostOffered))
        interpretations << Interpretation{passage.name, passage.name};
    const QString message =
        story.start.isEmpty()
            ? Tr::tr("The story does not say where it starts.")
            : Tr::tr("The story starts at “%1”, which is not in the source.").arg(story.start);
    return draft.guess({passages.first().line, {}, "start", message}, interpretations,
                       names.contains("Start") ? QString("Start") : passages.first().name);
}

} // namespace

Failure addStory(const TwineStory& story, Draft& draft)
{
    if (story.passages.size() > maxSteps)
        return draft.tooManySteps();
    const QList<TwinePassage> passages = storyPassages(story, draft);
    QSet<QString> names;
    for (const TwinePassage& passage : passages)
        names << passage.name;

    DraftFlow flow{.title = story.title.simplified()};
    if (!passages.isEmpty())
        flow.start = startOf(story, passages, names, draft);
    for (const TwinePassage& passage : passages) {
        flow.steps << DraftStep{stepFrom(passage, names, draft), passage.line};
        if (flow.steps.last().step.rows.size() > maxRows)
            return draft.tooManyRows(passage.line);
        if (const Failure stop = draft.reasonToStop())
            return stop;
    }
    draft.addFlow(flow);
    return {};
}

} // namespace clockmaker::importing
