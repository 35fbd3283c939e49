#pragma once

#include "core/render/print/chart/edits/chart_handles.h"

#include <QObject>

#include <functional>

class QMenu;

namespace clockmaker {
class Document;
struct Design;
} // namespace clockmaker

namespace clockmaker::print {

class PageEditor;

/// The commands for the chart in a PageEditor: its context menu, and the Add and Reset menus.
class PageMenus : public QObject {
    Q_OBJECT

public:
    /// The editor owns it.
    PageMenus(Document& document, PageEditor& editor);

    QMenu* addMenu() const { return m_add; }
    QMenu* resetMenu() const { return m_reset; }

private:
    using Edit = std::function<void(Design&)>;

    /// The entry is disabled if the edit would change nothing. `whenDone` is told to the user.
    void offer(QMenu* menu, const QString& text, const Edit& edit, const QString& whenDone = {});
    void fillAddMenu(QMenu* menu);
    void fillResetMenu(QMenu* menu);
    void showContextMenu(QPoint onScreen);
    void offerWords(QMenu* menu, const QList<ShownWords>& words);
    void offerPages(QMenu* menu, const ShownBox& box);
    void offerRemoval(QMenu* menu, const ShownBox& box);

    void addItem(PageItem::Kind kind);
    void removeSelection();
    void leaveOut(const PaperOwner& part);

    Document& m_document;
    PageEditor& m_editor;
    QMenu* m_add;
    QMenu* m_reset;
};

} // namespace clockmaker::print
