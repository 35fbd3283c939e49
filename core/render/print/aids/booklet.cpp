#include "core/render/print/aids/booklet.h"

#include "core/analysis/paper/paper_stamps.h"
#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/model/paper_lookup.h"
#include "core/model/picture_uses.h"
#include "core/render/picture/picture.h"
#include "core/render/print/aids/aids.h"
#include "core/render/print/prose/design_in_force.h"

#include <QLocale>

namespace clockmaker::print {
namespace {

using Aid = PrintSettings::Aid;

constexpr qsizetype mostRowsPrinted = 100'000;
constexpr qsizetype mostRowsEnlarged = 1'000;

PageInfo pageInfoOf(const PrintedDesign& printedDesign, QDate date)
{
    const Design& design = printedDesign.design();
    //: The date at the foot of a page, as a format of QDate's: "25 December 2026".
    const QString dateFormat = Tr::tr("d MMMM yyyy");
    PageInfo pageInfo{design.title.isEmpty() ? Tr::tr("Untitled") : design.title,
                      QLocale().toString(date, dateFormat)};
    if (!design.version.isEmpty())
        pageInfo.edition = Tr::tr("Version %1 · %2").arg(design.version, pageInfo.edition);
    pageInfo.houseRules = printedDesign.houseRules();
    QStringList credits{design.credit};
    for (const UsedDesign& used : design.uses)
        credits << used.credit;
    credits.removeAll(QString());
    credits.removeDuplicates();
    pageInfo.credit = credits.join(u' ');
    if (const Picture* picture = findByName(design.pictures, design.picture.text))
        pageInfo.picture = picture->data;
    pageInfo.pagePlaceholder = printedDesign.pagePlaceholder();
    return pageInfo;
}

qsizetype rowsIn(const PrintedDesign& printedDesign)
{
    qsizetype rows = 0;
    for (const Flow* flow : printedDesign.flows()) {
        for (const Step& step : flow->steps)
            rows += step.rows.size();
    }
    return rows;
}

QString unprintableIn(const Booklet& booklet)
{
    QMap<char32_t, int> firstPages;
    for (int page = static_cast<int>(booklet.pages.size()); page > 0; --page) {
        for (const Mark& mark : booklet.pages[page - 1].marks) {
            const auto* words = std::get_if<Words>(&mark);
            if (!words || std::ranges::all_of(words->text, [](QChar letter) { return letter <= u'~'; }))
                continue;
            for (const uint letter : words->text.toUcs4())
                firstPages.insert(letter, page);
        }
    }
    const QFontMetrics fonts(diagramFont(TextRole::Secondary));
    if (!fonts.inFontUcs4('a'))
        return Tr::tr("No font is installed, so nothing can be printed.");
    for (const auto& [letter, page] : firstPages.asKeyValueRange()) {
        const bool isSeen = QChar::category(letter) != QChar::Other_Format && (letter & ~0xFU) != 0xFE00;
        if (isSeen && !fonts.inFontUcs4(letter))
            return Tr::tr("No installed font has the character U+%1, on page %2. Install a font that has it, "
                          "or change the text.")
                .arg(QString::number(static_cast<uint>(letter), 16).toUpper().rightJustified(4, u'0'),
                     QString::number(page));
    }
    return {};
}

std::optional<Booklet> composeWith(const PrintedDesign& printedDesign, const PrintRequest& request,
                                   qreal typeSize, const Progress& progress)
{
    const PageInfo pageInfo = pageInfoOf(printedDesign, request.date);
    PageComposer composer(request.settings, pageInfo, typeSize);
    QList<AidInfo> aids = allAids();
    aids.removeIf([&request](const AidInfo& info) { return !request.settings.aids.contains(info.aid); });
    QStringList lacking;
    if (aids.isEmpty())
        lacking << Tr::tr("Nothing is chosen for printing.");
    if (rowsIn(printedDesign) > mostRowsPrinted && aids.removeIf([](const AidInfo& info) {
            return info.aid != Aid::Cards && info.aid != Aid::Sheets;
        }) > 0)
        lacking << Tr::tr("Steps with more than %L1 rows in all are not printed. Choose one flow at a time.")
                       .arg(mostRowsPrinted);
    if (aids.size() > 1)
        composer.barePage(Page::Folio::None);

    QList<AidInfo> contents;
    bool goesOn = true;
    double done = 0;
    for (qsizetype i = 0; i < aids.size() && goesOn; ++i) {
        // An aid may be laid out more than once, and the progress must not decrease.
        const auto report = [&](double share) {
            done = std::max(done, (static_cast<double>(i) + share) / static_cast<double>(aids.size()));
            return goesOn = goesOn && (!progress || progress(done));
        };
        composer.beginAid(aids[i].title);
        aids[i].compose({printedDesign, composer, report, aids.size() == 1});
        if (const int pages = composer.pagesOfAid(); pages > 0) {
            contents << aids[i];
            composer.marksOf(composer.pageCount() - pages).emplace_back(Anchor{{}, aids[i].title});
        } else if (!lacking.contains(aids[i].whenEmpty)) {
            lacking << aids[i].whenEmpty;
        }
    }
    if (!goesOn)
        return {};
    if (composer.pageCount() == 0)
        composer.pour(composer.type().set({{lacking.join(u' '), TextRole::Row, Tone::Secondary}},
                                          composer.width(), 24));
    if (aids.size() <= 1 || !composeCover(composer, pageInfo, printedDesign.design().summary, contents))
        composer.addColophon();

    Booklet booklet = composer.finish();
    booklet.remarks += lacking;
    if (hasErrors(printedDesign.position().compiled->problems))
        booklet.remarks << Tr::tr("The design has errors, which are printed as they stand.");
    booklet.unprintable = unprintableIn(booklet);
    return booklet;
}

/// Such a grid needs all the width that it can get.
bool hasBroadGrid(const PrintedDesign& printedDesign)
{
    constexpr qsizetype broadest = 6;
    if (std::ranges::any_of(printedDesign.design().lookups,
                            [](const LookupTable& lookup) { return lookup.columns.size() > broadest; }))
        return true;
    return std::ranges::any_of(printedDesign.design().flows, [&printedDesign](const Flow& flow) {
        const Wording words = printedDesign.words().inFlow(flow);
        return std::ranges::any_of(flow.steps, [&words](const Step& step) {
            return describeRule(words, step).grid.columns.size() > broadest;
        });
    });
}

/// A short aid uses a larger font, as long as it still fits on one page. The chart chooses its own.
Booklet enlarged(Booklet booklet, PrintedDesign& printedDesign, const PrintRequest& request)
{
    const QList<Aid>& aids = request.settings.aids;
    if (booklet.pages.size() > 1 || aids.contains(Aid::Chart) || aids.contains(Aid::Cards) ||
        aids.contains(Aid::Sheets) || hasBroadGrid(printedDesign))
        return booklet;
    printedDesign.setPageDigits(2);
    for (const int more : {2, 4}) {
        const qreal size = leastTypeSizeOf(request.settings) + more;
        std::optional<Booklet> larger = size <= PrintSettings::mostTypeSize
                                            ? composeWith(printedDesign, request, size, {})
                                            : std::nullopt;
        if (!larger || larger->pages.size() > 1)
            break;
        booklet = std::move(*larger);
    }
    return booklet;
}

qreal typeSizeFor(const PrintedDesign& printedDesign, const PrintRequest& request, const Progress& progress)
{
    if (request.settings.aids != QList{Aid::Chart} || printedDesign.flows().isEmpty() ||
        rowsIn(printedDesign) > mostRowsEnlarged)
        return leastTypeSizeOf(request.settings);
    return chartTypeSize(printedDesign, pageInfoOf(printedDesign, request.date),
                         [&progress](double done) { return !progress || progress(done); });
}

/// The chosen flow may have another name in the design that the game is played under.
PrintSettings settingsForGame(const PrintRequest& request, const Design& pinned)
{
    PrintSettings settings = request.settings;
    const Flow* chosen = findByName(request.design.flows, settings.flow.text);
    const bool isRenamed = chosen && !findByName(pinned.flows, chosen->name);
    if (const Flow* same = isRenamed ? findById(pinned.flows, chosen->id) : nullptr)
        settings.flow = {same->name};
    return settings;
}

/// Remarks for when the pages do not come from the design that the user may expect.
QStringList remarksOnSource(const PrintRequest& request)
{
    if (request.settings.filling != PrintSettings::Filling::Game)
        return {};
    if (!request.game)
        return {Tr::tr("There is no current game, so the sheets show how a game begins.")};
    Design pinned = request.game->compiled->design;
    pinned.print = request.design.print;
    pinned.analyses = request.design.analyses;
    // A game that began with other values has the same rules.
    for (QList<Variable> Design::* values : {&Design::settings, &Design::variables}) {
        for (Variable& variable : pinned.*values) {
            if (const Variable* present = findById(request.design.*values, variable.id))
                variable.value = present->value;
        }
    }
    if (withoutPaper(pinned) == withoutPaper(request.design))
        return {};
    return {
        Tr::tr("The pages follow the game's own version of the design, which differs from the present one.")};
}

/// `design` is the one that is printed, with its hidden values.
QStringList remarksOnStaleWords(const PrintedDesign& printedDesign, const Design& design)
{
    const QList<Aid>& aids = printedDesign.settings().aids;
    if (!aids.contains(Aid::Chart) && !aids.contains(Aid::Tables) && !aids.contains(Aid::Cards))
        return {};
    QSet<FlowId> flows;
    for (const Flow* flow : printedDesign.flows())
        flows << flow->id;
    RuleDigests digests(design);
    qsizetype stale = 0;
    forEachPaper(design, [&](const PaperOwner& owner, const Paper& paper) {
        for (const PaperClaim claim : claimsOf(paper)) {
            const Place place = enclosingPlace(design, owner);
            const bool isPrinted =
                place.flow ? flows.contains(place.flow) : printedDesign.mentions(place.item);
            if (isPrinted && isStale(digests, owner, paper, claim))
                ++stale;
        }
    });
    if (stale == 0)
        return {};
    return {Tr::tr("Places where the words for paper may be stale: %L1. Run the checker to see them.")
                .arg(stale)};
}

QStringList remarksOnPictures(const PrintedDesign& printedDesign)
{
    QSet<FlowId> flows{FlowId()};
    for (const Flow* flow : printedDesign.flows())
        flows << flow->id;
    QSet<QString> shown;
    for (const PictureUse& use : pictureUses(printedDesign.design())) {
        if (flows.contains(use.place.flow))
            shown << use.name;
    }
    QStringList remarks;
    for (const Picture& picture : printedDesign.design().pictures) {
        if (const Failure failure = shown.contains(picture.name) ? checkPicture(picture.data) : Failure())
            remarks << Tr::tr("The picture “%1” cannot be shown.").arg(picture.name) + u' ' +
                           failure->message;
    }
    return remarks;
}

} // namespace

QList<AidInfo> allAids()
{
    const QString noSteps = Tr::tr("This design has no steps yet.");
    return {
        {Aid::Chart, Tr::tr("Chart"), Tr::tr("A flowchart to play from"), composeChart, noSteps},
        {Aid::Overview, Tr::tr("Overview"), Tr::tr("Titles and arrows"), composeOverview, noSteps},
        {Aid::Book, Tr::tr("Book"), Tr::tr("Paragraphs in columns"), composeBook, noSteps},
        {Aid::Tables, Tr::tr("Tables"), Tr::tr("Quick reference"), composeTables,
         Tr::tr("There are no tables to print.")},
        {Aid::Cards, Tr::tr("Cards"), Tr::tr("Decks to cut out"), composeCards,
         Tr::tr("There are no cards to print.")},
        {Aid::Sheets, Tr::tr("Sheets"), Tr::tr("Records to fill in"), composeSheets,
         Tr::tr("There are no sheets to print.")},
    };
}

std::optional<Booklet> compose(const PrintRequest& request, const Progress& progress)
{
    const game::Position* played =
        request.game && request.settings.filling == PrintSettings::Filling::Game ? &*request.game : nullptr;
    PrintedDesign printedDesign =
        played ? PrintedDesign(*played, settingsForGame(request, played->design()), &request.design)
               : PrintedDesign(request.design, request.settings);
    // References are laid out before their pages are known, with room for this many digits.
    qsizetype steps = 0;
    for (const Flow& flow : printedDesign.design().flows)
        steps += flow.steps.size();
    for (qsizetype digits = 2 + (steps > 400 ? 1 : 0) + (steps > 10'000 ? 1 : 0);; ++digits) {
        printedDesign.setPageDigits(digits);
        std::optional<Booklet> booklet =
            composeWith(printedDesign, request, typeSizeFor(printedDesign, request, progress), progress);
        if (!booklet)
            return {};
        if (QString::number(booklet->pages.size()).size() > digits)
            continue;
        booklet = enlarged(std::move(*booklet), printedDesign, request);
        booklet->remarks += remarksOnSource(request) + remarksOnPictures(printedDesign);
        booklet->remarks += remarksOnStaleWords(
            printedDesign, played ? designInForce(*played, &request.design) : request.design);
        return booklet;
    }
}

} // namespace clockmaker::print
