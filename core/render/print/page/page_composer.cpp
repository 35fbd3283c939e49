#include "core/render/print/page/page_composer.h"

#include "core/base/tr.h"
#include "core/render/print/page/column_split.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace clockmaker::print {
namespace {

constexpr qreal pointsInMillimetre = 72 / 25.4;
constexpr qreal smallestType = 12;
constexpr qreal bodyGap = 8;
constexpr qreal closeGutter = 12;
constexpr qreal narrowestTextColumn = 230;
constexpr int mostPagesFitted = 12;
constexpr qreal stubShare = 0.35;

Theme paperTheme(bool blackAndWhite)
{
    Theme theme = Theme::light();
    if (!blackAndWhite)
        return theme;
    theme.canvas = theme.panel = theme.card = theme.header = theme.chip = Qt::white;
    theme.text = theme.arrow = Qt::black;
    theme.secondaryText = QColor(70, 70, 70);
    theme.edge = QColor(110, 110, 110);
    theme.hairline = QColor(190, 190, 190);
    theme.accent = theme.trouble = theme.caution = theme.good = {Qt::black, Qt::white};
    theme.kinds.fill(theme.accent);
    return theme;
}

QPageLayout paperOf(const PrintSettings& settings)
{
    constexpr std::array sizes{QPageSize::A4, QPageSize::Letter, QPageSize::A5, QPageSize::A3};
    return {QPageSize(sizes.at(static_cast<std::size_t>(settings.paper))),
            settings.landscape ? QPageLayout::Landscape : QPageLayout::Portrait, QMarginsF()};
}

qreal within(std::int64_t value, int least, int most)
{
    return static_cast<qreal>(std::clamp<std::int64_t>(value, least, most));
}

QRectF insideMargins(const Booklet& booklet, const PrintSettings& settings)
{
    const qreal margin = within(settings.margin, PrintSettings::leastMargin, PrintSettings::mostMargin) *
                         pointsInMillimetre / booklet.scale;
    return QRectF({}, booklet.size() / booklet.scale).adjusted(margin, margin, -margin, -margin);
}

} // namespace

qreal leastTypeSizeOf(const PrintSettings& settings)
{
    return within(settings.typeSize, PrintSettings::leastTypeSize, PrintSettings::mostTypeSize);
}

PageComposer::PageComposer(const PrintSettings& settings, PageInfo pageInfo, qreal typeSize)
    : m_booklet{.title = pageInfo.title,
                .paper = paperOf(settings),
                .scale = typeSize / smallestType,
                .theme = paperTheme(settings.blackAndWhite),
                .isGrey = settings.blackAndWhite},
      m_type(m_booklet.theme), m_printable(insideMargins(m_booklet, settings)),
      m_footScale(leastTypeSizeOf(settings) / typeSize)
{
    useFrame(std::move(pageInfo));
}

void PageComposer::useFrame(PageInfo pageInfo)
{
    // Strokes and the rings of arrows reach a little beyond what they belong to.
    switchTo(
        m_frames.emplace_back(m_type, std::move(pageInfo), m_printable.size() - QSizeF(2, 0), m_footScale));
}

void PageComposer::switchTo(PageFrame& frame)
{
    m_frame = &frame;
    m_body = m_printable.adjusted(1, frame.headHeight() + bodyGap, -1,
                                  -frame.foot().height - bodyGap - Theme::smallGap);
    m_used = height();
}

qreal PageComposer::unitsOf(qreal millimetres) const
{
    return millimetres * pointsInMillimetre / m_booklet.scale;
}

Columns PageComposer::columnsOf(qreal leastWidth, qreal gap) const
{
    return columns(std::max(1, static_cast<int>((width() + gap) / (leastWidth + gap))), gap);
}

void PageComposer::beginAid(const QString& title)
{
    m_aid = title;
    m_firstOfAid = pageCount();
    switchTo(m_frames.front());
}

Marks& PageComposer::barePage(Page::Folio folio)
{
    m_used = height();
    m_pageFrames.push_back(m_frame);
    return m_booklet.pages.emplace_back(Page{m_aid, {}, folio}).marks;
}

void PageComposer::newPage()
{
    Marks& marks = barePage(Page::Folio::InFooter);
    m_used = 0;
    if (m_frame->pageInfo().chartHead)
        m_booklet.body = m_body;
    addMarks(marks, m_frame->head(m_aid), {m_body.left(), m_printable.top()});
    const qreal rule = m_body.bottom() + bodyGap;
    if (!m_frame->pageInfo().chartHead)
        marks.emplace_back(Stroke{{m_body.left(), rule, m_body.right(), rule}, theme().edge});
    addMarks(marks, m_frame->foot().marks, {m_body.left(), m_printable.bottom() - m_frame->foot().height});
}

void PageComposer::turnToFront()
{
    if (pageCount() % 2 == 0)
        return;
    pour(m_type.setCentred({quiet(Tr::tr("This page is left blank for two-sided printing."))}, width()));
    beginAid(m_aid);
}

qreal PageComposer::colophonHeight() const
{
    const Strips colophon = m_frame->colophon();
    return colophon.empty() ? 0 : heightOf(colophon) + sectionGap;
}

void PageComposer::addColophon()
{
    if (std::ranges::count(m_booklet.pages, Page::Folio::InFooter, &Page::folio) > 0)
        pour(m_frame->colophon());
}

qreal PageComposer::room() const
{
    return m_used > 0 ? height() - m_used - sectionGap : height();
}

void PageComposer::place(const Strip& strip)
{
    if (m_used > 0 && strip.height > room() + 0.01)
        newPage();
    const qreal top = height() - room();
    addMarks(m_booklet.pages.back().marks, strip.marks, m_body.topLeft() + QPointF(0, top));
    m_used = top + strip.height;
}

void PageComposer::pour(Strips strips, const Columns& columns)
{
    for (std::span<Strip> rest = strips; !rest.empty();) {
        ColumnSplit split = splitIntoColumns(rest, columns.count, room(), m_used == 0);
        if (split.total() == rest.size())
            split = levelled(rest, split, room());
        if (split.total() > 0)
            place(sideBySide(rest, split, columns.pitch()));
        rest = rest.subspan(split.total());
        if (!rest.empty())
            newPage();
    }
}

qreal PageComposer::pagesFor(Strips& strips, int columns) const
{
    qreal pages = 0;
    for (std::span<Strip> rest = strips; !rest.empty();) {
        const std::size_t count = splitIntoColumns(rest, columns, height(), true).total();
        pages += count < rest.size() ? 1 : std::min(1.0, heightOf(rest) / (columns * height()));
        rest = rest.subspan(count);
    }
    return pages;
}

void PageComposer::pourFitted(qreal leastWidth, const std::function<Strips(qreal)>& set)
{
    const Columns usual = columnsOf(leastWidth);
    Strips strips = set(usual.width);
    const qreal pages = pagesFor(strips, usual.count);
    if (pages > 1 && pages < mostPagesFitted && pages - std::floor(pages) < stubShare) {
        for (const int count : {usual.count, std::max(2, usual.count - 1), usual.count + 1}) {
            const Columns other = columns(count, closeGutter);
            if (count != usual.count && other.width < narrowestTextColumn)
                continue;
            Strips close = Typesetter::closedUp(set(other.width));
            for (Strip& strip : close)
                strip.spaceBefore *= 0.6;
            if (pagesFor(close, count) <= std::floor(pages)) {
                pour(std::move(close), other);
                return;
            }
        }
    }
    pour(std::move(strips), usual);
}

void PageComposer::fill(Strips& galley, const Columns& columns)
{
    const ColumnSplit split = splitIntoColumns(galley, columns.count, room(), false);
    if (split.total() == 0)
        return;
    place(sideBySide(galley, levelled(galley, split, room()), columns.pitch()));
    galley.erase(galley.begin(), galley.begin() + static_cast<std::ptrdiff_t>(split.total()));
}

Booklet PageComposer::finish()
{
    for (int page = 0; page < pageCount(); ++page) {
        if (const Page::Folio folio = m_booklet.pages[page].folio; folio != Page::Folio::None)
            addMarks(marksOf(page),
                     m_pageFrames[page]->folio(page + 1, pageCount(), folio == Page::Folio::WithTitle),
                     {m_body.left(), m_printable.bottom()});
    }
    resolveReferences();

    return std::move(m_booklet);
}

void PageComposer::resolveReferences()
{
    for (int page = 0; page < pageCount(); ++page) {
        for (const Mark& mark : m_booklet.pages[page].marks) {
            if (const auto* anchor = std::get_if<Anchor>(&mark))
                m_booklet.destinations.insert(anchor->name, {page, anchor->at});
        }
    }
    static const QRegularExpression lastPlaceholder("0{2,}(?!.*00)");
    for (Page& page : m_booklet.pages) {
        for (Mark& mark : page.marks) {
            auto* words = std::get_if<Words>(&mark);
            if (!words || words->pageOf.isEmpty())
                continue;
            words->text.replace(lastPlaceholder,
                                QString::number(m_booklet.destinations.value(words->pageOf).page + 1));
            words->width = m_type.measurer(words->role).width(words->text) * words->scale;
        }
    }
}

} // namespace clockmaker::print
