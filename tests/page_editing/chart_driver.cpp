#include "tests/page_editing/chart_driver.h"

#include "core/wording/styled_text.h"
#include "tests/support/scripted_play.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QTest>

namespace clockmaker::testing {

Design sentryDesign()
{
    return designFromText(R"(
title: Night watch
variables:
  - {name: alarm, title: The alarm is raised, type: yes/no}
flows:
  - name: sentry
    title: The sentry
    steps:
      - step: 1
        title: Is the alarm raised?
        kind: check
        rows:
          - {label: "Yes", when: alarm, go: 2}
          - {label: "No", go: 3}
      - step: 2
        title: Under attack
        kind: roll
        dice: d6
        rows:
          - {faces: 1-2, text: He runs for help.}
          - {faces: 3-5, text: He fires.}
          - {faces: 6, text: "He shouts {{halt}."}
      - step: 3
        title: A quiet night
        kind: roll
        dice: d6
        rows:
          - {faces: 1-3, text: He dozes.}
          - {faces: 4-5, text: He walks the wall.}
          - {faces: 6, text: He lights a pipe.}
print: {flow: sentry}
)");
}

ChartDriver::ChartDriver(const Design& design) : WindowDriver(design)
{
    showChart();
}

void ChartDriver::showChart()
{
    m_editor = window().findChild<print::PageEditor*>();
    press("Ctrl+5");
    waitForPages();
    click("Whole page");
}

void ChartDriver::waitForPages()
{
    QTRY_VERIFY_WITH_TIMEOUT(!shows("Laying out the pages…"), 60'000);
}

print::ShownWords ChartDriver::words(const QString& part) const
{
    for (const print::ShownWords& shown : editor().handles().words()) {
        if (withoutStyle(fromBoldMarkup(shown.text)).contains(part))
            return shown;
    }
    qFatal("The chart does not say %s", qPrintable(part));
}

print::ShownBox ChartDriver::boxWith(const QString& part) const
{
    const std::optional<BoxKey> key = words(part).box;
    const std::optional<print::ShownBox> box = key ? editor().handles().box(*key) : std::nullopt;
    if (!box)
        qFatal("No box says %s", qPrintable(part));
    return *box;
}

bool ChartDriver::prints(const QString& part) const
{
    QStringList printed;
    for (const print::Page& page : editor().booklet()->pages) {
        for (const print::Mark& mark : page.marks) {
            if (const auto* some = std::get_if<print::Words>(&mark))
                printed << some->text;
        }
    }
    return printed.join(u' ').simplified().contains(part);
}

int ChartDriver::arrowsAt(const print::PageArea& box) const
{
    const QRectF near = box.area.adjusted(-3, -3, 3, 3);
    const auto meetsBox = [&near](const print::Mark& mark) {
        const auto* arrow = std::get_if<print::Arrow>(&mark);
        return arrow && (near.contains(arrow->points.first()) || near.contains(arrow->points.last()));
    };
    return static_cast<int>(std::ranges::count_if(editor().booklet()->pages.at(box.page).marks, meetsBox));
}

QPoint ChartDriver::spareRoom() const
{
    const QRectF page = editor().areaOf(0);
    return QPointF(page.center().x(), page.top() + (page.height() * 0.72)).toPoint();
}

void ChartDriver::openMenuOn(const QString& part)
{
    // Qt Test's right click brings no menu with it.
    QWidget* viewport = editor().viewport();
    const QPoint point = middleOf(words(part));
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, viewport->mapToGlobal(point));
    QApplication::sendEvent(viewport, &event);
}

void ChartDriver::choose(const QString& button, const QString& entry)
{
    click(button);
    click(entry);
}

} // namespace clockmaker::testing
