#include "core/base/tr.h"
#include "core/edits/kind_change.h"
#include "core/model/lookup.h"
#include "editor/design/inspector/inspector_forms.h"
#include "editor/kit/fields/forms/effect_form.h"
#include "editor/kit/fields/forms/exit_form.h"
#include "editor/kit/fields/forms/paper_form.h"
#include "editor/kit/fields/forms/renaming.h"
#include "editor/kit/fields/forms/roll_form.h"
#include "editor/kit/fields/forms/row_grid.h"
#include "editor/kit/fields/picker_popup.h"
#include "editor/kit/fields/picture_field.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/plain_text.h"

#include <QMenu>

namespace clockmaker {
namespace {

void becomeKind(Document& document, Place place, StepKind kind)
{
    StepId sequel;
    document.edit(Tr::tr("Change the kind of a step"),
                  [&](Design& design) { sequel = changeKind(design, place.flow, place.step, kind); });
    if (const Step* moved = findStep(document.design(), place.flow, sequel))
        document.tell(Tr::tr("A %1 step has one row, so the rows have moved to a new step, %2.")
                          .arg(kindInfo(kind).title, moved->label));
}

Button* kindButton(const Binding<Step>& step)
{
    const StepKindInfo& present = kindInfo(step.get().kind());
    auto* button = new Button(present.title, Button::Look::Tinted, present.key);
    button->setTone(toneOf(present.kind));
    button->setAccessibleName(Tr::tr("Kind of step"));
    setPlainToolTip(button, present.purpose);
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    for (const StepKind kind : allStepKinds) {
        const StepKindInfo& info = kindInfo(kind);
        const auto become = [step, kind] { becomeKind(step.document(), step.scope().place, kind); };
        menu->addAction(themedIcon(info.key, toneOf(kind)), info.title, button, become)
            ->setToolTip(plainToolTip(info.purpose));
    }
    button->setMenu(menu);
    return button;
}

QList<FormCommand> stepCommands(const Binding<Step>& step)
{
    Document& document = step.document();
    const Place place = step.scope().place;
    const Binding<StepId> start = bindFlow(document, place.flow)[&Flow::start].called(Tr::tr("Starts at"));
    const auto relabel = [&document, place](const QString& label) {
        if (const Failure failure = renameIn(document, {.step = place.step}, label))
            document.tell(failure->message);
    };
    QList<FormCommand> commands{
        {Tr::tr("Change its number…"),
         [relabel](QWidget* anchor) { PickerPopup::ask(anchor, {Tr::tr("Call this step"), relabel}); },
         "edit"},
        {Tr::tr("Start the flow here"), [start, place](QWidget*) { start.set(place.step); }, "campaign",
         start.get() == place.step}};
    if (step.get().uses(RowField::Faces))
        commands << evenSpreading(step);
    return commands << FormCommand{Tr::tr("Show the flow’s own settings"),
                                   [&document, place](QWidget*) { document.select({.flow = place.flow}); },
                                   "design"};
}

void addStepHeading(Form& form, const Binding<Step>& step)
{
    Form line = form.row();
    Label* title = elidedLabel({}, TextRole::PanelTitle);
    follow(form.document(), title,
           [title, step] { title->setText(Tr::tr("Step %1").arg(step.get().label)); });
    line.add(title, 1);
    line.add(kindButton(step));
    line.menu(Tr::tr("More for this step"), [step] { return stepCommands(step); });
}

void addSelectedRow(Form& form, const Binding<Step>& step)
{
    const auto selected = [&document = form.document()] { return document.selection().row; };
    form.section([selected] { return QString::number(selected().value); },
                 [selected, step](Form& part) {
                     if (!selected())
                         return;
                     Form row = part.group(Form::Edge::Ruled);
                     addRowForm(row, step, selected());
                 })
        ->setObjectName(selectedRowSection);
}

void addSharedExit(Form& form, const Binding<Step>& step)
{
    const bool servesNoRow = kindInfo(step.get().kind()).testsRows() && !step.get().uses(RowField::Fallback);
    form.heading(servesNoRow ? Tr::tr("For all rows, and if none applies") : Tr::tr("For all rows"));
    addExitFields(form, step[&Step::exit]);
}

void addWholeStep(Form& form, const Binding<Step>& step, QList<OptionalField> extras)
{
    const StepKindInfo& kind = kindInfo(step.get().kind());
    QList<FormCommand> commands;
    form.heading(Tr::tr("The whole step"));
    if (kind.uses(RowField::Faces))
        form.text(Tr::tr("What the player reads first"), step[&Step::text]);
    if (!kind.onlySpeaks) {
        addEffects(form, step[&Step::effects]);
        commands << effectAddition(step[&Step::effects], Tr::tr("Effect on entry"));
    }
    if (!kind.hasOneRow || !step.get().gives.isEmpty())
        extras << givingExtra(step);
    form.extras(extras << noteExtra(step[&Step::note]) << pictureExtra(step[&Step::picture]), commands);
    form.flag(Tr::tr("Bookkeeping: keep out of the way"), step[&Step::bookkeeping]);
    form.onceUsed([step] { return step.get().bookkeeping || !step.get().summary.isEmpty(); },
                  [step](Form& field) {
                      field.paragraphs(Tr::tr("In one sentence, for print"), step[&Step::summary]);
                  });
    form.flag(Tr::tr("Secret: the player sees nothing"), step[&Step::secret]);
    form.extras({paperExtra(form.document(), step.scope().place)});
}

} // namespace

void addStepForm(Form& form, const Binding<Step>& step)
{
    const StepKindInfo& kind = kindInfo(step.get().kind());
    Form top = form.group();
    addStepHeading(top, step);
    top.line(Tr::tr("Title"), step[&Step::title]);
    // A table needs the room, and its text is seldom more than "Roll".
    if (!kind.uses(RowField::Faces))
        top.text(kind.hasOneRow ? Tr::tr("What the player reads") : Tr::tr("What the player reads first"),
                 step[&Step::text]);
    const QList<OptionalField> extras = addRuleFields(top, step);

    Form rows = form.group();
    if (kind.hasOneRow) {
        addOnlyRowForm(rows, step);
    } else {
        addRowGrid(rows, step, GridWidth::Narrow);
        addSelectedRow(form, step);
        Form shared = form.group();
        addSharedExit(shared, step);
    }
    Form whole = form.group();
    addWholeStep(whole, step, extras);
}

} // namespace clockmaker
