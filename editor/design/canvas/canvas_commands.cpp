#include "editor/design/canvas/canvas_commands.h"

#include "core/steps/step_kind.h"
#include "editor/design/canvas/clipboard.h"
#include "editor/design/canvas/flow_edits.h"
#include "editor/design/canvas/inline_editor.h"
#include "editor/design/canvas/navigation.h"
#include "editor/kit/widgets/icons.h"

#include <QMenu>

namespace clockmaker {

CanvasCommands::CanvasCommands(CanvasState& state, InlineEditor& editor, QWidget& canvas)
    : QObject(&canvas), m_state(state), m_editor(editor), m_canvas(canvas)
{
    addMaking();
    addLinking();
    addEditing();
    addArranging();
    addViewing();
    connect(&state, &CanvasState::marksChanged, this, &CanvasCommands::followSelection);
    connect(&state, &CanvasState::diagramChanged, this, &CanvasCommands::followSelection);
    followSelection();
}

void CanvasCommands::addStep(StepKind kind, const std::optional<JumpSlot>& from, std::optional<QPoint> corner)
{
    const StepId added = addStepOn(m_state, kind, from, corner);
    if (m_canvas.isVisible())
        m_editor.open({TextField::Kind::Title, {added}});
}

QAction* CanvasCommands::add(const QString& name, const QString& text, const QString& icon,
                             std::initializer_list<QKeySequence> keys, Needs needs, std::function<void()> run)
{
    auto* made = new QAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, this);
    made->setObjectName(name);
    made->setShortcuts(keys);
    made->setShortcutContext(Qt::WidgetShortcut);
    made->setShortcutVisibleInContextMenu(true);
    connect(made, &QAction::triggered, this, [this, command = std::move(run)] {
        m_editor.commit();
        // The command palette can run it while another view is in the canvas's place.
        m_state.setAwake(true);
        command();
        m_state.setAwake(m_canvas.isVisible());
        followSelection();
    });
    m_canvas.addAction(made);
    m_needs.append({made, needs});
    return made;
}

void CanvasCommands::addMaking()
{
    for (const StepKind kind : allStepKinds) {
        const StepKindInfo& info = kindInfo(kind);
        add("add-" + info.key, tr("Add a step: %1").arg(info.title), info.key, {info.shortcut},
            Needs::Nothing,
            [this, kind] {
                const bool onGround = m_menuPoint && !has(Needs::Steps);
                addStep(kind, slotForNextStep(m_state),
                        onGround ? std::optional(m_state.snapped(spot())) : std::nullopt);
            })
            ->setIcon(themedIcon(info.key, toneOf(kind)));
    }
    add("add-row", tr("Add a row"), "plus", {Qt::CTRL | Qt::Key_Return, Qt::Key_Insert}, Needs::Table,
        [this] { m_editor.openNewRow(); });
    add("add-note", tr("Add a note"), "note", {Qt::Key_N}, Needs::Nothing, [this] {
        m_editor.open({.kind = TextField::Kind::Annotation, .annotation = addNoteOn(m_state, spot())});
    });
    add("add-group", tr("Add a group"), "group", {Qt::CTRL | Qt::Key_G}, Needs::Nothing, [this] {
        m_editor.open({.kind = TextField::Kind::Annotation, .annotation = addGroupOn(m_state, spot())});
    });
}

void CanvasCommands::addLinking()
{
    add("link", tr("Link to a step…"), "link", {Qt::Key_G}, Needs::Line,
        [this] { m_editor.open({TextField::Kind::Destination, m_state.currentLine()->slot}); });
    add("end", tr("End here"), {}, {Qt::Key_X}, Needs::Line, [this] {
        toggleEnd(m_state);
    })->setCheckable(true);
    add("arrow", tr("Always draw an arrow"), {}, {Qt::Key_A}, Needs::Jump, [this] {
        toggleArrow(m_state);
    })->setCheckable(true);
    add("unlink", tr("Remove the jump"), "close", {Qt::Key_U}, Needs::Jump,
        [this] { unlinkCurrentLine(m_state); });
    add("follow", tr("Follow the jump"), "jump", {Qt::CTRL | Qt::Key_Down}, Needs::OneStep,
        [this] { followJump(m_state); });
    add("back", tr("Go back to what leads here"), "arrow-up", {Qt::CTRL | Qt::Key_Up}, Needs::OneStep,
        [this] { goBackToSource(m_state); });
    add("open-row", tr("Go to a row that leads nowhere"), "next", {Qt::Key_O}, Needs::Nothing,
        [this] { goToOpenRow(m_state); });
    add("start", tr("Set as the start"), "campaign", {}, Needs::OneStep, [this] { makeStart(m_state); });
    add("play", tr("Play from here"), "play", {Qt::SHIFT | Qt::Key_F5}, Needs::OneStep, [this] {
        const Selection& selection = m_state.selection();
        emit playFromHere({selection.flow, selection.step(), selection.row});
    });
}

void CanvasCommands::addEditing()
{
    add("edit", tr("Edit the text"), "edit", {Qt::Key_Return, Qt::Key_Enter, Qt::Key_F2}, Needs::Anything,
        [this] {
            if (const std::optional<TextField> field = fieldOfSelection(m_state))
                m_editor.open(*field);
        });
    add("cut", tr("Cut"), "cut", {QKeySequence::Cut}, Needs::Anything, [this] {
        const MovableItems parts = movableItemsOn(m_state);
        m_state.select(parts.steps.keys(), {}, parts.annotations.keys());
        copySelection(m_state);
        deleteSelection(m_state);
    });
    add("copy", tr("Copy"), "copy", {QKeySequence::Copy}, Needs::Anything,
        [this] { copySelection(m_state); });
    add("paste", tr("Paste"), "paste", {QKeySequence::Paste}, Needs::Nothing, [this] {
        if (clipboardNeedsImport())
            emit importRequested();
        else
            pasteOn(m_state, spot());
    });
    add("duplicate", tr("Duplicate"), "copy", {Qt::CTRL | Qt::Key_D}, Needs::Anything,
        [this] { duplicateSelection(m_state); });
    add("picture", tr("Copy as a picture"), "export", {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, Needs::Nothing,
        [this] { copyPicture(m_state); });
    add("delete", tr("Delete"), "delete", {Qt::Key_Delete, Qt::Key_Backspace}, Needs::Anything,
        [this] { deleteSelection(m_state); });
    add("select-all", tr("Select all"), {}, {QKeySequence::SelectAll}, Needs::Nothing, [this] {
        Selection all;
        for (const Step& step : m_state.diagram().flow().steps)
            all.steps << step.id;
        for (const Annotation& annotation : m_state.diagram().flow().annotations)
            all.annotations << annotation.id;
        m_state.select(all.steps, {}, all.annotations);
    });
    add("extract", tr("Move to a flow of its own"), "call", {}, Needs::Steps,
        [this] { extractSelection(m_state); });
}

void CanvasCommands::addArranging()
{
    add("tidy", tr("Tidy up"), "tidy", {Qt::Key_T}, Needs::Nothing, [this] { tidyFlow(m_state); });
    const auto addAlign = [this](const QString& name, const QString& text, Alignment alignment) {
        add("align-" + name, text, {}, {}, Needs::SeveralSteps,
            [this, alignment] { alignSelection(m_state, alignment); });
    };
    addAlign("left", tr("Align left sides"), Alignment::Left);
    addAlign("centre", tr("Align centres"), Alignment::Centre);
    addAlign("right", tr("Align right sides"), Alignment::Right);
    addAlign("top", tr("Align tops"), Alignment::Top);
    addAlign("bottom", tr("Align bottoms"), Alignment::Bottom);
    addAlign("across", tr("Space evenly across"), Alignment::SpreadAcross);
    addAlign("down", tr("Space evenly down"), Alignment::SpreadDown);
    QAction* snap = add("snap", tr("Snap into line"), {}, {}, Needs::Nothing,
                        [this] { m_state.setSnaps(!m_state.snaps()); });
    snap->setCheckable(true);
    snap->setChecked(m_state.snaps());
}

void CanvasCommands::addViewing()
{
    Viewport* view = &m_state.viewport();
    add("zoom-in", tr("Zoom in"), "plus", {Qt::Key_Plus, Qt::Key_Equal}, Needs::Nothing,
        [view] { view->zoomByStep(1); });
    add("zoom-out", tr("Zoom out"), "minus", {Qt::Key_Minus}, Needs::Nothing,
        [view] { view->zoomByStep(-1); });
    add("life-size", tr("Zoom to 100%"), {}, {Qt::Key_0}, Needs::Nothing,
        [view] { view->lookAt(view->visible().center(), 1); });
    add("fit", tr("Zoom to fit"), "fit", {Qt::Key_F}, Needs::Nothing, [this, view] {
        const QRectF all = m_state.diagram().bounds();
        view->lookAt(all.center(), view->zoomToFit(all));
    });
    QAction* map = add("minimap", tr("Show the map"), {}, {Qt::Key_M}, Needs::Nothing,
                       [this] { emit minimapToggled(action("minimap")->isChecked()); });
    map->setCheckable(true);
    map->setChecked(true);
}

bool CanvasCommands::has(Needs needs) const
{
    const Selection& selection = m_state.selection();
    const DiagramBox* box = m_state.selectedBox();
    const BoxLine* line = m_state.currentLine();
    switch (needs) {
    case Needs::Nothing: break;
    case Needs::Anything: return !selection.steps.isEmpty() || !selection.annotations.isEmpty();
    case Needs::Steps: return !selection.steps.isEmpty();
    case Needs::SeveralSteps: return selection.steps.size() > 1;
    case Needs::OneStep: return selection.steps.size() == 1;
    case Needs::Table: return box && !kindInfo(box->content.kind).hasOneRow;
    case Needs::Line: return line && m_canvas.isVisible();
    case Needs::Jump: return line && line->link;
    }
    return true;
}

void CanvasCommands::followSelection()
{
    for (const auto& [command, needs] : std::as_const(m_needs))
        command->setEnabled(has(needs));
    const BoxLine* line = m_state.currentLine();
    action("end")->setChecked(line && line->endsTrail());
    action("arrow")->setChecked(line && line->link && line->link->alwaysArrow);
}

QMenu* CanvasCommands::contextMenu(QPointF point)
{
    m_menuPoint = point;
    auto* menu = new QMenu(&m_canvas);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The chosen action runs after the menu hides.
    connect(menu, &QMenu::aboutToHide, this, [this] { m_menuPoint.reset(); }, Qt::QueuedConnection);
    const auto offer = [this, menu](const QStringList& names) {
        menu->addSeparator();
        for (const QString& name : names) {
            if (action(name)->isEnabled())
                menu->addAction(action(name));
        }
    };
    const auto offerAll = [this, menu](const QString& title, const QString& icon, const QStringList& names) {
        QMenu* inner = menu->addMenu(themedIcon(icon), title);
        for (const QString& name : names)
            inner->addAction(action(name));
    };
    QStringList kinds;
    for (const StepKind kind : allStepKinds)
        kinds << "add-" + kindInfo(kind).key;

    if (!has(Needs::Anything)) {
        offerAll(tr("Add a step here"), "plus", kinds);
        offer({"add-note", "add-group", "paste"});
        offer({"tidy", "select-all", "picture"});
        offer({"fit", "snap", "minimap"});
        return menu;
    }
    offer({"edit", "add-row"});
    if (slotForNextStep(m_state))
        offerAll(tr("Add the next step"), "plus", kinds);
    offer({"link", "end", "arrow", "unlink"});
    offer({"play", "start", "extract", "add-group"});
    if (has(Needs::SeveralSteps))
        offerAll(tr("Align"), "align",
                 {"align-left", "align-centre", "align-right", "align-top", "align-bottom", "align-across",
                  "align-down"});
    offer({"cut", "copy", "picture", "duplicate", "delete"});
    return menu;
}

} // namespace clockmaker
