#include "core/formats/import/pasting/record_paste.h"

#include "core/base/tr.h"
#include "core/compile/compiler.h"
#include "core/edits/cells.h"
#include "core/edits/known_values.h"
#include "core/edits/maps.h"
#include "core/edits/new_parts.h"
#include "core/edits/rename.h"
#include "core/formats/import/tables/cell_grid.h"
#include "core/formats/import/tables/cell_values.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"

namespace clockmaker {
namespace {

/// Where one column of the pasted cells goes.
struct PastedField {
    enum class Kind { Nothing, Name, First, Second, Copies, Column, Note };

    Kind kind = Kind::Nothing;
    QStringList titles{};
    qsizetype column = 0;
};

/// The smallest list, sheet or deck, other than `table`, that has every one of these names. Empty if none
/// has.
Name sourceOfNames(const Design& design, QStringList cells, ItemId table)
{
    const bool hasBlanks = cells.removeAll(QString()) + cells.removeAll(u"-") > 0;
    cells.removeDuplicates();
    Name best;
    qsizetype fewest = std::numeric_limits<qsizetype>::max();
    const auto consider = [&](const auto& parts) {
        for (const Item& part : parts) {
            const QStringList names = literalsOf(design, {ValueType::Kind::OneOf, {part.name}});
            const auto isKnown = [&names](const QString& cell) {
                return names.contains(cell, Qt::CaseInsensitive);
            };
            if (part.id != table && names.size() < fewest && std::ranges::all_of(cells, isKnown)) {
                best = {part.name};
                fewest = names.size();
            }
        }
    };
    // In a column of a list's names, a blank would stand for the first of them.
    if (!hasBlanks)
        consider(design.lists);
    consider(design.sheets);
    consider(design.decks);
    return cells.isEmpty() ? Name() : best;
}

class RecordPaste {
public:
    RecordPaste(Design& design, ItemId table, QList<Variable>& columns, QList<Record>& records,
                const Sheet* sheet)
        : m_design(design), m_table(table), m_columns(columns), m_records(records), m_sheet(sheet)
    {}

    QStringList run(CellBlock cells, CellPosition at)
    {
        const bool hasHeader = startsWithHeader(cells, at);
        const QStringList header = hasHeader ? cells.takeFirst() : QStringList();
        m_fields = hasHeader ? fieldsUnder(header, cells) : fieldsFrom(at.column, cells);
        if (hasHeader && !m_records.isEmpty() && isUntouched(m_records.size() - 1))
            m_records.removeLast();
        for (qsizetype row = 0; row < m_records.size(); ++row)
            m_rowsByName.insert(m_records[row].name.toLower(), row);

        qsizetype row = std::min<qsizetype>(at.row, m_records.size());
        for (const QStringList& line : std::as_const(cells)) {
            if (importing::GridLine{line}.isBlank() && (hasHeader || row >= m_records.size()))
                continue;
            if (const std::optional<qsizetype> target =
                    isLinks() ? linkFor(line, hasHeader ? m_records.size() : row)
                              : recordFor(line, row, hasHeader))
                fill(m_records[*target], line);
            ++row;
        }
        if (!isLinks())
            separateNames();
        return m_remarks;
    }

private:
    using Kind = PastedField::Kind;

    bool isLinks() const { return m_sheet && m_sheet->kind == Sheet::Kind::Links; }
    QString usualName(qsizetype row) const { return numberedRecordName(row, !m_sheet); }

    /// A record that was added only to have somewhere to paste.
    bool isUntouched(qsizetype row) const
    {
        return m_records[row] == Record{.id = m_records[row].id, .name = usualName(row)};
    }

    QList<PastedField> presentFields() const
    {
        QList<PastedField> fields{{Kind::Name, {Tr::tr("Name"), "name"}}};
        if (isLinks())
            fields = {{Kind::First, {Tr::tr("From"), "first"}}, {Kind::Second, {Tr::tr("To"), "second"}}};
        if (!m_sheet)
            fields << PastedField{Kind::Copies, {Tr::tr("Copies"), "copies"}};
        for (qsizetype index = 0; index < m_columns.size(); ++index)
            fields << PastedField{
                Kind::Column, {displayName(m_columns[index]), m_columns[index].name}, index};
        return fields << PastedField{Kind::Note, {Tr::tr("Note"), "note", "notes"}};
    }

    PastedField fieldTitled(const QString& title) const
    {
        for (const PastedField& field : presentFields()) {
            if (indexOfTitle(field.titles, title) >= 0)
                return field;
        }
        return {};
    }

    bool startsWithHeader(const CellBlock& cells, CellPosition at) const
    {
        const QStringList& first = cells.first();
        // A lone line, or a value that fills a range, heads nothing.
        if (cells.count(first) == cells.size())
            return false;
        const auto known = std::ranges::count_if(
            first, [this](const QString& cell) { return fieldTitled(cell).kind != Kind::Nothing; });
        const Kind leading = fieldTitled(first.first()).kind;
        if (leading == Kind::Name || leading == Kind::First || 2 * known >= first.size())
            return true;
        // A table with no columns needs titles for them, which are neither numbers nor yes and no.
        const QStringList titles = first.mid(isLinks() ? 2 : 1);
        return m_columns.isEmpty() && at.column == 0 && !titles.isEmpty() &&
               std::ranges::none_of(titles, [](const QString& cell) {
                   return cell.isEmpty() || importing::wholeNumberIn(cell) || importing::yesOrNoIn(cell);
               });
    }

    PastedField newColumn(const QString& title, QStringList values)
    {
        if (title.isEmpty() && importing::GridLine{values}.isBlank())
            return {};
        const QString words = title.isEmpty() ? Tr::tr("Column %1").arg(m_columns.size() + 1) : title;
        // Every record has these already.
        const QList<Variable> builtIn{Variable{{.name = "name"}}, Variable{{.name = "first"}},
                                      Variable{{.name = "second"}}};
        ValueType type{importing::settleType(values), {}};
        if (const Name source = sourceOfNames(m_design, values, m_table);
            type.kind == ValueType::Kind::Text && !source.isEmpty()) {
            type = {ValueType::Kind::OneOf, source};
            m_remarks << Tr::tr("The column “%1” holds: %2.").arg(words, typeLabel(m_design, type));
        }
        m_columns << Variable{newItem(m_design, words, m_columns + builtIn), type};
        return {Kind::Column, {}, m_columns.size() - 1};
    }

    QList<PastedField> fieldsUnder(const QStringList& header, const CellBlock& cells)
    {
        QList<PastedField> fields;
        for (const QString& title : header)
            fields << fieldTitled(title);
        // "Unit" or "Card" heads the names as well as "Name" does.
        const QList<Kind> keys = isLinks() ? QList{Kind::First, Kind::Second} : QList{Kind::Name};
        for (qsizetype index = 0; index < std::min(keys.size(), fields.size()); ++index) {
            if (fields[index].kind == Kind::Nothing &&
                std::ranges::find(fields, keys[index], &PastedField::kind) == fields.end())
                fields[index].kind = keys[index];
        }
        for (qsizetype index = 0; index < fields.size(); ++index) {
            if (fields[index].kind == Kind::Nothing)
                fields[index] = newColumn(header[index], columnOfBlock(cells, index));
        }
        return fields;
    }

    QList<PastedField> fieldsFrom(int start, const CellBlock& cells)
    {
        const qsizetype width = cells.first().size();
        QList<PastedField> fields = presentFields().mid(start, width);
        // What is too wide for the table, or is the first of its data, becomes new columns, not notes.
        if (!fields.isEmpty() && fields.last().kind == Kind::Note && width > 1 &&
            (fields.size() < width || m_columns.isEmpty()))
            fields.removeLast();
        while (fields.size() < width)
            fields << newColumn({}, columnOfBlock(cells, fields.size()));
        return fields;
    }

    bool isPasted(Kind kind) const
    {
        return std::ranges::find(m_fields, kind, &PastedField::kind) != m_fields.end();
    }

    QString cellFor(Kind kind, const QStringList& line) const
    {
        return nameInCell(
            line.value(std::ranges::find(m_fields, kind, &PastedField::kind) - m_fields.begin()));
    }

    qsizetype recordFor(const QStringList& line, qsizetype row, bool byName)
    {
        const QString name = cellFor(Kind::Name, line);
        if (byName && !name.isEmpty()) {
            row = m_rowsByName.value(name.toLower(), m_records.size());
            // A second line of the same name is another record.
            m_rowsByName.remove(name.toLower());
        }
        if (row >= m_records.size()) {
            row = m_records.size();
            m_records << Record{.id = m_design.newId<ItemId>(), .name = usualName(row)};
        }
        if (!name.isEmpty() && name.compare(m_records[row].name, Qt::CaseInsensitive) != 0) {
            m_records[row].name = name;
            m_renamed << row;
        }
        return row;
    }

    std::optional<qsizetype> linkFor(const QStringList& line, qsizetype row)
    {
        const QString first = cellFor(Kind::First, line);
        const QString second = cellFor(Kind::Second, line);
        if (first.isEmpty() && second.isEmpty() && row < m_records.size())
            return row;
        if (isPasted(Kind::First) != isPasted(Kind::Second) && row < m_records.size()) {
            // A copy, since linking may move the records.
            const Record old = m_records[row];
            if (moveLink(row, first.isEmpty() ? old.first.text : first,
                         second.isEmpty() ? old.second.text : second))
                return row;
        } else if (const ItemId link = linkSpaces(m_design, m_sheet->id, first, second)) {
            return indexOfId(m_records, link);
        }
        m_remarks << Tr::tr("A link joins two different spaces, so “%1” was left out.")
                         .arg(line.join(u' ').simplified());
        return std::nullopt;
    }

    /// Gives a link other ends, and keeps its cells. Returns whether the two can be linked.
    bool moveLink(qsizetype row, const QString& first, const QString& second)
    {
        const qsizetype count = m_records.size();
        const ItemId link = linkSpaces(m_design, m_sheet->id, first, second);
        if (!link)
            return false;
        // That link is wanted only for its spaces, and for how they are spelled.
        Record ends = m_records[indexOfId(m_records, link)];
        m_records.resize(count);
        if (ends.first.text.compare(first, Qt::CaseInsensitive) != 0)
            std::swap(ends.first, ends.second);
        m_records[row].first = ends.first;
        m_records[row].second = ends.second;
        return true;
    }

    void fill(Record& record, const QStringList& line) const
    {
        for (qsizetype index = 0; index < m_fields.size(); ++index) {
            const PastedField& field = m_fields[index];
            if (field.kind == Kind::Copies) {
                record.copies = {line[index] == u"1" ? QString() : line[index]};
            } else if (field.kind == Kind::Note) {
                record.note = line[index];
            } else if (field.kind == Kind::Column) {
                const Variable& column = m_columns.at(field.column);
                setCell(record, column.name, importing::literalIn(m_design, column.type, line[index]));
            }
        }
    }

    /// The records that were there keep their names, since rules may use them.
    void separateNames()
    {
        UniqueNames names(u' ');
        for (const bool pasted : {false, true}) {
            for (qsizetype row = 0; row < m_records.size(); ++row) {
                if (m_renamed.contains(row) != pasted)
                    continue;
                const QString name = names.take(m_records[row].name);
                if (name != std::exchange(m_records[row].name, name))
                    m_remarks << Tr::tr("Each record needs a name of its own, so this one is called “%1”.")
                                     .arg(name);
            }
        }
    }

    Design& m_design;
    ItemId m_table;
    QList<Variable>& m_columns;
    QList<Record>& m_records;
    const Sheet* m_sheet; ///< Null for a deck.
    QList<PastedField> m_fields;
    QHash<QString, qsizetype> m_rowsByName;
    QSet<qsizetype> m_renamed;
    QStringList m_remarks;
};

/// Gives each record that a paste renamed its old name back, and returns the new ones. Names that only
/// moved to other rows stay, since their uses still find a record.
QList<std::pair<ItemId, QString>> takeNewNames(const QList<Record>& before, QList<Record>& after)
{
    const auto namesOf = [](const QList<Record>& records) {
        QSet<QString> names;
        for (const Record& record : records)
            names << record.name.toLower();
        return names;
    };
    const QSet<QString> oldNames = namesOf(before);
    const QSet<QString> newNames = namesOf(after);
    QList<std::pair<ItemId, QString>> taken;
    for (qsizetype row = 0; row < std::min(before.size(), after.size()); ++row) {
        Record& record = after[row];
        if (record.id == before[row].id && !oldNames.contains(record.name.toLower()) &&
            !newNames.contains(before[row].name.toLower()))
            taken.emplaceBack(record.id, std::exchange(record.name, before[row].name));
    }
    return taken;
}

QStringList pasteAndRename(Design& design, ItemId table, QList<Variable>& columns, QList<Record>& records,
                           const Sheet* sheet, CellBlock cells, CellPosition at)
{
    const QList<Record> before = records;
    QStringList remarks = RecordPaste(design, table, columns, records, sheet).run(std::move(cells), at);
    for (const auto& [record, name] : takeNewNames(before, records)) {
        if (const Result<Design> result = renamed(*compile(design), {.item = record}, name))
            design = *result;
        else
            remarks << result.error().message;
    }
    return remarks;
}

} // namespace

QStringList pasteRecords(Design& design, ItemId table, CellBlock cells, CellPosition at)
{
    if (Sheet* sheet = findById(design.sheets, table))
        return pasteAndRename(design, table, sheet->columns, sheet->records, sheet, std::move(cells), at);
    if (Deck* deck = findById(design.decks, table))
        return pasteAndRename(design, table, deck->columns, deck->cards, nullptr, std::move(cells), at);
    return {};
}

} // namespace clockmaker
