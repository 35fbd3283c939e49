#include "core/base/tr.h"
#include "core/formats/import/twine/story.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace clockmaker::importing {
namespace {

/// Reads up to the first of `stops` that is not escaped, and drops the spaces around it that are not.
QString takeEscaped(const QString& header, qsizetype& at, QStringView stops)
{
    QString text;
    qsizetype kept = 0;
    for (; at < header.size() && !stops.contains(header[at]); ++at) {
        const bool isEscaped = header[at] == u'\\' && at + 1 < header.size();
        at += int{isEscaped};
        if (isEscaped || !header[at].isSpace() || !text.isEmpty())
            text += header[at];
        if (isEscaped || !header[at].isSpace())
            kept = text.size();
    }
    return text.left(kept);
}

TwinePassage passageFromHeader(const QString& header, int line, Draft& draft)
{
    static const QRegularExpression oldPosition(R"(^<(\d+,\d+)>$)");
    qsizetype at = 2;
    TwinePassage passage{.name = takeEscaped(header, at, u"[{"), .line = line};
    if (at < header.size() && header[at] == u'[') {
        passage.tags = takeEscaped(header, ++at, u"]").simplified().split(u' ', Qt::SkipEmptyParts);
        ++at;
    }
    const QString metadata = header.mid(at).trimmed();
    const QJsonDocument json = QJsonDocument::fromJson(metadata.toUtf8());
    passage.position =
        json.isObject() ? json["position"].toString() : oldPosition.match(metadata).captured(1);
    if (!metadata.isEmpty() && !json.isObject() && passage.position.isEmpty())
        draft.remark(Remark::Kind::Dropped, line,
                     Tr::tr("The metadata of “%1” cannot be read, and was left out.").arg(passage.name),
                     metadata);
    return passage;
}

} // namespace

bool isTwee(const QString& text)
{
    static const QRegularExpression header(R"(^:: ?[^:\s])", QRegularExpression::MultilineOption);
    return text.contains(header);
}

Failure readTwee(const QString& text, Draft& draft)
{
    static const QRegularExpression trailingSpaces("(?<! ) ++$");
    QList<TwinePassage> passages;
    QString preface;
    int number = 0;
    for (const QString& line : text.split(u'\n')) {
        ++number;
        if (line.startsWith("::"))
            passages << passageFromHeader(line, number, draft);
        else
            (passages.isEmpty() ? preface : passages.last().text) +=
                line.mid(line.startsWith("\\::") ? 1 : 0).remove(trailingSpaces) + u'\n';
        if (passages.size() > maxSteps + 2)
            return draft.tooManySteps();
    }
    if (!preface.trimmed().isEmpty()) {
        draft.addNote(preface.trimmed());
        draft.remark(Remark::Kind::Kept, 1,
                     Tr::tr("The text before the first passage is kept in the design's note."));
    }

    TwineStory story;
    for (const TwinePassage& passage : std::as_const(passages)) {
        if (passage.name == u"StoryTitle") {
            story.title = passage.text;
        } else if (passage.name == u"StoryData") {
            const QJsonDocument data = QJsonDocument::fromJson(passage.text.toUtf8());
            story.start = data["start"].toString();
            if (!data.isObject())
                draft.remark(Remark::Kind::Dropped, passage.line,
                             Tr::tr("StoryData is not valid JSON, and was left out."));
        } else {
            story.passages << passage;
        }
    }
    return addStory(story, draft);
}

} // namespace clockmaker::importing
