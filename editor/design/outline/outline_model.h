#pragma once

#include "core/edits/parts.h"

#include <QAbstractListModel>
#include <QMap>

namespace clockmaker {

class Document;

/// The outline's translated texts for a kind of part.
struct PartKindInfo {
    PartKind kind;
    QString iconName;
    QString heading;
    QString addition; ///< "Add a flow"
    QString newTitle;
    QString purpose;
    bool alwaysListed = false; ///< Its heading shows even when there are none.
};

/// In the order of PartKind.
QList<PartKindInfo> partKinds();

/// One line of the outline.
struct OutlineEntry {
    enum class Role { Heading, Part, NoneYet };

    Role role = Role::Part;
    PartKind kind = PartKind::Flow;
    Referent part;
    QString title;
    QString iconName;
    QString remark; ///< How many steps or records it has, or its value. For a heading, how many parts.
    QString toolTip;
    bool hasErrors = false;

    // A flow's place in the tree; see flowTree().
    FlowId parent;
    int depth = 0;
    bool isRepeat = false;
};

/// Every part of a design, under the headings of their kinds, and each flow under those that run it. Editing
/// a line retitles its part, and dragging it reorders.
class OutlineModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit OutlineModel(Document& document, QObject* parent = nullptr);

    const OutlineEntry& entry(const QModelIndex& index) const { return m_entries.at(index.row()); }
    /// Its main line, for a flow that is repeated.
    QModelIndex indexOf(const Referent& part) const;
    /// Moves a part past the one above it (-1) or below it (1), among those listed under the same flow.
    void move(const QModelIndex& index, int direction);

    /// The line that a drag from the canvas is over, or -1.
    int targetRow() const { return m_targetRow; }
    void setTargetRow(int row) { m_targetRow = row; }

    /// A folded heading keeps its lines in the model, and the view hides them.
    bool isFolded(PartKind kind) const { return m_folded.value(kind); }
    void setFolded(PartKind kind, bool folded) { m_folded[kind] = folded; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex& sourceParent, int sourceRow, int count,
                  const QModelIndex& destinationParent, int destinationChild) override;

private:
    void refresh();
    bool areSiblings(int row, int other) const;
    void moveTo(int row, int sibling);

    Document& m_document;
    QList<OutlineEntry> m_entries;
    QMap<PartKind, bool> m_folded;
    int m_targetRow = -1;
};

} // namespace clockmaker
