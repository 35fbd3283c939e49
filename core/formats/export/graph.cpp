#include "core/base/short_text.h"
#include "core/base/tr.h"
#include "core/formats/export/contents.h"

#include <QRegularExpression>

namespace clockmaker::exporting {
namespace {

/// A flow as boxes and arrows. Ids are safe in any chart language; words are plain text on one line.
struct Graph {
    struct Node {
        QString id;
        QString words;
        bool isStart = false;
        bool isEnding = false; ///< A row that leads nowhere, or a step that is missing.
    };

    struct Edge {
        QString from;
        QString to;
        QString words;
    };

    QString id;
    QString title;
    QList<Node> nodes;
    QList<Edge> edges;
};

QString joinedPhrases(QStringList phrases, const QString& separator)
{
    phrases.removeAll(QString());
    phrases.removeDuplicates();
    return phrases.join(separator).simplified();
}

class GraphBuilder {
public:
    GraphBuilder(const QString& id, const DescribedFlow& described)
        : m_graph{id, displayName(*described.flow).simplified()}
    {
        for (const StepDescription& step : described.steps) {
            const QString title = shortened(step.title.isEmpty() ? step.text.words : step.title);
            const QString badge = step.badge.isEmpty() ? QString() : " (" + step.badge.simplified() + u')';
            m_ids.insert(step.id, id + u's' + QString::number(m_graph.nodes.size() + 1));
            m_graph.nodes << Graph::Node{m_ids.value(step.id),
                                         joinedPhrases({step.label, title}, ". ") + badge,
                                         step.id == described.flow->start};
        }
        for (const StepDescription& step : described.steps) {
            for (const RowDescription& row : step.rows)
                addRow(step, row);
            if (step.mayTakeNoRow)
                addJumps(step.id, Tr::tr("otherwise"), step.sharedExit);
        }
    }

    const Graph& graph() const { return m_graph; }

private:
    QString addEnding(const QString& words)
    {
        m_graph.nodes << Graph::Node{m_graph.id + u'e' + QString::number(m_graph.nodes.size()), words, false,
                                     true};
        return m_graph.nodes.last().id;
    }

    void addRow(const StepDescription& step, const RowDescription& row)
    {
        const QString result = plainText(
            rowPhrases({.text = {row.text.words}, .effects = row.effects, .outcomes = row.outcomes}, {}));
        const QString caption = shortened(row.label.isEmpty() ? result : row.label);
        const QString test = shortened(row.test);
        const QString readOn = row.readsOn ? Tr::tr("read on") : QString();
        if (!row.exit.allJumps().isEmpty()) {
            addJumps(step.id, joinedPhrases({joinedPhrases({test, caption}, ": "), readOn}, ", "), row.exit);
        } else if (!step.onlyRow() || !row.exit.waits.isEmpty()) {
            QStringList provisos{test, readOn};
            for (const WaitDescription& wait : row.exit.waits)
                provisos << wait.words;
            m_graph.edges << Graph::Edge{m_ids.value(step.id),
                                         addEnding(caption.isEmpty() ? Tr::tr("End") : caption),
                                         joinedPhrases(provisos, ", ")};
        }
    }

    void addJumps(StepId from, const QString& words, const ExitDescription& exit)
    {
        for (const WaitDescription& wait : exit.waits.isEmpty() ? QList<WaitDescription>(1) : exit.waits) {
            for (const JumpDescription& jump : wait.jumps.isEmpty() ? exit.jumps : wait.jumps) {
                const QString to = jump.isBroken
                                       ? addEnding(Tr::tr("%1 is missing").arg(jump.label.simplified()))
                                       : m_ids.value(jump.to.step);
                const QString line = jump.to.row ? Tr::tr("to %1").arg(jump.label) : QString();
                m_graph.edges << Graph::Edge{m_ids.value(from), to,
                                             joinedPhrases({words, wait.words, jump.condition, line}, ", ")};
            }
        }
    }

    Graph m_graph;
    QHash<StepId, QString> m_ids;
};

QList<Graph> graphsOf(const Contents& contents)
{
    QList<Graph> graphs;
    for (const DescribedFlow& flow : contents.flows)
        graphs << GraphBuilder(u'f' + QString::number(graphs.size() + 1), flow).graph();
    return graphs;
}

QString dotString(QString words)
{
    return u'"' + words.replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'&', "&amp;") + u'"';
}

/// Mermaid reads a label as Markdown, with HTML, maths and icons, and finds `direction` even inside quotes.
QString mermaidString(const QString& words)
{
    static const QRegularExpression markup(
        R"(["#&<>`|%\\$*_~\[\]@]|^[-+=]|^\d+\K[.)]|:(?=\S)|(?<=www)\.|(?<=direction) )",
        QRegularExpression::CaseInsensitiveOption);
    return u'"' + (words.isEmpty() ? QString(" ") : withCharacterCodes(words, markup, "#")) + u'"';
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
