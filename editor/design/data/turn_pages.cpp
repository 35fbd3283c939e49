#include "core/base/tr.h"
#include "editor/design/data/pages.h"
#include "editor/kit/fields/forms/name_fields.h"
#include "editor/kit/fields/list_form.h"

namespace clockmaker {
namespace {

QString phaseSummary(const Design& design, const Phase& phase)
{
    const Wording words(design);
    QStringList parts{phase.title.isEmpty() ? Tr::tr("A phase") : phase.title};
    if (!phase.flow.isEmpty())
        parts << words.run({.flow = phase.flow});
    if (!phase.when.isEmpty())
        parts << words.condition(phase.when);
    return parts.join("  ·  ");
}

void addPhaseFields(Form& form, const Binding<Phase>& phase)
{
    Form line = form.row();
    line.line(Tr::tr("Name of the phase"), phase[&Phase::title]);
    addNameField(line, Tr::tr("Flow to start"), phase[&Phase::flow], NamedPartKind::Flow, Tr::tr("None"));
    form.text(Tr::tr("What the player reads"), phase[&Phase::text]);
    form.condition(Tr::tr("Only if"), phase[&Phase::when], Tr::tr("Every turn"));
    form.extras({noteExtra(phase[&Phase::note])});
}

} // namespace

void addClockPage(Form& page, Form& first, const Binding<Clock>& clock)
{
    first.condition(Tr::tr("It can be advanced while"), clock[&Clock::runsWhile], Tr::tr("Always"));
    first.extras({noteExtra(clock[&Clock::note])});

    const Binding<QList<Phase>> phases = clock[&Clock::phases];
    const auto add = [phases](QWidget* anchor) {
        phases.edit(Tr::tr("Add a phase"),
                    [](Design& design, QList<Phase>& list) { list << Phase{.id = design.newId<ItemId>()}; });
        focusAddedCard(anchor, phases.key());
    };
    Form sequence = page.card();
    sequence.heading(Tr::tr("Phases"), {{Tr::tr("Add a phase"), add}});
    sequence.remark(Tr::tr("In each turn, a phase begins once every trail is waiting or has ended."));
    addCards<Phase>(sequence, phases,
                    {.summary = [phases](const Phase& phase) { return phaseSummary(phases.design(), phase); },
                     .build = addPhaseFields});

    const Binding<Calendar> calendar = clock[&Clock::calendar];
    Form dates = page.card();
    dates.heading(Tr::tr("Calendar"));
    Form line = dates.row();
    line.stretched(4).tags(Tr::tr("The turns of a year"), calendar[&Calendar::periods], [] {
        return QStringList{Tr::tr("Spring"), Tr::tr("Summer"), Tr::tr("Autumn"), Tr::tr("Winter")};
    });
    line.number(Tr::tr("First year"), calendar[&Calendar::firstYear], Tr::tr("None"));
}

void addActionPage(Form& /*page*/, Form& first, const Binding<Action>& action)
{
    addNameField(first, Tr::tr("Flow to start"), action[&Action::flow], NamedPartKind::Flow);
    first.condition(Tr::tr("Offered if"), action[&Action::when], Tr::tr("Always"));
    first.extras({noteExtra(action[&Action::note])});
}

void addTriggerPage(Form& /*page*/, Form& first, const Binding<Trigger>& trigger)
{
    first.condition(Tr::tr("As soon as"), trigger[&Trigger::when], Tr::tr("Nothing yet"));
    addNameField(first, Tr::tr("Run", "a trigger runs a flow"), trigger[&Trigger::flow], NamedPartKind::Flow);
    first.flag(Tr::tr("Only once in a game"), trigger[&Trigger::once]);
    first.remark(
        Tr::tr("It is tested after the effects of each step and row. When it has turned from no to yes, "
               "the flow runs, and then play goes on from where it was."));
    first.remark(
        Tr::tr("It does not fire again until the condition has been no. So have the flow make it no: "
               "test for a ship that is badly damaged and not sunk, and sink every such ship."));
    first.extras({noteExtra(trigger[&Trigger::note])});
}

} // namespace clockmaker
