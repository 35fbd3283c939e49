#include "core/render/print/prose/step_table.h"

#include "core/analysis/shown_chances.h"
#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/render/print/prose/roll_bands.h"

#include <numeric>

namespace clockmaker::print {
namespace {

constexpr qreal widestResultCell = 110; ///< Longer results wrap.
constexpr qsizetype longestPreamble = 600;

/// The width that each column needs so that none is broken within a word, nor wraps below `unwrapped`.
QList<qreal> widthsToHold(const Typesetter& type, const PrintedTable& table, qreal unwrapped)
{
    QList<qreal> widths;
    for (const PrintedTable::Cells& cells : QList<PrintedTable::Cells>{table.headings} + table.rows) {
        widths.resize(std::max(widths.size(), cells.size()));
        for (qsizetype column = 0; column < cells.size(); ++column) {
            qreal needed = std::min(type.widthOf(cells[column]), unwrapped);
            for (const TextRun& run : cells[column]) {
                for (const QString& word : run.text.split(u' '))
                    needed = std::max(needed, std::min(type.widthOf({strong(word)}), widestResultCell));
            }
            widths[column] = std::max(widths[column], needed + (2 * PrintedTable::padding) + 1);
        }
    }
    return widths;
}

TextRuns inTone(TextRuns runs, Tone tone)
{
    for (TextRun& run : runs) {
        if (run.tone == Tone::Plain) {
            run.role = TextRole::Badge;
            run.tone = tone;
        }
    }
    return runs;
}

} // namespace

class StepTable::Writer {
public:
    Writer(const PrintedDesign& printedDesign, const BriefProse& prose, const PrintedStep& step,
           StepTable& made)
        : m_printedDesign(printedDesign), m_prose(prose), m_step(step), m_source(step.source),
          m_words(prose.wordsOf(m_source)), m_table(made.m_table), m_foot(made.m_foot),
          m_sharesExit(std::ranges::all_of(m_words.rows, [this](const RowWords& row) {
              return effectiveExit(m_source, *row.row) == m_source.exit;
          }))
    {}

    void write()
    {
        writeHead();
        const bool withOdds = m_printedDesign.settings().odds;
        if (const QList<RollBand> bands = withOdds ? QList<RollBand>() : rollBandsOf(m_step);
            !bands.isEmpty())
            writeResultsGrid(bands);
        else
            writeRows();
        m_foot << runsOf(m_words.shared);
        const TextRuns exit = m_prose.exit(m_source, m_source.exit);
        // The empty run keeps a last chip beside its words.
        if (m_sharesExit && !exit.isEmpty())
            m_foot << TextRuns{quiet(Tr::tr("Then"))} + exit + TextRuns(1);
        else if (m_step.mayTakeNoRow && !exit.isEmpty())
            m_foot << TextRuns{quiet(Tr::tr("If none applies,"))} + exit + TextRuns(1);
        addKey();
        m_table.preamble.removeIf([](const TextRuns& runs) { return runs.isEmpty(); });
    }

private:
    void writeHead()
    {
        const Flow& flow = m_step.flow;
        const QString title = withoutStyle(m_words.title.text);
        QString place = displayName(flow);
        if (flow.steps.size() > 1)
            place = Tr::tr("%1, step %2").arg(place, m_step.label);
        else if (place == title)
            place.clear();
        m_table.tone = toneOf(m_step.kind);
        m_table.caption = {{.text = withoutStyle(m_words.badge.text),
                            .role = TextRole::Strong,
                            .tone = m_table.tone,
                            .icon = kindInfo(m_step.kind).key},
                           {title, TextRole::Strong},
                           {.text = place, .tone = Tone::Secondary, .unbroken = true}};
        m_table.preamble << runsOf(ChartWords{.footnote = m_words.title.footnote})
                         << runsOf(m_words.lead) + m_prose.calls(m_source, m_source.effects);
        if (m_printedDesign.settings().notes && !m_step.note.isEmpty())
            m_table.preamble << TextRuns{quiet(m_step.note)};
        int rank = 0;
        for (const ItemWords& item : m_words.items) {
            if (item.result.isEmpty()) {
                m_table.preamble << TextRuns{strong(QString::number(++rank) + u'.', m_table.tone)} +
                                        runsOf(item.when);
                continue;
            }
            TextRuns modifier = runsOf(item.when);
            if (!modifier.isEmpty())
                modifier << TextRun{.text = ":", .isJoined = true};
            m_table.preamble << modifier + inTone(runsOf(item.result), m_table.tone);
        }
        if (const auto* each = std::get_if<EachRule>(&m_source.rule)) {
            m_foot << (each->body.isEmpty() ? m_prose.calls(m_source, {{each->run}})
                                            : m_prose.exit(m_source, {.jumps = each->body}));
        }
    }

    /// A flow of one step is its table, and its note is the table's key.
    void addKey()
    {
        const Flow& flow = m_step.flow;
        QList<TextRuns> key;
        for (const QString& line :
             flow.steps.size() == 1 ? flow.note.split(u'\n', Qt::SkipEmptyParts) : QStringList())
            key << TextRuns{quiet(line)};
        if (flow.note.size() <= longestPreamble)
            m_table.preamble = key + m_table.preamble;
        else
            m_foot += key;
    }

    /// All that follows the result.
    TextRuns sequelOf(const Row& row) const
    {
        TextRuns runs = m_prose.calls(m_source, row.effects);
        if (!m_sharesExit)
            runs += m_prose.exit(m_source, effectiveExit(m_source, row));
        runs += m_prose.failure(m_source, row);
        if (m_printedDesign.settings().notes && !row.note.isEmpty())
            runs << quiet(row.note);
        return runs;
    }

    TextRuns letterOf(const Row& row) const
    {
        return m_printedDesign.isJumpedTo(row.id) ? TextRuns{quiet(u'(' + row.letter + u')')} : TextRuns();
    }

    void writeResultsGrid(const QList<RollBand>& bands)
    {
        QHash<RowId, TextRuns> gists;
        for (const RowWords& words : m_words.rows) {
            const Row& row = *words.row;
            const StyledSpan first = words.result.text.value(0);
            QString gist = first.isBold ? first.text.trimmed() : row.label;
            if (gist.endsWith(u'.') || gist.endsWith(u':') || gist.endsWith(u','))
                gist.chop(1);
            const TextRuns whole = letterOf(row) + runsOf(words.result) + sequelOf(row);
            gists.insert(row.id, gist.isEmpty() ? whole : TextRuns{strong(gist)});
            const bool saysMore =
                whole.size() > 1 || (!first.isBold && !whole.isEmpty() && whole.first().text != gist);
            if (!gist.isEmpty() && saysMore)
                m_foot << (first.isBold ? whole : TextRuns{strong(Tr::tr("%1:").arg(gist))} + whole);
        }
        m_table.headings << TextRuns{strong(m_step.rule.isOpposed || m_words.badge.isEmpty()
                                                ? m_step.rule.dice
                                                : withoutStyle(m_words.badge.text))};
        for (const QString& column : m_step.rule.grid.columns)
            m_table.headings << TextRuns{strong(capitalised(column))};
        for (const RollBand& band : bands) {
            PrintedTable::Cells cells{{strong(band.rolls, m_table.tone)}};
            for (const QList<RowId>& rows : band.results) {
                TextRuns& cell = cells.emplaceBack();
                for (const RowId row : rows)
                    cell += cell.isEmpty() ? gists.value(row) : TextRuns{quiet("/")} + gists.value(row);
                if (cell.isEmpty())
                    cell << quiet("–");
            }
            m_table.rows << cells;
        }
    }

    /// By column, and then row. Empty unless the odds are wanted.
    QList<QList<std::optional<double>>> chances()
    {
        const bool isByChance =
            m_step.rule.selection == RuleDescription::Selection::ByFaces || m_step.rule.isWeighted;
        if (!m_printedDesign.settings().odds || !isByChance)
            return {};
        QList<QList<std::optional<double>>> columns;
        for (qsizetype column = 0; column < std::max<qsizetype>(1, m_words.columns.size()); ++column) {
            const ShownChances shown = shownChances(m_step.scope, m_source, column);
            columns << shown.rows;
            if (column == 0 && !shown.rows.isEmpty() && !shown.proviso.isEmpty())
                m_table.preamble << TextRuns{quiet(asSentence(shown.proviso))};
        }
        return columns;
    }

    void writeRows()
    {
        const auto odds = chances();
        for (const QString& column : m_words.columns)
            m_table.headings << TextRuns{strong(capitalised(column))};
        const bool hasFaces = m_step.rule.selection == RuleDescription::Selection::ByFaces;
        for (const RowWords& words : m_words.rows) {
            const auto oddsIn = [&](qsizetype column) {
                const auto chance = odds.value(column).value(indexOfId(m_source.rows, words.row->id));
                return chance ? TextRuns{quiet(u'(' + chanceLabel(*chance) + u')')} : TextRuns();
            };
            PrintedTable::Cells cells;
            for (qsizetype column = 0; column < m_words.columns.size(); ++column) {
                const QString faces = words.cells.value(column);
                cells << (faces.isEmpty() ? TextRuns{quiet("–")}
                                          : TextRuns{strong(faces, m_table.tone)} + oddsIn(column));
            }
            if (cells.isEmpty()) {
                cells << (hasFaces ? inTone(runsOf(words.when), m_table.tone) : runsOf(words.when)) +
                             oddsIn(0);
                if (!words.chance.isEmpty())
                    cells.last() << strong(words.chance, m_table.tone);
            }
            cells.first() = letterOf(*words.row) + cells.first();
            cells << runsOf(words.result) + sequelOf(*words.row);
            if (!std::ranges::all_of(cells, &TextRuns::isEmpty))
                m_table.rows << cells;
        }
    }

    const PrintedDesign& m_printedDesign;
    const BriefProse& m_prose;
    const PrintedStep& m_step;
    const Step& m_source;
    const StepWords m_words;
    PrintedTable& m_table;
    QList<TextRuns>& m_foot;
    bool m_sharesExit;
};

StepTable::StepTable(const PrintedDesign& printedDesign, const BriefProse& prose, const PrintedStep& step,
                     const Typesetter& type)
    : m_type(&type)
{
    Writer(printedDesign, prose, step, *this).write();
}

qreal StepTable::leastWidth() const
{
    const QList<qreal> widths =
        m_table.headings.isEmpty() ? QList<qreal>() : widthsToHold(*m_type, m_table, 0);
    return std::accumulate(widths.begin(), widths.end(), 0.0);
}

Strips StepTable::set(qreal width) const
{
    PrintedTable table = m_table;
    Strips strips;
    if (table.headings.isEmpty()) {
        const bool hasLeft =
            std::ranges::any_of(table.rows, [](const auto& cells) { return !cells[0].isEmpty(); });
        const QList<qreal> needed = widthsToHold(*m_type, table, width);
        const qreal left = std::min(needed.value(0), std::max(width * 0.45, width - needed.value(1)));
        table.widths = hasLeft ? QList{left, width - left} : QList{width};
        for (PrintedTable::Cells& cells : table.rows)
            cells.remove(0, hasLeft ? 0 : 1);
        strips = setTable(*m_type, table);
    } else {
        table.widths = widthsToHold(*m_type, table, std::min(widestResultCell, width / 3));
        if (table.width() > width)
            table.widths = widthsToHold(*m_type, table, 0);
        for (qreal& each : table.widths)
            each = std::min(each, width / 2);
        // A last column of words, which has no heading, takes all the spare room.
        if (table.widths.size() > table.headings.size() && table.width() < width)
            table.widths.last() += width - table.width() - 0.01;
        for (const PrintedTable& part : table.inParts(width))
            append(strips, setTable(*m_type, part), Theme::gap);
    }
    for (const TextRuns& runs : m_foot) {
        Strips lines =
            indented(m_type->set(runs, width - (2 * PrintedTable::padding)), PrintedTable::padding);
        if (!lines.empty() && !strips.empty())
            strips.back().keepWithNext = true;
        append(strips, std::move(lines), 2);
    }
    return strips;
}

} // namespace clockmaker::print
