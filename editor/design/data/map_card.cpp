#include "editor/design/data/map_card.h"

#include "core/base/tr.h"
#include "core/edits/cells.h"
#include "core/edits/known_values.h"
#include "core/edits/maps.h"
#include "core/edits/new_parts.h"
#include "core/edits/pictures.h"
#include "editor/design/data/cell_column.h"
#include "editor/design/data/map_editor.h"
#include "editor/design/data/record_grids.h"
#include "editor/kit/fields/forms/name_fields.h"
#include "editor/kit/fields/picture_choice.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/section_heading.h"

namespace clockmaker {
namespace {

void changePicture(const Binding<Sheet>& links, const std::optional<Picture>& picture)
{
    links.document().edit(Tr::tr("Change the map’s picture"), [&](Design& design) {
        setMapPicture(design, links.scope().place.item, picture ? addPicture(design, *picture) : Name());
    });
}

void choosePicture(const Binding<Sheet>& links, QWidget* anchor)
{
    if (const std::optional<Picture> picture = askForPicture(links.document(), anchor))
        changePicture(links, picture);
}

/// The sheet that holds a space or a link of the map, or null.
const Sheet* sheetHolding(const Design& design, ItemId part)
{
    const auto found = std::ranges::find_if(
        design.sheets, [part](const Sheet& sheet) { return findById(sheet.records, part) != nullptr; });
    return part && found != design.sheets.end() ? &*found : nullptr;
}

void addCellField(Form& form, const Binding<Record>& record, const Variable& column)
{
    const Binding<Literal> cell = record.part<Literal>(
        column.name,
        [column](const Record& whole) {
            const Literal given = cellOf(whole, column.name);
            return given.isEmpty() && isPicked(column.type) ? column.value : given;
        },
        [name = column.name](Record& whole, const Literal& value) { setCell(whole, name, value); });
    if (column.type.kind == ValueType::Kind::YesNo)
        form.flag(displayName(column), cell.part<bool>(
                                           "yes", [](const Literal& value) { return value.text == u"yes"; },
                                           [](Literal& value, bool on) { value.text = on ? "yes" : "no"; }));
    else if (isPicked(column.type))
        addLiteralField(form, displayName(column), cell, [type = column.type] { return type; });
    else
        form.line(displayName(column), cell[&Literal::text],
                  literalLabel(record.design(), column.type, column.value));
}

void addSelectedFields(Form& form, ItemId part)
{
    constexpr qsizetype fieldsInLine = 4;
    const Sheet* sheet = sheetHolding(form.document().design(), part);
    if (!sheet || sheet->columns.isEmpty())
        return;
    const Binding<Record> record =
        bindItem(form.document(), &Design::sheets, sheet->id)[&Sheet::records].withId(part);
    for (qsizetype start = 0; start < sheet->columns.size(); start += fieldsInLine) {
        Form line = form.row();
        Label* title = elidedLabel({}, TextRole::Strong);
        line.add(withScaledWidth(title, 200));
        follow(form.document(), title, [title, record, start] {
            const Record now = record.get();
            if (start == 0)
                title->setText(now.name.isEmpty() ? now.first.text + " – " + now.second.text : now.name);
        });
        for (const Variable& column : sheet->columns.mid(start, fieldsInLine))
            addCellField(line, record, column);
    }
}

void addCostField(Form& form, const Binding<Sheet>& links)
{
    const auto choices = [links] {
        QList<std::pair<Name, QString>> all{{Name{}, Tr::tr("One for each link")}};
        for (const Variable& column : links.get().columns) {
            if (column.type.kind == ValueType::Kind::Number)
                all.emplaceBack(Name{column.name}, Tr::tr("The total of “%1”").arg(displayName(column)));
        }
        return all;
    };
    const auto present = [links, choices] {
        for (const auto& [name, title] : choices()) {
            if (name == links.get().cost)
                return title;
        }
        return Tr::tr("%1 (missing)").arg(links.get().cost.text);
    };
    const QString label = Tr::tr("A way costs");
    const auto create = [links](const QString& words) {
        links.edit(Tr::tr("Add a column"), [&words](Design& design, Sheet& sheet) {
            sheet.columns << Variable{newItem(design, words, sheet.columns), {}, {"1"}};
            sheet.cost = {sheet.columns.last().name};
        });
    };
    form.picker(label, present, [=] {
        PickerOptions options{.creators = {{Tr::tr("New column"), create}}};
        for (const auto& [name, title] : choices())
            options.existing << optionFor(links[&Sheet::cost].called(label), name, title);
        return options;
    });
}

} // namespace

void addMapFields(Form& form, const Binding<Sheet>& links)
{
    Document& document = form.document();
    auto* editor = new MapEditor(document, links.scope().place.item);
    followTheme(editor, [editor](const Theme& theme) { editor->setFixedHeight(theme.scaled(360)); });
    const auto picture = [links, editor](QWidget* anchor) {
        if (editor->map().picture.isEmpty()) {
            choosePicture(links, editor);
            return;
        }
        showCommands(
            anchor,
            {{Tr::tr("Choose another picture…"), [=](QWidget*) { choosePicture(links, editor); }, "folder"},
             {Tr::tr("Remove the picture"), [=](QWidget*) { changePicture(links, {}); }, "delete"}});
    };
    form.heading(Tr::tr("Map"), {{Tr::tr("Picture…"), picture, "folder"},
                                 {Tr::tr("Add a space"), [editor](QWidget*) { editor->addSpaceNearby(); }}})
        ->setRemark(
            Tr::tr("Double-click to add a space. Drag it to move it, or on to another to link them."));
    form.add(editor);

    const auto selectedShape = [&document, editor] {
        const Sheet* sheet = sheetHolding(document.design(), editor->selected());
        return QString::number(editor->selected().value) + (sheet ? columnsShape(sheet->columns) : QString());
    };
    Section* selected = form.section(
        selectedShape, [editor](Form& fields) { addSelectedFields(fields, editor->selected()); });
    QObject::connect(editor, &MapEditor::selectedChanged, selected, &Section::refresh);

    addCostField(form, links);
    addLinkGrid(form, links, [editor](ItemId link) { editor->select(link); });
}

} // namespace clockmaker
