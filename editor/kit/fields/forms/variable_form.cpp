#include "editor/kit/fields/forms/variable_form.h"

#include "core/base/tr.h"
#include "core/edits/new_parts.h"
#include "editor/kit/fields/forms/name_fields.h"
#include "editor/kit/fields/forms/paper_form.h"
#include "editor/kit/fields/forms/renaming.h"
#include "editor/kit/fields/list_form.h"
#include "editor/kit/fields/picker_popup.h"
#include "editor/kit/widgets/keyboard_focus.h"
#include "editor/kit/widgets/label.h"

#include <QTimer>

namespace clockmaker {
namespace {

struct VariableWords {
    QString heading;
    QString addition;
    QString creation;
};

VariableWords wordsFor(VariableRole role)
{
    if (role == VariableRole::Parameter)
        return {Tr::tr("Parameters"), Tr::tr("Add a parameter"), Tr::tr("New parameter")};
    if (role == VariableRole::Local)
        return {Tr::tr("Locals"), Tr::tr("Add a local"), Tr::tr("New local")};
    return {Tr::tr("Columns"), Tr::tr("Add a column"), Tr::tr("New column")};
}

/// The type, which when changed drops the starting value and range that belonged to the old one.
Binding<ValueType> typeOfVariable(const Binding<Variable>& variable)
{
    return variable.part<ValueType>(
        "type", [](const Variable& whole) { return whole.type; },
        [](Variable& whole, const ValueType& type) {
            if (type == std::exchange(whole.type, type))
                return;
            whole.value = {};
            whole.least = whole.most = std::nullopt;
        });
}

/// Takes a column's cells with it, which would otherwise be left where nothing shows them.
void dropCells(Design& design, ItemId table, const QString& column)
{
    Sheet* sheet = findById(design.sheets, table);
    Deck* deck = findById(design.decks, table);
    if (!sheet && !deck)
        return;
    for (Record& record : sheet ? sheet->records : deck->cards)
        record.cells.removeIf([&column](const Cell& cell) { return cell.column.text == column; });
    if (sheet && sheet->cost.text == column)
        sheet->cost = {};
}

void removeVariable(const Binding<QList<Variable>>& variables, const Variable& gone)
{
    Document& document = variables.document();
    removeAndTell(document, {.item = gone.id}, displayName(gone), [&] {
        variables.edit(Tr::tr("Remove “%1”").arg(displayName(gone)),
                       [&](Design& design, QList<Variable>& list) {
                           list.removeAll(gone);
                           dropCells(design, variables.scope().place.item, gone.name);
                       });
    });
}

OptionalField clashExtra(const Binding<Variable::Clash>& clash)
{
    return extraFor(Tr::tr("Pending changes"), clash, [clash](Form& field) {
        field.choice(Tr::tr("If pending changes clash"), clash,
                     {{Variable::Clash::Last, Tr::tr("The last that was set wins")},
                      {Variable::Clash::Most, Tr::tr("The highest wins")},
                      {Variable::Clash::Least, Tr::tr("The lowest wins")}});
    });
}

void addNestedTitle(Form& form, const Binding<Variable>& variable)
{
    Form line = form.row();
    line.checkedLine(
        Tr::tr("Name in rules"), [variable] { return variable.get().name; },
        [variable](const QString& name) {
            return renameIn(variable.document(), {.item = variable.get().id}, name);
        });
    line.line(Tr::tr("Shown as"), variable[&Variable::title], Tr::tr("The same"));
}

} // namespace

void addVariableFields(Form& form, const Binding<Variable>& variable, VariableRole role)
{
    const auto type = [variable] { return variable.get().type; };
    const bool isDefault =
        role == VariableRole::Parameter || role == VariableRole::Column || role == VariableRole::CardColumn;
    const QString start = isDefault ? Tr::tr("Unless given") : Tr::tr("Starts as");
    Form line = form.row();
    addTypeField(line, Tr::tr("Holds"), typeOfVariable(variable));
    addLiteralField(line, role == VariableRole::Setting ? Tr::tr("Value") : start, variable[&Variable::value],
                    type);
    addTypeDetails(form, type, variable[&Variable::least], variable[&Variable::most]);
    if (role == VariableRole::Setting)
        form.flag(Tr::tr("A house rule: the published rules lack this value"),
                  variable[&Variable::houseRule]);
    if (role == VariableRole::CardColumn)
        form.flag(Tr::tr("On the back of the card"), variable[&Variable::onBack]);
    if (role == VariableRole::Column)
        form.flag(Tr::tr("Leave off the printed sheets"),
                  bindLeftOut(form.document(), {.item = variable.get().id}));

    const Binding<Expression> hidden = variable[&Variable::hidden];
    const auto secrecy = [hidden](Form& fields) {
        const auto always = hidden.part<bool>(
            "always", [](const Expression& when) { return when.text == u"yes"; },
            [](Expression& when, bool on) { when.text = on ? "yes" : ""; });
        fields.flag(Tr::tr("Always hidden from the player"), always);
        fields.when(
            [always] { return !always.get(); },
            [hidden](Form& rest) { rest.condition(Tr::tr("Hidden while"), hidden, Tr::tr("Never")); });
    };
    QList<OptionalField> extras{extraFor(Tr::tr("Hide it"), hidden, secrecy)};
    if (role == VariableRole::Variable || role == VariableRole::Column)
        extras << clashExtra(variable[&Variable::clash]);
    form.extras(extras << noteExtra(variable[&Variable::note]));
}

void addVariableList(Form& form, const Binding<QList<Variable>>& variables, VariableRole role)
{
    const VariableWords words = wordsFor(role);
    const auto justAdded = std::make_shared<ItemId>();
    const auto create = [variables, words, justAdded](const QString& typed) {
        variables.edit(words.addition, [&](Design& design, QList<Variable>& list) {
            list << Variable{newItem(design, typed, list)};
            *justAdded = list.last().id;
        });
    };
    form.heading(words.heading, {{words.addition, [=](QWidget* anchor) {
                                      PickerPopup::ask(anchor, {words.creation, create});
                                  }}});
    const auto summary = [variables](const Variable& each) {
        return displayName(each) + "  ·  " + typeLabel(variables.design(), each.type);
    };
    const auto build = [role, justAdded](Form& fields, const Binding<Variable>& each) {
        addNestedTitle(fields, each);
        // It has its name already, so the next thing to say is what it holds.
        Section* details =
            fields.when([] { return true; }, [=](Form& rest) { addVariableFields(rest, each, role); });
        if (std::exchange(*justAdded, {}) == each.get().id)
            QTimer::singleShot(0, details, [details] { focusAndShow(tabStops(details).value(0, details)); });
    };
    const auto remove = [variables](const Variable& gone) { removeVariable(variables, gone); };
    addCards<Variable>(form, variables, {.summary = summary, .build = build, .remove = remove});
}

void addTypeDetails(Form& form, const std::function<ValueType()>& type, const RangeEnd& least,
                    const RangeEnd& most)
{
    const auto listId = [&document = form.document(), type] {
        const NameList* list = findByName(document.design().lists, type().of.text);
        return list ? list->id : ItemId{};
    };
    const auto addNames = [listId](Form& fields) {
        if (!listId())
            return;
        fields.tight().add(new Label(Tr::tr("The names in that list"), TextRole::Caption));
        addMemberFields(fields, Tr::tr("Names"), listId(),
                        bindItem(fields.document(), &Design::lists, listId())[&NameList::names]);
    };
    const auto addRange = [least, most](Form& fields) {
        Form line = fields.row();
        line.number(Tr::tr("Least"), least, Tr::tr("No limit"));
        line.number(Tr::tr("Most"), most, Tr::tr("No limit"));
    };
    form.section([listId] { return QString::number(listId().value); }, addNames);
    form.when([type] { return type().kind == ValueType::Kind::Number; }, addRange);
}

} // namespace clockmaker
