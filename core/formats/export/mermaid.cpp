#include "core/formats/export/character_codes.h"
#include "core/formats/export/graph.h"
#include "core/formats/export/writers.h"

namespace clockmaker::exporting {
namespace {

/// Mermaid reads a label as Markdown, with HTML, maths and icons, and finds `direction` even inside quotes.
QString mermaidString(const QString& words)
{
    static const QRegularExpression markup(
        R"(["#&<>`|%\\$*_~\[\]@]|^[-+=]|^\d+\K[.)]|:(?=\S)|(?<=www)\.|(?<=direction) )",
        QRegularExpression::CaseInsensitiveOption);
    return u'"' + (words.isEmpty() ? QString(" ") : withCharacterCodes(words, markup, "#")) + u'"';
}

} // namespace

QString writeMermaid(const Contents& contents)
{
    QStringList lines{"flowchart TD"};
    for (const Graph& graph : graphsOf(contents)) {
        lines << QString("  subgraph %1 [%2]").arg(graph.id, mermaidString(graph.title));
        for (const Graph::Node& node : graph.nodes)
            lines << QString(node.isStart    ? "    %1[[%2]]"
                             : node.isEnding ? "    %1([%2])"
                                             : "    %1[%2]")
                         .arg(node.id, mermaidString(node.words));
        for (const Graph::Edge& edge : graph.edges)
            lines << QString("    %1 -->%2 %3")
                         .arg(edge.from,
                              edge.words.isEmpty() ? QString() : u'|' + mermaidString(edge.words) + u'|',
                              edge.to);
        lines << "  end";
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace clockmaker::exporting
