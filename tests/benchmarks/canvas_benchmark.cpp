#include "app/window/main_window.h"
#include "app/window/project_page.h"
#include "core/model/lookup.h"
#include "editor/design/canvas/canvas_state.h"
#include "editor/design/inspector/inspector.h"
#include "editor/document/open_project.h"
#include "editor/kit/widgets/current_theme.h"
#include "tests/support/canvas_area.h"
#include "tests/support/tangled_flow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QGraphicsItem>
#include <QGraphicsView>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace clockmaker;

namespace {

constexpr int largeFlow = 5000;
constexpr QSize windowSize(1366, 768);

struct Timing {
    double median = 0;
    double worst = 0;
};

Timing timed(int runs, const std::function<void(int)>& work)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer clock;
        clock.start();
        work(run);
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return {times[times.size() / 2], times.back()};
}

void report(const QString& what, Timing timing)
{
    QTextStream(stdout) << what.leftJustified(44)
                        << QString::asprintf("median %7.1f ms   worst %7.1f ms\n", timing.median,
                                             timing.worst);
}

void showWindow(QWidget& widget)
{
    widget.resize(windowSize);
    widget.show();
    if (!QTest::qWaitForWindowExposed(&widget))
        qFatal("The window did not open");
}

/// Everything that a key sets off in the whole window, with the checker at work behind it.
void reportTypingInWindow(MainWindow& window)
{
    Document& document = window.page()->project().document();
    document.reveal({document.flow()->id, document.flow()->steps[largeFlow / 2].id});
    QTest::keyClick(&window, Qt::Key_1, Qt::ControlModifier);
    QTest::qWait(200);
    const QList<QWidget*> fields = window.findChild<Inspector*>()->findChildren<QWidget*>();
    QWidget* title = *std::ranges::find_if(fields, [](const QWidget* field) {
        return field->isVisible() && field->accessibleName() == u"Title";
    });
    title->setFocus();
    report("Keystroke in the inspector, whole window", timed(40, [&](int) {
               QTest::keyClick(title, Qt::Key_M);
               QApplication::processEvents();
           }));
    if (document.flow()->steps[largeFlow / 2].title.count(u'm') < 40)
        qFatal("The keys did not reach the step");
    report("Showing the Outline view", timed(1, [&](int) {
               QTest::keyClick(&window, Qt::Key_2, Qt::AltModifier);
               QApplication::processEvents();
           }));
}

/// Runs in a process of its own, so that the peak of memory is that of opening alone.
int timeOpening(const QString& path)
{
    QElapsedTimer clock;
    clock.start();
    MainWindow window;
    window.open(path);
    if (!window.page())
        return 1;
    showWindow(window);
    window.repaint();
    QFile status("/proc/self/status");
    const QString peak = status.open(QIODevice::ReadOnly)
                             ? QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0)
                             : QString();
    QTextStream(stdout) << "Opening the window, layout and first frame: " << clock.elapsed() << " ms, peak "
                        << peak.toInt() / 1024 << " MB\n";
    reportTypingInWindow(window);
    return 0;
}

void reportOpening(const Design& design, const QString& path)
{
    if (const OpenProject::Opened project = OpenProject::create(design);
        !project || (*project)->saveCopy(path))
        qFatal("The project could not be written");
    QProcess::execute(QApplication::applicationFilePath(), {path});
}

/// Every frame shows another part of the flow, so little of its text has been shaped before.
void reportFrames(Canvas& canvas)
{
    CanvasState& state = canvas.state();
    const QRectF all = state.diagram().bounds();
    state.viewport().lookAt(all.center(), state.viewport().zoomToFit(all));
    report("Frame, whole flow", timed(20, [&](int) { canvas.repaint(); }));
    for (const double zoom : {0.02, 0.1, 0.24, 0.25, 0.35, 0.5, 0.7, 1.0, 2.0, 3.0}) {
        report(QString("Frame at %1%").arg(zoom * 100), timed(40, [&](int run) {
                   state.viewport().lookAt(state.diagram().boxes()[std::size_t{113} * run].area.center(),
                                           zoom);
                   canvas.repaint();
               }));
    }
}

void reportEditing(Document& document, Canvas& canvas)
{
    const FlowId flow = document.flow()->id;
    const StepId step = document.flow()->steps[largeFlow / 2].id;
    canvas.state().viewport().lookAt({}, 1);
    document.reveal({flow, step});
    report("Keystroke in a title, and its frame", timed(40, [&](int) {
               document.edit(
                   "Type", [&](Design& design) { findStep(design, flow, step)->title += u'm'; }, "title");
               canvas.repaint();
           }));
    const QPoint grip = testing::areaOnCanvas(canvas, step).center();
    QTest::mousePress(&canvas, Qt::LeftButton, {}, grip);
    report("Move in a drag, and its frame", timed(40, [&](int run) {
               QTest::mouseMove(&canvas, grip + QPoint(8 * (run + 1), 6 * run));
               canvas.repaint();
           }));
    QTest::mouseRelease(&canvas, Qt::LeftButton, {}, grip + QPoint(320, 240));
    report("Settling the rest, once the hand rests",
           timed(5, [&](int) { canvas.state().diagram().settle(); }));
}

/// The same boxes, words and arrows as stock items.
void reportStockItems(const Diagram& diagram)
{
    QGraphicsScene scene;
    for (const DiagramBox& box : diagram.boxes()) {
        QGraphicsRectItem* item = scene.addRect({{}, box.area.size()}, QPen(Qt::gray), Qt::white);
        item->setPos(box.area.topLeft());
        for (const BoxShape::Words& words : box.shape.words)
            (new QGraphicsSimpleTextItem(words.text, item))->setPos(words.baseline);
    }
    for (const DiagramArrow& arrow : diagram.arrows()) {
        QPainterPath path;
        path.addPolygon(arrow.points);
        scene.addPath(path);
    }
    QGraphicsView view(&scene);
    view.setRenderHint(QPainter::Antialiasing);
    showWindow(view);
    view.fitInView(diagram.bounds(), Qt::KeepAspectRatio);
    report("Stock QGraphicsItems, whole flow", timed(5, [&](int) { view.viewport()->repaint(); }));
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    applyTheme(Theme::light());
    if (argc > 1)
        return timeOpening(QApplication::arguments().last());

    const Design design = testing::tangledFlow(largeFlow, 1);
    reportOpening(design, home.filePath("large.clockmaker"));
    Document document(design);
    Canvas canvas(document);
    showWindow(canvas);
    reportFrames(canvas);
    reportEditing(document, canvas);
    reportStockItems(canvas.state().diagram());
}
