#include "core/base/tr.h"
#include "editor/design/canvas/canvas.h"
#include "editor/design/canvas/clipboard.h"
#include "editor/design/canvas/flow_edits.h"
#include "editor/design/canvas/navigation.h"
#include "editor/kit/widgets/icons.h"

#include <QMenu>

namespace clockmaker {

QAction* Canvas::add(const QString& name, const QString& text, const QString& icon,
                     std::initializer_list<QKeySequence> keys, Needs needs, const Command& command)
{
    QAction* made =
        addAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, this, [this, command] { run(command); });
    made->setObjectName(name);
    made->setShortcuts(keys);
    made->setShortcutContext(Qt::WidgetShortcut);
    made->setShortcutVisibleInContextMenu(true);
    m_needs.append({made, needs});
    return made;
}

void Canvas::run(const Command& command)
{
    m_editor.commit();
    // The command palette can run it while another view is in the canvas's place.
    m_state.setAwake(true);
    command(m_state);
    m_state.setAwake(isVisible());
    enableCommands();
}

void Canvas::addMaking()
{
    for (const StepKind kind : allStepKinds) {
        const auto addOfKind = [this, kind](CanvasState& state) {
            const bool onGround = m_menuPoint && !has(Needs::Steps);
            m_editor.openNewStep(kind, slotForNextStep(state),
                                 onGround ? std::optional(state.snapped(spot())) : std::nullopt);
        };
        const StepKindInfo& info = kindInfo(kind);
        add("add-" + info.key, tr("Add a step: %1").arg(info.title), {}, {info.shortcut}, Needs::Nothing,
            addOfKind)
            ->setIcon(themedIcon(info.key, toneOf(kind)));
    }
    add("add-row", tr("Add a row"), "plus", {Qt::CTRL | Qt::Key_Return, Qt::Key_Insert}, Needs::Table,
        [this](CanvasState&) { m_editor.openNewRow(); });
    add("add-note", tr("Add a note"), "note", {Qt::Key_N}, Needs::Nothing, [this](CanvasState& state) {
        m_editor.open({.kind = TextField::Kind::Annotation, .annotation = addNoteOn(state, spot())});
    });
    add("add-group", tr("Add a group"), "group", {Qt::CTRL | Qt::Key_G}, Needs::Nothing,
        [this](CanvasState& state) {
            m_editor.open({.kind = TextField::Kind::Annotation, .annotation = addGroupOn(state, spot())});
        });
}

void Canvas::addLinking()
{
    add("link", tr("Link to a step…"), "link", {Qt::Key_G}, Needs::Line, [this](CanvasState& state) {
        const std::optional<JumpSlot> open = slotForNextStep(state);
        const bool lacksBody = open && open->branch == JumpSlot::Branch::Body;
        m_editor.open({TextField::Kind::Destination, lacksBody ? *open : state.currentLine()->slot});
    });
    add("end", tr("End here"), {}, {Qt::Key_X}, Needs::Exit, [](CanvasState& state) {
        editCurrentLine(state, Tr::tr("End here"), toggleEnd);
    })->setCheckable(true);
    add("arrow", tr("Always draw an arrow"), {}, {Qt::Key_A}, Needs::Jump, [](CanvasState& state) {
        editCurrentLine(state, Tr::tr("Always draw an arrow"), toggleArrow);
    })->setCheckable(true);
    add("unlink", tr("Remove the jump"), "close", {Qt::Key_U}, Needs::Jump,
        [](CanvasState& state) { editCurrentLine(state, Tr::tr("Remove a jump"), unlink); });
    add("follow", tr("Follow the jump"), "jump", {Qt::CTRL | Qt::Key_Down}, Needs::OneStep, followJump);
    add("back", tr("Go back to what leads here"), "arrow-up", {Qt::CTRL | Qt::Key_Up}, Needs::OneStep,
        goBackToSource);
    add("step-into", tr("Step into the flow that it runs"), "call", {Qt::CTRL | Qt::Key_Right}, Needs::Call,
        [this](CanvasState& state) { m_calls.stepInto(flowRunBySelection(state)); });
    add("step-back", tr("Step back to the flow that ran this one"), "arrow-left", {Qt::CTRL | Qt::Key_Left},
        Needs::Caller, [this](CanvasState&) { m_calls.stepBack(); });
    add("open-row", tr("Go to a row that leads nowhere"), "next", {Qt::Key_O}, Needs::Nothing, goToOpenRow);
    add("start", tr("Set as the start"), "campaign", {}, Needs::OneStep, makeStart);
    add("play", tr("Play from here"), "play", {Qt::SHIFT | Qt::Key_F5}, Needs::OneStep,
        [this](CanvasState& state) {
            emit playFromHere({state.flow(), state.selection().step(), state.selection().row});
        });
}

void Canvas::addEditing()
{
    add("edit", tr("Edit the text"), "edit", {Qt::Key_Return, Qt::Key_Enter, Qt::Key_F2}, Needs::Anything,
        [this](CanvasState& state) {
            if (const std::optional<TextField> field = fieldOfSelection(state))
                m_editor.open(*field);
        });
    add("cut", tr("Cut"), "cut", {QKeySequence::Cut}, Needs::Anything, [](CanvasState& state) {
        const MovableItems parts = movableItemsOn(state);
        state.select(parts.steps.keys(), {}, parts.annotations.keys());
        copySelection(state);
        deleteSelection(state);
    });
    add("copy", tr("Copy"), "copy", {QKeySequence::Copy}, Needs::Anything, copySelection);
    add("paste", tr("Paste"), "paste", {QKeySequence::Paste}, Needs::Nothing, [this](CanvasState& state) {
        if (clipboardNeedsImport())
            emit importRequested();
        else
            pasteOn(state, spot());
    });
    add("duplicate", tr("Duplicate"), "copy", {Qt::CTRL | Qt::Key_D}, Needs::Anything, duplicateSelection);
    add("picture", tr("Copy as a picture"), "export", {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, Needs::Nothing,
        copyPicture);
    add("delete", tr("Delete"), "delete", {Qt::Key_Delete, Qt::Key_Backspace}, Needs::Anything,
        deleteSelection);
    add("select-all", tr("Select all"), {}, {QKeySequence::SelectAll}, Needs::Nothing,
        [](CanvasState& state) {
            Selection all;
            for (const Step& step : state.diagram().flow().steps)
                all.steps << step.id;
            for (const Annotation& annotation : state.diagram().flow().annotations)
                all.annotations << annotation.id;
            state.select(all.steps, {}, all.annotations);
        });
    add("extract", tr("Move to a flow of its own"), "call", {}, Needs::Steps, extractSelection);
    add("loop", tr("Put these steps in a loop"), "each", {Qt::Key_L}, Needs::Steps, loopSelection);
}

void Canvas::addArranging()
{
    add("tidy", tr("Tidy up"), "tidy", {Qt::Key_T}, Needs::Nothing, tidyFlow);
    const auto addAlign = [this](const QString& name, const QString& text, Alignment alignment) {
        add("align-" + name, text, {}, {}, Needs::SeveralSteps,
            [alignment](CanvasState& state) { alignSelection(state, alignment); });
    };
    addAlign("left", tr("Align left sides"), Alignment::Left);
    addAlign("centre", tr("Align centres"), Alignment::Centre);
    addAlign("right", tr("Align right sides"), Alignment::Right);
    addAlign("top", tr("Align tops"), Alignment::Top);
    addAlign("bottom", tr("Align bottoms"), Alignment::Bottom);
    addAlign("across", tr("Space evenly across"), Alignment::SpreadAcross);
    addAlign("down", tr("Space evenly down"), Alignment::SpreadDown);
    QAction* snap = add("snap", tr("Snap into line"), {}, {}, Needs::Nothing,
                        [](CanvasState& state) { state.setSnaps(!state.snaps()); });
    snap->setCheckable(true);
    snap->setChecked(m_state.snaps());
}

void Canvas::addViewing()
{
    add("zoom-in", tr("Zoom in"), "plus", {Qt::Key_Plus, Qt::Key_Equal}, Needs::Nothing,
        [](CanvasState& state) { state.viewport().zoomByStep(1); });
    add("zoom-out", tr("Zoom out"), "minus", {Qt::Key_Minus}, Needs::Nothing,
        [](CanvasState& state) { state.viewport().zoomByStep(-1); });
    add("life-size", tr("Zoom to 100%"), {}, {Qt::Key_0}, Needs::Nothing,
        [](CanvasState& state) { state.viewport().lookAt(state.viewport().visible().center(), 1); });
    add("fit", tr("Zoom to fit"), "fit", {Qt::Key_F}, Needs::Nothing, [](CanvasState& state) {
        const QRectF all = state.diagram().bounds();
        state.viewport().lookAt(all.center(), state.viewport().zoomToFit(all));
    });
    QAction* map = add("minimap", tr("Show the map"), {}, {Qt::Key_M}, Needs::Nothing,
                       [this](CanvasState&) { m_minimap.setWanted(command("minimap")->isChecked()); });
    map->setCheckable(true);
    map->setChecked(true);
}

bool Canvas::has(Needs needs) const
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
    case Needs::Line: return line && isVisible();
    case Needs::Exit: return line && isVisible() && line->slot.branch == JumpSlot::Branch::Exit;
    case Needs::Jump: return line && line->link;
    case Needs::Call: return !flowRunBySelection(m_state).isEmpty();
    case Needs::Caller: return static_cast<bool>(m_calls.caller().flow);
    }
    return true;
}

void Canvas::enableCommands()
{
    for (const auto& [action, needs] : std::as_const(m_needs))
        action->setEnabled(has(needs));
    const BoxLine* line = m_state.currentLine();
    command("end")->setChecked(line && line->endsTrail());
    command("arrow")->setChecked(line && line->link && line->link->alwaysArrow);
}

QMenu* Canvas::newContextMenu()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The chosen action runs after the menu hides.
    connect(menu, &QMenu::aboutToHide, this, [this] { m_menuPoint.reset(); }, Qt::QueuedConnection);
    const auto offer = [this, menu](const QStringList& names) {
        menu->addSeparator();
        for (const QString& name : names) {
            if (command(name)->isEnabled())
                menu->addAction(command(name));
        }
    };
    const auto offerAll = [this, menu](const QString& title, const QString& icon, const QStringList& names) {
        QMenu* inner = menu->addMenu(themedIcon(icon), title);
        for (const QString& name : names)
            inner->addAction(command(name));
    };
    QStringList kinds;
    for (const StepKind kind : allStepKinds)
        kinds << "add-" + kindInfo(kind).key;

    if (!has(Needs::Anything)) {
        offerAll(tr("Add a step here"), "plus", kinds);
        offer({"step-back"});
        offer({"add-note", "add-group", "paste"});
        offer({"tidy", "select-all", "picture"});
        offer({"fit", "snap", "minimap"});
        return menu;
    }
    offer({"step-into", "edit", "add-row"});
    if (slotForNextStep(m_state))
        offerAll(tr("Add the next step"), "plus", kinds);
    offer({"link", "end", "arrow", "unlink"});
    offer({"play", "start", "loop", "extract", "add-group"});
    if (has(Needs::SeveralSteps))
        offerAll(tr("Align"), "align",
                 {"align-left", "align-centre", "align-right", "align-top", "align-bottom", "align-across",
                  "align-down"});
    offer({"cut", "copy", "picture", "duplicate", "delete"});
    return menu;
}

} // namespace clockmaker
