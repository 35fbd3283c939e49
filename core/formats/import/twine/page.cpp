#include "core/base/tr.h"
#include "core/formats/import/text/html_page.h"
#include "core/formats/import/text/prose.h"
#include "core/formats/import/twine/story.h"

namespace clockmaker::importing {
namespace {

TwineStory storyIn(const GumboNode& data, Draft& draft)
{
    TwineStory story{.title = attributeOf(data, "name")};
    const QString startNode = attributeOf(data, "startnode");
    for (const GumboNode* node : findElements(data, "tw-passagedata")) {
        story.passages << TwinePassage{attributeOf(*node, "name"),
                                       attributeOf(*node, "tags").split(u' ', Qt::SkipEmptyParts),
                                       attributeOf(*node, "position"), textOf(*node), lineOf(*node)};
        if (!startNode.isEmpty() && attributeOf(*node, "pid") == startNode)
            story.start = story.passages.last().name;
    }
    for (const GumboNode* node : findElements(data, "script") + findElements(data, "style")) {
        if (!textOf(*node).trimmed().isEmpty())
            draft.remark(Remark::Kind::Dropped, lineOf(*node),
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
    const auto page = HtmlPage::parse(text);
    if (!page)
        return draft.error(0, page.error().message);
    const QList<const GumboNode*> stories = findElements((*page)->root(), "tw-storydata");
    if (stories.isEmpty())
        return draft.error(
            0, text.contains("tiddler=", Qt::CaseInsensitive)
                   ? Tr::tr("This page is from Twine 1, which cannot be read. Export the story as Twee "
                            "source, and import that.")
                   : Tr::tr("This page speaks of a Twine story, but holds none."));
    for (const GumboNode* data : stories) {
        if (const Failure failure = addStory(storyIn(*data, draft), draft))
            return failure;
    }
    return {};
}

} // namespace clockmaker::importing
