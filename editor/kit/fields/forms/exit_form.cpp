#include "editor/kit/fields/forms/exit_form.h"

#include "core/base/tr.h"
#include "core/edits/flow_calls.h"
#include "core/edits/new_parts.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/steps/loops.h"
#include "core/wording/titles.h"
#include "editor/kit/fields/forms/name_fields.h"
#include "editor/kit/fields/forms/target_options.h"

namespace clockmaker {
namespace {

constexpr qsizetype afterAnyWait = -1;
constexpr qsizetype furtherJump = std::numeric_limits<qsizetype>::max();

/// The step's own exit, if `exit` is a row's and falls back on it.
Exit sharedExitOf(const Binding<Exit>& exit)
{
    const Place& place = exit.scope().place;
    const Step* step = findStep(exit.design(), place.flow, place.step);
    return step && place.row ? step->exit : Exit{};
}

/// One jump of an exit, which need not exist yet: setting it then appends it.
struct ExitSlot {
    Binding<Exit> exit;
    qsizetype wait = afterAnyWait;
    qsizetype index = 0;

    Binding<QList<Jump>> jumps() const
    {
        return wait == afterAnyWait ? exit[&Exit::jumps] : exit[&Exit::waits].at(wait)[&Wait::jumps];
    }
    QList<Jump>& jumpsIn(Exit& edited) const
    {
        return wait == afterAnyWait ? edited.jumps : edited.waits[wait].jumps;
    }
    Flow flow() const { return bindFlow(exit.document(), exit.scope().place.flow).get(); }

    void lead(const std::function<Target(Design&)>& target) const
    {
        exit.edit(Tr::tr("Change a jump"), [&](Design& design, Exit& edited) {
            QList<Jump>& list = jumpsIn(edited);
            (index < list.size() ? list[index] : list.emplaceBack()).to = target(design);
            edited.end = edited.end && wait != afterAnyWait;
        });
    }

    /// An exit has one `end` for all its waits, so it must stay while another of them ends there.
    bool anotherWaitEnds() const
    {
        Exit others = exit.get();
        if (wait == afterAnyWait || wait >= others.waits.size() || !others.end || !others.jumps.isEmpty())
            return false;
        others.waits.removeAt(wait);
        return std::ranges::any_of(std::as_const(others.waits), &QList<Jump>::isEmpty, &Wait::jumps);
    }

    /// A wait can end the trail only if the exit has no shared jumps, so the other waits get their own
    /// copies.
    void handOutSharedJumps(Exit& edited) const
    {
        QList<Jump> shared = std::exchange(edited.jumps, {});
        if (shared.isEmpty() && !edited.end)
            shared = sharedExitOf(exit).jumps;
        for (qsizetype other = 0; other < edited.waits.size(); ++other) {
            if (other != wait && edited.waits[other].jumps.isEmpty())
                edited.waits[other].jumps = shared;
        }
    }

    void clear(bool asEnd) const
    {
        exit.edit(Tr::tr("Change a jump"), [&](Design&, Exit& edited) {
            if (QList<Jump>& list = jumpsIn(edited); index < list.size())
                list.removeAt(index);
            if (asEnd && wait != afterAnyWait)
                handOutSharedJumps(edited);
            if (index == 0)
                edited.end = asEnd || anotherWaitEnds();
        });
    }
};

bool waitsLeadApart(const Exit& exit)
{
    return exit.waits.size() > 1 || (!exit.waits.isEmpty() && !exit.waits.first().jumps.isEmpty());
}

/// Whether `exit` is a step's own, and no row is left for it to lead on.
bool isSpareExit(const Binding<Exit>& exit)
{
    const Place& place = exit.scope().place;
    const Step* step = findStep(exit.design(), place.flow, place.step);
    return step && !place.row && step->rows.size() > 1 && std::ranges::all_of(step->rows, [](const Row& row) {
               return row.exit.end || !allJumps(row.exit).isEmpty();
           });
}

bool isInLoop(const ExitSlot& slot)
{
    const Flow flow = slot.flow();
    return Loops(flow).ownerOf(slot.exit.scope().place.step) != nullptr;
}

QString noJumpTitle(const ExitSlot& slot)
{
    if (slot.wait != afterAnyWait && !slot.exit.get().jumps.isEmpty())
        return Tr::tr("As below");
    if (isSpareExit(slot.exit))
        return Tr::tr("As each row");
    if (const Exit shared = sharedExitOf(slot.exit); shared.end || !allJumps(shared).isEmpty())
        return Tr::tr("As all rows");
    return isInLoop(slot) ? Tr::tr("Next pass") : Tr::tr("Nowhere yet");
}

QString noWaitTitle(const Binding<Exit>& exit)
{
    return sharedExitOf(exit).waits.isEmpty() ? Tr::tr("Nothing") : Tr::tr("As all rows");
}

QString slotTitle(const ExitSlot& slot)
{
    const QList<Jump> jumps = slot.jumps().get();
    if (slot.index < jumps.size())
        return targetTitle(slot.exit.design(), slot.flow(), jumps[slot.index].to);
    return slot.exit.get().end ? Tr::tr("The end") : noJumpTitle(slot);
}

/// Choosing one gives the row an effect, so they are not offered for an exit that several rows share.
void addFlowsToRun(PickerOptions& options, Document& document, const Place& place)
{
    const Step* step = findStep(document.design(), place.flow, place.step);
    if (!step || (!place.row && step->rows.size() != 1))
        return;
    const auto run = [&document, place](const std::function<FlowId(Design&)>& flow) {
        document.edit(Tr::tr("Run another flow"), [&](Design& design) {
            runFlowFromRow(design, place.flow, place.step, place.row, flow(design));
        });
    };
    options.existing += flowOptions(
        document.design(), {}, [run](FlowId flow, const Name&) { run([flow](Design&) { return flow; }); });
    options.creators << Creator{Tr::tr("New flow"), [run](const QString& title) {
                                    run([&title](Design& design) { return addFlow(design, title); });
                                }};
}

PickerOptions slotOptions(const ExitSlot& slot)
{
    const auto create = [slot](const QString& title) {
        slot.lead([&](Design& design) {
            return Target{.step = addTitledStep(design, slot.exit.scope().place.flow, title)};
        });
    };
    PickerOptions options{.creators = {{Tr::tr("New step"), create}}};
    if (slot.index == 0) {
        const bool ends = slot.exit.get().end && slot.jumps().get().isEmpty();
        if (!slot.anotherWaitEnds())
            options.existing << PickerOption{noJumpTitle(slot), [slot] { slot.clear(false); }};
        options.existing << PickerOption{Tr::tr("The end"), [slot] { slot.clear(true); }, {}, ends};
    }
    options.existing +=
        targetOptions(slot.exit.design(), slot.flow(), slot.jumps().get().value(slot.index).to,
                      [slot](const Target& to) { slot.lead([&to](Design&) { return to; }); });
    if (slot.wait == afterAnyWait && slot.exit.get().waits.isEmpty())
        addFlowsToRun(options, slot.exit.document(), slot.exit.scope().place);
    return options;
}

QString turnsTitle(const Design& design, const Name& clock)
{
    return Tr::tr("Some %1").arg(turnsWord(design, clock));
}

QString waitTitle(const Binding<Exit>& exit, qsizetype index)
{
    const QList<Wait> waits = exit.get().waits;
    if (index >= waits.size())
        return noWaitTitle(exit);
    const Wait& wait = waits[index];
    return wait.event.isEmpty() ? turnsTitle(exit.design(), wait.clock)
                                : capitalised(titleIn(exit.design().events, wait.event));
}

void removeWait(Exit& exit, qsizetype index)
{
    if (index >= exit.waits.size())
        return;
    const Wait gone = exit.waits.takeAt(index);
    if (exit.waits.isEmpty() && !gone.jumps.isEmpty())
        exit.jumps = gone.jumps;
}

/// The jumps so far stay with the first wait.
FormCommand rivalWait(const Binding<Exit>& exit)
{
    const auto add = [](Design&, Exit& edited) {
        if (!waitsLeadApart(edited))
            edited.waits.first().jumps = std::exchange(edited.jumps, {});
        edited.waits << Wait{.turns = {"1"}};
    };
    return {Tr::tr("Or wait for something else"), [=](QWidget*) { exit.edit(Tr::tr("Add a wait"), add); },
            "wait"};
}

QList<FormCommand> slotCommands(const ExitSlot& slot)
{
    QList<FormCommand> commands{
        picking(Tr::tr("Also go to…"), [slot] { return slotOptions({slot.exit, slot.wait, furtherJump}); })};
    if (!slot.exit.get().waits.isEmpty())
        commands << rivalWait(slot.exit);
    if (slot.index >= slot.jumps().get().size())
        return commands;
    const Binding<Jump> jump = slot.jumps().at(slot.index);
    const Binding<bool> arrow = jump[&Jump::arrow].called(Tr::tr("Always draw an arrow"));
    const auto tests = [jump] { return clauseOptions(jump[&Jump::when]); };
    const auto toggleArrow = [arrow](QWidget*) { arrow.set(!arrow.get()); };
    const auto remove = [slot](QWidget*) { slot.clear(false); };
    return commands << picking(Tr::tr("Only if…"), tests, "check")
                    << FormCommand{Tr::tr("Always draw an arrow"), toggleArrow, {}, arrow.get()}
                    << FormCommand{Tr::tr("Remove this jump"), remove, "delete"};
}

void addSlot(Form& line, const QString& label, const ExitSlot& slot)
{
    line.picker(label, [slot] { return slotTitle(slot); }, [slot] { return slotOptions(slot); });
    line.menu(Tr::tr("More for this jump"), [slot] { return slotCommands(slot); });
}

/// What follows the picker of a list's first jump: its condition, and the other jumps with theirs.
void addRestOfJumps(Form& form, ExitSlot slot)
{
    for (slot.index = 0; slot.index < slot.jumps().get().size(); ++slot.index) {
        if (slot.index > 0) {
            Form line = form.row().tight();
            addSlot(line, Tr::tr("And also go to"), slot);
        }
        const Binding<Expression> when = slot.jumps().at(slot.index)[&Jump::when];
        form.onceUsed([when] { return !when.get().isEmpty(); },
                      [when](Form& field) { field.condition(Tr::tr("Only if"), when, Tr::tr("Always")); });
    }
}

void addWaitPicker(Form& line, const Binding<Exit>& exit, qsizetype index)
{
    line.picker(
        index == 0 ? Tr::tr("Wait for") : Tr::tr("Or, if sooner"),
        [exit, index] { return waitTitle(exit, index); }, [exit, index] { return waitOptions(exit, index); });
}

void addDuration(Form& form, const Binding<Wait>& wait)
{
    Form line = form.row();
    line.value(Tr::tr("How many"), wait[&Wait::turns], numberUse());
    addNameField(line, Tr::tr("Counted in"), wait[&Wait::clock], NamedPartKind::Clock,
                 capitalised(turnsWord(wait.design(), {})));
}

QString exitShape(const Exit& exit)
{
    QString shape = QString::number(exit.jumps.size());
    for (const Wait& wait : exit.waits)
        shape += (wait.event.isEmpty() ? u't' : u'e') + QString::number(wait.jumps.size());
    return shape;
}

} // namespace

PickerOptions waitOptions(const Binding<Exit>& exit, qsizetype index)
{
    const auto waitFor = [exit, index](const std::function<Name(Design&)>& event) {
        exit.edit(Tr::tr("Change a wait"), [&](Design& design, Exit& edited) {
            Wait& wait = index < edited.waits.size() ? edited.waits[index] : edited.waits.emplaceBack();
            wait.event = event(design);
            if (!wait.event.isEmpty())
                wait = {.event = wait.event, .jumps = wait.jumps};
            else if (wait.turns.isEmpty())
                wait.turns = {"1"};
        });
    };
    const auto none = [exit, index] {
        exit.edit(Tr::tr("Remove a wait"), [index](Design&, Exit& edited) { removeWait(edited, index); });
    };
    const auto create = [waitFor](const QString& words) {
        waitFor([&words](Design& design) { return addEvent(design, words); });
    };
    PickerOptions options{
        {{noWaitTitle(exit), none},
         {turnsTitle(exit.design(), {}), [waitFor] { waitFor([](Design&) { return Name{}; }); }}},
        {{Tr::tr("New event"), create}}};
    for (const Event& event : exit.design().events) {
        const Name name{event.name};
        options.existing << PickerOption{capitalised(displayName(event)),
                                         [=] { waitFor([&name](Design&) { return name; }); },
                                         Tr::tr("Events"), name == exit.get().waits.value(index).event};
    }
    return options;
}

void addExitFields(Form& form, const Binding<Exit>& exit)
{
    form.section([exit] { return exitShape(exit.get()); },
                 [exit](Form& fields) {
                     const Exit now = exit.get();
                     for (qsizetype index = 0; index < std::max<qsizetype>(1, now.waits.size()); ++index) {
                         const ExitSlot slot{exit, waitsLeadApart(now) ? index : afterAnyWait};
                         Form line = fields.row().tight();
                         addWaitPicker(line, exit, index);
                         addSlot(line, Tr::tr("Then go to"), slot);
                         if (index < now.waits.size() && now.waits[index].event.isEmpty())
                             addDuration(fields, exit[&Exit::waits].at(index));
                         addRestOfJumps(fields, slot);
                     }
                     if (waitsLeadApart(now) && !now.jumps.isEmpty()) {
                         Form line = fields.row().tight();
                         addSlot(line, Tr::tr("After any other wait, go to"), {exit});
                         addRestOfJumps(fields, {exit});
                     }
                 });
}

void addWaitFields(Form& form, const Binding<Exit>& exit)
{
    form.section([exit] { return exitShape(exit.get()); },
                 [exit](Form& fields) {
                     const QList<Wait> waits = exit.get().waits;
                     for (qsizetype index = 0; index < std::max<qsizetype>(1, waits.size()); ++index) {
                         addWaitPicker(fields, exit, index);
                         if (index < waits.size() && waits[index].event.isEmpty())
                             addDuration(fields, exit[&Exit::waits].at(index));
                     }
                 });
}

FormCommand jumpAddition(const Binding<Exit>& exit)
{
    return picking(Tr::tr("Another jump"), [exit] {
        const Exit now = exit.get();
        return slotOptions({exit, waitsLeadApart(now) ? now.waits.size() - 1 : afterAnyWait, furtherJump});
    });
}

PickerOptions firstJumpOptions(const Binding<Exit>& exit)
{
    return slotOptions({exit, waitsLeadApart(exit.get()) ? 0 : afterAnyWait});
}

} // namespace clockmaker
