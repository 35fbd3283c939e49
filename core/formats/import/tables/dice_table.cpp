#include "core/base/short_text.h"
#include "core/base/tr.h"
#include "core/expression/text_template.h"
#include "core/formats/import/paragraphs/paragraph_reader.h"
#include "core/formats/import/tables/table_dice.h"
#include "core/formats/import/tables/table_shapes.h"
#include "core/formats/import/text/prose.h"
#include "core/model/naming.h"

namespace clockmaker::importing {
namespace {

QList<FaceRanges> facesIn(const QStringList& cells, bool zeroIsTen)
{
    QList<FaceRanges> rows;
    for (const QString& cell : cells)
        rows << readFaces(cell, zeroIsTen).value_or(FaceRanges());
    return rows;
}

/// In "9,0" the 0 is a D10's ten. In a table that begins at 0, it is zero.
bool zeroMeansTen(const QStringList& cells)
{
    const QList<FaceRanges> plain = facesIn(cells, false);
    return extentOf(plain) == std::pair<std::int64_t, std::int64_t>(0, 9) &&
           extentOf(plain.mid(0, 1)).first > 0;
}

QString titleWithoutDice(QString title)
{
    static const QRegularExpression dice =
        dicePattern(R"(^DICE[ :]+|[ ,]{0,3}(?:\(DICE\)|, (?:one |a )?DICE)$)");
    return title.remove(dice);
}

/// `subject` is what the header calls the results. The first step is the Roll.
void addTableFlow(const ImportedTable& table, const QString& subject, QList<DraftStep> steps, Draft& draft)
{
    static const QRegularExpression vague =
        anyCase(R"(^(?:results?|outcome|effect|text|description|entry)?$)");
    QString title = titleWithoutDice(table.title);
    if (title.isEmpty())
        title = subject.contains(vague) ? draft.sourceTitle() : subject;
    steps.first().step.title = subject.isEmpty() ? title : subject;
    draft.addFlow({.title = title, .note = table.note, .steps = steps, .isTable = true});
}

/// All the results of a row, each under its heading when there are several.
QString wordsOfRow(const ImportedTable& table, const GridLine& row)
{
    static const QRegularExpression description(R"( ?###+ ?)");
    QStringList parts;
    for (qsizetype column = 1; column < table.width(); ++column) {
        const QString& heading = table.header[column];
        if (!row.cells[column].isEmpty())
            parts << (table.width() > 2 && !heading.isEmpty() ? heading + ": " : QString()) +
                         row.cells[column];
    }
    return parts.join(u'\n').replace(description, "\n");
}

/// A row with no faces continues the one above.
ImportedTable withContinuationsJoined(ImportedTable table)
{
    QList<GridLine> rows;
    for (const GridLine& row : std::as_const(table.rows)) {
        if (rows.isEmpty() || !row.cells.first().isEmpty()) {
            rows << row;
            continue;
        }
        for (qsizetype column = 1; column < table.width(); ++column) {
            QString& cell = rows.last().cells[column];
            if (!cell.endsWith(row.cells[column]))
                cell += (cell.isEmpty() ? "" : "\n") + row.cells[column];
        }
    }
    table.rows = rows;
    return table;
}

/// In "AE", "DR" and "D2", the D is a defender, and no die.
bool holdsResultCodes(const ImportedTable& table)
{
    static const QRegularExpression code(R"(^(?:[AD][ER1]|A\d|EX|NE)$)");
    return std::ranges::any_of(table.rows,
                               [](const GridLine& row) { return row.cells.indexOf(code, 1) > 0; });
}

bool isResultCode(const QString& cell)
{
    static const QRegularExpression code(R"(^[-A-Z\d/() ]{1,6}$)");
    return cell.contains(code);
}

/// The first result that is more than a figure.
QString captionOfRow(const GridLine& row)
{
    const QStringList results = row.cells.mid(1);
    const auto words = std::ranges::find_if(results, [](const QString& cell) {
        return !cell.isEmpty() && !readFaces(cell) && !cell.endsWith(u'%');
    });
    return captionOf(
        (words == results.end() ? results.value(0) : *words).section("###", 0, 0).section(u'\n', 0, 0));
}

/// Text that spans the last row of a table is a note on it.
ImportedTable withFootInNote(ImportedTable table)
{
    QStringList foot;
    while (table.rows.size() > 2 && !readFaces(table.rows.last().cells.first()) &&
           GridLine{table.rows.last().cells.mid(1)}.isBlank())
        foot.prepend(table.rows.takeLast().cells.first());
    table.note = (table.note + u'\n' + foot.join(u'\n')).trimmed();
    return table;
}

/// Two columns that list all 36 throws of two D6 are one of D66.
ImportedTable withTwoDiceJoined(const ImportedTable& table)
{
    constexpr qsizetype sides = 6;
    if (table.width() < 3 || table.rows.size() != sides * sides || !headsRolls(table.header[1]))
        return table;
    ImportedTable joined = table;
    joined.header.replace(1, "d66");
    joined.header.removeFirst();
    for (qsizetype index = 0; index < joined.rows.size(); ++index) {
        QStringList& cells = joined.rows[index].cells;
        const QString tens = QString::number((index / sides) + 1);
        const QString first = cells.takeFirst();
        if ((!first.isEmpty() && first != tens) || cells.first() != QString::number((index % sides) + 1))
            return table;
        cells.first().prepend(tens);
    }
    return joined;
}

/// Where the second column is for a second die, the lines that share the first roll become one row, which
/// describes the second roll in its text.
ImportedTable withSecondRollInWords(const ImportedTable& table)
{
    const QList<Dice> second = diceNamedIn(table.header.value(1));
    if (table.width() < 3 || second.isEmpty() || !headsRolls(table.header[1]) ||
        std::ranges::any_of(facesIn(table.column(1), false), &FaceRanges::isEmpty))
        return table;
    ImportedTable results = table;
    results.header.removeFirst();
    ImportedTable folded{
        table.title, table.note, table.line, {table.header.first(), results.header.mid(1).join(", ")}};
    for (const GridLine& row : table.rows) {
        const QString& key = row.cells.first();
        if (folded.rows.isEmpty() || (!key.isEmpty() && key != folded.rows.last().cells.first()))
            folded.rows << GridLine{{key, "Roll " + diceLabel({second.first().text}) + u':'}, row.line};
        folded.rows.last().cells.last() +=
            u'\n' + row.cells[1] + ": " + wordsOfRow(results, {row.cells.mid(1)});
    }
    return folded.rows.size() < table.rows.size() ? folded : table;
}

/// The Roll, and then the steps that follow from its rows.
QList<DraftStep> stepsOfRoll(const ImportedTable& table, const QString& label, const RollRule& roll,
                             const QList<FaceRanges>& faces, Draft& draft)
{
    Step step{.label = label, .rule = roll, .exit = {.end = true}};
    ParagraphContext context{.draft = draft, .labels = {label}};
    QList<DraftStep> followers;
    const bool hasCodes = holdsResultCodes(table);
    for (qsizetype index = 0; index < table.rows.size() && !draft.reasonToStop(); ++index) {
        const GridLine& source = table.rows[index];
        QString words = wordsOfRow(table, source);
        if (const QString& key = source.cells.first(); faces[index].isEmpty() && !key.isEmpty()) {
            draft.remark(Remark::Kind::Kept, source.line,
                         Tr::tr("“%1” is not a roll, so its row has no faces.").arg(shortened(key)), key);
            words = key + ": " + words;
        }
        words += footnoteSignOf(source.cells.first());
        Row row{.faces = {facesFrom(faces[index])}};
        followers << ParagraphReader(words, source.line, context).asRow(row, label);
        if (hasCodes && std::ranges::all_of(source.cells.mid(1), isResultCode))
            row.text = literalText(words);
        // The heading of a cell that became a step of its own.
        if (const QString heading = u'\n' + table.header.last() + u':'; row.text.text.endsWith(heading))
            row.text.text.chop(heading.size());
        if (const QString caption = captionOfRow(source);
            !caption.isEmpty() && (table.width() > 2 || row.exit.jumps.isEmpty()))
            row.label = caption;
        step.rows << row;
    }
    return QList<DraftStep>{{step, table.line}} + followers;
}

void addRoll(const ImportedTable& table, const RollRule& roll, const QList<FaceRanges>& faces, Draft& draft)
{
    QStringList subjects = table.header.mid(1);
    subjects.removeAll(QString());
    addTableFlow(table, shortened(subjects.join(", "), 80), stepsOfRoll(table, "1", roll, faces, draft),
                 draft);
}

/// As on a table of combat results: the player picks the odds, and then rolls.
void addRollsByColumn(const ImportedTable& table, const RollRule& roll, const QList<FaceRanges>& faces,
                      Draft& draft)
{
    Step choice{.label = "1", .text = {Tr::tr("Which column applies?")}, .rule = ChooseRule{}};
    QList<DraftStep> rolls;
    for (qsizetype column = 1; column < table.width(); ++column) {
        const QString label = QString::number(column + 1);
        const QString heading = table.header[column].isEmpty() ? Tr::tr("Column %1").arg(column)
                                                               : table.header[column].simplified();
        QList<DraftStep> steps = stepsOfRoll(table.withColumns({0, column}), label, roll, faces, draft);
        steps.first().step.title = heading;
        rolls << steps;
        choice.rows << Row{.label = heading, .exit = exitTo(label)};
    }
    rolls.prepend({choice, table.line});
    draft.addFlow(
        {.title = titleWithoutDice(table.title), .note = table.note, .steps = rolls, .isTable = true});
}

/// Gives the rule a column for each of the table's but the first, and a question that picks one.
void askForColumn(RollRule& rule, const ImportedTable& table, const QString& subject, Draft& draft)
{
    NameList cases{draft.newItem(Tr::tr("%1 cases").arg(subject.isEmpty() ? table.name() : subject))};
    for (qsizetype column = 1; column < table.width(); ++column) {
        const QString name = table.header[column].simplified();
        cases.names << uniqueName(name.isEmpty() ? Tr::tr("Column %1").arg(column) : name, cases.names, u' ');
        rule.columns << Literal{cases.names.last()};
    }
    Question which{draft.newItem(Tr::tr("Which case")), {Tr::tr("Which of these applies?")}};
    which.title = Tr::tr("the case that applies");
    which.type = {ValueType::Kind::OneOf, {cases.name}};
    rule.column = {which.name};
    draft.design().lists << cases;
    draft.design().questions << which;
}

/// The same as one grid, with a row for each result and its faces under each column.
void addResultsGrid(const ImportedTable& table, RollRule roll, const QList<FaceRanges>& faces, Draft& draft)
{
    askForColumn(roll, table, {}, draft);
    QStringList results;
    QHash<QString, QList<FaceRanges>> facesOfResult;
    for (qsizetype column = 1; column < table.width(); ++column) {
        for (qsizetype index = 0; index < table.rows.size(); ++index) {
            const QString& result = table.rows[index].cells[column];
            if (!facesOfResult.contains(result)) {
                results << result;
                facesOfResult[result].resize(table.width() - 1);
            }
            appendFaces(facesOfResult[result][column - 1], faces[index]);
        }
    }
    Step step{.label = "1", .rule = roll, .exit = {.end = true}};
    for (const QString& result : std::as_const(results)) {
        Row row{.label = result.isEmpty() ? Tr::tr("No result") : shortened(result),
                .text = isResultCode(result) ? literalText(result) : liveText(result)};
        for (const FaceRanges& inColumn : facesOfResult.value(result))
            row.faces << facesFrom(inColumn);
        step.rows << row;
    }
    addTableFlow(table, {}, {{step, table.line}}, draft);
}

/// Whether a few results recur throughout, as on a table of combat results, and every row has faces.
bool makesGrid(const ImportedTable& table, const QList<FaceRanges>& faces)
{
    constexpr qsizetype mostResults = 40;
    QSet<QString> results;
    for (const GridLine& row : table.rows)
        results.unite({row.cells.begin() + 1, row.cells.end()});
    return results.size() <= std::min(mostResults, table.rows.size() * (table.width() - 1) / 2) &&
           std::ranges::none_of(faces, &FaceRanges::isEmpty) &&
           std::ranges::all_of(results,
                               [](const QString& cell) { return findRollLists(scannable(cell)).isEmpty(); });
}

/// Several columns are parts of one result, cases to pick from, or tables that share their dice.
QString guessUseOfColumns(const ImportedTable& table, const QList<FaceRanges>& faces, Draft& draft)
{
    static const QRegularExpression odds(
        R"(^(?:\d+(?:\.\d)? ?(?:[-:]|to) ?\d+(?:\.\d)?|[-+]\d+|0)(?:\+| or \w+)?$)");
    const auto headsOdds = [](const QString& heading) { return scannable(heading).contains(odds); };
    const bool namesOdds = std::ranges::count_if(table.header.mid(1), headsOdds) * 2 >= table.width() &&
                           headsOdds(table.header.value(1));
    const QString ambiguity = Tr::tr("“%1” has several columns of results.").arg(table.name());
    QList<Interpretation> interpretations{{"together", Tr::tr("One roll gives them all")},
                                          {"apart", Tr::tr("Each is a table of its own")},
                                          {"pick", Tr::tr("The player picks a column")}};
    if (makesGrid(table, faces))
        interpretations << Interpretation{"grid", Tr::tr("The player picks a column of one grid")};
    return draft.guess({table.line, {}, "columns", ambiguity}, interpretations,
                       (namesOdds ? interpretations.last() : interpretations.first()).value);
}

void addRolls(const ImportedTable& table, const RollRule& roll, const QList<FaceRanges>& faces, Draft& draft)
{
    const QString use = table.width() > 2 ? guessUseOfColumns(table, faces, draft) : "together";
    if (use == u"together") {
        addRoll(table, roll, faces, draft);
    } else if (use == u"grid") {
        addResultsGrid(table, roll, faces, draft);
    } else if (use == u"pick") {
        addRollsByColumn(table, roll, faces, draft);
    } else {
        for (qsizetype column = 1; column < table.width(); ++column) {
            ImportedTable part = table.withColumns({0, column});
            if (!part.title.isEmpty())
                part.title = titleWithoutDice(part.title) + ": " + part.header[1];
            addRoll(part, roll, faces, draft);
        }
    }
}

ImportedTable withBlankKeys(ImportedTable table)
{
    table.header.prepend({});
    for (GridLine& row : table.rows)
        row.cells.prepend({});
    return table;
}

} // namespace

void addKeyedTable(const ImportedTable& table, Draft& draft)
{
    const ImportedTable joined =
        withContinuationsJoined(withSecondRollInWords(withTwoDiceJoined(withFootInNote(table))));
    const QStringList keys = joined.column(0);
    const QList<FaceRanges> faces = facesIn(keys, zeroMeansTen(keys));
    addRolls(joined, rollFor(joined, faces, draft), faces, draft);
}

void addWeightedTable(ImportedTable table, const Weights& weights, Draft& draft)
{
    QList<FaceRanges> faces;
    std::int64_t total = 0;
    for (const std::int64_t weight : weights.ofRows) {
        faces << (weight > 0 ? FaceRanges{{total + 1, total + weight}} : FaceRanges());
        total += weight;
    }
    if (total != weights.whole)
        draft.remark(Remark::Kind::Fault, table.line,
                     Tr::tr("The percentages of “%1” add up to %L2, and not to 100.")
                         .arg(table.name())
                         .arg(100.0 * static_cast<double>(total) / static_cast<double>(weights.whole)));
    addRolls(withBlankKeys(std::move(table)), {.dice = {dieWithSides(std::max(total, weights.whole))}}, faces,
             draft);
}

void addUnnumberedTable(ImportedTable table, Draft& draft)
{
    const std::int64_t count = table.rows.size();
    const QList<Dice> named =
        diceNamedIn(table.title) + diceNamedIn(table.header.first()) + diceNamedIn(table.note.right(100));
    const Dice first = named.value(0);
    Expression dice{first.text};
    if (named.isEmpty() || first.rollCount() != count)
        dice = draft.guessDice({table.line,
                                {},
                                "dice",
                                Tr::tr("The rows of “%1” have no numbers. There are %2.")
                                    .arg(table.name(), QString::number(count))},
                               named.isEmpty() ? QStringList{dieWithSides(count)}
                                               : QStringList{first.text, dieWithSides(count)});
    QList<FaceRanges> faces;
    std::int64_t roll = diceNamedIn(dice.text).value(0).least;
    for (std::int64_t row = 0; row < count; ++row) {
        faces << FaceRanges{{roll, roll}};
        roll += dice.text == u"d66" && roll % 10 == 6 ? 5 : 1;
    }
    table.header.first() = titleWithoutDice(table.header.first());
    addRolls(withBlankKeys(std::move(table)), {.dice = dice}, faces, draft);
}

void addFacesGrid(const ImportedTable& table, Draft& draft)
{
    QStringList cells;
    for (qsizetype column = 1; column < table.width(); ++column)
        cells << table.column(column);
    const bool zeroIsTen =
        extentOf(facesIn(cells, false)) == std::pair<std::int64_t, std::int64_t>(0, 9) &&
        std::ranges::none_of(cells, [](const QString& cell) { return scannable(cell).startsWith("0-"); });
    RollRule rule = rollFor(table, facesIn(cells, zeroIsTen), draft);

    const QString subject = titleWithoutDice(table.header.first());
    askForColumn(rule, table, subject, draft);

    Step step{.label = "1", .rule = rule, .exit = {.end = true}};
    for (const GridLine& source : table.rows) {
        Row row{.label = captionOf(source.cells.first()), .text = liveText(source.cells.first())};
        for (const FaceRanges& faces : facesIn(source.cells.mid(1), zeroIsTen))
            row.faces << facesFrom(faces);
        step.rows << row;
    }
    addTableFlow(table, headsRolls(subject) ? QString() : subject, {{step, table.line}}, draft);
}

} // namespace clockmaker::importing
