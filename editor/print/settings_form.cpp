#include "editor/print/settings_form.h"

#include "core/base/tr.h"
#include "core/render/print/aids/booklet.h"
#include "editor/kit/fields/form.h"
#include "editor/kit/fields/picture_field.h"

namespace clockmaker::print {
namespace {

using Aid = PrintSettings::Aid;

Binding<PrintSettings> bindSettings(Document& document)
{
    return bindDesign(document).part<PrintSettings>(
        "print", [](const Design& design) { return *design.print; },
        [](Design& design, const PrintSettings& settings) { design.print = settings; });
}

Binding<bool> bindAid(Document& document, const AidInfo& info)
{
    return bindSettings(document).part<bool>(
        info.title, [aid = info.aid](const PrintSettings& settings) { return settings.aids.contains(aid); },
        [aid = info.aid](PrintSettings& settings, const bool& wanted) {
            settings.aids.removeAll(aid);
            if (wanted)
                settings.aids << aid;
            std::ranges::sort(settings.aids);
        });
}

QList<std::pair<std::int64_t, QString>> sizesIn(const QString& unit,
                                                std::initializer_list<std::int64_t> sizes)
{
    QList<std::pair<std::int64_t, QString>> titles;
    for (const std::int64_t size : sizes)
        titles.emplace_back(size, unit.arg(size));
    return titles;
}

void addFlowPicker(Form& form)
{
    const Binding<Name> flow = bindSettings(form.document())[&PrintSettings::flow].called(Tr::tr("Flow"));
    const auto present = [flow] {
        const Flow* chosen = findByName(flow.design().flows, flow.get().text);
        return chosen ? displayName(*chosen) : Tr::tr("The whole design");
    };
    form.picker(Tr::tr("Flow"), present, [flow] {
        PickerOptions options{
            {{Tr::tr("The whole design"), [flow] { flow.set({}); }, {}, flow.get().isEmpty()}}};
        for (const Flow& each : flow.design().flows)
            options.existing << PickerOption{
                displayName(each), [flow, name = each.name] { flow.set({name}); },
                Tr::tr("One flow, with those that it runs"), each.name == flow.get().text};
        return options;
    });
}

void addPaperFields(Form form)
{
    using Paper = PrintSettings::Paper;
    const Binding<PrintSettings> settings = bindSettings(form.document());
    form.heading(Tr::tr("Paper"));
    Form first = form.row();
    first.choice(
        Tr::tr("Size"), settings[&PrintSettings::paper],
        {{Paper::A5, "A5"}, {Paper::A4, "A4"}, {Paper::Letter, Tr::tr("Letter")}, {Paper::A3, "A3"}});
    first.choice(Tr::tr("Way up"), settings[&PrintSettings::landscape],
                 {{false, Tr::tr("Upright")}, {true, Tr::tr("Sideways")}});
    Form second = form.row();
    second.choice(Tr::tr("Margins"), settings[&PrintSettings::margin],
                  sizesIn(Tr::tr("%1 mm"), {5, 8, 10, 12, 15, 20, 25}));
    second.choice(Tr::tr("Smallest type"), settings[&PrintSettings::typeSize],
                  sizesIn(Tr::tr("%1 pt"), {6, 7, 8, 9, 10, 11, 12, 13, 14}));
    form.flag(Tr::tr("Black and white, to save ink"), settings[&PrintSettings::blackAndWhite]);
    addPictureField(form, Tr::tr("Picture in the head of the page"),
                    bindDesign(form.document())[&Design::picture]);
}

void addContentFields(Form form)
{
    const Binding<PrintSettings> settings = bindSettings(form.document());
    const auto anyOf = [&settings](const QList<Aid>& aids) {
        return [settings, aids] {
            const QList<Aid> chosen = settings.get().aids;
            return std::ranges::find_first_of(chosen, aids) != chosen.end();
        };
    };
    form.heading(Tr::tr("Details"));
    form.when(anyOf({Aid::Chart, Aid::Book, Aid::Tables}), [settings](Form& part) {
        part.flag(Tr::tr("The odds of each row"), settings[&PrintSettings::odds]);
        part.flag(Tr::tr("Notes on steps and rows"), settings[&PrintSettings::notes]);
        part.flag(Tr::tr("Bookkeeping steps in full"), settings[&PrintSettings::bookkeeping]);
    });
    form.when(anyOf({Aid::Chart, Aid::Overview}), [settings](Form& part) {
        part.flag(Tr::tr("Arrange boxes as on the canvas"), settings[&PrintSettings::ownLayout]);
    });
    form.when(anyOf({Aid::Cards}), [settings](Form& part) {
        part.flag(Tr::tr("Card backs, for two-sided printing"), settings[&PrintSettings::cardBacks]);
    });
    using Filling = PrintSettings::Filling;
    const auto hasSheets = anyOf({Aid::Sheets});
    form.when(std::not_fn(hasSheets), [settings](Form& part) {
        part.flag(Tr::tr("From the current game"),
                  settings[&PrintSettings::filling].part<bool>(
                      "game", [](Filling filling) { return filling == Filling::Game; },
                      [](Filling& filling, bool fromGame) {
                          filling = fromGame ? Filling::Game : Filling::Blank;
                      }));
    });
    form.when(hasSheets, [settings](Form& part) {
        part.choice(Tr::tr("Fill the sheets in"), settings[&PrintSettings::filling],
                    {{Filling::Blank, Tr::tr("Fixed values only")},
                     {Filling::Opening, Tr::tr("As a game begins")},
                     {Filling::Game, Tr::tr("From the current game")}});
    });
}

} // namespace

QWidget* settingsForm(Document& document)
{
    auto* fields = new QWidget;
    Form form(document, fields);
    Form what = form.group();
    what.heading(Tr::tr("What to print"));
    const QList<AidInfo> aids = allAids();
    for (qsizetype first = 0; first < aids.size(); first += 3) {
        Form row = what.row();
        for (const AidInfo& aid : aids.mid(first, 3))
            row.flag(aid.title, bindAid(document, aid));
    }
    what.remark([] { return Tr::tr("Tick several to make a booklet."); });
    addFlowPicker(what);
    addPaperFields(form.group());
    addContentFields(form.group());

    form.stretch();
    return fields;
}

} // namespace clockmaker::print
