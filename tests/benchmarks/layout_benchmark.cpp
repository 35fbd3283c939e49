#include "core/render/diagram/diagram.h"
#include "tests/support/tangled_flow.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QLineF>
#include <QProcess>
#include <QTextStream>

using namespace clockmaker;

namespace {

using Arrows = QSet<std::pair<int, int>>;

/// With each arrow a straight line between the middles of its boxes' tops, which treats both layouts alike.
int crossingsOf(const Arrows& arrows, const std::vector<QPointF>& places)
{
    const QList<std::pair<int, int>> list = arrows.values();
    int crossings = 0;
    for (qsizetype i = 0; i < list.size(); ++i) {
        const QLineF line(places[list[i].first], places[list[i].second]);
        for (qsizetype j = 0; j < i; ++j) {
            const auto [from, to] = list[j];
            const bool meet = from == list[i].first || from == list[i].second || to == list[i].first ||
                              to == list[i].second;
            crossings +=
                !meet && line.intersects({places[from], places[to]}) == QLineF::BoundedIntersection ? 1 : 0;
        }
    }
    return crossings;
}

QByteArray dotSource(const Diagram& diagram, const Arrows& arrows)
{
    QString source = "digraph { node [shape=box, fixedsize=true, label=\"\"];\n";
    for (int box = 0; box < diagram.index().size(); ++box)
        source += QString("%1 [width=%2, height=%3];\n")
                      .arg(box)
                      .arg(diagram.index()[box].width() / 72)
                      .arg(diagram.index()[box].height() / 72);
    QList<std::pair<int, int>> sorted = arrows.values();
    std::ranges::sort(sorted);
    for (const auto& [from, to] : std::as_const(sorted))
        source += QString("%1 -> %2;\n").arg(from).arg(to);
    return source.toUtf8() + "}\n";
}

} // namespace

/// Usage: layout_benchmark [steps]
int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const Design design = testing::tangledFlow(QGuiApplication::arguments().value(1, "2000").toInt(), 1);
    QTextStream out(stdout);

    QElapsedTimer clock;
    clock.start();
    Diagram diagram;
    diagram.show(design, design.flows.first().id);
    const qint64 withMeasuring = clock.restart();
    diagram.settle();
    const qint64 ours = clock.elapsed();

    Arrows arrows;
    for (const DiagramArrow& arrow : diagram.arrows())
        arrows.insert({arrow.connection.from, arrow.connection.to});
    std::vector<QPointF> places;
    for (const DiagramBox& box : diagram.boxes())
        places.emplace_back(box.area.center().x(), box.area.top());
    out << places.size() << " steps, " << arrows.size() << " arrows\n"
        << "Clockmaker: " << ours << " ms (" << withMeasuring << " with measuring), "
        << crossingsOf(arrows, places) << " crossings" << Qt::endl;

    QProcess dot;
    const QByteArray source = dotSource(diagram, arrows);
    clock.restart();
    dot.start("dot", {"-Tplain"});
    dot.write(source);
    dot.closeWriteChannel();
    if (!dot.waitForFinished(-1) || dot.exitCode() != 0) {
        out << "Graphviz's dot did not run: " << dot.errorString() << '\n';
        return 1;
    }
    const qint64 theirs = clock.elapsed();
    for (const QByteArray& line : dot.readAllStandardOutput().split('\n')) {
        if (const QList<QByteArray> fields = line.split(' '); fields.first() == "node")
            places.at(fields[1].toInt()) = {fields[2].toDouble(), fields[3].toDouble()};
    }
    out << "dot: " << theirs << " ms, " << crossingsOf(arrows, places) << " crossings\n";
}
