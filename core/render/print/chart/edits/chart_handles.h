#pragma once

#include "core/render/print/page/page.h"

namespace clockmaker::print {

/// In the units of a booklet's marks.
struct PageArea {
    int page = 0; ///< Of the booklet, from 0.
    QRectF area;

    bool operator==(const PageArea&) const = default;
};

struct ShownBox : PageArea {
    BoxKey key;
    bool isFrame = false;
};

struct ShownWords : PageArea {
    PaperAddress address;
    QString text;                ///< As WordsHandle::text.
    std::optional<BoxKey> box{}; ///< None for the head of a page.
};

/// What can be edited on the chart of a booklet, in the order of reading.
class ChartHandles {
public:
    ChartHandles() = default;
    explicit ChartHandles(const Booklet& booklet);

    bool isEmpty() const { return m_pageCount == 0; }
    int firstPage() const { return m_firstPage; }
    int lastPage() const { return m_firstPage + m_pageCount - 1; }
    bool hasPage(int page) const { return page >= m_firstPage && page <= lastPage(); }

    const QList<ShownBox>& boxes() const { return m_boxes; }
    /// Among them are words that are now empty.
    const QList<ShownWords>& words() const { return m_words; }

    std::optional<ShownBox> box(const BoxKey& key) const;
    /// The innermost.
    std::optional<ShownBox> boxAt(int page, QPointF point) const;
    /// The boxes in a frame, at any depth.
    QList<ShownBox> boxesIn(const ShownBox& frame) const;
    /// The innermost frame round a box.
    std::optional<BoxKey> frameOf(const ShownBox& box) const;
    /// The question, if `label` is on one of its arrows.
    std::optional<ShownWords> questionOf(const ShownWords& label) const;
    /// Only words that are printed.
    std::optional<ShownWords> wordsAt(int page, QPointF point) const;
    QList<ShownWords> wordsOf(const BoxKey& key) const;

    /// How the design stores this position of a box. The chart and the part are left unset.
    BoxPlace placeOf(const PageArea& position) const;
    qreal unitsOf(qreal millimetres) const;

private:
    void addPage(const Page& page, int index);

    QList<ShownBox> m_boxes;
    QList<ShownWords> m_words;
    int m_firstPage = 0;
    int m_pageCount = 0;
    qreal m_scale = 1;
};

/// The type of the first words that are printed in the area.
TextRole roleOfWordsIn(const Booklet& booklet, const PageArea& where);

} // namespace clockmaker::print
