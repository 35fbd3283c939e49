#include "core/base/tr.h"
#include "core/render/print/aids/aids.h"
#include "core/render/print/outline/flow_outline.h"

#include <QMap>

#include <algorithm>

namespace clockmaker::print {
namespace {

constexpr qreal tileGutter = 14;
constexpr qreal narrowestTitleBox = 112;
constexpr qreal widestTitleBox = 200;
constexpr qreal lowestTitleBox = 22;

/// How densely an overview is laid out.
struct Density {
    qreal column = 0; ///< The least width of a tile.
    FlowOutline::Detail detail{};
    int namesUpTo = 0; ///< Flows of up to so many steps are only named.
    bool isTight = false;
};

/// The first that holds everything on one page is used.
constexpr std::array densities{
    Density{250, FlowOutline::Detail::TitleAndCalls},  Density{185, FlowOutline::Detail::TitleAndCalls},
    Density{185, FlowOutline::Detail::Title},          Density{185, FlowOutline::Detail::Title, 1},
    Density{145, FlowOutline::Detail::Title, 1},       Density{145, FlowOutline::Detail::Title, 1, true},
    Density{145, FlowOutline::Detail::Title, 2, true}, Density{145, FlowOutline::Detail::Title, 4, true}};

QString titleOfNamedFlows(int mostSteps)
{
    if (mostSteps > 2)
        return Tr::tr("Short flows");
    return mostSteps == 1 ? Tr::tr("Flows of one step") : Tr::tr("Flows of one or two steps");
}

/// False if the boxes of so many steps would cover more than a page, however they were arranged.
bool mayFitPage(qsizetype steps, const PageComposer& composer)
{
    return static_cast<qreal>(steps) * lowestTitleBox * narrowestTitleBox <
           composer.width() * composer.height();
}

/// A flow under its title, one or more columns wide.
struct Tile {
    Strip strip;
    int span = 1;
};

class Overview {
public:
    Overview(const AidJob& job, const Density& density)
        : m_job(job), m_printedDesign(job.printedDesign), m_composer(job.composer), m_type(m_composer.type()),
          m_density(density), m_columns(m_composer.columnsOf(density.column, tileGutter))
    {}

    /// Returns false if it is cancelled.
    bool arrange()
    {
        const bool isSole = std::ranges::count_if(m_printedDesign.flows(), [](const Flow* each) {
                                return each->steps.size() > 1;
                            }) == 1;
        std::vector<Tile> tiles;
        TextRuns named;
        double done = 0;
        for (const Flow* flow : m_printedDesign.flows()) {
            if (flow->steps.size() <= m_density.namesUpTo)
                named << signOf(flow->steps.first().kind(), displayName(*flow));
            else if (std::optional<Tile> tile = tileOf(*flow, isSole))
                tiles.push_back(std::move(*tile));
            else
                m_large << flow;
            if (!m_job.goesOnAfter(++done * 0.9))
                return false;
        }
        std::ranges::stable_sort(tiles, std::greater(), &Tile::span);
        lay(tiles);
        if (!named.isEmpty()) {
            m_closing = heading(titleOfNamedFlows(m_density.namesUpTo), {}, m_composer.width());
            append(m_closing, m_type.set(named, m_composer.width(), Typesetter::leading + 1));
        }
        append(m_closing, key(), Theme::gap);
        return true;
    }

    bool fitsOnePage() const
    {
        const qreal colophon = m_job.endsWithColophon ? m_composer.colophonHeight() : 0;
        return m_large.isEmpty() && m_pages.size() <= 1 &&
               heightOf(m_pages) + PageComposer::sectionGap + heightOf(m_closing) + colophon <=
                   m_composer.height();
    }

    void print() const
    {
        for (const Flow* flow : m_large) {
            const Strips title = heading(*flow, m_composer.width());
            const qreal room = m_composer.height() - heightOf(title);
            const Strips pages =
                spread(outlineOf(*flow), {m_composer.width(), room, room, m_composer.pageCount() + 1});
            for (const Strip& page : pages) {
                Strips strips =
                    &page == pages.data() ? title : heading(displayName(*flow), {}, m_composer.width());
                strips.push_back(page);
                m_composer.newPage();
                m_composer.pour(std::move(strips));
            }
        }
        for (const Strip& page : m_pages)
            m_composer.place(page);
        m_composer.pour(m_closing);
    }

private:
    static TextRun signOf(StepKind kind, const QString& text)
    {
        return {
            .text = text + QChar::Nbsp, .tone = toneOf(kind), .icon = kindInfo(kind).key, .unbroken = true};
    }

    FlowOutline outlineOf(const Flow& flow) const
    {
        return {m_printedDesign, flow, m_type, m_crossReferences, m_density.detail, m_density.isTight};
    }

    Strips heading(const QString& title, const QString& anchor, qreal width) const
    {
        const QStringList lines = m_type.measurer(TextRole::Strong).wrap(title.simplified(), width - 1, 4);
        Strip strip = stacked(m_type.set({{lines.join(u'\n'), TextRole::Strong}}, width, 16));
        strip.marks.emplace_back(Stroke{{0, strip.height, width, strip.height}, m_type.theme().edge});
        if (!anchor.isEmpty())
            strip.marks.emplace_back(Anchor{{}, anchor});
        strip.height += Theme::smallGap;
        return keptWithNext({strip});
    }

    Strips heading(const Flow& flow, qreal width) const
    {
        return heading(displayName(flow), m_crossReferences.anchorOf(flow.id), width);
    }

    Strips spread(const FlowOutline& outline, const FlowOutline::Room& room) const
    {
        const int columns = m_composer.columnsOf(narrowestTitleBox + 18, PageComposer::gutter).count;
        return outline.keepsOwnLayout() ? outline.inOwnLayout(room) : outline.inColumns(room, columns);
    }

    /// As narrow as its ranks allow. Returns nothing if it is more than a page.
    std::optional<Tile> tileOf(const Flow& flow, bool isSole) const
    {
        if (!mayFitPage(flow.steps.size(), m_composer))
            return {};
        const FlowOutline outline = outlineOf(flow);
        const qreal margins = 2.0 * outline.spacing().margin;
        const qreal wanted = (outline.breadth() * (narrowestTitleBox + margins)) + tileGutter;
        const int span = isSole && outline.breadth() > 1
                             ? m_columns.count
                             : std::min(m_columns.count, qCeil(wanted / m_columns.pitch()));
        const qreal width = (span * m_columns.pitch()) - tileGutter;
        Strips strips = heading(flow, width);
        qreal room = m_composer.height() - heightOf(strips);
        const qreal widest = outline.breadth() == 1 ? width : widestTitleBox;
        const qreal box =
            std::min(widest, std::max(narrowestTitleBox, (width / outline.breadth()) - margins));
        if (std::optional<Strip> ranks =
                outline.keepsOwnLayout() ? std::nullopt : outline.inRanks({width, room, room}, box)) {
            strips.push_back(std::move(*ranks));
            return Tile{stacked(strips), span};
        }
        strips = heading(flow, m_composer.width());
        room = m_composer.height() - heightOf(strips);
        const Strips pages = spread(outline, {m_composer.width(), room, room});
        if (pages.size() > 1)
            return {};
        append(strips, pages);
        return Tile{stacked(strips), m_columns.count};
    }

    /// Each tile goes as high as it can, on the first page with room for it.
    void lay(const std::vector<Tile>& tiles)
    {
        const qreal gap =
            m_density.detail == FlowOutline::Detail::Title ? Theme::gap : PageComposer::sectionGap;
        std::vector<std::vector<qreal>> floors;
        // Pages only fill, so one that had no room for a tile has none for the next of that size.
        QMap<std::pair<int, qreal>, std::size_t> firstPageFor;
        for (const Tile& tile : tiles) {
            for (std::size_t& page = firstPageFor[{tile.span, tile.strip.height}];; ++page) {
                if (page == floors.size()) {
                    floors.emplace_back(m_columns.count, 0);
                    m_pages.emplace_back();
                }
                const auto under = [&](int column) {
                    return std::span(floors[page]).subspan(column, tile.span);
                };
                int best = 0;
                for (int column = 1; column + tile.span <= m_columns.count; ++column)
                    best = std::ranges::max(under(column)) < std::ranges::max(under(best)) ? column : best;
                const qreal top = std::ranges::max(under(best));
                if (top > 0 && top + tile.strip.height > m_composer.height())
                    continue;
                addMarks(m_pages[page].marks, tile.strip.marks, {best * m_columns.pitch(), top});
                m_pages[page].height = std::max(m_pages[page].height, top + tile.strip.height);
                std::ranges::fill(under(best), top + tile.strip.height + gap);
                break;
            }
        }
    }

    Strips key() const
    {
        QSet<StepKind> kinds;
        for (const Flow* flow : m_printedDesign.flows()) {
            for (const Step& step : flow->steps)
                kinds << step.kind();
        }
        TextRuns runs{strong(Tr::tr("Legend") + QChar::Nbsp)};
        for (const StepKind kind : allStepKinds) {
            if (kinds.contains(kind))
                runs << signOf(kind, kindInfo(kind).title);
        }
        if (m_density.detail == FlowOutline::Detail::TitleAndCalls && m_printedDesign.flows().size() > 1)
            runs << TextRun{.text = Tr::tr("A flow that the step runs"),
                            .tone = Tone::Call,
                            .icon = "call",
                            .unbroken = true};
        return m_type.set(runs, m_composer.width());
    }

    const AidJob& m_job;
    const PrintedDesign& m_printedDesign;
    PageComposer& m_composer;
    const Typesetter& m_type;
    Density m_density;
    CrossReferences m_crossReferences{"overview"};
    Columns m_columns;
    QList<const Flow*> m_large; ///< Each takes several pages.
    Strips m_pages;
    Strips m_closing;
};

} // namespace

void composeOverview(const AidJob& job)
{
    if (job.printedDesign.flows().isEmpty())
        return;
    qsizetype linkedSteps = 0;
    qsizetype mostSteps = 0;
    for (const Flow* flow : job.printedDesign.flows()) {
        linkedSteps += flow->steps.size() > 1 ? flow->steps.size() : 0;
        mostSteps = std::max(mostSteps, flow->steps.size());
    }
    for (const Density& density : densities) {
        const bool namesEveryChart = density.namesUpTo > 2 && mostSteps <= density.namesUpTo;
        if (namesEveryChart || !mayFitPage(linkedSteps, job.composer))
            break;
        Overview overview(job, density);
        if (!overview.arrange())
            return;
        if (overview.fitsOnePage()) {
            overview.print();
            return;
        }
    }
    if (Overview overview(job, {185, FlowOutline::Detail::Title, 1}); overview.arrange())
        overview.print();
}

} // namespace clockmaker::print
