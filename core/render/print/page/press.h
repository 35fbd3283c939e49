#pragma once

#include "core/model/print_settings.h"
#include "core/render/print/page/imprint.h"

namespace clockmaker::print {

/// Fills pages from the top down, and binds them into a booklet.
class Press {
public:
    static constexpr qreal gutter = 30; ///< Between columns of boxes, where arrows run.
    static constexpr qreal textGutter = 20;
    static constexpr qreal sectionGap = 14;

    Press(const PrintSettings& settings, Imprint imprint, const QString& noughts);
    Q_DISABLE_COPY_MOVE(Press)
    ~Press() = default;

    const Typesetter& type() const { return m_type; }
    const Theme& theme() const { return m_type.theme(); }
    qreal unitsOf(qreal millimetres) const;
    /// All that is inside the margins.
    const QRectF& printable() const { return m_printable; }
    /// Of what is left between the title and the foot.
    qreal width() const { return m_body.width(); }
    qreal height() const { return m_body.height(); }
    /// How many columns of at least this width there can be; one at least.
    int columnsOf(qreal leastWidth, qreal between = gutter) const;
    qreal columnWidth(int columns, qreal between = gutter) const
    {
        return ((width() + between) / columns) - between;
    }

    /// The pages that follow belong to this aid. It has none until something is placed, and
    /// the first gets the anchor.
    void beginAid(const QString& title, const QString& anchor);
    /// Throws away the pages of the present aid.
    void restartAid();
    int pagesOfAid() const { return pageCount() - m_firstOfAid; }
    /// Whether a short aid has run over on to a last page that is mostly empty.
    bool endsInStub() const;
    void newPage();
    /// Leaves a page empty if need be, so that the next is the front of a sheet.
    void turnToFront();
    /// A page with no title or foot, to be filled in the paper's own coordinates.
    Marks& barePage();
    Marks& marksOf(int page) { return m_booklet.pages[page].marks; }
    int pageCount() const { return static_cast<int>(m_booklet.pages.size()); }
    /// The height that place() has on the present page.
    qreal room() const;

    /// Under what is there, or on a new page.
    void place(const Strip& strip);
    /// Down each column in turn, for as many pages as it takes. The last columns are made level.
    void pour(Strips strips, int columns, qreal between = gutter);
    /// Pours what `set` makes for a column's width. If little would run over on to a last page, it is set
    /// again more closely.
    void pourFitted(qreal leastWidth, const std::function<Strips(qreal)>& set);
    /// Moves from `galley` what fits in the room left on the present page.
    void fill(Strips& galley, int columns, qreal between = gutter);
    void remark(const QString& sentence) { m_booklet.remarks << sentence; }

    /// Gives a bare page the title, the edition and its number, in the last line inside the margins.
    void addFolio();
    /// The room that addColophon() would take on a page that has something already.
    qreal colophonHeight() const;
    /// Gives in full whatever has been too long for the head or the foot of a page.
    void addColophon();
    Booklet finish();

private:
    struct Folio {
        int page = 0;
        bool titled = false;
    };

    /// How many pages the strips would take, the last as the share of it that they fill.
    qreal pagesFor(Strips& strips, int columns) const;
    void resolveReferences();

    Booklet m_booklet;
    Typesetter m_type;
    QRectF m_printable;
    PageFrame m_frame;
    QRectF m_body;
    QList<Folio> m_folios;
    QString m_aid;
    QString m_anchorOfAid;
    int m_firstOfAid = 0;
    QString m_anchor; ///< For the next page.
    qreal m_used = 0; ///< Of the body's height.
};

} // namespace clockmaker::print
