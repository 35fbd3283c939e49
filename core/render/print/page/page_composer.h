#pragma once

#include "core/model/print_settings.h"
#include "core/render/print/page/page_frame.h"

#include <list>

namespace clockmaker::print {

/// Equal columns across a page.
struct Columns {
    int count = 1;
    qreal width = 0;
    qreal gap = 0;

    qreal pitch() const { return width + gap; }
};

/// The smallest type that the settings allow, in points.
qreal leastTypeSizeOf(const PrintSettings& settings);

/// Fills pages from the top down, and collects them into a booklet.
class PageComposer {
public:
    static constexpr qreal gutter = 30; ///< Between columns of boxes, where arrows run.
    static constexpr qreal textGutter = 20;
    static constexpr qreal sectionGap = 14;

    /// `typeSize` is the smallest in the pages' bodies, in points. The footer keeps the size of the settings.
    PageComposer(const PrintSettings& settings, PageInfo pageInfo, qreal typeSize);
    Q_DISABLE_COPY_MOVE(PageComposer)
    ~PageComposer() = default;

    const Typesetter& type() const { return m_type; }
    const Theme& theme() const { return m_type.theme(); }
    qreal unitsOf(qreal millimetres) const;
    /// The area inside the margins.
    const QRectF& printable() const { return m_printable; }
    const PageInfo& pageInfo() const { return m_frames.front().pageInfo(); }
    QPointF bodyCorner() const { return m_body.topLeft(); }
    /// The size of the area between the header and the footer.
    qreal width() const { return m_body.width(); }
    qreal height() const { return m_body.height(); }
    Columns columns(int count, qreal gap) const { return {count, ((width() + gap) / count) - gap, gap}; }
    /// As many as there can be of at least this width; one at least.
    Columns columnsOf(qreal leastWidth, qreal gap = textGutter) const;

    /// The pages that follow belong to this aid. It has none until something is placed.
    void beginAid(const QString& title);
    /// Gives the current aid, which must have no page yet, a header and footer of its own.
    void useFrame(PageInfo pageInfo);
    int pagesOfAid() const { return pageCount() - m_firstOfAid; }
    void newPage();
    /// Leaves a page empty if need be, so that the next is the front of a sheet.
    void turnToFront();
    /// Adds a page with no header or footer, to be filled in the paper's own coordinates.
    Marks& barePage(Page::Folio folio);
    Marks& marksOf(int page) { return m_booklet.pages[page].marks; }
    int pageCount() const { return static_cast<int>(m_booklet.pages.size()); }
    /// The height left for place() on the current page.
    qreal room() const;

    /// Places a strip below the current content, or on a new page.
    void place(const Strip& strip);
    /// Fills each column in turn, for as many pages as needed. The last columns are balanced.
    void pour(Strips strips, const Columns& columns = {});
    /// Calls pour() with what `set` makes for a column's width. If only a little would overflow on to a last
    /// page, it is laid out again more tightly.
    void pourFitted(qreal leastWidth, const std::function<Strips(qreal)>& set);
    /// Places as many strips of `galley` as fit on the current page, and removes them from it.
    void fill(Strips& galley, const Columns& columns = {});
    void remark(const QString& sentence) { m_booklet.remarks << sentence; }

    /// The room that addColophon() would take on a page that has something already.
    qreal colophonHeight() const;
    /// Adds in full any text that was too long for a page's header or footer.
    void addColophon();
    Booklet finish();

private:
    /// How many pages the strips would take, counting the last as a fraction.
    qreal pagesFor(Strips& strips, int columns) const;
    void switchTo(PageFrame& frame);
    void resolveReferences();

    Booklet m_booklet;
    Typesetter m_type;
    QRectF m_printable;
    qreal m_footScale;
    std::list<PageFrame> m_frames; ///< The usual one first.
    PageFrame* m_frame = nullptr;  ///< That of the current aid.
    std::vector<const PageFrame*> m_pageFrames;
    QRectF m_body;
    QString m_aid;
    int m_firstOfAid = 0;
    qreal m_used = 0; ///< The used part of the body's height.
};

} // namespace clockmaker::print
