#include "editor/design/data/map_editor.h"

#include "core/analysis/space_placing.h"
#include "core/edits/maps.h"
#include "core/render/theme/painting.h"
#include "editor/kit/fields/forms/renaming.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keys.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace clockmaker {

bool MapEditor::Drag::hasMoved() const
{
    return (to - from).manhattanLength() >= QApplication::startDragDistance();
}

MapEditor::MapEditor(Document& document, ItemId links)
    : m_document(document), m_links(links), m_name(new QLineEdit(this))
{
    m_name->setAccessibleName(tr("Name of the space"));
    m_name->setAlignment(Qt::AlignHCenter);
    m_name->hide();
    m_name->installEventFilter(this);
    connect(&viewport(), &Viewport::changed, this, &MapEditor::finishNaming);

    m_commands = {
        addCommand(tr("Add a space"), "plus", {Qt::Key_N, Qt::Key_Insert}, [this] { addSpaceNearby(); }),
        addCommand(tr("Link to another space"), "link", {Qt::Key_L}, [this] { beginOrFinishLink(); }),
        addCommand(tr("Rename the space"), "edit", {Qt::Key_F2}, [this] { beginNaming(); }),
        addCommand(tr("Remove from the map"), "delete", {QKeySequence::Delete, Qt::Key_Backspace},
                   [this] { removeSelected(); })};
    connect(&document, &Document::changed, this, &MapEditor::refresh);
    refresh();
}

void MapEditor::select(ItemId part)
{
    const bool isNew = part != std::exchange(m_selected, part);
    m_commands[1]->setEnabled(space(part) != nullptr);
    m_commands[2]->setEnabled(space(part) != nullptr);
    m_commands[3]->setEnabled(static_cast<bool>(part));
    update();
    if (isNew)
        emit selectedChanged();
}

void MapEditor::addSpaceNearby()
{
    const SpaceMap::Space* beside = space(m_selected);
    QPointF position = beside ? beside->centre : viewport().visible().center();
    while (map().spaceAt(position, spacePitch.y() / 2.0))
        position.rx() += spacePitch.x();
    viewport().scrollIntoView({position, QSizeF(1, 1)});
    addSpaceAt(position);
}

MapMarks MapEditor::marks() const
{
    MapMarks marks = SpaceMapView::marks();
    marks.selected = m_selected;
    const SpaceMap::Space* present = space(m_selected);
    if (const SpaceMap::Space* from = space(m_linkFrom); from && present) {
        marks.ringed = m_linkFrom;
        marks.dragged = QLineF(from->centre, present->centre);
    } else if (present && m_drag && m_drag->hasMoved()) {
        marks.ringed = spaceUnder(m_drag->to);
        const SpaceMap::Space* target = marks.ringed == m_selected ? nullptr : space(marks.ringed);
        marks.dragged = QLineF(present->centre, target ? target->centre : toMap(m_drag->to));
    }
    return marks;
}

void MapEditor::paintEvent(QPaintEvent* event)
{
    SpaceMapView::paintEvent(event);
    if (!map().bounds().isEmpty())
        return;
    QPainter painter(this);
    paintLine(painter, rect(), tr("Double-click to place the first space."),
              currentTheme().font(TextRole::Row), currentTheme().secondaryText, Qt::AlignHCenter);
}

void MapEditor::mousePressEvent(QMouseEvent* event)
{
    const ItemId part = partUnder(event->position());
    if (const ItemId from = std::exchange(m_linkFrom, {}); from && space(part)) {
        link(from, part);
        return;
    }
    if (event->button() != Qt::MiddleButton)
        select(part);
    if (event->button() == Qt::LeftButton && space(part))
        m_drag = Drag{event->position(), event->position()};
    else
        SpaceMapView::mousePressEvent(event);
}

void MapEditor::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        SpaceMapView::mouseMoveEvent(event);
        return;
    }
    m_drag->to = event->position();
    update();
}

void MapEditor::mouseReleaseEvent(QMouseEvent* event)
{
    SpaceMapView::mouseReleaseEvent(event);
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    update();
    if (!drag || !drag->hasMoved())
        return;
    if (const ItemId target = spaceUnder(drag->to); target && target != m_selected)
        link(m_selected, target);
    else
        moveSelected(toMap(drag->to));
}

void MapEditor::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_drag.reset();
    if (spaceUnder(event->position()))
        beginNaming();
    else
        addSpaceAt(toMap(event->position()));
}

void MapEditor::keyPressEvent(QKeyEvent* event)
{
    constexpr int nudge = 10;
    const QPoint direction = directionOfKey(event->key());
    const SpaceMap::Space* present = space(m_selected);
    if (event->key() == Qt::Key_Escape && (m_drag || m_selected)) {
        const bool wasBusy = m_drag || m_linkFrom;
        m_drag.reset();
        m_linkFrom = {};
        select(wasBusy ? m_selected : ItemId{});
    } else if (isEnter(event->key())) {
        m_linkFrom ? beginOrFinishLink() : beginNaming();
    } else if (direction.isNull() || !isPlainKey(*event)) {
        SpaceMapView::keyPressEvent(event);
    } else if (present && event->modifiers().testFlag(Qt::ShiftModifier)) {
        moveSelected(present->centre + (direction * nudge), QString("space %1").arg(m_selected.value));
    } else {
        selectToward(direction);
    }
}

void MapEditor::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_commands);
    menu->popup(event->globalPos());
}

bool MapEditor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusOut &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        finishNaming();
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Escape && !isEnter(key))
        return false;
    if (key == Qt::Key_Escape)
        m_name->clear();
    finishNaming();
    return true;
}

void MapEditor::refresh()
{
    const Sheet* links = findById(m_document.design().sheets, m_links);
    setMap(links ? spaceMapOf(m_document.design(), *links) : SpaceMap());
    select(space(m_selected) || findById(map().links, m_selected) ? m_selected : ItemId{});
}

const SpaceMap::Space* MapEditor::space(ItemId id) const
{
    return findById(map().spaces, id);
}

ItemId MapEditor::partUnder(QPointF point)
{
    constexpr qreal slack = 8;
    const ItemId under = spaceUnder(point);
    return under ? under : map().linkAt(toMap(point), slack / viewport().zoom());
}

void MapEditor::addSpaceAt(QPointF position)
{
    ItemId added;
    m_document.edit(tr("Add a space"),
                    [&](Design& design) { added = addSpace(design, m_links, position.toPoint()); });
    select(added);
    beginNaming();
}

void MapEditor::beginNaming()
{
    const SpaceMap::Space* named = space(m_selected);
    if (!named)
        return;
    const QSize size(currentTheme().scaled(130), currentTheme().controlHeight());
    const QPoint corner = toWidget(named->centre) + QPoint(-size.width() / 2, Theme::gutter);
    m_name->setGeometry({QPoint(std::max(0, std::min(corner.x(), width() - size.width())),
                                std::max(0, std::min(corner.y(), height() - size.height()))),
                         size});
    m_name->setText(named->name);
    m_name->selectAll();
    m_name->show();
    m_name->setFocus();
    m_named = m_selected;
}

void MapEditor::finishNaming()
{
    if (!m_named)
        return;
    const SpaceMap::Space* named = space(std::exchange(m_named, {}));
    if (m_name->hasFocus())
        setFocus();
    m_name->hide();
    const QString name = m_name->text().simplified();
    if (!named || name.isEmpty() || name == named->name)
        return;
    if (const Failure failure = renameIn(m_document, {.item = named->id}, name))
        m_document.tell(failure->message);
}

void MapEditor::beginOrFinishLink()
{
    if (m_linkFrom) {
        link(std::exchange(m_linkFrom, {}), m_selected);
        return;
    }
    m_linkFrom = m_selected;
    m_document.tell(tr("Click the other space, or go to it with the arrow keys and press Enter."));
    update();
}

void MapEditor::link(ItemId first, ItemId second)
{
    update();
    if (first == second || !space(first) || !space(second))
        return;
    ItemId made;
    m_document.edit(tr("Link two spaces"), [&](Design& design) {
        pinSpaces(design, m_links);
        made = linkSpaces(design, m_links, space(first)->name, space(second)->name);
    });
    select(made);
}

void MapEditor::moveSelected(QPointF position, const QString& mergeKey)
{
    m_document.edit(
        tr("Move a space"),
        [&](Design& design) { moveSpace(design, m_links, m_selected, position.toPoint()); }, mergeKey);
}

void MapEditor::selectToward(QPoint direction)
{
    ItemId next;
    if (const SpaceMap::Space* present = space(m_selected)) {
        next = map().spaceToward(present->centre, direction);
    } else if (const SpaceMap::Link* selectedLink = findById(map().links, m_selected)) {
        const QLineF line = map().lineOf(*selectedLink);
        const bool isForward = QPointF::dotProduct(line.p2() - line.p1(), direction) >= 0;
        next = map().spaces[isForward ? selectedLink->second : selectedLink->first].id;
    } else {
        next = map().spaceAt(viewport().visible().center(), qInf());
    }
    if (const SpaceMap::Space* reached = space(next)) {
        viewport().scrollIntoView({reached->centre, QSizeF(1, 1)});
        select(next);
    }
}

void MapEditor::removeSelected()
{
    const ItemId part = m_selected;
    const QString name = space(part) ? space(part)->name : QString();
    m_document.edit(name.isEmpty() ? tr("Remove a link") : tr("Remove “%1”").arg(name),
                    [&](Design& design) { removeFromMap(design, m_links, part); });
}

} // namespace clockmaker
