#include "editor/print/aids/booklet.h"

#include "core/base/tr.h"
#include "editor/print/aids/aids.h"

#include <QLocale>

namespace clockmaker::print {
namespace {

using Aid = PrintSettings::Aid;

struct AidMaker {
    AidInfo info;
    void (*compose)(const Job&);
    QString whenEmpty;
};

QList<AidMaker> aidMakers()
{
    const QString noSteps = Tr::tr("This design has no steps yet.");
    return {
        {{Aid::Chart, Tr::tr("Chart"), Tr::tr("Every step, to play from")}, composeChart, noSteps},
        {{Aid::Overview, Tr::tr("Overview"), Tr::tr("Titles and arrows")}, composeOverview, noSteps},
        {{Aid::Book, Tr::tr("Book"), Tr::tr("Paragraphs in columns")}, composeBook, noSteps},
        {{Aid::Tables, Tr::tr("Tables"), Tr::tr("Quick reference")},
         composeTables,
         Tr::tr("There are no tables to print.")},
        {{Aid::Cards, Tr::tr("Cards"), Tr::tr("Decks to cut out")},
         composeCards,
         Tr::tr("There are no cards to print.")},
        {{Aid::Sheets, Tr::tr("Sheets"), Tr::tr("Records to fill in")},
         composeSheets,
         Tr::tr("There are no sheets to print.")},
    };
}

Imprint imprintOf(const Manuscript& manuscript, QDate date)
{
    const Design& design = manuscript.design();
    Imprint imprint{design.title.isEmpty() ? Tr::tr("Untitled") : design.title,
                    QLocale().toString(date, "d MMMM yyyy")};
    if (!design.version.isEmpty())
        imprint.edition = Tr::tr("Version %1 · %2").arg(design.version, imprint.edition);
    if (const QStringList rules = manuscript.houseRules(); !rules.isEmpty())
        imprint.lines << Tr::tr("House rules in force: %1").arg(rules.join(" · "));
    QStringList credits{design.credit};
    for (const UsedDesign& used : design.uses)
        credits << used.credit;
    credits.removeAll(QString());
    credits.removeDuplicates();
    if (!credits.isEmpty())
        imprint.lines << credits.join(u' ');
    return imprint;
}

QString anchorOfAid(Aid aid)
{
    return "aid" + QString::number(static_cast<int>(aid));
}

/// On one page, whatever the length of the title.
Marks coverOf(const Press& press, const Manuscript& manuscript, const Imprint& imprint,
              const QList<AidInfo>& contents)
{
    const Typesetter& type = press.type();
    const QRectF& sheet = press.printable();
    const qreal width = std::min(sheet.width() - 2, 440.0);
    const auto lines = [&](const QString& text, TextRole role, Tone tone, int most, qreal height) {
        return type.setCentred(
            {{type.lettering(role).wrap(text.simplified(), width - 1, most).join(u'\n'), role, tone}}, width,
            height);
    };
    Strips strips = lines(imprint.title, TextRole::Title, Tone::Plain, 3, 38);
    append(strips, lines(manuscript.design().summary, TextRole::Row, Tone::Secondary, 5, 23), Theme::gap);
    qreal gap = 2 * Theme::gutter;
    for (const AidInfo& aid : contents) {
        Strip line = stacked(
            type.set({{.text = aid.title, .role = TextRole::RowStrong, .anchor = anchorOfAid(aid.aid)},
                      quiet(aid.purpose),
                      {.text = Tr::tr("page %1").arg(manuscript.noughts()),
                       .role = TextRole::Badge,
                       .look = Run::Look::Chip,
                       .anchor = anchorOfAid(aid.aid),
                       .citesPage = true}},
                     width, 30));
        line.marks.emplace_back(Stroke{{0, line.height, width, line.height}, type.theme().hairline});
        append(strips, {line}, std::exchange(gap, 0));
    }
    gap = 2 * Theme::gutter;
    for (const QString& line : QStringList{imprint.edition} + imprint.lines)
        append(strips, lines(line, TextRole::Body, Tone::Secondary, 12, 18), std::exchange(gap, Theme::gap));
    const Strip cover = stacked(std::span(strips).first(stripsFitting(strips, sheet.height(), true)));
    Marks marks;
    addMarks(marks, cover.marks,
             {sheet.center().x() - (width / 2), sheet.top() + ((sheet.height() - cover.height) * 0.35)});
    return marks;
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

std::optional<Booklet> composeWith(qsizetype pageDigits, const Order& order, const Progress& progress)
{
    const Manuscript manuscript(order.design, order.settings, pageDigits);
    const Imprint imprint = imprintOf(manuscript, order.date);
    Press press(order.settings, imprint);
    QList<AidMaker> makers = aidMakers();
    makers.removeIf(
        [&order](const AidMaker& maker) { return !order.settings.aids.contains(maker.info.aid); });
    if (makers.size() > 1)
        press.barePage();

    QList<AidInfo> contents;
    QStringList lacking;
    bool goesOn = true;
    for (qsizetype i = 0; i < makers.size() && goesOn; ++i) {
        const auto report = [&](double share) {
            return goesOn = goesOn && (!progress || progress((static_cast<double>(i) + share) /
                                                             static_cast<double>(makers.size())));
        };
        const int before = press.pageCount();
        press.beginAid(makers[i].info.title, anchorOfAid(makers[i].info.aid));
        makers[i].compose({manuscript, press, order.game ? &*order.game : nullptr, report});
        if (press.pageCount() > before)
            contents << makers[i].info;
        else if (!lacking.contains(makers[i].whenEmpty))
            lacking << makers[i].whenEmpty;
    }
    if (!goesOn)
        return {};
    if (makers.isEmpty())
        lacking << Tr::tr("Nothing is chosen for printing.");
    if (press.pageCount() == 0)
        press.pour(
            press.type().set({{lacking.join(u' '), TextRole::Row, Tone::Secondary}}, press.width(), 24), 1);
    if (makers.size() > 1)
        press.marksOf(0) = coverOf(press, manuscript, imprint, contents);

    Booklet booklet = press.finish();
    booklet.remarks += lacking;
    if (std::ranges::count(manuscript.opening().compiled->problems, Problem::Severity::Error,
                           &Problem::severity) > 0)
        booklet.remarks << Tr::tr("The design has errors, which are printed as they stand.");
    booklet.unprintable = unprintableIn(booklet);
    return booklet;
}

} // namespace

QList<AidInfo> allAids()
{
    QList<AidInfo> aids;
    for (const AidMaker& maker : aidMakers())
        aids << maker.info;
    return aids;
}

std::optional<Booklet> compose(const Order& order, const Progress& progress)
{
    // References are set before their pages are known, with room for so many digits.
    qsizetype steps = 0;
    for (const Flow& flow : order.design.flows)
        steps += flow.steps.size();
    for (qsizetype digits = steps > 400 ? 3 : 2;; ++digits) {
        std::optional<Booklet> booklet = composeWith(digits, order, progress);
        if (!booklet || QString::number(booklet->pages.size()).size() <= digits)
            return booklet;
    }
}

} // namespace clockmaker::print
