#include "core/render/print/chart/edits/chart_handles.h"

#include "core/render/print/aids/booklet.h"

#include <QtMath>

#include <algorithm>

namespace clockmaker::print {
namespace {

constexpr QMarginsF handleSlack(1.5, 1.5, 1.5, 1.5);

QString titleOfCharts()
{
    const QList<AidInfo> aids = allAids();
    return std::ranges::find(aids, PrintSettings::Aid::Chart, &AidInfo::aid)->title;
}

std::optional<ShownBox> innermostAt(const QList<ShownBox>& boxes, int page, QPointF point)
{
    std::optional<ShownBox> found;
    for (const ShownBox& box : boxes) {
        const bool liesAbove = !found || found->isFrame || !box.isFrame;
        if (box.page == page && liesAbove && box.area.contains(point))
            found = box;
    }
    return found;
}

} // namespace

ChartHandles::ChartHandles(const Booklet& booklet) : m_scale(booklet.scale)
{
    const QString title = titleOfCharts();
    for (int index = 0; index < std::ssize(booklet.pages); ++index) {
        if (booklet.pages[index].title != title)
            continue;
        if (m_pageCount++ == 0)
            m_firstPage = index;
        addPage(booklet.pages[index], index);
    }
}

void ChartHandles::addPage(const Page& page, int index)
{
    QList<ShownBox> boxes;
    for (const Mark& mark : page.marks) {
        if (const auto* handle = std::get_if<BoxHandle>(&mark))
            boxes << ShownBox{{index, handle->area}, handle->key, handle->isFrame};
    }
    for (const Mark& mark : page.marks) {
        const auto* handle = std::get_if<WordsHandle>(&mark);
        if (!handle)
            continue;
        m_words << ShownWords{{index, handle->area}, handle->address, handle->text};
        if (const std::optional<ShownBox> holder = innermostAt(boxes, index, handle->area.center()))
            m_words.last().box = holder->key;
    }
    // A frame that runs over several pages is held by its first part.
    boxes.removeIf([this](const ShownBox& part) { return part.isFrame && box(part.key); });
    m_boxes += boxes;
}

std::optional<ShownBox> ChartHandles::box(const BoxKey& key) const
{
    const auto found = std::ranges::find(m_boxes, key, &ShownBox::key);
    return found == m_boxes.end() ? std::nullopt : std::optional(*found);
}

std::optional<ShownBox> ChartHandles::boxAt(int page, QPointF point) const
{
    return innermostAt(m_boxes, page, point);
}

QList<ShownBox> ChartHandles::boxesIn(const ShownBox& frame) const
{
    QList<ShownBox> inside;
    for (const ShownBox& box : m_boxes) {
        if (frame.isFrame && box.page == frame.page && box.key != frame.key &&
            (frame.area + handleSlack).contains(box.area))
            inside << box;
    }
    return inside;
}

std::optional<BoxKey> ChartHandles::frameOf(const ShownBox& box) const
{
    std::optional<BoxKey> found;
    for (const ShownBox& frame : m_boxes) {
        if (frame.key == box.key)
            break;
        if (frame.isFrame && frame.page == box.page && (frame.area + handleSlack).contains(box.area))
            found = frame.key;
    }
    return found;
}

std::optional<ShownWords> ChartHandles::questionOf(const ShownWords& label) const
{
    const std::optional<ShownBox> holder = label.box ? box(*label.box) : std::nullopt;
    if (label.address.slot != Paper::Slot::When || (holder && !holder->isFrame))
        return {};
    const auto distance = [&label](const ShownWords& words) {
        return (words.area.center() - label.area.center()).manhattanLength();
    };
    std::optional<ShownWords> nearest;
    for (const ShownWords& words : m_words) {
        if (words.page == label.page && words.address.slot == Paper::Slot::Title && !words.text.isEmpty() &&
            words.address.owner.place.step == label.address.owner.place.step &&
            (!nearest || distance(words) < distance(*nearest)))
            nearest = words;
    }
    return nearest;
}

std::optional<ShownWords> ChartHandles::wordsAt(int page, QPointF point) const
{
    std::optional<ShownWords> found;
    for (const ShownWords& words : m_words) {
        if (words.page == page && !words.text.isEmpty() && (words.area + handleSlack).contains(point))
            found = words;
    }
    return found;
}

QList<ShownWords> ChartHandles::wordsOf(const BoxKey& key) const
{
    QList<ShownWords> found;
    for (const ShownWords& words : m_words) {
        if (words.box == key)
            found << words;
    }
    return found;
}

BoxPlace ChartHandles::placeOf(const PageArea& position) const
{
    const auto tenths = [tenth = unitsOf(0.1)](qreal units) { return qRound(units / tenth); };
    const QRectF& area = position.area;
    // Any less width could wrap a line.
    const int width = qCeil((area.width() / unitsOf(0.1)) - 0.01);
    return {.page = position.page - m_firstPage + 1,
            .area = {tenths(area.x()), tenths(area.y()), width, tenths(area.height())}};
}

qreal ChartHandles::unitsOf(qreal millimetres) const
{
    constexpr qreal pointsPerMillimetre = 72 / 25.4;
    return millimetres * pointsPerMillimetre / m_scale;
}

TextRole roleOfWordsIn(const Booklet& booklet, const PageArea& where)
{
    for (const Mark& mark : booklet.pages.at(where.page).marks) {
        const auto* words = std::get_if<Words>(&mark);
        if (words && where.area.contains(words->baseline + QPointF(words->width / 2, -1)))
            return words->role;
    }
    return TextRole::Body;
}

} // namespace clockmaker::print
