#pragma once

#include "editor/print/box_drag.h"
#include "editor/print/page_preview.h"

#include <QTimer>

namespace clockmaker {
class Document;
}

namespace clockmaker::print {

class PageTyping;

/// A preview on whose chart boxes are selected, moved and resized, and words are typed over. An edit shows at
/// once, and the next may be made before the pages have been composed again.
class PageEditor : public PagePreview {
    Q_OBJECT

public:
    explicit PageEditor(Document& document, QWidget* parent = nullptr);

    /// Keeps the selection, and any typing or drag that is under way.
    void showPages(std::shared_ptr<const Booklet> pages);
    bool isEditable() const { return !m_handles.isEmpty(); }
    const ChartHandles& handles() const { return m_handles; }
    PageTyping& typing() { return *m_typing; }
    /// What the user can do now, in a line.
    QString hint() const;
    /// Whether the rule has changed since the designer wrote these words.
    bool isStale(const ShownWords& words) const { return m_stale.contains(words.address); }
    /// In the viewport.
    QRectF inView(const PageArea& where) const { return transformOf(where.page).mapRect(where.area); }

    std::optional<ShownBox> selectedBox() const;
    /// The words that the last click was on.
    const std::optional<ShownWords>& clickedWords() const { return m_clickedWords; }
    /// Where the last click was, if that was on spare room. Its area is a point.
    const std::optional<PageArea>& clickedRoom() const { return m_clickedRoom; }
    void select(const std::optional<BoxKey>& key);
    /// Selects a box, and scrolls to it when the pages have next been composed.
    void selectWhenComposed(const BoxKey& key);
    /// Moves or resizes a box as one step of undo. The page after the chart's last is a new one.
    void moveBox(const ShownBox& box, const PageArea& to, const QString& mergeKey = {});

signals:
    /// The hint, the selection or isEditable() may have changed.
    void stateChanged();
    void menuRequested(QPoint onScreen);
    void removalRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void adopt(std::shared_ptr<const Booklet> pages);
    void reveal(const ShownBox& box);
    void showState();

    std::optional<ShownBox> boxUnder(QPointF point) const;
    std::optional<ShownWords> wordsUnder(QPointF point) const;
    Qt::Edges gripUnder(QPointF point) const;
    bool isDragging() const { return m_drag && m_drag->hasBegun(); }
    void selectAt(QPointF point);
    void followPointer();
    void scrollTowardsPointer();
    void endDrag();

    void typeInSelection(const ShownBox& box);
    void nudge(const ShownBox& box, QPoint direction, bool resizes);
    void paintStaleMarks(QPainter& painter) const;
    void paintHover(QPainter& painter, QPointF pointer) const;

    Document& m_document;
    std::shared_ptr<const Booklet> m_pages; ///< With every finished move, but not a drag.
    ChartHandles m_handles;                 ///< Of m_pages.
    PageTyping* m_typing;
    QList<PaperAddress> m_stale;

    std::optional<BoxKey> m_selected;
    int m_selections = 0; ///< The nudges of one selection are one step of undo.
    bool m_revealsSelection = false;
    std::optional<ShownWords> m_clickedWords;
    std::optional<PageArea> m_clickedRoom;

    std::optional<QPointF> m_pointer;
    std::optional<BoxDrag> m_drag;
    bool m_snaps = true;
    bool m_isClick = false; ///< The button is down, and nothing has been dragged.
    QTimer m_edgeScrolling;
};

} // namespace clockmaker::print
