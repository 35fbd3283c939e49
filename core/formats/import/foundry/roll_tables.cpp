#include "core/formats/import/foundry/roll_tables.h"

#include "core/base/tr.h"
#include "core/dice/term.h"
#include "core/edits/card_rows.h"
#include "core/expression/text_template.h"
#include "core/formats/import/text/dice_words.h"
#include "core/formats/import/text/html_text.h"
#include "core/formats/import/text/prose.h"
#include "core/model/naming.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace clockmaker::importing {
namespace {

constexpr QLatin1String lineKey("line in the source");

struct TableResult {
    Row row;
    FaceRanges faces;
    std::int64_t weight = 1;
    std::optional<TableCall> call;
    int line = 0;
};

/// Foundry's text: `[[/r 2d6]]` is rolled, and `@UUID[…]{Slow}` is its label.
struct EnrichedText {
    Text text;
    QString plain;
    std::optional<TableCall> call; ///< The first table that it links to.
};

/// Foundry's `x` adds a die of its own, as `!` does here: `2d6x>=5`. A formula that cannot be rolled even
/// then stays as it was written.
QString inOwnNotation(const QString& formula)
{
    static const QRegularExpression exploding = anyCase(R"((?<=\d)x=?(?!o))");
    const QString own = formula.trimmed().replace(exploding, QStringLiteral("!"));
    return isDiceExpression(own) ? own : formula.trimmed();
}

EnrichedText readEnriched(const QString& html)
{
    static const QRegularExpression enricher(
        R"((?:\[\[(?:/(?:r|\w{0,7}roll|[bgps]m?r) |/)?(?<roll>[^\[\]]{1,200})\]\]|(?:@\w{1,20}|&Reference)\[(?<address>[^\[\]]{1,300})\])(?:\{(?<label>[^{}]{0,300})\})?)");
    static const QRegularExpression beforeDie = anyCase(R"(\brolls? (?:an? )?$)");
    const QString words = wordsOfHtml(html);
    EnrichedText read;
    qsizetype done = 0;
    const auto addWords = [&read](const QString& more) {
        read.text.text += liveText(more).text;
        read.plain += more;
    };
    for (const QRegularExpressionMatch& match : enricher.globalMatch(words)) {
        addWords(words.mid(done, match.capturedStart() - done));
        done = match.capturedEnd();
        const QString flavour = match.captured(u"roll").section(u'#', 1).trimmed();
        const QString label = match.hasCaptured(u"label") ? match.captured(u"label") : flavour;
        const QString address = match.captured(u"address");
        const QString roll = inOwnNotation(match.captured(u"roll").section(u'#', 0, 0));
        if (isDiceExpression(roll)) {
            // "Roll a 5" would make no sense.
            read.text.text +=
                read.plain.right(10).contains(beforeDie) ? roll + " ({" + roll + "})" : u'{' + roll + u'}';
            read.plain += roll;
            if (!label.isEmpty() && label != roll)
                read.text.text += literalText(" (" + label + u')').text;
            continue;
        }
        addWords(label.isEmpty() ? roll + address.section(u'.', -1) : label);
        const QStringView link =
            match.capturedView().left(match.capturedEnd(u"address") - match.capturedStart());
        if (!read.call && link.contains(u"RollTable"))
            read.call = TableCall{address.section(u'.', -1), label.isEmpty() ? address : label};
    }
    addWords(words.mid(done));
    return read;
}

std::optional<std::int64_t> wholeNumberOf(const QJsonValue& value)
{
    bool isNumber = value.isDouble();
    const double number = isNumber ? value.toDouble() : value.toString().toDouble(&isNumber);
    return isNumber && std::abs(number) <= 1e9 ? std::optional<std::int64_t>(qRound64(number)) : std::nullopt;
}

/// Each version has its own fields, and one file may mix them.
TableResult resultFrom(const QJsonObject& json)
{
    const QString name =
        json["name"].toString().isEmpty() ? json["text"].toString() : json["name"].toString();
    QStringList parts{name, json["description"].toString()};
    parts.removeAll(QString());
    parts.removeDuplicates();
    TableResult result{.line = json[lineKey].toInt()};
    for (const QString& part : std::as_const(parts)) {
        const EnrichedText read = readEnriched(part);
        result.row.text.text += (result.row.text.isEmpty() ? "" : "\n") + read.text.text;
        if (result.row.label.isEmpty())
            result.row.label = captionOf(read.plain);
        if (!result.call)
            result.call = read.call;
    }
    const std::optional<std::int64_t> low = wholeNumberOf(json["range"][0]);
    const std::optional<std::int64_t> high = wholeNumberOf(json["range"][1]);
    if (low && high && *low <= *high)
        result.faces = {{low, high}};
    result.weight = std::max<std::int64_t>(0, wholeNumberOf(json["weight"]).value_or(1));

    const QString uuid = json["documentUuid"].toString();
    const QString collection = json["collection"].toString() + json["documentCollection"].toString();
    const QString id = json["resultId"].toString() + json["documentId"].toString() + uuid.section(u'.', -1);
    if (uuid.contains("RollTable.") || collection.contains("table", Qt::CaseInsensitive))
        result.call = TableCall{.id = id, .title = name.trimmed()};
    return result;
}

Expression diceOfTable(const QJsonObject& json, const QString& title, QList<TableResult>& results,
                       Draft& draft)
{
    const bool hasRanges =
        std::ranges::any_of(results, [](const TableResult& result) { return !result.faces.isEmpty(); });
    std::int64_t total = 0;
    QList<FaceRanges> faces;
    for (TableResult& result : results) {
        if (!hasRanges && result.weight > 0)
            result.faces = {{total + 1, total + result.weight}};
        total += result.weight;
        faces << result.faces;
    }
    const QString formula = inOwnNotation(json["formula"].toString());
    if (formula.isEmpty())
        return draft.guessDice(
            {0, title, "dice", Tr::tr("“%1” has no formula, so its weights give the die.").arg(title)},
            QStringList{u'1' + dieWithSides(std::clamp<std::int64_t>(total, 1, dice::maxSides))} +
                inferDice(faces));
    // Foundry's d66 has 66 sides.
    if (formula.endsWith("d66") && formula.size() <= 4 && extentOf(faces).first < 11)
        return {dieWithSides(66)};
    if (isDiceExpression(formula))
        return {formula};
    QStringList likely;
    for (const Dice& dice : diceNamedIn(formula))
        likely << dice.text;
    return draft.guessDice(
        {0, formula, "dice", Tr::tr("The formula “%1” of “%2” cannot be rolled here.").arg(formula, title)},
        likely + inferDice(faces));
}

/// Foundry gives each result once, so each is one card.
void makeDraw(Step& step, Draft& draft)
{
    Deck deck{draft.newItem(Tr::tr("%1 deck").arg(step.title))};
    QSet<QString> names;
    for (qsizetype index = 0; index < step.rows.size(); ++index) {
        Row& row = step.rows[index];
        QString name = QString(row.label).remove(u'"').simplified();
        while (name.isEmpty() || names.contains(name))
            name = (name + u' ' + letterAt(index)).trimmed();
        names << name;
        deck.cards << Record{.id = draft.design().newId<ItemId>(), .name = name};
        row.faces.clear();
        if (index + 1 < step.rows.size())
            row.when = cardTest({}, name);
    }
    step.rule = DrawRule{.deck = {deck.name}};
    draft.design().decks << deck;
}

/// Tables that are written by hand for an importer may call them entries.
QJsonValue resultsOf(const QJsonValue& table)
{
    return table["results"].isArray() || !table["formula"].isString() ? table["results"] : table["entries"];
}

Failure addRollTable(const QJsonObject& json, Draft& draft)
{
    const int line = json[lineKey].toInt();
    // The keys of its guesses then stay the same however the JSON is laid out.
    draft.beginPart(line);
    const QJsonArray listed = resultsOf(json).toArray();
    if (listed.size() > maxRows)
        return draft.tooManyRows(line);
    const QString name = json["name"].toString().simplified();
    const QString title = name.isEmpty() ? draft.sourceTitle() : name;
    QList<TableResult> results;
    for (const auto& each : listed)
        results << resultFrom(each.isObject()
                                  ? each.toObject()
                                  : QJsonObject{{"text", each.toVariant().toString()}, {lineKey, line}});
    const bool isDeck =
        !json["replacement"].toBool(true) && !results.isEmpty() &&
        draft.either({0, title, "deck", Tr::tr("“%1” gives each result only once.").arg(title)},
                     {"deck", Tr::tr("A deck, with one card for each")}, {"table", Tr::tr("A dice table")});

    Step step{.label = "1", .title = title, .exit = {.end = true}};
    if (!isDeck)
        step.rule = RollRule{.dice = diceOfTable(json, title, results, draft)};
    std::ranges::stable_sort(results, {}, [](const TableResult& result) {
        return result.faces.isEmpty() ? 0 : result.faces.first().low.value_or(0);
    });
    QList<TableCall> calls;
    for (const TableResult& result : std::as_const(results)) {
        if (result.call)
            calls << TableCall{result.call->id, result.call->title, result.line, step.rows.size()};
        step.rows.emplace_back(result.row).faces = {facesFrom(result.faces)};
        if (result.faces.isEmpty() && !isDeck)
            draft.remark(Remark::Kind::Kept, result.line,
                         Tr::tr("“%1” has no range, so its row has no faces.").arg(result.row.label));
    }
    if (isDeck)
        makeDraw(step, draft);

    draft.addFlow({.title = title,
                   .note = readEnriched(json["description"].toString()).plain,
                   .steps = {{step, line}},
                   .isTable = true,
                   .id = json["_id"].toString(),
                   .calls = calls});
    return draft.reasonToStop();
}

void collectTables(const QJsonValue& json, int depth, QList<QJsonObject>& tables)
{
    if (resultsOf(json).isArray() && (json["name"].isString() || json["formula"].isString())) {
        tables << json.toObject();
    } else if (depth < 4) {
        for (const auto& inner : json.toArray())
            collectTables(inner, depth + 1, tables);
        for (const auto& inner : json.toObject())
            collectTables(inner, depth + 1, tables);
    }
}

/// The parser keeps no positions, so each object gets its line as an extra member. The JSON must be valid.
QByteArray withLinesNoted(const QByteArray& json)
{
    QByteArray noted;
    int line = 1;
    bool inString = false;
    bool isEscaped = false;
    bool beginsObject = false;
    for (const char byte : json) {
        if (beginsObject && byte == '"')
            noted += '"' + QByteArray(lineKey.data()) + R"(":)" + QByteArray::number(line) + ',';
        noted += byte;
        line += int{byte == '\n'};
        inString = inString != (byte == '"' && !isEscaped);
        isEscaped = byte == '\\' && !isEscaped;
        beginsObject = !inString && (byte == '{' || (beginsObject && byte <= ' '));
    }
    return noted;
}

} // namespace

bool isJson(const QString& text)
{
    static const QRegularExpression start(R"(\A\s*+(?:(?://|#|/\*)[^\n]*+\s*+){0,5}(?:\[\s*+)?\{\s*+["}])");
    return text.contains(start);
}

Failure readRollTables(const QString& text, Draft& draft)
{
    // A compendium has a table on each line, with no commas between them.
    static const QRegularExpression seam(R"(\}(?= *+\n\s*+\{))");
    QByteArray bytes = text.toUtf8();
    QJsonParseError fault{};
    if (QJsonDocument::fromJson(bytes, &fault).isNull() && fault.error == QJsonParseError::GarbageAtEnd)
        bytes = '[' + QString(text).replace(seam, "},").toUtf8() + ']';
    if (fault.error != QJsonParseError::NoError && QJsonDocument::fromJson(bytes, &fault).isNull())
        return draft.error(static_cast<int>(bytes.left(fault.offset).count('\n')) + 1,
                           Tr::tr("This is not valid JSON: %1.").arg(fault.errorString()));

    const QJsonDocument document = QJsonDocument::fromJson(withLinesNoted(bytes));
    QList<QJsonObject> tables;
    collectTables(document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object()), 0,
                  tables);
    if (tables.isEmpty())
        return draft.error(
            0, Tr::tr("This JSON holds no Foundry roll table: nothing in it has a name and results."));
    for (const QJsonObject& table : std::as_const(tables)) {
        // The Compendium Folders module stores each folder as an empty table of this name.
        if (table["name"] == "#[CF_tempEntity]" && resultsOf(table).toArray().isEmpty()) {
            draft.remark(Remark::Kind::Dropped, table[lineKey].toInt(),
                         Tr::tr("A folder of the compendium was left out."));
        } else if (const Failure failure = addRollTable(table, draft)) {
            return failure;
        }
    }
    return {};
}

} // namespace clockmaker::importing
