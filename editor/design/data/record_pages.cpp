#include "core/base/tr.h"
#include "editor/design/data/pages.h"
#include "editor/design/data/record_grids.h"
#include "editor/kit/fields/field_remark.h"
#include "editor/kit/fields/forms/name_fields.h"
#include "editor/kit/fields/forms/renaming.h"
#include "editor/kit/fields/forms/variable_form.h"
#include "editor/kit/fields/list_form.h"

namespace clockmaker {
namespace {

bool holdsPairs(const Sheet& sheet)
{
    return sheet.kind != Sheet::Kind::Plain;
}

/// Named records and pairs cannot stand for each other, so a change between the two empties the sheet.
void changeSheetKind(const Binding<Sheet>& sheet, Sheet::Kind kind)
{
    bool emptied = false;
    sheet.edit(Tr::tr("Change what a sheet holds"), [&](Design&, Sheet& edited) {
        const bool heldPairs = holdsPairs(edited);
        edited.kind = kind;
        if (heldPairs == holdsPairs(edited))
            return;
        emptied = !std::exchange(edited.records, {}).isEmpty();
        edited.of = {};
    });
    if (emptied)
        sheet.document().tell(
            Tr::tr("The sheet’s records did not suit its new kind, and have gone. Undo brings them back."));
}

void addSheetKindFields(Form& form, const Binding<Sheet>& sheet)
{
    const QStringList titles{Tr::tr("Records, each with a name"), Tr::tr("Pairs, the same both ways"),
                             Tr::tr("Pairs, from one to the other")};
    const auto present = [sheet, titles] { return titles[static_cast<int>(sheet.get().kind)]; };
    Form line = form.row();
    line.picker(Tr::tr("It holds"), present, [=] {
        PickerOptions options;
        for (const auto kind : {Sheet::Kind::Plain, Sheet::Kind::Symmetric, Sheet::Kind::Directed})
            options.existing << PickerOption{titles[static_cast<int>(kind)],
                                             [=] { changeSheetKind(sheet, kind); },
                                             {},
                                             kind == sheet.get().kind};
        return options;
    });
    line.when([sheet] { return holdsPairs(sheet.get()); },
              [sheet](Form& field) {
                  addNameField(field, Tr::tr("Pairs of"), sheet[&Sheet::of], NamedPartKind::Sheet);
              });
}

/// What the checker says of the part as a whole, such as a record that breaks a rule.
void addPartTrouble(Form& form, ItemId part)
{
    auto* remark = new FieldRemark(nullptr);
    form.add(remark);
    follow(form.document(), remark, [&document = form.document(), remark, part] {
        constexpr qsizetype mostShown = 3;
        QStringList messages;
        for (const Problem& problem : document.problems()) {
            if (problem.place == Place{.item = part} && messages.size() < mostShown)
                messages << problem.message;
        }
        remark->showTrouble(messages.join(u'\n'));
    });
}

void addValidityRules(Form& form, const Binding<QList<ValidityRule>>& rules)
{
    const auto summary = [rules](const ValidityRule& rule) {
        return rule.holds.isEmpty() ? Tr::tr("A new rule")
                                    : capitalised(Wording(rules.design()).expression(rule.holds));
    };
    const auto build = [](Form& fields, const Binding<ValidityRule>& rule) {
        fields.condition(Tr::tr("Must hold"), rule[&ValidityRule::holds], Tr::tr("Nothing yet"));
        fields.line(Tr::tr("What to say when it does not"), rule[&ValidityRule::message]);
    };
    form.heading(Tr::tr("Rules that every record must keep"), {addition(rules, Tr::tr("Add a rule"))});
    addCards<ValidityRule>(form, rules, {.summary = summary, .build = build});
}

} // namespace

void addSheetPage(Form& page, Form& first, const Binding<Sheet>& sheet)
{
    addSheetKindFields(first, sheet);
    first.extras({noteExtra(sheet[&Sheet::note])});

    Form records = page.card();
    records.when([sheet] { return holdsPairs(sheet.get()); },
                 [sheet](Form& grids) { addPairGrids(grids, sheet); });
    records.when([sheet] { return !holdsPairs(sheet.get()); },
                 [sheet](Form& grid) {
                     addRecordGrid(grid, sheet[&Sheet::records], sheet[&Sheet::columns], RecordKind::Record);
                 });
    addPartTrouble(records, sheet.get().id);

    Form columns = page.card();
    addVariableList(columns, sheet[&Sheet::columns], VariableRole::Column);
    Form rules = page.card();
    addValidityRules(rules, sheet[&Sheet::rules]);
}

void addDeckPage(Form& page, Form& first, const Binding<Deck>& deck)
{
    first.extras({noteExtra(deck[&Deck::note])});
    Form cards = page.card();
    addRecordGrid(cards, deck[&Deck::cards], deck[&Deck::columns], RecordKind::Card);
    addPartTrouble(cards, deck.get().id);

    Form columns = page.card();
    addVariableList(columns, deck[&Deck::columns], VariableRole::Column);
    Form piles = page.card();
    piles.heading(Tr::tr("Piles"));
    piles.remark(
        Tr::tr("Cards start in the first pile. A drawn card goes to the second, unless its step says "
               "otherwise."));
    addMemberFields(piles, Tr::tr("Piles"), deck.get().id, deck[&Deck::piles], 2);
}

} // namespace clockmaker
