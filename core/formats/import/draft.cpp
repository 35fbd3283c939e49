#include "core/formats/import/draft.h"

#include "core/base/tr.h"
#include "core/edits/merge.h"
#include "core/edits/new_parts.h"
#include "core/edits/parts.h"
#include "core/edits/pictures.h"
#include "core/formats/import/text/dice_words.h"
#include "core/model/lookup.h"
#include "core/wording/wording.h"

#include <QFileInfo>

namespace clockmaker::importing {

Draft::Draft(const ImportOptions& options) : m_options(options)
{
    reserveNames(options.host);
}

void Draft::beginSource(const QString& name)
{
    ++m_source;
    m_sourceName = name;
    m_origins.clear();
    m_partLine = 0;
    if (m_source == 0)
        m_firstTitle = sourceTitle();
}

QString Draft::sourceTitle() const
{
    const QString stem = humanised(QFileInfo(m_sourceName).completeBaseName()).simplified();
    return stem.isEmpty() ? Tr::tr("Pasted text") : stem;
}

int Draft::sourceLine(int line) const
{
    return line == 0 ? m_partLine : m_origins.value(line - 1, line);
}

Error Draft::error(int line, const QString& message) const
{
    return {message, m_sourceName, sourceLine(line)};
}

Error Draft::tooManySteps() const
{
    return {Tr::tr("There are more than the limit of %L1 steps to import.").arg(maxSteps), m_sourceName};
}

Error Draft::tooManyRows(int line) const
{
    return error(
        line,
        Tr::tr("This has more than the limit of %L1 rows or %L2 columns.").arg(maxRows).arg(maxColumns));
}

Failure Draft::reasonToStop() const
{
    if (m_steps > maxSteps)
        return tooManySteps();
    if (m_added.size() + m_design.sheets.size() > maxTables)
        return Error{Tr::tr("There are more than the limit of %L1 tables to import.").arg(maxTables),
                     m_sourceName};
    if (m_options.isCancelled && m_options.isCancelled())
        return Error{Tr::tr("The import was cancelled."), m_sourceName};
    return {};
}

void Draft::remark(Remark::Kind kind, int line, const QString& message, const QString& quote)
{
    m_remarks << Remark{kind, m_source, sourceLine(line), quote, message};
}

QString Draft::guess(const Ambiguity& ambiguity, const QList<Interpretation>& interpretations,
                     const QString& likely)
{
    remark(Remark::Kind::Guess, ambiguity.line, ambiguity.message, ambiguity.quote);
    Remark& added = m_remarks.last();
    added.key =
        QString("%1:%2:%3").arg(m_source + 1).arg(ambiguity.line > 0 ? added.line : 0).arg(ambiguity.topic);
    if (const int uses = ++m_keyUses[added.key]; uses > 1)
        added.key += u':' + QString::number(uses);
    added.interpretations = interpretations;
    const QString corrected = m_options.corrections.value(added.key);
    added.value =
        std::ranges::count(interpretations, corrected, &Interpretation::value) > 0 ? corrected : likely;
    return added.value;
}

bool Draft::either(const Ambiguity& ambiguity, const Interpretation& first, const Interpretation& second,
                   bool likelyFirst)
{
    return guess(ambiguity, {first, second}, likelyFirst ? first.value : second.value) == first.value;
}

Expression Draft::guessDice(const Ambiguity& ambiguity, QStringList likely)
{
    likely << "d6" << "2d6" << "d10" << "d20" << "d100";
    likely.removeDuplicates();
    QList<Interpretation> interpretations;
    for (const QString& dice : std::as_const(likely))
        interpretations << Interpretation{dice, diceLabel({dice})};
    guess(ambiguity, interpretations, likely.first());
    Remark& added = m_remarks.last();
    added.takesAnyDice = true;
    if (const QString corrected = m_options.corrections.value(added.key); isDiceExpression(corrected))
        added.value = corrected;
    return {added.value};
}

Failure Draft::addDesign(const Design& design)
{
    if (const Failure failure = checkRoomForPicturesOf(m_design, design))
        return error(0, failure->message);
    const QStringList shared = namesakes(m_design, design) + namesakes(m_options.host, design);
    if (!shared.isEmpty())
        remark(Remark::Kind::Dropped, 0,
               Tr::tr("These names are already in use, and keep their present meaning: %1.")
                   .arg(shared.join(", ")));
    if (m_source > 0 || !m_options.host.flows.isEmpty())
        remark(Remark::Kind::Dropped, 0,
               Tr::tr("A design that joins another leaves behind its opening, worked examples, dashboard, "
                      "saved odds and print settings."));
    mergeDesign(m_design, design);
    // Flows that hold nothing give way to the design.
    m_added.removeIf([this](const AddedFlow& added) { return !findById(m_design.flows, added.id); });
    reserveNames(m_design);
    return {};
}

void Draft::addNote(const QString& words)
{
    if (!words.isEmpty())
        m_design.note += m_design.note.isEmpty() ? words : "\n\n" + words;
}

void Draft::suggestTitle(const QString& title)
{
    if (m_design.title.isEmpty())
        m_design.title = title;
}

void Draft::reserveNames(const Design& design)
{
    for (const PartSummary& part : partsOf(design)) {
        if (part.kind != PartKind::WorkedExample)
            (isData(part.kind) ? m_itemNames : m_flowNames).reserve(part.name);
    }
}

Item Draft::newItem(const QString& words)
{
    Item item{.id = m_design.newId<ItemId>(), .name = m_itemNames.take(nameFromWords(words))};
    if (displayName(item) != words)
        item.title = words;
    return item;
}

Name Draft::event(const QString& words)
{
    Name& name = m_events[words.toLower()];
    if (name.isEmpty()) {
        m_design.events << Event{newItem(words), capitalised(words)};
        name = {m_design.events.last().name};
    }
    return name;
}

Name Draft::question(const QString& words)
{
    Name& name = m_questions[words.toLower()];
    if (name.isEmpty()) {
        m_design.questions << Question{newItem(words), liveText(capitalised(words) + u'?')};
        name = {m_design.questions.last().name};
    }
    return name;
}

void Draft::suggestTurnWord(const QString& word)
{
    if (word != u"turn" && m_design.clocks.isEmpty() && m_options.host.flows.isEmpty())
        m_design.clocks << Clock{{.id = m_design.newId<ItemId>(), .name = m_itemNames.take(word)}};
}

Import Draft::finish()
{
    joinTableCalls();
    offerFlows();
    suggestTitle(m_design.flows.size() == 1 ? displayName(m_design.flows.first()) : m_firstTitle);
    std::ranges::stable_sort(m_remarks, {},
                             [](const Remark& each) { return std::pair(each.source, each.line); });
    return {.design = m_design, .remarks = m_remarks};
}

} // namespace clockmaker::importing
