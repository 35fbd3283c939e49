#include "core/render/print/cards/card_text.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/render/print/prose/brief_prose.h"

#include <QRegularExpression>

namespace clockmaker::print {
namespace {

/// The row of a step that takes this card when it is drawn, if the card alone settles which.
const Row* rowFor(const PrintedStep& draw, const Record& card, const Deck& deck)
{
    bool othersAreNamed = draw.rows.size() > 1;
    for (const RowDescription& row : draw.rows) {
        const bool takesRest = !row.isConditional && !row.isFallback;
        if ((!row.card.isEmpty() && row.card == card.name) ||
            (takesRest && (othersAreNamed || row.label == card.name)))
            return findById(draw.source.rows, row.id);
        othersAreNamed = othersAreNamed && (row.isFallback || findByName(deck.cards, row.card));
    }
    return nullptr;
}

/// The one row of a table that a row does nothing but jump to. Its step is null otherwise.
Target rowPassedTo(const Step& step, const Row& row)
{
    const Exit exit = effectiveExit(step, row);
    const bool onlyJumps = row.text.isEmpty() && row.effects.isEmpty() && !row.paper->result &&
                           exit.waits.isEmpty() && exit.jumps.size() == 1 &&
                           exit.jumps.first().when.isEmpty();
    return onlyJumps && exit.jumps.first().to.row ? exit.jumps.first().to : Target{};
}

/// Without the card's name, where the words open with that as a heading: "Red: a Riff" becomes "A Riff".
TextRuns withoutName(TextRuns runs, const QString& name)
{
    if (runs.isEmpty())
        return runs;
    QString& first = runs.first().text;
    if (first.trimmed() == name && runs.size() > 1)
        return runs; // It is the subject of a sentence.
    first.remove(QRegularExpression(u'^' + QRegularExpression::escape(name) + R"(\s*([.:]\s*|$))"));
    if (first.isEmpty())
        runs.removeFirst();
    else
        first = capitalised(first);
    return runs;
}

} // namespace

CardWriter::CardWriter(const PrintedDesign& printedDesign, const Deck& deck)
    : m_printedDesign(printedDesign), m_deck(deck)
{
    for (const Flow& flow : printedDesign.design().flows) {
        for (const Step& step : flow.steps) {
            if (const auto* draw = std::get_if<DrawRule>(&step.rule); draw && draw->deck.text == deck.name)
                m_draws << &printedDesign.description(flow, step);
        }
    }
}

CardText CardWriter::textOf(const Record& card) const
{
    CardText text{.deck = paperTitle(m_printedDesign, m_deck),
                  .name = card.name,
                  .face = columnsOn(card, false),
                  .back = columnsOn(card, true),
                  .picture = pictureNamed(card.picture),
                  .backPicture = pictureNamed(m_deck.backPicture)};
    text.face << TextRuns{{card.note}};
    for (const PrintedStep* draw : m_draws)
        text.face += ruleOn(card, *draw);
    return text;
}

bool CardWriter::hasOwnBacks() const
{
    return !pictureNamed(m_deck.backPicture).isEmpty() ||
           std::ranges::any_of(m_deck.columns, [](const Variable& column) {
               return column.onBack && !column.paper->isLeftOut;
           });
}

QByteArray CardWriter::pictureNamed(const Name& name) const
{
    const Picture* picture =
        name.isEmpty() ? nullptr : findByName(m_printedDesign.design().pictures, name.text);
    return picture ? picture->data : QByteArray();
}

QList<TextRuns> CardWriter::columnsOn(const Record& card, bool onBack) const
{
    QList<TextRuns> paragraphs;
    for (const Variable& column : m_deck.columns) {
        const auto cell = std::ranges::find(card.cells, Name{column.name}, &Cell::column);
        const QString value = (cell == card.cells.end() ? column.value : cell->value).text;
        const bool isYesNo = column.type.kind == ValueType::Kind::YesNo;
        if (value.isEmpty() || column.onBack != onBack || column.paper->isLeftOut ||
            (isYesNo && value == "no"))
            continue;
        const QString title = paperTitle(m_printedDesign, column);
        if (isYesNo && value == "yes")
            paragraphs << TextRuns{strong(title)};
        else if (title.isEmpty())
            paragraphs << TextRuns{strong(value)};
        else
            paragraphs << TextRuns{quiet(Tr::tr("%1:").arg(title)), strong(value)};
    }
    return paragraphs;
}

QList<TextRuns> CardWriter::ruleOn(const Record& card, const PrintedStep& draw) const
{
    const Step* step = &draw.source;
    const Row* row = rowFor(draw, card, m_deck);
    if (!row)
        return {};
    const Target passed = rowPassedTo(*step, *row);
    const PrintedStep* table = m_printedDesign.description(draw.flow, passed.step);
    if (table && table->rule.selection == RuleDescription::Selection::ByFaces) {
        if (const Row* obeyed = findById(table->source.rows, passed.row)) {
            step = &table->source;
            row = obeyed;
        }
    }
    const BriefProse prose(m_printedDesign, draw.flow, true);
    const StepWords words = prose.wordsOf(*step);
    const auto found = std::ranges::find(words.rows, row, &RowWords::row);
    if (found == words.rows.end())
        return {};
    const bool hasOnlyLabel = found->result.isEmpty() && !found->result.isOwn;
    QList<TextRuns> paragraphs{
        withoutName(hasOnlyLabel ? TextRuns{strong(row->label)} : runsOf(found->result), card.name),
        runsOf(words.shared), prose.calls(*step, row->effects),
        prose.exit(*step, effectiveExit(*step, *row))};
    const auto isInOtherFlow = [&draw](const PrintedStep* other) { return &other->flow != &draw.flow; };
    if (std::ranges::any_of(m_draws, isInOtherFlow))
        paragraphs.prepend({quiet(Tr::tr("%1:").arg(displayName(draw.flow)))});
    return paragraphs;
}

} // namespace clockmaker::print
