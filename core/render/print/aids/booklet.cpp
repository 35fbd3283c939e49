#include "core/render/print/aids/booklet.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/render/print/aids/aids.h"

#include <QLocale>

namespace clockmaker::print {
namespace {

using Aid = PrintSettings::Aid;

constexpr qsizetype mostRowsPrinted = 100'000;

Imprint imprintOf(const Manuscript& manuscript, QDate date)
{
    const Design& design = manuscript.design();
    //: The date at the foot of a page, as a format of QDate's: "25 December 2026".
    const QString dateFormat = Tr::tr("d MMMM yyyy");
    Imprint imprint{design.title.isEmpty() ? Tr::tr("Untitled") : design.title,
                    QLocale().toString(date, dateFormat)};
    if (!design.version.isEmpty())
        imprint.edition = Tr::tr("Version %1 · %2").arg(design.version, imprint.edition);
    imprint.houseRules = manuscript.houseRules();
    QStringList credits{design.credit};
    for (const UsedDesign& used : design.uses)
        credits << used.credit;
    credits.removeAll(QString());
    credits.removeDuplicates();
    imprint.credit = credits.join(u' ');
    return imprint;
}

qsizetype rowsIn(const Manuscript& manuscript)
{
    qsizetype rows = 0;
    for (const Flow* flow : manuscript.flows()) {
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

std::optional<Booklet> composeWith(const Manuscript& manuscript, const Order& order, const Progress& progress)
{
    const Imprint imprint = imprintOf(manuscript, order.date);
    Press press(order.settings, imprint, manuscript.noughts());
    QList<AidInfo> aids = allAids();
    aids.removeIf([&order](const AidInfo& info) { return !order.settings.aids.contains(info.aid); });
    QStringList lacking;
    if (aids.isEmpty())
        lacking << Tr::tr("Nothing is chosen for printing.");
    if (rowsIn(manuscript) > mostRowsPrinted && aids.removeIf([](const AidInfo& info) {
            return info.aid != Aid::Cards && info.aid != Aid::Sheets;
        }) > 0)
        lacking << Tr::tr("Steps with more than %L1 rows in all are not printed. Choose one flow at a time.")
                       .arg(mostRowsPrinted);
    if (aids.size() > 1)
        press.barePage();

    QList<AidInfo> contents;
    bool goesOn = true;
    double done = 0;
    for (qsizetype i = 0; i < aids.size() && goesOn; ++i) {
        // An aid may be laid out more than once, and the progress must not decrease.
        const auto report = [&](double share) {
            done = std::max(done, (static_cast<double>(i) + share) / static_cast<double>(aids.size()));
            return goesOn = goesOn && (!progress || progress(done));
        };
        const int before = press.pageCount();
        press.beginAid(aids[i].title, anchorOfAid(aids[i].aid));
        aids[i].compose({manuscript, press, report, aids.size() == 1});
        if (press.pageCount() > before)
            contents << aids[i];
        else if (!lacking.contains(aids[i].whenEmpty))
            lacking << aids[i].whenEmpty;
    }
    if (!goesOn)
        return {};
    if (press.pageCount() == 0)
        press.pour(
            press.type().set({{lacking.join(u' '), TextRole::Row, Tone::Secondary}}, press.width(), 24), 1);
    Cover cover{.isWhole = false};
    if (aids.size() > 1) {
        cover = coverOf(press, imprint, order.design.summary, contents, manuscript.noughts());
        press.marksOf(0) = cover.marks;
    }
    if (!cover.isWhole)
        press.addColophon();

    Booklet booklet = press.finish();
    booklet.remarks += lacking;
    if (std::ranges::count(manuscript.position().compiled->problems, Problem::Severity::Error,
                           &Problem::severity) > 0)
        booklet.remarks << Tr::tr("The design has errors, which are printed as they stand.");
    booklet.unprintable = unprintableIn(booklet);
    return booklet;
}

/// Such a grid needs all the width that it can get.
bool hasBroadGrid(const Design& design, const Flow& flow)
{
    constexpr qsizetype broadest = 6;
    const Wording words(design, &flow);
    return std::ranges::any_of(flow.steps, [&words](const Step& step) {
        return describeRule(words, step).grid.columns.size() > broadest;
    });
}

/// A short aid uses a larger font, as long as it still fits on one page.
Booklet enlarged(Booklet booklet, Manuscript& manuscript, Order order)
{
    const auto chosen = std::clamp<qint64>(order.settings.typeSize, PrintSettings::leastTypeSize,
                                           PrintSettings::mostTypeSize);
    const qint64 largest = std::min<qint64>(chosen + 4, PrintSettings::mostTypeSize);
    manuscript.setPageDigits(2);
    const QList<Aid>& aids = order.settings.aids;
    if (booklet.pages.size() > 1 || aids.contains(Aid::Cards) || aids.contains(Aid::Sheets) ||
        std::ranges::any_of(order.design.flows,
                            [&order](const Flow& flow) { return hasBroadGrid(order.design, flow); }))
        return booklet;
    for (order.settings.typeSize = chosen + 2; order.settings.typeSize <= largest;
         order.settings.typeSize += 2) {
        std::optional<Booklet> larger = composeWith(manuscript, order, {});
        if (!larger || larger->pages.size() > 1)
            break;
        booklet = std::move(*larger);
    }
    return booklet;
}

/// Drops the game unless the settings ask for it; if they do, uses the game's own design.
Order withOneSource(Order order)
{
    if (order.settings.filling != PrintSettings::Filling::Game)
        order.game.reset();
    if (!order.game)
        return order;
    const Design& pinned = order.game->compiled->design;
    const Flow* chosen = findByName(std::as_const(order.design.flows), order.settings.flow.text);
    const bool isRenamed = chosen && !findByName(pinned.flows, chosen->name);
    if (const Flow* same = isRenamed ? findById(pinned.flows, chosen->id) : nullptr)
        order.settings.flow = {same->name};
    order.design = pinned;
    return order;
}

/// Remarks for when the pages do not come from the design that the user may expect.
QStringList remarksOnSource(const Order& order)
{
    if (order.settings.filling != PrintSettings::Filling::Game)
        return {};
    if (!order.game)
        return {Tr::tr("There is no current game, so the sheets show how a game begins.")};
    Design pinned = order.game->compiled->design;
    pinned.print = order.design.print;
    pinned.analyses = order.design.analyses;
    // A game that began with other values has the same rules.
    for (QList<Variable> Design::* values : {&Design::settings, &Design::variables}) {
        for (Variable& variable : pinned.*values) {
            if (const Variable* present = findById(order.design.*values, variable.id))
                variable.value = present->value;
        }
    }
    if (pinned == order.design)
        return {};
    return {
        Tr::tr("The pages follow the game's own version of the design, which differs from the present one.")};
}

} // namespace

QList<AidInfo> allAids()
{
    const QString noSteps = Tr::tr("This design has no steps yet.");
    return {
        {Aid::Chart, Tr::tr("Chart"), Tr::tr("Every step, to play from"), composeChart, noSteps},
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

std::optional<Booklet> compose(const Order& order, const Progress& progress)
{
    const Order resolved = withOneSource(order);
    Manuscript manuscript = resolved.game ? Manuscript(*resolved.game, resolved.settings)
                                          : Manuscript(resolved.design, resolved.settings);
    // References are laid out before their pages are known, with room for this many digits.
    qsizetype steps = 0;
    for (const Flow& flow : resolved.design.flows)
        steps += flow.steps.size();
    for (qsizetype digits = 2 + (steps > 400 ? 1 : 0) + (steps > 10'000 ? 1 : 0);; ++digits) {
        manuscript.setPageDigits(digits);
        std::optional<Booklet> booklet = composeWith(manuscript, resolved, progress);
        if (!booklet)
            return {};
        if (QString::number(booklet->pages.size()).size() > digits)
            continue;
        booklet = enlarged(std::move(*booklet), manuscript, resolved);
        booklet->remarks += remarksOnSource(order);
        return booklet;
    }
}

} // namespace clockmaker::print
