#include "core/render/print/aids/aids.h"
#include "core/render/print/prose/lookup_grids.h"
#include "core/render/print/prose/reference_sections.h"
#include "core/render/print/prose/step_table.h"

namespace clockmaker::print {
namespace {

constexpr qreal narrowestTable = 330;

/// A list of rows counts as long if the settings switch any of them.
bool isLookedUp(const PrintedDesign& printedDesign, const PrintedStep& step)
{
    if ((step.isBookkeeping && !printedDesign.settings().bookkeeping) || step.source.paper->isLeftOut)
        return false;
    if (step.rule.lookedUp != RuleDescription::LookedUp::IfLong)
        return step.rule.lookedUp == RuleDescription::LookedUp::Always;
    return step.rows.size() > 3 || std::ranges::any_of(step.rows, [&](const RowDescription& row) {
               return printedDesign.settled(row.when, step.scope).has_value();
           });
}

class TablesComposer {
public:
    explicit TablesComposer(const AidJob& job)
        : m_job(job), m_printedDesign(job.printedDesign), m_composer(job.composer),
          m_columns(m_composer.columnsOf(narrowestTable)),
          m_grids(m_printedDesign, m_composer.type(), m_columns.width)
    {}

    /// A grid that is too wide for a column interrupts the columns.
    void compose()
    {
        double done = 0;
        for (const Flow* flow : m_printedDesign.flows()) {
            const BriefProse prose(m_printedDesign, *flow);
            for (const Step& step : flow->steps) {
                done += 0.5 / static_cast<double>(flow->steps.size());
                if (!m_job.goesOnAfter(done))
                    return;
                const PrintedStep& described = m_printedDesign.description(*flow, step);
                if (!isLookedUp(m_printedDesign, described))
                    continue;
                const StepTable table(m_printedDesign, prose, described, m_composer.type());
                if (table.leastWidth() <= m_columns.width) {
                    m_waiting << table;
                    continue;
                }
                m_composer.pour(galley(m_columns.width), m_columns);
                m_composer.pour(table.set(m_composer.width()));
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
            Strips table = m_waiting[index].set(width);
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
            append(strips, referenceSections.handling());
        return strips;
    }

    const AidJob& m_job;
    const PrintedDesign& m_printedDesign;
    PageComposer& m_composer;
    Columns m_columns;
    LookupGrids m_grids;
    QList<StepTable> m_waiting; ///< Not yet placed in the columns.
    bool m_hasBegun = false;
};

} // namespace

void composeTables(const AidJob& job)
{
    TablesComposer(job).compose();
}

} // namespace clockmaker::print
