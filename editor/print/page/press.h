#pragma once

#include "core/model/print_settings.h"
#include "editor/print/page/typesetter.h"

namespace clockmaker::print {

/// What stands on every page.
struct Imprint {
    QString title;
    QString edition;   ///< The version and the date.
    QStringList lines; ///< At the foot: the house rules and the credit.
};

/// Fills pages from the top down, and binds them into a booklet.
class Press {
public:
    static constexpr qreal gutter = 30; ///< Between columns.
    static constexpr qreal sectionGap = 14;

    Press(const PrintSettings& settings, Imprint imprint);

    const Typesetter& type() const { return m_type; }
    const Theme& theme() const { return m_type.theme(); }
    qreal unitsOf(qreal millimetres) const;
    /// All that is inside the margins.
    const QRectF& printable() const { return m_printable; }
    /// Of what is left between the title and the foot.
    qreal width() const { return m_body.width(); }
    qreal height() const { return m_body.height(); }
    /// How many columns of at least this width there can be; one at least.
    int columnsOf(qreal leastWidth) const;
    qreal columnWidth(int columns) const { return (width() + gutter) / columns - gutter; }

    /// The pages that follow belong to this aid. It has none until something is placed, and
    /// the first gets the anchor.
    void beginAid(const QString& title, const QString& anchor);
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
    void pour(const Strips& strips, int columns);
    void remark(const QString& sentence) { m_booklet.remarks << sentence; }

    /// "Version 2 · 1 May 2001 · Page 3 of 4", for a line that ends at `right`.
    void addFolio(QPointF right);
    Booklet finish();

private:
    Strip fitted(const Run& run, qreal width, int mostLines, qreal lineHeight) const;
    void resolveReferences();

    Booklet m_booklet;
    Typesetter m_type;
    Imprint m_imprint;
    QRectF m_printable;
    QRectF m_body;
    Strip m_foot;
    qreal m_folioWidth = 0;
    QList<std::pair<int, QPointF>> m_folios;
    QString m_aid;
    QString m_anchor; ///< For the next page.
    qreal m_used = 0; ///< Of the body's height.
};

} // namespace clockmaker::print
