#include "core/formats/export/graph.h"
#include "core/formats/export/writers.h"

namespace clockmaker::exporting {
namespace {

QString dotString(QString words)
{
    return u'"' + words.replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'&', "&amp;") + u'"';
}

} // namespace

QString writeDot(const Contents& contents)
{
    QStringList lines{"digraph " + dotString(contents.design.title.simplified()) + " {",
                      "  node [shape=box];"};
    for (const Graph& graph : graphsOf(contents)) {
        lines << "  subgraph cluster_" + graph.id + " {" << "    label=" + dotString(graph.title) + u';';
        for (const Graph::Node& node : graph.nodes)
            lines << QString("    %1 [label=%2%3];")
                         .arg(node.id, dotString(node.words),
                              node.isStart    ? ", peripheries=2"
                              : node.isEnding ? ", style=rounded"
                                              : "");
        for (const Graph::Edge& edge : graph.edges)
            lines << QString("    %1 -> %2 [label=%3];").arg(edge.from, edge.to, dotString(edge.words));
        lines << "  }";
    }
    return lines.join(u'\n') + "\n}\n";
}

} // namespace clockmaker::exporting
