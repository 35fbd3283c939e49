#include "core/base/tr.h"
#include "core/edits/maps.h"
#include "editor/design/data/map_card.h"
#include "editor/design/data/pages.h"
#include "editor/design/data/pair_grids.h"
#include "editor/design/data/record_grids.h"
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

Section::Shape kindShape(const Binding<Sheet>& sheet)
{
    return [sheet] { return QString::number(static_cast<int>(sheet.get().kind)); };
}

/// Named records and pairs cannot stand for each other, so a change between the two empties the sheet.
void changeSheetKind(const Binding<Sheet>& sheet, Sheet::Kind kind)
{
    bool emptied = false;
    sheet.edit(Tr::tr("Change what a sheet holds"), [&](Design&, Sheet& edited) {
        const bool heldPairs = holdsPairs(edited);
        edited.kind = kind;
        edited.ordered = edited.ordered && kind == Sheet::Kind::Plain;
        if (kind != Sheet::Kind::Links)
            edited.cost = {};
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
                             Tr::tr("Pairs, from one to the other"), Tr::tr("Links on a map")};
    const auto present = [sheet, titles] { return titles[static_cast<int>(sheet.get().kind)]; };
    Form line = form.row();
    line.picker(Tr::tr("It holds"), present, [=] {
        PickerOptions options;
        for (const auto kind :
             {Sheet::Kind::Plain, Sheet::Kind::Symmetric, Sheet::Kind::Directed, Sheet::Kind::Links})
            options.existing << PickerOption{titles[static_cast<int>(kind)],
                                             [=] { changeSheetKind(sheet, kind); },
                                             {},
                                             kind == sheet.get().kind};
        return options;
    });
    line.section(kindShape(sheet), [sheet](Form& field) {
        if (const Sheet now = sheet.get(); holdsPairs(now))
            addNameField(field,
                         now.kind == Sheet::Kind::Links ? Tr::tr("Its spaces are") : Tr::tr("Pairs of"),
                         sheet[&Sheet::of], NamedPartKind::Sheet);
    });
}

void addSheetRecords(Form& form, const Binding<Sheet>& sheet)
{
    if (sheet.get().kind == Sheet::Kind::Plain) {
        addRecordGrid(form, sheet[&Sheet::records], sheet[&Sheet::columns], RecordKind::Record);
        form.flag(Tr::tr("Rules can change the order of its records"), sheet[&Sheet::ordered]);
        form.condition(Tr::tr("Play shows a record as out of the game when"), sheet[&Sheet::outWhen],
                       Tr::tr("The rules imply it"));
    } else if (sheet.get().kind == Sheet::Kind::Links) {
        const auto hasSpaces = [sheet] { return spacesOf(sheet.design(), sheet.get()) != nullptr; };
        form.when(hasSpaces, [sheet](Form& map) { addMapFields(map, sheet); });
        form.remark([hasSpaces] {
            return hasSpaces() ? QString()
                               : Tr::tr("Choose or make a sheet for the spaces, to draw the map here.");
        });
    } else {
        addPairGrids(form, sheet);
    }
}

/// A tick box for each pile but the first, which is always face down.
void addFaceDownFields(Form& form, const Binding<Deck>& deck)
{
    const auto build = [deck](Form& boxes) {
        for (const QString& pile : deck.get().piles.mid(1)) {
            boxes.flag(Tr::tr("Face down: %1").arg(humanised(pile)),
                       deck[&Deck::faceDown].part<bool>(
                           pile, [pile](const QList<Name>& piles) { return piles.contains(Name{pile}); },
                           [pile](QList<Name>& piles, bool isDown) {
                               piles.removeAll(Name{pile});
                               if (isDown)
                                   piles << Name{pile};
                           }));
        }
    };
    form.remark(Tr::tr("The first pile is face down. The player can look through any other that is not."));
    form.section([deck] { return deck.get().piles.join(u'\n'); }, build);
}

/// The piles, which when one is removed or comes first is no longer listed as face down.
Binding<QStringList> pilesOf(const Binding<Deck>& deck)
{
    return deck.part<QStringList>(
        "piles", [](const Deck& whole) { return whole.piles; },
        [](Deck& whole, const QStringList& piles) {
            whole.piles = piles;
            whole.faceDown.removeIf([&piles](const Name& pile) { return piles.indexOf(pile.text) < 1; });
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
    records.section(kindShape(sheet), [sheet](Form& fields) { addSheetRecords(fields, sheet); });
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
    addVariableList(columns, deck[&Deck::columns], VariableRole::CardColumn);
    Form piles = page.card();
    piles.heading(Tr::tr("Piles"));
    piles.remark(
        Tr::tr("Cards start in the first pile. A drawn card goes to the second, unless its step says "
               "otherwise."));
    addMemberFields(piles, Tr::tr("Piles"), deck.get().id, pilesOf(deck), 2);
    addFaceDownFields(piles, deck);
}

} // namespace clockmaker
