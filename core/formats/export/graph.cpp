#include "core/formats/export/graph.h"

#include "core/base/tr.h"
#include "core/formats/export/phrases.h"
#include "core/formats/import/text/prose.h"
#include "core/steps/step_kind.h"

namespace clockmaker::exporting {
namespace {

QString joinedPhrases(QStringList phrases, const QString& separator)
{
    phrases.removeAll(QString());
    phrases.removeDuplicates();
    return phrases.join(separator).simplified();
}

void addRowToGraph(Graph& graph, const Phrases& phrases, const QHash<StepId, QString>& ids, const Step& step,
                   const Row& row)
{
    const bool isOnly = step.kind() == StepKind::Say;
    const QString test = isOnly ? QString() : importing::shortened(phrases.wording().rowTest(step, row));
    const QString caption = importing::shortened(row.label.isEmpty() ? phrases.result(row) : row.label);
    const auto addEnding = [&graph](const QString& words) {
        graph.nodes << Graph::Node{graph.id + u'e' + QString::number(graph.nodes.size()), words, false, true};
        return graph.nodes.last().id;
    };
    const QList<Lead> leads = phrases.leads(step, row);
    if (leads.isEmpty() && !isOnly)
        graph.edges << Graph::Edge{ids.value(step.id), addEnding(caption.isEmpty() ? Tr::tr("End") : caption),
                                   test};
    for (const Lead& lead : leads) {
        const QString line = lead.to.row ? Tr::tr("to %1").arg(lead.label) : QString();
        graph.edges << Graph::Edge{
            ids.value(step.id),
            ids.contains(lead.to.step) ? ids.value(lead.to.step)
                                       : addEnding(Tr::tr("%1 is missing").arg(lead.label.simplified())),
            joinedPhrases({joinedPhrases({test, caption}, ": "), lead.proviso, line}, ", ")};
    }
}

} // namespace

QList<Graph> graphsOf(const Design& design, const QList<Flow>& flows)
{
    QList<Graph> graphs;
    for (const Flow& flow : flows) {
        const Phrases phrases(design, flow);
        Graph graph{u'f' + QString::number(graphs.size() + 1), displayName(flow).simplified()};
        QHash<StepId, QString> ids;
        for (const Step& step : flow.steps) {
            const QString title =
                importing::shortened(step.title.isEmpty() ? phrases.text(step.text) : step.title);
            const QString badge = kindInfo(step.kind()).badge(step);
            graph.nodes << Graph::Node{graph.id + u's' + QString::number(graph.nodes.size() + 1),
                                       joinedPhrases({step.label, title}, ". ") +
                                           (badge.isEmpty() ? QString() : " (" + badge.simplified() + u')'),
                                       step.id == flow.start};
            ids.insert(step.id, graph.nodes.last().id);
        }
        for (const Step& step : flow.steps) {
            for (const Row& row : step.rows)
                addRowToGraph(graph, phrases, ids, step, row);
        }
        graphs << graph;
    }
    return graphs;
}

} // namespace clockmaker::exporting
