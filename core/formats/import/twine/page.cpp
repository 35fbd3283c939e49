#include "core/base/tr.h"
#include "core/formats/import/text/html_page.h"
#include "core/formats/import/text/prose.h"
#include "core/formats/import/twine/story.h"

namespace clockmaker::importing {
namespace {

TwineStory storyIn(const HtmlNode& data, Draft& draft)
{
    TwineStory story{.title = data.attributes["name"]};
    const QString startNode = data.attributes["startnode"];
    for (const HtmlNode& node : data.find("tw-passagedata")) {
        story.passages << TwinePassage{node.attributes["name"],
                                       node.attributes["tags"].split(u' ', Qt::SkipEmptyParts),
                                       node.attributes["position"], node.text(), node.line};
        if (!startNode.isEmpty() && node.attributes["pid"] == startNode)
            story.start = story.passages.last().name;
    }
    for (const HtmlNode& node : data.find("script") + data.find("style")) {
        if (!node.text().trimmed().isEmpty())
            draft.remark(Remark::Kind::Dropped, node.line,
                         Tr::tr("A script or a style sheet of “%1” was left out.").arg(story.title));
    }
    return story;
}

} // namespace

bool isTwinePage(const QString& text)
{
    static const QRegularExpression story = anyCase(R"(<tw-storydata[\s>]|<div\s[^<>]{0,200}\btiddler=)");
    return !QStringView(text).trimmed().startsWith(u"::") && text.contains(story);
}

Failure readTwinePage(const QString& text, Draft& draft)
{
    const Result<HtmlNode> page = parseHtml(text);
    if (!page)
        return draft.error(0, page.error().message);
    const QList<HtmlNode> stories = page->find("tw-storydata");
    if (stories.isEmpty())
        return draft.error(
            0, text.contains("tiddler=", Qt::CaseInsensitive)
                   ? Tr::tr("This page is from Twine 1, which cannot be read. Export the story as Twee "
                            "source, and import that.")
                   : Tr::tr("This page speaks of a Twine story, but holds none."));
    for (const HtmlNode& data : stories) {
        if (const Failure failure = addStory(storyIn(data, draft), draft))
            return failure;
    }
    return {};
}

} // namespace clockmaker::importing
