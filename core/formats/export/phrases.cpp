#include "core/formats/export/phrases.h"

#include "core/base/tr.h"
#include "core/expression/text_template.h"
#include "core/model/lookup.h"
#include "core/steps/roll.h"
#include "core/wording/titles.h"

namespace clockmaker::exporting {
namespace {

QList<QStringList> cellsOfRecords(const QList<Variable>& columns, const QList<Record>& records, bool isDeck)
{
    QStringList header{Tr::tr("Name")};
    for (const Variable& column : columns)
        header << displayName(column);
    if (isDeck)
        header << Tr::tr("Copies");
    QList<QStringList> lines{header};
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

} // namespace

Phrases::Phrases(const Design& design, const Flow& flow) : m_wording(design, &flow)
{
    for (const Step& step : flow.steps)
        m_steps.insert(step.id, &step);
}

QString Phrases::text(const Text& text) const
{
    static const QRegularExpression plainDice(R"(^\d*d\d+(?:[-+*]\d+){0,2}$)");
    QString words;
    for (const TextPiece& piece : splitText(text)) {
        if (piece.kind != TextPiece::Kind::Value)
            words += piece.text;
        else if (piece.text.contains(plainDice))
            words += QString(piece.text).replace(u'*', u'×');
        else
            words += u'(' + m_wording.expression({piece.text}) + u')';
    }
    return words;
}

QStringList Phrases::opening(const Step& step) const
{
    QStringList paragraphs{text(step.text)};
    for (const Effect& effect : step.effects)
        paragraphs << asSentence(m_wording.effect(effect));
    const auto* roll = std::get_if<RollRule>(&step.rule);
    const bool saysDice =
        roll && paragraphs.first().contains(roll->dice.text, Qt::CaseInsensitive) && roll->columns.isEmpty();
    if (!saysDice && step.kind() != StepKind::Choose && step.kind() != StepKind::Check)
        paragraphs << m_wording.rule(step);
    for (const Modifier& modifier : roll ? roll->modifiers : QList<Modifier>())
        paragraphs << asSentence(m_wording.modifier(modifier));
    paragraphs.removeAll(QString());
    return paragraphs;
}

QString Phrases::result(const Row& row) const
{
    QStringList sentences{row.text.isEmpty() ? row.label : text(row.text)};
    if (sentences.first().isEmpty() && !row.outcomes.isEmpty())
        sentences.first() = humanised(row.outcomes.join(", "));
    for (const Effect& effect : row.effects)
        sentences << asSentence(m_wording.effect(effect));
    return sentences.join(u' ').trimmed();
}

QList<Lead> Phrases::leads(const Step& step, const Row& row) const
{
    const Exit taken = effectiveExit(step, row);
    QList<Lead> leads;
    const auto add = [&](const QList<Jump>& jumps, const QString& wait) {
        for (const Jump& jump : jumps) {
            const Step* target = stepOf(jump.to);
            const Row* line = target ? findById(target->rows, jump.to.row) : nullptr;
            QStringList provisos{wait, m_wording.condition(jump.when)};
            provisos.removeAll(QString());
            leads << Lead{jump.to, target ? target->label + (line ? line->letter : QString()) : jump.to.lost,
                          provisos.join(", ")};
        }
    };
    for (const Wait& wait : taken.waits)
        add(wait.jumps.isEmpty() ? taken.jumps : wait.jumps,
            wait.event.isEmpty() ? m_wording.shortWait(wait)
                                 : Tr::tr("when %1").arg(m_wording.shortWait(wait)));
    if (taken.waits.isEmpty())
        add(taken.jumps, {});
    return leads;
}

QString Phrases::exit(const Step& step, const Row& row) const
{
    const QList<Lead> all = leads(step, row);
    const QString said = row.text.text + (step.kind() == StepKind::Say ? step.text.text : QString());
    if (std::ranges::all_of(all,
                            [&said](const Lead& lead) { return said.contains("{#" + lead.label + u'}'); }))
        return {};
    QStringList sentences;
    QStringList labels;
    for (qsizetype index = 0; index < all.size(); ++index) {
        labels << all[index].label;
        const QString& proviso = all[index].proviso;
        if (index + 1 < all.size() && all[index + 1].proviso == proviso)
            continue;
        const QString targets = listed(std::exchange(labels, {}));
        sentences << asSentence(proviso.isEmpty() ? Tr::tr("go to %1").arg(targets)
                                                  : Tr::tr("%1, go to %2").arg(proviso, targets));
    }
    return sentences.join(u' ');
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

QList<QStringList> cellsOfRoll(const Phrases& phrases, const Step& step, QString (*faces)(const Faces&))
{
    const auto& roll = std::get<RollRule>(step.rule);
    const bool isGrid = !roll.columns.isEmpty();
    QStringList header{diceLabel(roll.dice)};
    for (const Literal& column : roll.columns)
        header << column.text;
    if (!isGrid)
        header << Tr::tr("Result");
    QList<QStringList> lines{header};
    for (const Row& row : step.rows) {
        QStringList cells;
        for (qsizetype column = 0; column + 1 < header.size(); ++column)
            cells << faces(row.faces.value(column));
        cells.insert(isGrid ? 0 : 1, (phrases.result(row) + u' ' + phrases.exit(step, row)).trimmed());
        lines << cells;
    }
    return lines;
}

QList<std::pair<QString, QList<QStringList>>> cellsOfSheets(const Design& design)
{
    QList<std::pair<QString, QList<QStringList>>> tables;
    for (const Sheet& sheet : design.sheets)
        tables.emplaceBack(displayName(sheet), cellsOfRecords(sheet.columns, sheet.records, false));
    for (const Deck& deck : design.decks)
        tables.emplaceBack(displayName(deck), cellsOfRecords(deck.columns, deck.cards, true));
    return tables;
}

} // namespace clockmaker::exporting
