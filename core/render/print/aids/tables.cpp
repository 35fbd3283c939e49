#include "core/base/tr.h"
#include "core/render/print/aids/aids.h"
#include "core/render/print/page/printed_table.h"
#include "core/render/print/prose/lookup_grids.h"
#include "core/render/print/prose/reference_sections.h"

#include <numeric>

namespace clockmaker::print {
namespace {

constexpr qreal narrowestTable = 330;
constexpr qreal narrowestResult = 100;

/// A list of rows counts as long if the settings switch any of them.
bool isLookedUp(const PrintedDesign& printedDesign, const PrintedStep& step)
{
    if (step.isBookkeeping && !printedDesign.settings().bookkeeping)
        return false;
    if (step.rule.lookedUp != RuleDescription::LookedUp::IfLong)
        return step.rule.lookedUp == RuleDescription::LookedUp::Always;
    return step.rows.size() > 3 || std::ranges::any_of(step.rows, [&](const RowDescription& row) {
               return printedDesign.settled(row.when, step.scope).has_value();
           });
}

qreal widthFor(const Typesetter& type, const QString& cell)
{
    return type.widthOf({strong(cell)}) + (2 * PrintedTable::padding) + 1;
}

/// The width of each column of faces. A heading may wrap between its words.
QList<qreal> gridWidths(const Typesetter& type, const StepProse& prose)
{
    QList<qreal> widths;
    for (qsizetype column = 0; column < prose.columns.size(); ++column) {
        qreal needed = 0;
        for (const QString& word : prose.columns[column].split(u' '))
            needed = std::max(needed, widthFor(type, word));
        for (const ProseLine& line : prose.lines)
            needed = std::max(needed, widthFor(type, line.faces.value(column).section(" (", 0, 0)));
        widths << needed;
    }
    return widths;
}

bool holdsGrid(qreal width, const QList<qreal>& columns)
{
    return std::accumulate(columns.begin(), columns.end(), narrowestResult) <= width;
}

PrintedTable tableOf(const Typesetter& type, const StepProse& prose, qreal width)
{
    const Step& step = *prose.step;
    const Tone tone = toneOf(step.kind());
    QString place = displayName(*prose.flow);
    if (prose.flow->steps.size() > 1)
        place = Tr::tr("%1, step %2").arg(place, step.label);
    else if (place == step.title)
        place.clear();
    const TextRun badge{
        .text = prose.badge, .role = TextRole::Strong, .tone = tone, .icon = kindInfo(step.kind()).key};
    PrintedTable table{.caption = {badge,
                                   {step.title, TextRole::Strong},
                                   {.text = place, .tone = Tone::Secondary, .unbroken = true}},
                       .tone = tone};
    for (const TextRuns& words : QList<TextRuns>{prose.loop} + prose.lead) {
        if (type.widthOf(words) > 0)
            table.preamble << words;
    }
    table.widths = gridWidths(type, prose);
    for (const QString& column : prose.columns)
        table.headings << TextRuns{strong(column)};
    const bool isGrid = !prose.columns.isEmpty() && holdsGrid(width, table.widths);
    if (!isGrid) {
        qreal needed = 0;
        for (const ProseLine& line : prose.lines)
            needed = std::max(needed, widthFor(type, line.key));
        table.widths = {std::min(needed, width / 3)};
        table.headings.clear();
    }
    const bool hasWords = !isGrid || !std::ranges::all_of(prose.lines, &TextRuns::isEmpty, &ProseLine::runs);
    if (hasWords)
        table.widths << width - table.width();
    else
        table.stretchTo(width);

    for (const ProseLine& line : prose.lines) {
        PrintedTable::Cells cells;
        for (qsizetype column = 0; isGrid && column < prose.columns.size(); ++column) {
            const QString faces = line.faces.value(column);
            cells << TextRuns{strong(faces.isEmpty() && !line.faces.isEmpty() ? "–" : faces, tone)};
        }
        if (!isGrid)
            cells << TextRuns{strong(line.key, tone)};
        if (hasWords)
            cells << (isGrid ? line.runs : withFaces(prose, line) + line.otherwise);
        table.rows << cells;
    }
    return table;
}

/// A flow of one step is its table, and its note is the table's key.
Strips setLookUp(const Typesetter& type, const StepProse& prose, qreal width)
{
    constexpr qsizetype longestPreamble = 600;
    const Flow& flow = *prose.flow;
    PrintedTable table = tableOf(type, prose, width);
    const QStringList key =
        flow.steps.size() == 1 ? flow.note.split(u'\n', Qt::SkipEmptyParts) : QStringList();
    const bool leads = flow.note.size() <= longestPreamble;
    for (qsizetype line = 0; leads && line < key.size(); ++line)
        table.preamble.insert(line, TextRuns{quiet(key[line])});
    Strips strips = setTable(type, table);
    for (const QString& line : leads ? QStringList() : key)
        append(strips, type.set({quiet(line)}, width), Theme::smallGap);
    return strips;
}

class TablesComposer {
public:
    explicit TablesComposer(const AidJob& job)
        : m_job(job), m_printedDesign(job.printedDesign), m_composer(job.composer),
          m_columns(m_composer.columnsOf(narrowestTable)),
          m_grids(m_printedDesign, m_composer.type(), m_columns.width)
    {}

    /// A grid that fits the page and not a column interrupts the columns.
    void compose()
    {
        double done = 0;
        for (const Flow* flow : m_printedDesign.flows()) {
            for (const Step& step : flow->steps) {
                done += 0.5 / static_cast<double>(flow->steps.size());
                if (!m_job.goesOnAfter(done))
                    return;
                const PrintedStep& described = m_printedDesign.description(*flow, step);
                if (!isLookedUp(m_printedDesign, described))
                    continue;
                const StepProse lookUp = proseToLookUp(m_printedDesign, described);
                const QList<qreal> widths = gridWidths(m_composer.type(), lookUp);
                if (widths.isEmpty() || holdsGrid(m_columns.width, widths) ||
                    !holdsGrid(m_composer.width(), widths)) {
                    m_waiting << lookUp;
                    continue;
                }
                m_composer.pour(galley(m_columns.width), m_columns);
                m_composer.pour(setLookUp(m_composer.type(), lookUp, m_composer.width()));
                m_waiting.clear();
                m_hasBegun = true;
            }
        }
        m_composer.pourFitted(narrowestTable, [this](qreal width) { return lastGalley(width); });
        m_grids.pourBroad(m_composer);
    }

private:
    Strips galley(qreal width) const
    {
        const ReferenceSections referenceSections{m_printedDesign, m_composer.type(), {}, width};
        Strips strips = m_hasBegun ? Strips() : referenceSections.turnSequence();
        append(strips, m_hasBegun ? Strips() : referenceSections.settings());
        const auto flows = static_cast<double>(m_printedDesign.flows().size());
        for (qsizetype index = 0; index < m_waiting.size(); ++index) {
            Strips table = setLookUp(m_composer.type(), m_waiting[index], width);
            const bool isShort = heightOf(table) < m_composer.height() / 2;
            append(strips, isShort ? floating(std::move(table)) : std::move(table), PageComposer::sectionGap);
            const double share = static_cast<double>(index + 1) / static_cast<double>(m_waiting.size());
            if (!m_job.goesOnAfter(flows * (1 + share) / 2))
                return {};
        }
        return strips;
    }

    Strips lastGalley(qreal width) const
    {
        Strips strips = galley(width);
        append(strips, m_grids.narrow(width));
        const ReferenceSections referenceSections{m_printedDesign, m_composer.type(), {}, width};
        if (m_hasBegun || !strips.empty())
            append(strips, referenceSections.legend([this](const PrintedStep& step) {
                return isLookedUp(m_printedDesign, step);
            }));
        return strips;
    }

    const AidJob& m_job;
    const PrintedDesign& m_printedDesign;
    PageComposer& m_composer;
    Columns m_columns;
    LookupGrids m_grids;
    QList<StepProse> m_waiting; ///< Not yet placed in the columns.
    bool m_hasBegun = false;
};

} // namespace

void composeTables(const AidJob& job)
{
    TablesComposer(job).compose();
}

} // namespace clockmaker::print
