#include "core/formats/import/text/html_page.h"

#include "core/base/tr.h"
#include "core/formats/import/text/prose.h"

#include <QHash>
#include <QSet>

#include <cstdlib>

namespace clockmaker::importing {
namespace {

bool isElement(const GumboNode& node)
{
    return node.type == GUMBO_NODE_ELEMENT || node.type == GUMBO_NODE_TEMPLATE;
}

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

bool isDeeperThan(const GumboNode& node, int depth)
{
    return depth < 0 ||
           std::ranges::any_of(
               childrenOf(node), [depth](const GumboNode* child) { return isDeeperThan(*child, depth - 1); });
}

/// Gumbo 0.10 asserts, and so ends the program, on some misnestings of these elements. None holds anything
/// that is imported, so the parser is shown unknown elements instead.
QString withoutSpecialElements(QString html)
{
    static const QRegularExpression special =
        anyCase(R"(<(/?)(svg|math|select|template|frameset|isindex)(?![^\s/>]))");
    return html.replace(special, "<\\1x-\\2");
}

} // namespace

Result<std::unique_ptr<HtmlPage>> HtmlPage::parse(const QString& html)
{
    const Error tooDeep{
        Tr::tr("The page nests its elements deeper than the limit of %L1.").arg(maxHtmlDepth)};
    if (seemsTooDeep(html))
        return tooDeep;

    auto page = std::make_unique<HtmlPage>();
    page->m_bytes = withoutSpecialElements(html).toUtf8();
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    // Gumbo frees a tree by recursion, which a deep one would overflow, so the page owns every block.
    options.userdata = &page->m_blocks;
    options.allocator = [](void* blocks, std::size_t size) {
        return *static_cast<std::unordered_set<void*>*>(blocks)->insert(std::malloc(size)).first;
    };
    options.deallocator = [](void* blocks, void* block) {
        static_cast<std::unordered_set<void*>*>(blocks)->erase(block);
        std::free(block);
    };
    page->m_output = gumbo_parse_with_options(&options, page->m_bytes.constData(),
                                              static_cast<std::size_t>(page->m_bytes.size()));
    if (isDeeperThan(page->root(), maxHtmlDepth))
        return tooDeep;
    return page;
}

HtmlPage::~HtmlPage()
{
    for (void* block : m_blocks)
        std::free(block);
}

QList<const GumboNode*> childrenOf(const GumboNode& node)
{
    QList<const GumboNode*> children;
    for (unsigned index = 0; isElement(node) && index < node.v.element.children.length; ++index)
        children << static_cast<const GumboNode*>(node.v.element.children.data[index]);
    return children;
}

QString tagOf(const GumboNode& node)
{
    if (!isElement(node))
        return {};
    if (node.v.element.tag != GUMBO_TAG_UNKNOWN)
        return QString::fromLatin1(gumbo_normalized_tagname(node.v.element.tag));
    // The original text may begin with stray markup that the parser passed over.
    static const QRegularExpression name(R"(<([A-Za-z][^\s/>]*))");
    const GumboStringPiece& original = node.v.element.original_tag;
    const QString start =
        QString::fromUtf8(original.data, std::min<qsizetype>(static_cast<qsizetype>(original.length), 80));
    return name.match(start).captured(1).toLower();
}

QString attributeOf(const GumboNode& node, const char* name)
{
    const GumboAttribute* found =
        isElement(node) ? gumbo_get_attribute(&node.v.element.attributes, name) : nullptr;
    return found ? QString::fromUtf8(found->value) : QString();
}

int lineOf(const GumboNode& node)
{
    return static_cast<int>(isElement(node) ? node.v.element.start_pos.line : node.v.text.start_pos.line);
}

QString textOf(const GumboNode& node)
{
    if (!isElement(node))
        return node.type == GUMBO_NODE_COMMENT ? QString() : QString::fromUtf8(node.v.text.text);
    QString text;
    for (const GumboNode* child : childrenOf(node))
        text += textOf(*child);
    return text;
}

QList<const GumboNode*> findElements(const GumboNode& node, const QString& tag)
{
    QList<const GumboNode*> found;
    for (const GumboNode* child : childrenOf(node)) {
        if (tagOf(*child) == tag)
            found << child;
        else
            found << findElements(*child, tag);
    }
    return found;
}

} // namespace clockmaker::importing
