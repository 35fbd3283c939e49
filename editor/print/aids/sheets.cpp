#include "core/base/tr.h"
#include "core/campaign/reading.h"
#include "core/campaign/relations.h"
#include "core/engine/tables.h"
#include "editor/print/aids/aids.h"
#include "editor/print/aids/hit_sheets.h"
#include "editor/print/page/table.h"

namespace clockmaker::print {
namespace {

constexpr qreal narrowestCell = 44;
constexpr qreal widestCell = 190;
constexpr int spareLines = 10;

class SheetWriter {
public:
    SheetWriter(const Job& job, const game::Position& position, bool blank)
        : m_job(job), m_press(job.press), m_type(m_press.type()), m_position(position), m_blank(blank),
          m_secrecy(position)
    {}

    void write()
    {
        const Manuscript& manuscript = m_job.manuscript;
        for (const DashboardPage& page : manuscript.design().dashboard->pages) {
            if (manuscript.isWholeDesign())
                readRoles(
                    campaign::Reading(campaign::PageBinder(page).boundTo(m_position.compiled), m_position));
        }
        const QList<TableSymbol>& tables = m_position.symbols().tables;
        for (int table = 0; table < tables.size(); ++table) {
            if (tables[table].deck >= 0 || !manuscript.mentions(tables[table].id))
                continue;
            if (m_position.compiled->program.tables[table].of >= 0)
                addMatrices(table);
            else
                addRoster(table);
            if (!m_job.progress(table / static_cast<double>(tables.size())))
                return;
        }
        addCounters();
        m_press.pour(m_galley, 1);
    }

private:
    void readRoles(const campaign::Reading& reading)
    {
        using campaign::Role;
        const campaign::BoundPage& page = reading.page();
        if (page.lacking(DashboardPanel::Kind::HitSheets).isEmpty())
            addHitSheets(m_press, reading, m_blank);
        for (const Role role : {Role::PartyX, Role::PartyY, Role::PartyColour}) {
            if (const campaign::BoundRole* bound = page.find(role))
                m_forScreenOnly << bound->column;
        }
        if (const campaign::BoundRole* level = page.find(Role::Level)) {
            const campaign::LevelScale scale = campaign::levelScaleOf(reading);
            for (qsizetype i = 0; i < scale.names.size(); ++i)
                m_keys[level->column] << strong(QString::number(scale.least + i))
                                      << quiet(scale.names[i] + (i + 1 < scale.names.size() ? " ·" : ""));
        }
    }

    Runs cellOf(const ValueSymbol& column, int table, engine::Value record, engine::Value value)
    {
        const bool isFlag = column.type.kind == Type::Kind::YesNo;
        if (record == engine::none && table >= 0)
            return isFlag ? Runs{tickBoxes({QString()})} : Runs();
        if (m_secrecy.hides(column, table, record))
            return {quiet(m_blank ? "" : "?")};
        const bool shown = !(m_blank && column.isChanged) && value != engine::none;
        if (isFlag)
            return {tickBoxes({shown && value == 1 ? "tick" : ""})};
        return {{shown ? m_position.display(column.type, value) : QString()}};
    }

    Runs cellOf(const ValueSymbol& column, int table, engine::Value record)
    {
        return cellOf(column, table, record,
                      record == engine::none ? record
                                             : m_position.state().tables[table].cell(record, column.slot));
    }

    QList<engine::Value> recordsOf(int table) const
    {
        return possibleValues(m_position.words(), {Type::Kind::Record, table});
    }

    Runs nameOf(int table, engine::Value record) const
    {
        return {strong(record == engine::none ? QString()
                                              : m_position.display({Type::Kind::Record, table}, record))};
    }

    void addRoster(int table)
    {
        const TableSymbol& sheet = m_position.symbols().tables[table];
        QList<engine::Value> records = recordsOf(table);
        if (records.isEmpty())
            records.fill(engine::none, spareLines);
        Table roster{.caption = {{sheet.title, TextRole::Strong}}, .headings = {{strong(Tr::tr("Name"))}}};
        for (const engine::Value record : std::as_const(records))
            roster.rows.append(Table::Cells{nameOf(table, record)});
        for (const ValueSymbol& column : sheet.columns) {
            if (m_forScreenOnly.contains(&column))
                continue;
            roster.headings << Runs{strong(column.title)};
            for (qsizetype row = 0; row < records.size(); ++row)
                roster.rows[row] << cellOf(column, table, records[row]);
        }
        add(roster);
    }

    void addMatrices(int table)
    {
        const TableSymbol& sheet = m_position.symbols().tables[table];
        const engine::TableLayout& layout = m_position.compiled->program.tables[table];
        const QList<engine::Value> parties = recordsOf(layout.of);
        for (const ValueSymbol& column : sheet.columns) {
            Table matrix{.caption = {{sheet.title + u':', TextRole::Strong}, {column.title, TextRole::Body}},
                         .headings = {Runs()}};
            if (layout.kind == engine::TableLayout::Kind::Directed)
                matrix.caption << quiet(Tr::tr("(from the row to the column)"));
            if (m_keys.contains(&column))
                matrix.preamble << m_keys.value(&column);
            for (const engine::Value first : parties) {
                matrix.headings << nameOf(layout.of, first);
                Table::Cells cells{nameOf(layout.of, first)};
                for (const engine::Value second : parties)
                    cells << (first == second
                                  ? Runs{quiet("—")}
                                  : cellOf(column, table, engine::pairRecord(layout.kind, first, second)));
                matrix.rows << cells;
            }
            if (parties.size() > 1)
                add(matrix);
        }
    }

    void addCounters()
    {
        Table counters{.caption = {{Tr::tr("Counters"), TextRole::Strong}}};
        QList<Table::Cells> entries;
        for (const ValueSymbol& value : m_position.symbols().globals) {
            if (!value.isSetting && m_job.manuscript.mentions(value.id))
                entries << Table::Cells{
                    {strong(value.title)},
                    cellOf(value, -1, engine::none, m_position.state().globals[value.slot])};
        }
        const int across = m_press.columnsOf(220);
        for (int column = 0; column < across; ++column)
            counters.widths << m_press.width() / across * 0.6 << m_press.width() / across * 0.4;
        for (qsizetype i = 0; i < entries.size(); ++i) {
            if (i % across == 0)
                counters.rows.emplace_back();
            counters.rows.last() += entries[i];
        }
        counters.toWriteIn = true;
        if (!entries.isEmpty())
            append(m_galley, setTable(m_type, counters), Press::sectionGap);
    }

    qreal widthNeeded(const Table& table, qsizetype column) const
    {
        qreal needed = column == 0 ? 2 * narrowestCell : narrowestCell;
        for (const QString& word : table.headings[column].value(0).text.split(u' '))
            needed = std::max(needed, m_type.widthOf({strong(word)}));
        for (const Table::Cells& cells : table.rows)
            needed = std::max(needed, m_type.widthOf(cells[column]));
        return std::min({needed + (2 * Table::padding) + 1, widestCell, m_press.width() / 2});
    }

    /// A table too wide for the page is given in parts, each with the first column.
    void add(const Table& whole)
    {
        const qreal nameWidth = widthNeeded(whole, 0);
        for (qsizetype first = 1; first == 1 || first < whole.headings.size();) {
            Table part = whole;
            part.toWriteIn = true;
            part.widths = {nameWidth};
            qreal taken = nameWidth;
            qsizetype count = 0;
            for (; first + count < whole.headings.size(); ++count) {
                const qreal needed = widthNeeded(whole, first + count);
                if (count > 0 && taken + needed > m_press.width())
                    break;
                part.widths << needed;
                taken += needed;
            }
            for (qreal& width : part.widths)
                width += (m_press.width() - taken) / static_cast<qreal>(count + 1);
            const auto cut = [&](Table::Cells& cells) { cells = cells.first(1) + cells.mid(first, count); };
            cut(part.headings);
            std::ranges::for_each(part.rows, cut);
            append(m_galley, setTable(m_type, part), Press::sectionGap);
            first += std::max<qsizetype>(1, count);
        }
    }

    const Job& m_job;
    Press& m_press;
    const Typesetter& m_type;
    const game::Position& m_position;
    bool m_blank;
    game::Secrecy m_secrecy;
    QSet<const ValueSymbol*> m_forScreenOnly;
    QHash<const ValueSymbol*, Runs> m_keys;
    Strips m_galley;
};

} // namespace

void composeSheets(const Job& job)
{
    using Filling = PrintSettings::Filling;
    const Filling filling = job.manuscript.settings().filling;
    if (filling == Filling::Game && !job.game)
        job.press.remark(Tr::tr("No game is in hand, so the sheets show how a game begins."));
    SheetWriter(job, filling == Filling::Game && job.game ? *job.game : job.manuscript.opening(),
                filling == Filling::Blank)
        .write();
}

} // namespace clockmaker::print
