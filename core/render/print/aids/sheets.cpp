#include "core/base/tr.h"
#include "core/game/dashboard/relations.h"
#include "core/render/print/aids/aids.h"
#include "core/render/print/sheets/sheet_parts.h"

#include <algorithm>

namespace clockmaker::print {
namespace {

constexpr qreal narrowestCell = 34;
constexpr qreal narrowestName = 80;
constexpr qreal widestCell = 190;
constexpr qreal narrowestSheet = 340;
constexpr qsizetype mostCellsPrinted = 100'000;

class SheetWriter {
public:
    explicit SheetWriter(const AidJob& job)
        : m_job(job), m_composer(job.composer), m_type(m_composer.type()), m_cells(job.printedDesign),
          m_columns(m_composer.columnsOf(narrowestSheet))
    {}

    void write()
    {
        const PrintedDesign& printedDesign = m_job.printedDesign;
        const game::Position& position = m_cells.position();
        m_wide = turnTracks(m_composer, printedDesign, m_cells);
        addCounters();
        for (const DashboardPage& page : printedDesign.design().dashboard->pages) {
            if (printedDesign.isWholeDesign())
                readRoles(
                    campaign::PageValues(campaign::PageBinder(page).boundTo(position.compiled), position));
        }
        append(m_wide, waitingList(m_composer, printedDesign), PageComposer::sectionGap);
        append(m_wide, pendingList(m_composer, printedDesign), PageComposer::sectionGap);
        const QList<TableSymbol>& tables = position.symbols().tables;
        for (int table = 0; table < tables.size(); ++table) {
            if (tables[table].deck >= 0 || !printedDesign.mentions(tables[table].id) ||
                m_printedTables.contains(table))
                continue;
            m_share = table / static_cast<double>(tables.size());
            addSheet(table);
            if (!m_job.progress(m_share))
                return;
        }
        m_composer.pour(std::move(m_wide));
        m_composer.pour(std::move(m_narrow), m_columns);
        m_composer.pour(linesForNotes(m_composer));
        if (!m_cells.workingNames().isEmpty())
            //: %1 is a list of the names of variables and columns.
            m_composer.remark(
                Tr::tr("Working values left off the sheets: %1. Print the bookkeeping to include them.")
                    .arg(m_cells.workingNames().join(", ")));
        if (m_cellsLeft < 0)
            m_composer.remark(
                Tr::tr("Only the first %L1 cells of the sheets are printed.").arg(mostCellsPrinted));
    }

private:
    void readRoles(const campaign::PageValues& pageValues)
    {
        using campaign::Role;
        const campaign::BoundPage& page = pageValues.page();
        if (page.lacking(DashboardPanel::Kind::HitSheets).isEmpty()) {
            addHitSheets(m_composer, pageValues, m_cells.isBlank());
            if (hitSheetsHoldUnits(pageValues))
                m_printedTables << page.find(Role::Units)->table;
        }
        if (addEnvoySheets(m_composer, pageValues, m_cells)) {
            const int envoys = page.find(Role::Envoys)->table;
            const Design& design = m_job.printedDesign.design();
            if (growsInPlay(design, design.sheets[envoys]))
                add(rosterOf(m_cells, envoys, {}, printedColumns(envoys), 0));
            m_printedTables << envoys;
            m_leftOut << bansOnEnvoySheets(pageValues);
            m_composer.fill(m_wide);
        }
        if (const campaign::BoundRole* level = page.find(Role::Level)) {
            const campaign::LevelScale scale = campaign::levelScaleOf(pageValues);
            for (qsizetype i = 0; i < scale.names.size(); ++i)
                m_keys[level->column] << strong(QString::number(scale.least + i))
                                      << quiet(scale.names[i] + (i + 1 < scale.names.size() ? " ·" : ""));
        }
    }

    /// How many of these lines may still be printed within the limit on cells.
    qsizetype allowance(qsizetype lines, qsizetype cellsInLine)
    {
        const qsizetype allowed = std::clamp<qsizetype>(m_cellsLeft / cellsInLine, 0, lines);
        m_cellsLeft = allowed < lines ? -1 : m_cellsLeft - (allowed * cellsInLine);
        return allowed;
    }

    QList<const ValueSymbol*> printedColumns(int table) const
    {
        QList<const ValueSymbol*> columns;
        for (const ValueSymbol& column : m_cells.sheet(table).columns) {
            if (m_cells.isPrinted(column) && !m_leftOut.contains(&column))
                columns << &column;
        }
        return columns;
    }

    /// Returns whether the map says all that a list of the links would.
    bool addMap(const Sheet& links, const QList<const ValueSymbol*>& columns)
    {
        PrintedMap map = mapOf(m_composer, m_job.printedDesign.design(), links);
        append(m_wide, std::move(map.strips), PageComposer::sectionGap);
        return map.isReadable && columns.isEmpty();
    }

    void addSheet(int table)
    {
        const QList<const ValueSymbol*> columns = printedColumns(table);
        const Design& design = m_job.printedDesign.design();
        const Sheet& sheet = design.sheets[table];
        if (sheet.paper->isLeftOut)
            return;
        const bool isLinks = sheet.kind == Sheet::Kind::Links;
        const int partyTable = isLinks ? -1 : m_cells.position().layout(table).of;
        const QList<engine::Value> records = m_cells.position().records(partyTable >= 0 ? partyTable : table);
        if (sheet.ordered && sheet.kind == Sheet::Kind::Plain && !records.isEmpty()) {
            append(m_wide,
                   recordTrack(m_composer, m_cells, table, records.mid(0, allowance(records.size(), 1))),
                   PageComposer::sectionGap);
            if (columns.isEmpty())
                return;
        }
        if (isLinks && (records.isEmpty() || addMap(sheet, columns)))
            return;
        if (partyTable < 0) {
            if (const qsizetype lines = allowance(std::max<qsizetype>(1, records.size()), columns.size() + 1);
                lines > 0)
                add(rosterOf(m_cells, table, records.mid(0, lines), columns,
                             spareLinesOf(design, sheet, columns)));
            return;
        }
        for (const ValueSymbol* column : std::as_const(columns)) {
            if (records.size() < 2 || allowance(records.size(), records.size()) < records.size() ||
                !m_job.progress(m_share))
                return;
            QList<PrintedTable> matrices = matricesOf(m_cells, table, records, *column);
            const bool isChief = m_keys.contains(column);
            if (isChief)
                matrices.first().preamble << m_keys.value(column);
            for (const PrintedTable& matrix : std::as_const(matrices)) {
                const PrintedTable brief = withShortHeadings(matrix);
                if (isChief && &matrix == matrices.constData())
                    addAcrossPage(matrix);
                else
                    add(!fitsColumn(matrix) && fitsColumn(brief) ? brief : matrix);
            }
        }
    }

    /// The first letters of each, if they tell them apart. The rows of a matrix give the names in full.
    static PrintedTable withShortHeadings(PrintedTable matrix)
    {
        PrintedTable::Cells headings = matrix.headings;
        QSet<QString> seen;
        for (TextRuns& heading : headings) {
            for (TextRun& name : heading) {
                if (name.text.size() > 4 && !name.text[2].isSurrogate())
                    name.text = name.text.first(3) + u'.';
                seen << name.text;
            }
        }
        if (seen.size() == matrix.rows.size())
            matrix.headings = headings;
        return matrix;
    }

    void addCounters()
    {
        QList<const ValueSymbol*> variables;
        for (const ValueSymbol& value : m_cells.position().symbols().globals) {
            if (!value.isSetting && m_cells.isPrinted(value) && m_job.printedDesign.mentions(value.id))
                variables << &value;
        }
        if (variables.isEmpty())
            return;
        const int across = std::min(m_composer.columnsOf(220, PageComposer::gutter).count,
                                    static_cast<int>(variables.size()));
        PrintedTable counters = countersOf(m_cells, variables, across);
        const qreal name = std::min(m_composer.width() / across * 0.62, widestCell);
        for (int column = 0; column < across; ++column)
            counters.widths << name << (m_composer.width() / across) - name;
        addTo(m_wide, counters);
    }

    QList<qreal> widthsNeeded(const PrintedTable& table) const
    {
        QList<qreal> widths;
        for (qsizetype column = 0; column < table.headings.size(); ++column) {
            qreal needed = column == 0 ? narrowestName : narrowestCell;
            for (const QString& word : table.headings[column].value(0).text.split(u' '))
                needed = std::max(needed, m_type.widthOf({strong(word)}));
            for (const PrintedTable::Cells& cells : table.rows)
                needed = std::max(needed, m_type.widthOf(cells[column]));
            widths << std::min(
                {needed + (2 * PrintedTable::padding) + 1, widestCell, m_composer.width() / 2});
        }
        return widths;
    }

    bool fitsColumn(const PrintedTable& table) const
    {
        return PrintedTable{.widths = widthsNeeded(table)}.width() <= m_columns.width;
    }

    void addTo(Strips& galley, const PrintedTable& table) const
    {
        Strips strips = setTable(m_type, table);
        const bool isShort = heightOf(strips) < m_composer.height() * 0.6;
        append(galley, isShort ? floating(std::move(strips)) : std::move(strips), PageComposer::sectionGap);
    }

    void add(PrintedTable table)
    {
        if (m_columns.count == 1 || !fitsColumn(table)) {
            addAcrossPage(table);
            return;
        }
        table.widths = widthsNeeded(table);
        table.stretchTo(m_columns.width);
        addTo(m_narrow, table);
    }

    void addAcrossPage(PrintedTable whole)
    {
        whole.widths = widthsNeeded(whole);
        for (const PrintedTable& part : whole.inParts(m_composer.width()))
            addTo(m_wide, part);
    }

    const AidJob& m_job;
    PageComposer& m_composer;
    const Typesetter& m_type;
    CellWriter m_cells;
    Columns m_columns;
    QSet<const ValueSymbol*> m_leftOut; ///< On the sheets of a dashboard.
    QSet<int> m_printedTables;          ///< On the sheets of a dashboard.
    QHash<const ValueSymbol*, TextRuns> m_keys;
    Strips m_wide;
    Strips m_narrow;
    qsizetype m_cellsLeft = mostCellsPrinted; ///< Negative once something has been left out.
    double m_share = 0;
};

} // namespace

void composeSheets(const AidJob& job)
{
    SheetWriter(job).write();
}

} // namespace clockmaker::print
