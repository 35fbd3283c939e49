#include "core/formats/export/contents.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/wording/repetition.h"
#include "core/wording/standing_rules.h"
#include "core/wording/step_describer.h"

#include <QRegularExpression>

namespace clockmaker::exporting {
namespace {

Cells cellsOfRecords(const QList<Variable>& columns, const QList<Record>& records, bool isDeck)
{
    QStringList header{Tr::tr("Name")};
    for (const Variable& column : columns)
        header << (isDeck && column.onBack ? Tr::tr("%1 (on the back)").arg(displayName(column))
                                           : displayName(column));
    if (isDeck)
        header << Tr::tr("Copies");
    Cells lines{header};
    for (const Record& record : records) {
        QStringList cells{record.name.isEmpty() ? record.first.text + " / " + record.second.text
                                                : record.name};
        for (const Variable& column : columns) {
            const auto cell = std::ranges::find(record.cells, Name{column.name}, &Cell::column);
            cells << (cell == record.cells.end() ? column.value : cell->value).text;
        }
        if (isDeck)
            cells << (record.copies.isEmpty() ? QString("1") : record.copies.text);
        lines << cells;
    }
    return lines;
}

bool mentionsDice(const QString& text, const QString& dice)
{
    return !dice.isEmpty() && text.contains(dice, Qt::CaseInsensitive) &&
           text.contains(
               QRegularExpression(R"((?<!\w))" + QRegularExpression::escape(dice) + R"((?![-+×\w]))",
                                  QRegularExpression::CaseInsensitiveOption));
}

} // namespace

Contents::Contents(const Design& whole, FlowId only) : design(whole)
{
    const Flow* chosen = findById(design.flows, only);
    QSet<FlowId> all;
    for (const Flow& flow : design.flows) {
        all << flow.id;
        if (chosen && chosen != &flow)
            continue;
        const StepDescriber describer(design, flow);
        flows << DescribedFlow{&flow};
        for (const Step& step : flow.steps) {
            StepDescription described = describer.describe(step);
            // In a file, a row that names no step plainly ends the trail.
            for (RowDescription& row : described.rows) {
                if (row.exit.onlyEnds() && !row.exit.endsPass && described.rule.body.isEmpty() &&
                    row.otherwise.isEmpty())
                    row.exit.end = false;
            }
            flows.last().steps << described;
            forEachJump(step, [this](const Jump& jump) { citedRows << jump.to.row; });
        }
    }
    citedRows.remove({});
    options = {.testComesFirst = true, .testedOutcomes = outcomesTested(design, all)};
}

QStringList Contents::pendingRules() const
{
    QList<const Flow*> all;
    for (const DescribedFlow& described : flows)
        all << described.flow;
    return clockmaker::pendingRules(Wording(design), all);
}

QList<Phrases> leadOf(const StepDescription& step, const PhraseOptions& options)
{
    RuleDescription rule = step.rule;
    if (rule.isImplied || (!rule.isOpposed && mentionsDice(step.text.words, rule.dice)))
        rule.instruction.clear();
    if (!rule.deckHandling.isEmpty())
        rule.details << rule.deckHandling;
    QList<Phrases> paragraphs = QList<Phrases>{openingPhrases(step, options)} + rulePhrases(rule);
    if (step.loop.each) {
        //: %1 is the step that begins a loop: "In the loop of 2: For each man."
        const QString place = Tr::tr("In the loop of %1: %2").arg(step.loop.label, step.loop.title);
        paragraphs.prepend({{StepPhrase::Role::Aside, asSentence(place)}});
    }
    paragraphs.removeIf([](const Phrases& phrases) { return plainText(phrases).isEmpty(); });
    return paragraphs;
}

StepDescription withoutRepeatedExits(StepDescription step)
{
    const TextDescription above = step.onlyRow() ? step.text : TextDescription();
    for (RowDescription& row : step.rows) {
        const QStringList cited = above.citedSteps + row.text.citedSteps;
        const QString said = above.words + u' ' + row.text.words;
        const auto isGiven = [&](const JumpDescription& jump) {
            return jump.condition.isEmpty() && cited.contains(jump.label) && sendsTo(said, jump.label);
        };
        if (cited.isEmpty() || !row.otherwise.isEmpty() || (row.exit.endsPass && row.exit.end) ||
            !step.rule.body.isEmpty() || !std::ranges::all_of(row.exit.allJumps(), isGiven))
            continue;
        QList<WaitDescription> waits;
        for (const WaitDescription& wait : std::as_const(row.exit.waits)) {
            if (!said.contains(wait.words, Qt::CaseInsensitive) &&
                !said.contains(wait.brief, Qt::CaseInsensitive))
                waits << WaitDescription{wait.words, wait.brief};
        }
        row.exit = {waits};
    }
    return step;
}

Cells cellsOfTable(const Contents& contents, const StepDescription& step, QString (*spell)(const Faces&))
{
    const QStringList& columns = step.rule.grid.columns;
    const bool isGrid = !columns.isEmpty();
    Cells lines{QStringList{step.rule.isOpposed ? step.rule.dice : step.badge} +
                (isGrid ? columns : QStringList{Tr::tr("Result")})};
    for (const RowDescription& row : step.rows) {
        QStringList cells;
        for (qsizetype column = 0; column < (isGrid ? columns.size() : 1); ++column) {
            const Faces written = row.writtenFaces.value(column);
            const QString shown = row.faces.value(column);
            cells << (spell && shown == facesLabel(written) ? spell(written) : shown);
        }
        // Where a jump leads to this row, its letter is how the reader finds it.
        const QString letter = contents.citedRows.contains(row.id) ? u'(' + row.letter + ") " : QString();
        cells.insert(isGrid ? 0 : 1, (letter + plainText(rowPhrases(row, contents.options))).trimmed());
        lines << cells;
    }
    return lines;
}

QList<std::pair<QString, Cells>> cellsOfSheets(const Contents& contents, QString (*spell)(const Faces&))
{
    if (!contents.includesSheets())
        return {};
    QList<std::pair<QString, Cells>> tables;
    for (const LookupTable& lookup : contents.design.lookups) {
        Cells lines = cellsOfLookup(contents.design, lookup, spell);
        if (!lookup.columns.isEmpty() && !lookup.columnTitle.isEmpty())
            lines[0][0] = (lookup.rowTitle + " / " + lookup.columnTitle).trimmed();
        tables.emplaceBack(displayName(lookup), lines);
    }
    for (const Sheet& sheet : contents.design.sheets) {
        Cells lines = cellsOfRecords(sheet.columns, sheet.records, false);
        for (qsizetype place = 0; sheet.ordered && place < lines.size(); ++place)
            lines[place].insert(1, place == 0 ? Tr::tr("Place", "on a track") : QString::number(place));
        tables.emplaceBack(displayName(sheet), lines);
    }
    for (const Deck& deck : contents.design.decks)
        tables.emplaceBack(displayName(deck), cellsOfRecords(deck.columns, deck.cards, true));
    return tables;
}

QString withCharacterCodes(const QString& words, const QRegularExpression& special, const QString& lead)
{
    QString coded;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : special.globalMatch(words)) {
        const qsizetype at = match.capturedStart();
        coded += words.mid(done, at - done) + lead + QString::number(words[at].unicode()) + u';';
        done = at + 1;
    }
    return coded + words.mid(done);
}

} // namespace clockmaker::exporting
