#include "editor/print/page/press.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <numeric>

namespace clockmaker::print {
namespace {

constexpr qreal pointsInMillimetre = 72 / 25.4;
constexpr qreal smallestType = 12;
constexpr qreal titleHeight = 28;
constexpr qreal bodyGap = 8;

Theme paperTheme(bool blackAndWhite)
{
    Theme theme = Theme::light();
    if (!blackAndWhite)
        return theme;
    theme.canvas = theme.panel = theme.card = theme.header = theme.chip = Qt::white;
    theme.text = theme.arrow = Qt::black;
    theme.secondaryText = QColor(70, 70, 70);
    theme.edge = QColor(110, 110, 110);
    theme.hairline = QColor(190, 190, 190);
    theme.accent = theme.trouble = theme.caution = theme.good = {Qt::black, Qt::white};
    theme.kinds.fill(theme.accent);
    return theme;
}

QPageLayout paperOf(const PrintSettings& settings)
{
    constexpr std::array sizes{QPageSize::A4, QPageSize::Letter, QPageSize::A5, QPageSize::A3};
    return {QPageSize(sizes.at(static_cast<std::size_t>(settings.paper))),
            settings.landscape ? QPageLayout::Landscape : QPageLayout::Portrait, QMarginsF()};
}

qreal within(std::int64_t value, int least, int most)
{
    return static_cast<qreal>(std::clamp<std::int64_t>(value, least, most));
}

QString folioText(const QString& edition, int page, int pages)
{
    return Tr::tr("%1 · Page %2 of %3").arg(edition, QString::number(page), QString::number(pages));
}

/// How many strips each column takes.
std::vector<std::size_t> dealStrips(std::span<const Strip> strips, int columns, qreal room, bool mustTake)
{
    std::vector<std::size_t> counts;
    for (int column = 0; column < columns; ++column) {
        counts.push_back(stripsFitting(strips, room, mustTake));
        strips = strips.subspan(counts.back());
    }
    return counts;
}

std::size_t sumOf(const std::vector<std::size_t>& counts)
{
    return std::accumulate(counts.begin(), counts.end(), std::size_t{0});
}

} // namespace

Press::Press(const PrintSettings& settings, Imprint imprint)
    : m_type(paperTheme(settings.blackAndWhite)), m_imprint(std::move(imprint))
{
    m_booklet.title = m_imprint.title;
    m_booklet.paper = paperOf(settings);
    m_booklet.theme = theme();
    m_booklet.scale =
        within(settings.typeSize, PrintSettings::leastTypeSize, PrintSettings::mostTypeSize) / smallestType;
    const qreal margin =
        unitsOf(within(settings.margin, PrintSettings::leastMargin, PrintSettings::mostMargin));
    m_printable = QRectF({}, m_booklet.size() / m_booklet.scale).adjusted(margin, margin, -margin, -margin);

    // Strokes and the rings of arrows reach a little beyond what they belong to.
    m_body = m_printable.adjusted(1, titleHeight + bodyGap, -1, 0);
    const Lettering& letters = m_type.lettering(TextRole::Secondary);
    m_folioWidth = std::min(width(), letters.width(folioText(m_imprint.edition, 8888, 8888)));
    const bool beside = m_folioWidth < width() / 2;
    const int mostLines = height() > 50 * Typesetter::leading ? 3 : 2;
    Strips foot;
    for (const QString& line : std::as_const(m_imprint.lines)) {
        if (height() > 20 * Typesetter::leading)
            foot.push_back(
                fitted(quiet(line),
                       width() - (beside && line == m_imprint.lines.last() ? m_folioWidth + bodyGap : 0),
                       mostLines, Typesetter::leading));
    }
    if (!beside || foot.empty())
        foot.push_back({Typesetter::leading});
    m_foot = stacked(foot);
    m_body.setBottom(m_printable.bottom() - m_foot.height - bodyGap - Theme::smallGap);
    m_used = height();
}

qreal Press::unitsOf(qreal millimetres) const
{
    return millimetres * pointsInMillimetre / m_booklet.scale;
}

int Press::columnsOf(qreal leastWidth) const
{
    return std::max(1, static_cast<int>((width() + gutter) / (leastWidth + gutter)));
}

Strip Press::fitted(const Run& run, qreal width, int mostLines, qreal lineHeight) const
{
    Run cut = run;
    cut.text = m_type.lettering(run.role).wrap(run.text.simplified(), width - 1, mostLines).join(u'\n');
    return stacked(m_type.set({cut}, width, lineHeight));
}

void Press::beginAid(const QString& title, const QString& anchor)
{
    m_anchor = anchor;
    m_aid = title;
    m_used = height();
}

Marks& Press::barePage()
{
    m_used = height();
    Marks& marks = m_booklet.pages.emplace_back(Page{m_aid}).marks;
    if (!m_anchor.isEmpty())
        marks.emplace_back(Anchor{{}, std::exchange(m_anchor, {})});
    return marks;
}

void Press::newPage()
{
    Marks& marks = barePage();
    m_used = 0;
    const Run aid{m_aid, TextRole::Control, Tone::Secondary};
    const qreal aidWidth = std::min(m_type.widthOf({aid}) + 2, width() / 2);
    const QPointF corner(m_body.left(), m_printable.top());
    addMarks(
        marks,
        fitted({m_imprint.title, TextRole::Heading}, width() - aidWidth - bodyGap, 1, titleHeight - 2).marks,
        corner);
    addMarks(marks, fitted(aid, aidWidth, 1, titleHeight + 5).marks, corner + QPointF(width() - aidWidth, 0));
    const auto rule = [this](qreal y) { return QLineF(m_body.left(), y, m_body.right(), y); };
    marks.emplace_back(Stroke{rule(corner.y() + titleHeight), theme().text, 1.25});
    marks.emplace_back(Stroke{rule(m_body.bottom() + bodyGap), theme().edge});
    addFolio({m_body.right(), m_printable.bottom() - Typesetter::leading});
    addMarks(marks, m_foot.marks, {m_body.left(), m_printable.bottom() - m_foot.height});
}

void Press::turnToFront()
{
    if (pageCount() % 2 == 0)
        return;
    const QString anchor = std::exchange(m_anchor, {});
    pour(m_type.setCentred({quiet(Tr::tr("This page is left blank for two-sided printing."))}, width()), 1);
    beginAid(m_aid, anchor);
}

void Press::addFolio(QPointF right)
{
    m_folios.append({pageCount() - 1, right});
}

qreal Press::room() const
{
    return m_used > 0 ? height() - m_used - sectionGap : height();
}

void Press::place(const Strip& strip)
{
    if (m_used > 0 && strip.height > room() + 0.01)
        newPage();
    const qreal top = height() - room();
    addMarks(m_booklet.pages.back().marks, strip.marks, m_body.topLeft() + QPointF(0, top));
    m_used = top + strip.height;
}

void Press::pour(const Strips& strips, int columns)
{
    for (std::span<const Strip> rest = strips; !rest.empty();) {
        std::vector<std::size_t> counts = dealStrips(rest, columns, room(), m_used == 0);
        if (sumOf(counts) == 0) {
            newPage();
            continue;
        }
        for (qreal low = 0, high = room(); sumOf(counts) == rest.size() && high - low > 1;) {
            const qreal middle = (low + high) / 2;
            const std::vector<std::size_t> level = dealStrips(rest, columns, middle, false);
            const bool holdsAll = sumOf(level) == rest.size();
            (holdsAll ? high : low) = middle;
            if (holdsAll)
                counts = level;
        }
        Strip band;
        for (int column = 0; column < columns; ++column) {
            const Strip filled = stacked(rest.first(counts[column]));
            addMarks(band.marks, filled.marks, {column * (columnWidth(columns) + gutter), 0});
            band.height = std::max(band.height, filled.height);
            rest = rest.subspan(counts[column]);
        }
        place(band);
        if (!rest.empty())
            newPage();
    }
}

Booklet Press::finish()
{
    for (const auto& [page, right] : std::as_const(m_folios)) {
        const Run folio = quiet(folioText(m_imprint.edition, page + 1, pageCount()));
        const qreal taken = std::min(m_type.widthOf({folio}) + 2, width());
        addMarks(m_booklet.pages[page].marks, fitted(folio, taken, 1, Typesetter::leading).marks,
                 right - QPointF(taken, 0));
    }
    resolveReferences();
    return std::move(m_booklet);
}

void Press::resolveReferences()
{
    for (int page = 0; page < pageCount(); ++page) {
        for (const Mark& mark : m_booklet.pages[page].marks) {
            if (const auto* anchor = std::get_if<Anchor>(&mark))
                m_booklet.destinations.insert(anchor->name, {page, anchor->at});
        }
    }
    static const QRegularExpression lastNoughts("0{2,}(?!.*00)");
    for (Page& page : m_booklet.pages) {
        for (Mark& mark : page.marks) {
            auto* words = std::get_if<Words>(&mark);
            if (!words || words->pageOf.isEmpty())
                continue;
            words->text.replace(lastNoughts,
                                QString::number(m_booklet.destinations.value(words->pageOf).page + 1));
            words->width = m_type.lettering(words->role).width(words->text);
        }
    }
}

} // namespace clockmaker::print
