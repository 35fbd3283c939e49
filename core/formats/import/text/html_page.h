#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QList>

#include <gumbo.h>

#include <memory>
#include <unordered_set>

namespace clockmaker::importing {

inline constexpr int maxHtmlDepth = 1'000;

/// A parsed page. Nothing in it is run or fetched.
class HtmlPage {
public:
    /// Refuses elements nested deeper than the limit, so a caller may recurse.
    static Result<std::unique_ptr<HtmlPage>> parse(const QString& html);

    HtmlPage() = default;
    ~HtmlPage();
    Q_DISABLE_COPY_MOVE(HtmlPage)

    const GumboNode& root() const { return *m_output->root; }

private:
    QByteArray m_bytes; ///< The parse tree points into these bytes.
    std::unordered_set<void*> m_blocks;
    GumboOutput* m_output = nullptr;
};

/// These give nothing for a node that is not an element.
QList<const GumboNode*> childrenOf(const GumboNode& node);
QString tagOf(const GumboNode& node);
QString attributeOf(const GumboNode& node, const char* name);

int lineOf(const GumboNode& node);
/// All the text within a node, as it is.
QString textOf(const GumboNode& node);
/// The outermost elements with this tag.
QList<const GumboNode*> findElements(const GumboNode& node, const QString& tag);

} // namespace clockmaker::importing
