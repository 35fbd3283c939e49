#include "core/formats/import/text/html_page.h"

#include "core/base/tr.h"
#include "core/formats/import/text/prose.h"

#include <QHash>
#include <QSet>

#include <gumbo.h>

#include <cstdlib>
#include <span>
#include <unordered_set>

namespace clockmaker::importing {
namespace {

constexpr int maxHtmlDepth = 1'000;

/// The parser's time grows with the square of the depth, so a deep page must be known before it is parsed.
bool seemsTooDeep(const QString& html)
{
    static const QRegularExpression tag = anyCase(R"(<(/?)([a-z][\w-]{0,40}))");
    static const QSet<QString> needNoEnd{"area", "base", "br",     "col", "dd",   "dt",   "embed",
                                         "hr",   "img",  "input",  "li",  "link", "meta", "option",
                                         "p",    "path", "source", "td",  "th",   "tr",   "wbr"};
    QHash<QString, int> open;
    int depth = 0;
    bool inScript = false;
    for (const QRegularExpressionMatch& match : tag.globalMatch(html)) {
        const QString name = match.captured(2).toLower();
        const bool closes = match.capturedLength(1) > 0;
        if (name == u"script")
            inScript = !closes;
        if (inScript || needNoEnd.contains(name) || (closes && open.value(name) == 0))
            continue;
        open[name] += closes ? -1 : 1;
        depth += closes ? -1 : 1;
        if (depth > maxHtmlDepth)
            return true;
    }
    return false;
}

/// Gumbo 0.10 asserts, and so ends the program, on some misnestings of these elements. None holds anything
/// that is imported, so the parser is shown unknown elements instead.
QString withoutSpecialElements(QString html)
{
    static const QRegularExpression special =
        anyCase(R"(<(/?)(svg|math|select|template|frameset|isindex)(?![^\s/>]))");
    return html.replace(special, "<\\1x-\\2");
}

QString tagOf(const GumboElement& element)
{
    if (element.tag != GUMBO_TAG_UNKNOWN)
        return QString::fromLatin1(gumbo_normalized_tagname(element.tag));
    // The original text may begin with stray markup that the parser passed over.
    static const QRegularExpression name(R"(<([A-Za-z][^\s/>]*))");
    const QByteArrayView original(
        element.original_tag.data,
        std::min<qsizetype>(static_cast<qsizetype>(element.original_tag.length), 80));
    return name.match(QString::fromUtf8(original)).captured(1).toLower();
}

/// Returns nothing if it has more than `levels` below it.
std::optional<HtmlNode> nodeFrom(const GumboNode& parsed, int levels)
{
    if (parsed.type != GUMBO_NODE_ELEMENT && parsed.type != GUMBO_NODE_TEMPLATE)
        return HtmlNode{.words = parsed.type == GUMBO_NODE_COMMENT ? "" : parsed.v.text.text,
                        .line = static_cast<int>(parsed.v.text.start_pos.line)};
    const GumboElement& element = parsed.v.element;
    HtmlNode node{.tag = tagOf(element), .line = static_cast<int>(element.start_pos.line)};
    for (const void* each : std::span(element.attributes.data, element.attributes.length)) {
        const auto* attribute = static_cast<const GumboAttribute*>(each);
        node.attributes.insert(attribute->name, attribute->value);
    }
    for (const void* each : std::span(element.children.data, element.children.length)) {
        std::optional<HtmlNode> child =
            levels > 0 ? nodeFrom(*static_cast<const GumboNode*>(each), levels - 1) : std::nullopt;
        if (!child)
            return std::nullopt;
        node.children << std::move(*child);
    }
    return node;
}

} // namespace

QString HtmlNode::text() const
{
    QString all = words;
    for (const HtmlNode& child : children)
        all += child.text();
    return all;
}

QList<HtmlNode> HtmlNode::find(const QString& wanted) const
{
    QList<HtmlNode> found;
    for (const HtmlNode& child : children) {
        if (child.tag == wanted)
            found << child;
        else
            found << child.find(wanted);
    }
    return found;
}

Result<HtmlNode> parseHtml(const QString& html)
{
    const Error tooDeep{
        Tr::tr("The page nests its elements deeper than the limit of %L1.").arg(maxHtmlDepth)};
    if (seemsTooDeep(html))
        return tooDeep;

    // Gumbo frees a tree by recursion, which a deep one would overflow, so its blocks are freed here.
    using Blocks = std::unordered_set<void*>;
    Blocks blocks;
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    options.userdata = &blocks;
    options.allocator = [](void* held, std::size_t size) {
        return *static_cast<Blocks*>(held)->insert(std::malloc(size)).first;
    };
    options.deallocator = [](void* held, void* block) {
        static_cast<Blocks*>(held)->erase(block);
        std::free(block);
    };
    const QByteArray bytes = withoutSpecialElements(html).toUtf8();
    const GumboOutput* output = gumbo_parse_with_options(&options, bytes.constData(), bytes.size());
    const std::optional<HtmlNode> root = nodeFrom(*output->root, maxHtmlDepth);
    for (void* block : blocks)
        std::free(block);
    return root ? Result<HtmlNode>(*root) : tooDeep;
}

} // namespace clockmaker::importing
