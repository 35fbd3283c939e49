#include "core/export/charts/graph.h"
#include "core/export/writers.h"

namespace clockmaker::exporting {
namespace {

QString mermaidString(const QString& words)
{
    QString escaped;
    for (const QChar character : words) {
        const bool isSpecial = QStringView(u"\"#&<>`|%\\$").contains(character);
        escaped += isSpecial ? QString("#%1;").arg(int{character.unicode()}) : QString(character);
    }
    return u'"' + (escaped.isEmpty() ? QString(" ") : escaped) + u'"';
}

} // namespace

QString writeMermaid(const Design& design, const QList<Flow>& flows)
{
    QStringList lines{"flowchart TD"};
    for (const Graph& graph : graphsOf(design, flows)) {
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
