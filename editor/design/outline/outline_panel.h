#pragma once

#include "core/edits/parts.h"

#include <QWidget>

class QListView;
class QMenu;

namespace clockmaker {

class Document;
class OutlineModel;

/// Lists every part of the design, to choose, add, rename, delete and reorder. A click on a heading folds
/// its parts away.
class OutlinePanel : public QWidget {
    Q_OBJECT

public:
    explicit OutlinePanel(Document& document, QWidget* parent = nullptr);

    /// The flow that is listed at a point of the screen, if any. It is marked as the target of a drag, until
    /// the next call.
    FlowId aimAt(std::optional<QPoint> onScreen);

signals:
    /// A part was picked here, even one that was selected already.
    void partChosen();
    /// The page with the design's title, notes and credit is wanted.
    void notesRequested();
    void usagesRequested(const clockmaker::Referent& part, const QString& title);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpList();
    void addPartActions();
    QWidget* newFoot();

    Referent selectedPart() const;
    void showSelection();
    void hideFolded();
    void foldAll(bool folded);
    void choose(const Referent& part);
    void add(PartKind kind);
    void addNewMap();
    void removeSelected();
    void moveSelected(int direction);
    void showTurnSequence();

    Document& m_document;
    OutlineModel* m_model;
    QListView* m_list;
    QMenu* m_partMenu;
    bool m_following = false; ///< The list is being synchronised with the document.
};

} // namespace clockmaker
