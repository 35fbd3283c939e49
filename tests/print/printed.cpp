#include "tests/print/printed.h"

#include "core/render/diagram/text_measurer.h"

#include <QProcess>
#include <QRegularExpression>

namespace clockmaker::testing {
namespace {

using namespace print;

QRectF inkOf(const Words& words)
{
    const qreal size = diagramFont(words.role).pixelSize() * words.scale;
    return {words.baseline - QPointF(0, size * 0.75), QSizeF(words.width - 0.1, size * 0.95)};
}

/// Those of an overview, and those of a chart that hold no others.
QList<QRectF> boxesOn(const Page& page)
{
    QList<QRectF> boxes;
    for (const StepFrame& frame : marksOn<StepFrame>(page))
        boxes << frame.area;
    for (const BoxHandle& box : marksOn<BoxHandle>(page)) {
        if (!box.isFrame)
            boxes << box.area;
    }
    return boxes;
}

void checkWords(const Booklet& booklet, const Page& page, const QRectF& allowed, QStringList& faults)
{
    const QList<Words> words = marksOn<Words>(page);
    QList<QRectF> inks;
    for (const Words& each : words) {
        const QRectF ink = inkOf(each);
        if (!allowed.contains(ink))
            faults << "outside the margins: " + each.text;
        if (diagramFont(each.role).pixelSize() < 12)
            faults << "too small: " + each.text;
        if (!each.pageOf.isEmpty() && !booklet.destinations.contains(each.pageOf))
            faults << "no page for: " + each.text;
        for (qsizetype other = 0; other < inks.size(); ++other) {
            if (ink.intersects(inks[other]))
                faults << "overlap: " + each.text + " / " + words[other].text;
        }
        inks << ink;
    }
    for (const QRectF& box : boxesOn(page)) {
        for (qsizetype i = 0; i < inks.size(); ++i) {
            if (box.intersects(inks[i]) && !box.adjusted(-0.1, -0.1, 0.1, 0.1).contains(inks[i]))
                faults << "across the edge of a box: " + words[i].text;
        }
    }
}

void checkShapes(const Page& page, const QRectF& allowed, QStringList& faults)
{
    QList<QRectF> boxes;
    for (const QRectF& area : boxesOn(page)) {
        if (!allowed.contains(area))
            faults << "a box is outside the margins";
        if (std::ranges::any_of(boxes, [&area](const QRectF& box) { return box.intersects(area); }))
            faults << "boxes overlap";
        boxes << area;
    }
    for (const Panel& panel : marksOn<Panel>(page)) {
        if (!allowed.contains(panel.area))
            faults << "a panel is outside the margins";
    }
    for (const Stroke& stroke : marksOn<Stroke>(page)) {
        if (!allowed.contains(stroke.line.p1()) || !allowed.contains(stroke.line.p2()))
            faults << "a rule is outside the margins";
    }
    for (const Arrow& arrow : marksOn<Arrow>(page)) {
        for (qsizetype i = 1; i < arrow.points.size(); ++i) {
            const QRectF piece =
                QRectF(arrow.points[i - 1], arrow.points[i]).normalized().adjusted(-0.1, -0.1, 0.1, 0.1);
            const auto isCrossed = [&piece](const QRectF& box) {
                return box.adjusted(1, 1, -1, -1).intersects(piece);
            };
            if (!allowed.contains(piece) || std::ranges::any_of(boxes, isCrossed))
                faults << "an arrow crosses a box or a margin";
        }
    }
}

/// A connector names the page of its target, and in a chart it must do so when that is another page.
void checkLinks(const Booklet& booklet, int page, QStringList& faults)
{
    static const QRegularExpression pageNamed(", page (\\d+)$");
    QString last;
    bool inChip = false;
    bool afterPanel = false;
    for (const Mark& mark : booklet.pages[page].marks) {
        if (const auto* words = std::get_if<Words>(&mark)) {
            last = words->text;
            inChip = afterPanel;
        }
        afterPanel = std::holds_alternative<Panel>(mark);
        const auto* link = std::get_if<Link>(&mark);
        if (!link)
            continue;
        const int target = booklet.destinations.value(link->anchor, {-1}).page;
        const QRegularExpressionMatch named = pageNamed.match(last);
        if (target < 0)
            faults << "no target: " + last;
        else if (named.hasMatch() ? named.captured(1).toInt() != target + 1
                                  : link->step && inChip && target != page)
            faults << "wrong page: " + last;
    }
}

} // namespace

Booklet bookletOf(const Design& design, const PrintSettings& settings)
{
    return *compose({design, settings, {}, QDate(2001, 5, 1)});
}

QString wordsOn(const Page& page)
{
    QStringList lines;
    for (const Words& words : marksOn<Words>(page))
        lines << words.text;
    return lines.join(u' ').replace(QChar::Nbsp, u' ');
}

QString wordsIn(const Booklet& booklet)
{
    QStringList pages;
    for (const Page& page : booklet.pages)
        pages << wordsOn(page);
    return pages.join(u' ');
}

QPointF placeOf(const Page& page, const QString& text)
{
    const QList<Words> words = marksOn<Words>(page);
    const auto found = std::ranges::find(words, text, &Words::text);
    return found == words.end() ? QPointF() : found->baseline;
}

QString squeezed(QString text)
{
    return text.removeIf([](QChar letter) { return letter.isSpace(); });
}

QString layoutFaults(const Booklet& booklet, const PrintSettings& settings)
{
    const qreal margin = (static_cast<qreal>(settings.margin) * 72 / 25.4 / booklet.scale) - 0.2;
    const QRectF allowed =
        QRectF({}, booklet.size() / booklet.scale).adjusted(margin, margin, -margin, -margin);
    QStringList all;
    for (int page = 0; page < std::ssize(booklet.pages); ++page) {
        QStringList faults;
        checkWords(booklet, booklet.pages[page], allowed, faults);
        checkShapes(booklet.pages[page], allowed, faults);
        checkLinks(booklet, page, faults);
        for (const QString& fault : std::as_const(faults))
            all << QString("page %1 (%2): %3")
                       .arg(QString::number(page + 1), booklet.pages[page].title, fault.left(80));
    }
    return all.mid(0, 3).join("; ");
}

QString poppler(const QString& tool, const QStringList& arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(tool, arguments);
    return process.waitForFinished(120'000) ? QString::fromUtf8(process.readAll()) : tool + " did not run";
}

} // namespace clockmaker::testing
