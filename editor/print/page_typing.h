#pragma once

#include "core/render/print/chart/edits/chart_handles.h"

#include <QObject>
#include <QPixmap>

class QPainter;

namespace clockmaker {
class Document;
}

namespace clockmaker::print {

class PagePreview;
class WordsEditor;

/// Keeps an editor over some words of a chart, and stores what is typed in it as one step of undo.
class PageTyping : public QObject {
    Q_OBJECT

public:
    /// `handles` are those of whatever the preview shows.
    PageTyping(Document& document, PagePreview& preview, const ChartHandles& handles);

    bool isOpen() const { return m_target.has_value(); }
    QString hint() const;

    void open(const ShownWords& words);
    /// The item is added once it has words. Without a `place`, the layout chooses one.
    void openNewItem(PageItem::Kind kind, const PageArea& where, const std::optional<BoxPlace>& place);

    /// Call it when the pages have been composed again.
    void followPages();
    /// Paints the editor's border, and the words that have been typed but are not yet on the pages.
    void paint(QPainter& painter) const;

signals:
    void opened(const std::optional<clockmaker::BoxKey>& box);
    void closed();
    void itemAdded(const clockmaker::BoxKey& box);

private:
    struct Target {
        ShownWords words;
        std::optional<PageItem::Kind> newItem{};
        std::optional<BoxPlace> place{};
        TextRole role = TextRole::Body;
        QString before{};
    };
    struct Typed : PageArea {
        QPixmap picture;
    };

    void begin(Target target, const QString& markup, std::optional<PageItem::Kind> kind);
    void placeEditor();
    void finish(int step);
    void store(const Target& target, const QString& markup);
    void close();
    void openNext(const ShownWords& from, int step);

    Document& m_document;
    PagePreview& m_preview;
    const ChartHandles& m_handles;
    WordsEditor* m_editor;
    std::optional<Target> m_target;
    QList<Typed> m_typed;
};

} // namespace clockmaker::print
