#include "editor/design/data/data_editor.h"

#include "core/base/tr.h"
#include "editor/design/data/pages.h"
#include "editor/kit/fields/field_remark.h"
#include "editor/kit/fields/forms/name_fields.h"
#include "editor/kit/fields/forms/renaming.h"
#include "editor/kit/fields/list_form.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/label.h"

#include <QTimer>

namespace clockmaker {
namespace {

void addDesignPage(Form& page)
{
    const Binding<Design> design = bindDesign(page.document());
    Form about = page.card();
    Form line = about.row();
    line.stretched(4).line(Tr::tr("Title"), design[&Design::title]);
    line.line(Tr::tr("Version"), design[&Design::version]);
    about.paragraphs(Tr::tr("In one sentence"), design[&Design::summary]);
    about.paragraphs(Tr::tr("Credit"), design[&Design::credit]);
    const Binding<QList<UsedDesign>> uses = design[&Design::uses];
    addEach(about, uses, [uses](Form& field, qsizetype index) {
        field.paragraphs(Tr::tr("Credit for “%1”, which this design uses").arg(uses.get().at(index).name),
                         uses.at(index)[&UsedDesign::credit]);
    });
    about.paragraphs(Tr::tr("Designer’s notes"), design[&Design::note]);

    Form opening = page.card();
    addNameField(opening, Tr::tr("When a game begins, run"), design[&Design::opening], NamedPartKind::Flow,
                 Tr::tr("No flow in particular"));
    opening.remark([design] {
        const Flow* first = design.design().opening.isEmpty() ? openingFlow(design.design()) : nullptr;
        return first ? Tr::tr("With no phases and no actions, the first flow runs: %1.")
                           .arg(displayName(*first))
                     : QString();
    });
}

void addPageHeading(Form& form, const QString& icon, const QString& title, const QString& purpose)
{
    Form line = form.row();
    line.add(new Glyph(icon, Tone::Secondary, 18));
    line.add(new Label(title, TextRole::PanelTitle), 1);
    form.add(paragraph(purpose, TextRole::Secondary));
}

/// Builds the page if the selected item is in `list`.
template <class Part>
void addPageOf(Form& form, QList<Part> Design::* list, void (*build)(Form&, Form&, const Binding<Part>&),
               const QString& icon, const QString& title, const QString& purpose)
{
    Document& document = form.document();
    const Part* part = findById(document.design().*list, document.selection().item);
    if (!part)
        return;
    addPageHeading(form, icon, title, purpose);
    Form first = form.card();
    if (!part->origin.isEmpty())
        first.add(paragraph(
            Tr::tr("Copied from the design “%1”. Bringing that in again replaces it.").arg(part->origin),
            TextRole::Secondary));
    addTitleFields(first, {.item = part->id});
    build(form, first, bindItem(document, list, part->id));
}

bool showsMap(const Document& document)
{
    const Sheet* sheet = findById(document.design().sheets, document.selection().item);
    return sheet && sheet->kind == Sheet::Kind::Links;
}

void buildDataPage(Form& form)
{
    if (!form.document().selection().item) {
        addPageHeading(form, "note", Tr::tr("Notes and credit"),
                       Tr::tr("What the gallery and the printed pages say of this design."));
        addDesignPage(form);
        return;
    }
    addPageOf(form, &Design::settings, addSettingPage, "setting", Tr::tr("Setting"),
              Tr::tr("An option or a house rule, which rules read and do not change."));
    addPageOf(form, &Design::variables, addVariablePage, "variable", Tr::tr("Variable"),
              Tr::tr("A value that effects change during a game."));
    addPageOf(form, &Design::lists, addListPage, "list", Tr::tr("List"),
              Tr::tr("Names that a value can be one of. An earlier name counts as less."));
    addPageOf(form, &Design::formulas, addFormulaPage, "formula", Tr::tr("Formula"),
              Tr::tr("A sum or a test that rules can use by its name."));
    addPageOf(form, &Design::lookups, addLookupPage, "lookup", Tr::tr("Look-up"),
              Tr::tr("A chart that rules cross-index by one value or two."));
    addPageOf(form, &Design::questions, addQuestionPage, "help", Tr::tr("Question"),
              Tr::tr("Something about the tabletop, asked only when a rule needs the answer."));
    addPageOf(form, &Design::events, addEventPage, "event", Tr::tr("Event"),
              Tr::tr("Something that happens on the tabletop, and that a row can wait for."));
    if (showsMap(form.document()))
        addPageOf(form, &Design::sheets, addSheetPage, "map", Tr::tr("Map"),
                  Tr::tr("Spaces and the links between them, along which rules measure and move."));
    else
        addPageOf(form, &Design::sheets, addSheetPage, "sheet", Tr::tr("Sheet"),
                  Tr::tr("Records as they stand when a game begins: men, units, nations."));
    addPageOf(form, &Design::decks, addDeckPage, "draw", Tr::tr("Deck"),
              Tr::tr("Cards for a Draw step to turn."));
    addPageOf(form, &Design::clocks, addClockPage, "clock", Tr::tr("Turn sequence"),
              Tr::tr("A clock counts turns, and its title is the word for one: move, bound, month."));
    addPageOf(form, &Design::actions, addActionPage, "action", Tr::tr("Action"),
              Tr::tr("A flow that the player may start at any time."));
    addPageOf(form, &Design::triggers, addTriggerPage, "trigger", Tr::tr("Trigger"),
              Tr::tr("A flow that runs by itself as soon as something becomes true."));
    addPageOf(form, &Design::workedExamples, addWorkedExamplePage, "tick", Tr::tr("Worked example"),
              Tr::tr("Given these dice and answers, expect this result. It is replayed after each change."));
}

} // namespace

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

DataEditor::DataEditor(Document& document, QWidget* parent)
    : FormPage(
          document,
          [&document] {
              return QString::number(document.selection().item.value) + (showsMap(document) ? "map" : "");
          },
          buildDataPage, &Theme::canvas, {}, 900, parent)
{
    setAccessibleName(tr("Data editor"));
    // The design's own page is requested in order to edit its title. It is shown a moment later.
    connect(&document, &Document::revealed, this, [this](const Place& place) {
        if (place == Place{})
            QTimer::singleShot(0, this, &DataEditor::focusFirstField);
    });
}

} // namespace clockmaker
