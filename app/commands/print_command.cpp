#include "app/commands/command.h"
#include "app/commands/design_options.h"
#include "app/commands/saved_game.h"
#include "core/analysis/paper/paper_stamps.h"
#include "core/base/tr.h"
#include "core/compile/compiler.h"
#include "core/game/amendments.h"
#include "core/model/lookup.h"
#include "core/model/schema/print_schema.h"
#include "core/render/print/aids/booklet.h"
#include "core/render/print/output/output.h"
#include "core/storage/design_source.h"
#include "core/storage/project_file.h"

#include <QFileInfo>
#include <QJsonArray>

namespace clockmaker {
namespace {

template <class Choice>
Failure readPrintChoice(const QString& option, const QString& name, Choice& choice)
{
    if (const std::optional<Choice> found = schema::fromName<Choice>(name.trimmed().toLower())) {
        choice = *found;
        return {};
    }
    QStringList names;
    for (const char* each : schema::namesOf(schema::Of<Choice>{}))
        names << each;
    return Error{Tr::tr("--%1 must be one of %2, not “%3”.").arg(option, names.join(", "), name)};
}

Failure readPrintNumber(const Invocation& call, const QString& option, int least, int most,
                        std::int64_t& number)
{
    const auto given = call.number(option, least, most);
    if (!given)
        return given.error();
    number = given->value_or(number);
    return {};
}

/// The design's own settings, changed by the options.
Result<PrintSettings> printSettingsOf(const Invocation& call, PrintSettings settings)
{
    if (call.has("as"))
        settings.aids.clear();
    for (const QString& list : call.values("as")) {
        for (const QString& name : list.split(u',')) {
            if (const Failure failure = readPrintChoice("as", name, settings.aids.emplaceBack()))
                return *failure;
        }
    }
    const auto readChoice = [&call](const QString& option, auto& choice) {
        return call.has(option) ? readPrintChoice(option, call.value(option), choice) : Failure();
    };
    for (const Failure& failure : {readChoice("paper", settings.paper), readChoice("fill", settings.filling),
                                   readPrintNumber(call, "margin", PrintSettings::leastMargin,
                                                   PrintSettings::mostMargin, settings.margin),
                                   readPrintNumber(call, "type-size", PrintSettings::leastTypeSize,
                                                   PrintSettings::mostTypeSize, settings.typeSize)}) {
        if (failure)
            return *failure;
    }
    settings.landscape = call.has("landscape") || (settings.landscape && !call.has("portrait"));
    settings.blackAndWhite |= call.has("black-and-white");
    settings.ownLayout |= call.has("own-layout");
    settings.odds |= call.has("odds");
    settings.notes |= call.has("notes");
    settings.bookkeeping |= call.has("bookkeeping");
    settings.cardBacks |= call.has("card-backs");
    return settings;
}

Result<game::Position> positionToPrint(const QString& file, const QString& name)
{
    if (kindOfSource(file) != DesignSource::Kind::Project)
        return Error{Tr::tr("Only a project holds games."), file};
    const auto project = ProjectFile::load(file, ProjectFile::Access::Read);
    if (!project)
        return project.error().asError();
    const GameInfo* saved = findByName(project->overview.games, name);
    if (!saved)
        return Error{Tr::tr("There is no game called “%1”.").arg(name), file};
    const Result<game::Game> opened = openSavedGame(*project->file, saved->id);
    if (!opened)
        return opened.error();
    return opened->position();
}

/// Gives the position each setting or variable that `--set` names. The saved game is left as it is.
Failure applyToGame(const Invocation& call, game::Position& position)
{
    for (const QString& assignment : call.values("set")) {
        const ValueSymbol* value =
            findByName(position.symbols().globals, assignment.section(u'=', 0, 0).trimmed());
        const Result<QStringList> changes =
            value ? game::amend(position, {game::SetTo{value->id, {assignment.section(u'=', 1).trimmed()}}})
                  : Error{Tr::tr("This game has no such setting or variable.")};
        if (!changes)
            return Error{"--set " + assignment + ": " + changes.error().message, call.operand()};
    }
    return {};
}

Result<print::PrintRequest> printOrderOf(const Invocation& call)
{
    Result<DesignSource> source = loadDesign(call.operand());
    if (!source)
        return source.error();
    Design& design = source->design;
    const Result<FlowId> flow = chosenFlow(call, design);
    if (!flow)
        return flow.error();
    const Design written = design;
    if (const Failure failure = applyAssignments(call, design, *flow))
        return *failure;
    if (call.has("set"))
        design = withPaperOf(written, design);
    Result<PrintSettings> settings = printSettingsOf(call, *design.print);
    if (!settings)
        return settings.error();
    if (*flow)
        settings->flow = {findById(design.flows, *flow)->name};
    if (!call.has("game"))
        return print::PrintRequest{design, *settings};
    Result<game::Position> position = positionToPrint(call.operand(), call.value("game"));
    if (!position)
        return position.error();
    if (const Failure failure = applyToGame(call, *position))
        return *failure;
    settings->filling = PrintSettings::Filling::Game;
    return print::PrintRequest{design, *settings, *position};
}

ExitStatus runPrint(Invocation& call)
{
    const Result<QString> path = call.outputPath(print::fileEndings());
    if (!path)
        return call.fail(path.error());
    const Result<print::PrintRequest> order = printOrderOf(call);
    if (!order)
        return call.fail(order.error());
    print::Booklet booklet = *print::compose(*order);

    const auto page = call.number("page", 1, std::ssize(booklet.pages));
    if (!page)
        return call.fail(page.error());
    if (*page) {
        booklet.pages = {booklet.pages[**page - 1]};
        booklet.destinations.clear();
    }
    const QStringList files = print::filesFor(booklet, *path);
    for (const QString& file : files) {
        if (!call.has("force") && QFileInfo::exists(file))
            return call.fail({Tr::tr("The file exists. Give --force to replace it."), file});
    }
    if (const Failure failure = print::writeFiles(booklet, *path))
        return call.fail(*failure);

    const ExitStatus status = hasErrors(compile(order->design, Detail::Outcomes)->problems)
                                  ? ExitStatus::DesignErrors
                                  : ExitStatus::Done;
    const int pages = static_cast<int>(booklet.pages.size());
    if (call.wantsJson()) {
        call.printJson({{"output", *path},
                        {"files", QJsonArray::fromStringList(files)},
                        {"pages", pages},
                        {"notes", QJsonArray::fromStringList(booklet.remarks)}});
        return status;
    }
    booklet.remarks.prepend(Tr::tr("Wrote %1. Pages: %2.").arg(files.join(", "), QString::number(pages)));
    call.out() << printable(booklet.remarks.join(u'\n')) << '\n';
    return status;
}

} // namespace

Command printCommand()
{
    return {
        .name = "print",
        .operands = "FILE",
        .summary = Tr::tr("Writes player aids as PDF, SVG or PNG."),
        .options =
            {outputOption(),
             {"as", Tr::tr("chart, overview, book, tables, cards or sheets. Several make a booklet."), "AID"},
             flowOption(),
             {"paper", Tr::tr("a4, letter, a5 or a3."), "SIZE"},
             {"landscape", Tr::tr("Turn the paper sideways.")},
             {"portrait", Tr::tr("Keep the paper upright.")},
             {"margin", Tr::tr("The margins, in millimetres."), "N"},
             {"type-size", Tr::tr("The smallest type, in points."), "N"},
             {"black-and-white", Tr::tr("Save ink.")},
             {"own-layout", Tr::tr("Arrange boxes as on the canvas.")},
             {"odds", Tr::tr("Give the odds of each row.")},
             {"notes", Tr::tr("Give the notes on steps and rows.")},
             {"bookkeeping", Tr::tr("Give bookkeeping steps in full.")},
             {"card-backs", Tr::tr("Follow each page of cards with their backs.")},
             {"fill", Tr::tr("What the sheets show: blank, or opening for the start of a game."), "HOW"},
             {"game",
              Tr::tr("Print from this game of the project, with its settings and its version of the design."),
              "NAME"},
             {"page", Tr::tr("Write only this page."), "N"},
             setOption(),
             forceOption(),
             jsonOption()},
        .run = runPrint,
        .paints = true};
}

} // namespace clockmaker
