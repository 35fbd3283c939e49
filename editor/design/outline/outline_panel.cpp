#include "editor/design/outline/outline_panel.h"

#include "core/edits/maps.h"
#include "editor/design/outline/outline_delegate.h"
#include "editor/design/outline/outline_model.h"
#include "editor/document/document.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/plain_text.h"
#include "editor/kit/widgets/surface.h"

#include <QListView>
#include <QMenu>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QTimer>

namespace clockmaker {

OutlinePanel::OutlinePanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_model(new OutlineModel(document, this)), m_list(new QListView),
      m_partMenu(new QMenu(this))
{
    setUpList();
    addPartActions();
    setLayout(vbox({{m_list, 1}, newFoot()}, 0));

    connect(&document, &Document::selectionChanged, this, &OutlinePanel::showSelection);
    connect(m_model, &OutlineModel::modelReset, this, &OutlinePanel::showSelection);
    showSelection();
}

FlowId OutlinePanel::aimAt(std::optional<QPoint> onScreen)
{
    QWidget* view = m_list->viewport();
    const QPoint point = view->mapFromGlobal(onScreen.value_or(QPoint()));
    const bool isOver = onScreen && view->isVisible() && view->rect().contains(point);
    const QModelIndex index = isOver ? m_list->indexAt(point) : QModelIndex();
    const FlowId flow = index.isValid() ? m_model->entry(index).part.flow : FlowId();
    if (const int row = flow ? index.row() : -1; row != m_model->targetRow()) {
        m_model->setTargetRow(row);
        view->update();
    }
    return flow;
}

bool OutlinePanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        // The problem bar, as it grows, must not cover the selected part.
        const QRect before({}, static_cast<QResizeEvent*>(event)->oldSize());
        if (m_list->visualRect(m_list->currentIndex()).intersects(before))
            QTimer::singleShot(0, m_list, [this] { m_list->scrollTo(m_list->currentIndex()); });
    }
    if (event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto* release = static_cast<QMouseEvent*>(event);
    const QModelIndex index = m_list->indexAt(release->pos());
    if (release->button() != Qt::LeftButton || !index.isValid() ||
        m_model->entry(index).role != OutlineEntry::Role::Heading)
        return false;
    const PartKind kind = m_model->entry(index).kind;
    if (OutlineDelegate::plusArea(m_list->visualRect(index)).contains(release->pos()))
        add(kind);
    else
        m_model->setFolded(kind, !m_model->isFolded(kind));
    hideFolded();
    return true;
}

void OutlinePanel::setUpList()
{
    m_list->setAccessibleName(tr("Parts of the design"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(new OutlineDelegate(m_list));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->viewport()->installEventFilter(this);

    const auto chooseAt = [this](const QModelIndex& index) {
        if (!m_following && m_model->flags(index).testFlag(Qt::ItemIsSelectable))
            choose(m_model->entry(index).part);
    };
    connect(m_list, &QListView::clicked, this, chooseAt);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [chooseAt](const QItemSelection& selected) { chooseAt(selected.indexes().value(0)); });
    connect(m_list, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        if (m_model->flags(m_list->indexAt(point)).testFlag(Qt::ItemIsSelectable))
            m_partMenu->popup(m_list->viewport()->mapToGlobal(point));
    });
}

void OutlinePanel::addPartActions()
{
    const auto offer = [this](const QString& icon, const QString& text, const QKeySequence& keys,
                              auto operation) {
        QAction* action = m_partMenu->addAction(themedIcon(icon), text, keys, this, operation);
        action->setShortcutContext(Qt::WidgetShortcut);
        m_list->addAction(action);
    };
    offer("edit", tr("Rename this part"), Qt::Key_F2, [this] { m_list->edit(m_list->currentIndex()); });
    offer("search", tr("Find where this part is used"), {}, [this] {
        if (m_list->currentIndex().isValid())
            emit usagesRequested(selectedPart(), m_list->currentIndex().data().toString());
    });
    offer("arrow-up", tr("Move this part up"), QKeySequence("Alt+Up"), [this] { moveSelected(-1); });
    offer("arrow-down", tr("Move this part down"), QKeySequence("Alt+Down"), [this] { moveSelected(1); });
    m_partMenu->addSeparator();
    offer("chevron-right", tr("Fold every heading"), Qt::Key_Left, [this] { foldAll(true); });
    offer("chevron-down", tr("Unfold every heading"), Qt::Key_Right, [this] { foldAll(false); });
    m_partMenu->addSeparator();
    offer("delete", tr("Delete this part"), QKeySequence::Delete, [this] { removeSelected(); });
}

QWidget* OutlinePanel::newFoot()
{
    auto* kinds = new QMenu(this);
    kinds->setToolTipsVisible(true);
    for (const PartKindInfo& info : partKinds()) {
        QAction* action = kinds->addAction(themedIcon(info.iconName), info.addition, this,
                                           [this, kind = info.kind] { add(kind); });
        action->setToolTip(plainToolTip(info.purpose));
        addAction(action);
        if (info.kind != PartKind::Sheet)
            continue;
        QAction* map = kinds->addAction(themedIcon("map"), tr("Add a map"), this, &OutlinePanel::addNewMap);
        map->setToolTip(plainToolTip(tr("Spaces, and the links that join them.")));
        addAction(map);
    }

    QVBoxLayout* column = vbox({}, 0, padding(Theme::smallGap));
    const auto offer = [column](const QString& text, const QString& icon) {
        auto* button = new Button(text, Button::Look::Flat, icon);
        button->setRole(TextRole::Body);
        column->addWidget(button, 0, Qt::AlignLeft);
        return button;
    };
    offer(tr("Add a part"), "plus")->setMenu(kinds);
    connect(offer(tr("Turn sequence"), "each"), &Button::clicked, this, &OutlinePanel::showTurnSequence);
    connect(offer(tr("Notes and credit"), "note"), &Button::clicked, this, &OutlinePanel::notesRequested);
    return panelWith(column, Qt::TopEdge);
}

Referent OutlinePanel::selectedPart() const
{
    const Selection& selection = m_document.selection();
    return selection.item ? referentOf(selection.item) : referentOf(selection.flow);
}

void OutlinePanel::showSelection()
{
    const QScopedValueRollback following(m_following, true);
    // A flow that is listed twice stays selected where it was chosen.
    const QModelIndex current = m_list->currentIndex();
    const bool stays = current.isValid() && m_model->entry(current).isRepeat &&
                       !m_model->isFolded(PartKind::Flow) && m_model->entry(current).part == selectedPart();
    const QModelIndex index = stays ? current : m_model->indexOf(selectedPart());
    if (index.isValid() && m_document.selection().item)
        m_model->setFolded(m_model->entry(index).kind, false);
    hideFolded();
    m_list->setCurrentIndex(index);
}

/// The displayed flow stays in the list, as the way back to its chart.
void OutlinePanel::hideFolded()
{
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const OutlineEntry& entry = m_model->entry(m_model->index(row));
        const bool stays =
            entry.role == OutlineEntry::Role::Heading ||
            (entry.part.flow && !entry.isRepeat && entry.part.flow == m_document.selection().flow);
        if (const bool hidden = !stays && m_model->isFolded(entry.kind); hidden != m_list->isRowHidden(row))
            m_list->setRowHidden(row, hidden);
    }
    m_list->viewport()->update();
}

void OutlinePanel::foldAll(bool folded)
{
    for (const PartKindInfo& info : partKinds())
        m_model->setFolded(info.kind, folded);
    hideFolded();
}

void OutlinePanel::choose(const Referent& part)
{
    if (part != selectedPart())
        m_document.select({.flow = part.flow ? part.flow : m_document.selection().flow, .item = part.item});
    emit partChosen();
}

void OutlinePanel::add(PartKind kind)
{
    const PartKindInfo info = partKinds().at(static_cast<qsizetype>(kind));
    Referent part;
    m_document.edit(info.addition, [&](Design& design) { part = addPart(design, kind, info.newTitle); });
    choose(part);
    m_list->edit(m_model->indexOf(part));
}

void OutlinePanel::addNewMap()
{
    Referent part;
    m_document.edit(tr("Add a map"),
                    [&part](Design& design) { part = referentOf(addMap(design, tr("New map"))); });
    choose(part);
    m_list->edit(m_model->indexOf(part));
}

void OutlinePanel::removeSelected()
{
    const Referent part = selectedPart();
    const QModelIndex index = m_model->indexOf(part);
    if (!index.isValid())
        return;
    const QString title = m_model->entry(index).title;
    QList<Place> uses = usagesOf(*m_document.compiled(), part);
    uses.removeIf(
        [&part](const Place& use) { return part.flow ? use.flow == part.flow : use.item == part.item; });

    m_document.edit(tr("Delete “%1”").arg(title), [&part](Design& design) { removePart(design, part); });
    m_document.tell(uses.isEmpty() ? tr("“%1” is deleted. Undo brings it back.").arg(title)
                                   : tr("“%1” is deleted, but is still used here: %2. Undo brings it back.")
                                         .arg(title, describePlaces(m_document.design(), uses)));
}

void OutlinePanel::moveSelected(int direction)
{
    m_model->move(m_list->currentIndex(), direction);
}

void OutlinePanel::showTurnSequence()
{
    // The main clock is only implied until the designer first edits it.
    if (m_document.design().clocks.isEmpty())
        m_document.edit(tr("Add a turn sequence"), [](Design& design) {
            // Its name, which rules may use, stays that of the implied clock in every language.
            addPart(design, PartKind::Clock, "Turn");
            if (Clock& clock = design.clocks.first(); displayName(clock) != tr("Turn"))
                clock.title = tr("Turn");
        });
    choose(referentOf(m_document.design().clocks.first().id));
}

} // namespace clockmaker
