#include "core/base/tr.h"
#include "editor/design/inspector/inspector_forms.h"
#include "editor/kit/fields/forms/effect_form.h"
#include "editor/kit/fields/forms/exit_form.h"
#include "editor/kit/fields/forms/faces_form.h"
#include "editor/kit/fields/forms/jump_fields.h"
#include "editor/kit/fields/forms/paper_form.h"
#include "editor/kit/fields/forms/row_grid.h"
#include "editor/kit/widgets/section_heading.h"

namespace clockmaker {
namespace {

OptionalField outcomeExtra(const Binding<Row>& row)
{
    return extraFor(Tr::tr("Outcome"), row[&Row::outcomes], [row](Form& field) {
        field.tags(Tr::tr("Outcomes"), row[&Row::outcomes], [row] { return outcomeTags(row.design()); });
    });
}

void addRowHeading(Form& form, const Binding<Step>& step, const Binding<Row>& row)
{
    SectionHeading* heading = form.heading({});
    const auto more = [step, row](QWidget* anchor) { showCommands(anchor, rowCommands(step, row.get().id)); };
    Button* menu = commandButton({Tr::tr("More for this row"), more, "more"}, Button::Look::Icon);
    menu->setRole(TextRole::Small);
    heading->addControl(menu);
    follow(form.document(), heading, [heading, row] {
        heading->setTitle(Tr::tr("Row %1").arg(row.get().letter));
        heading->setRemark(row.get().label);
    });
}

/// The deciding fields that the kind's rows always show.
void addTestFields(Form& form, const StepKindInfo& kind, const Binding<Row>& row)
{
    if (kind.uses(RowField::Fallback))
        form.flag(Tr::tr("This is the row for “%1”").arg(kind.fallbackTitle), row[&Row::fallback]);
    if (!kind.testsRows())
        return;
    const bool canFallBack = kind.uses(RowField::Fallback);
    form.when(
        [row, canFallBack] { return !canFallBack || !row.get().fallback; },
        [row](Form& field) { field.condition(Tr::tr("Applies if"), row[&Row::when], Tr::tr("Always")); });
}

QList<OptionalField> testExtras(const StepKindInfo& kind, const Binding<Row>& row)
{
    QList<OptionalField> extras;
    if (kind.uses(RowField::Percent)) {
        extras << extraFor(Tr::tr("Only sometimes"), row[&Row::percent], [row](Form& field) {
            field.value(Tr::tr("Times in a hundred that it is obeyed"), row[&Row::percent], numberUse("100"));
            field.when([row] { return !row.get().percent.isEmpty() || !row.get().otherwise.isEmpty(); },
                       [row](Form& jumps) { addElseFields(jumps, row[&Row::otherwise]); });
        });
    }
    if (kind.uses(RowField::RollAgain))
        extras << flagExtra(Tr::tr("Roll again"), Tr::tr("Then roll again"), row[&Row::rollAgain]);
    if (kind.uses(RowField::Weight)) {
        extras << extraFor(Tr::tr("Condition"), row[&Row::when], [row](Form& field) {
            field.condition(Tr::tr("Offered if"), row[&Row::when], Tr::tr("Always"));
        }) << extraFor(Tr::tr("Odds"), row[&Row::weight], [row](Form& field) {
            field.value(Tr::tr("Its weight when nobody chooses"), row[&Row::weight], numberUse("1"));
        });
    }
    if (kind.uses(RowField::Confirm)) {
        //: Makes a row of a Choose step ask for a second key press.
        extras << flagExtra(Tr::tr("Confirm"), Tr::tr("The player confirms it with Enter"),
                            row[&Row::confirm]);
    }
    return extras;
}

/// The exit in use: the step's, unless only its row has one.
Binding<Exit> onlyExitOf(const Binding<Step>& step)
{
    const auto isInRow = [](const Step& whole) {
        return !whole.rows.isEmpty() && !whole.rows.first().exit.isEmpty();
    };
    return step.part<Exit>(
        "exit",
        [isInRow](const Step& whole) {
            return isInRow(whole) ? effectiveExit(whole, whole.rows.first()) : whole.exit;
        },
        [isInRow](Step& whole, const Exit& exit) {
            const bool inRow = isInRow(whole);
            whole.exit = inRow ? Exit{} : exit;
            if (inRow)
                whole.rows.first().exit = exit;
        });
}

} // namespace

void addRowForm(Form& form, const Binding<Step>& step, RowId id)
{
    const Binding<Row> row = bindRow(step, id);
    const StepKindInfo& kind = kindInfo(step.get().kind());
    addRowHeading(form, step, row);
    addTestFields(form, kind, row);
    addRowValueField(form, step, row);
    form.text(Tr::tr("What the player reads"), row[&Row::text]);
    addEffects(form, row[&Row::effects]);
    form.when([step, row] { return !rollsAgain(step.get(), row.get()); },
              [row](Form& fields) { addExitFields(fields, row[&Row::exit]); });
    if (kind.uses(RowField::ReadOn))
        form.flag(Tr::tr("Then read on to the rows below"), row[&Row::readOn]);
    QList<OptionalField> extras{noteExtra(row[&Row::note]), outcomeExtra(row)};
    if (kind.uses(RowField::Faces))
        extras << valuedFacesExtra(step, row);
    form.extras(extras + testExtras(kind, row),
                {effectAddition(row[&Row::effects], Tr::tr("Effect")), jumpAddition(row[&Row::exit])});
    form.extras({paperExtra(form.document(), row.scope().place)});
}

void addOnlyRowForm(Form& form, const Binding<Step>& step)
{
    const Binding<Row> row = bindRow(step, step.get().rows.value(0).id);
    // The step's own effects come before whatever its rule does, and its row's after it.
    const bool onlySpeaks = kindInfo(step.get().kind()).onlySpeaks;
    const Binding<QList<Effect>> effects = onlySpeaks ? step[&Step::effects] : row[&Row::effects];
    form.heading(Tr::tr("Then"));
    if (onlySpeaks)
        addEffects(form, effects);
    form.onceUsed([row] { return !row.get().label.isEmpty(); },
                  [row](Form& field) { field.line(Tr::tr("Label"), row[&Row::label]); });
    addRowValueField(form, step, row);
    const OptionalField closing = extraFor(Tr::tr("Closing text"), row[&Row::text], [row](Form& field) {
        field.text(Tr::tr("What the player reads afterwards"), row[&Row::text]);
    });
    addEffects(form, row[&Row::effects]);
    addExitFields(form, onlyExitOf(step));
    form.onceUsed([row] { return !row.get().note.isEmpty(); }, noteExtra(row[&Row::note]).build);
    form.extras({outcomeExtra(row), closing},
                {effectAddition(effects, Tr::tr("Effect")), jumpAddition(onlyExitOf(step))});
}

} // namespace clockmaker
