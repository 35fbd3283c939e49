#include "core/wording/name_lookup.h"

#include "core/base/tr.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"

#include <ranges>

namespace clockmaker {
namespace {

/// For each outcome that is given by all the rows with some label, and by no others: that label.
QHash<QString, QString> labelsOfOutcomes(const Design& design)
{
    QHash<QString, QList<const Row*>> byTag;
    QHash<QString, QList<const Row*>> byLabel;
    for (const Flow& flow : design.flows) {
        for (const Step& step : flow.steps) {
            for (const Row& row : step.rows) {
                for (const QString& tag : row.outcomes) {
                    for (QList<const Row*>* rows : {&byTag[tag], &byLabel[row.label]}) {
                        if (!rows->endsWith(&row))
                            *rows << &row;
                    }
                }
            }
        }
    }
    QHash<QString, QString> labels;
    for (const auto& [tag, rows] : byTag.asKeyValueRange()) {
        const QString& label = rows.first()->label;
        if (!label.isEmpty() && !label.contains(u'{') && byLabel.value(label) == rows)
            labels.insert(tag, label);
    }
    return labels;
}

} // namespace

QString wordsFor(const Item& part)
{
    return part.title.isEmpty() ? spokenName(part.name) : grammar().midSentence(part.title);
}

const NameLookup::FlowIndex& NameLookup::flowIndex() const
{
    if (m_indexes->flows)
        return *m_indexes->flows;
    FlowIndex& index = m_indexes->flows.emplace();
    for (const Flow& flow : std::views::reverse(design().flows)) {
        index.byName.insert(flow.name, &flow);
        if (!flow.subject.as.isEmpty())
            index.subjectNames.insert(flow.subject.sheet.text, flow.subject.as.text);
    }
    return index;
}

QString NameLookup::flowTitle(const Name& name) const
{
    const Flow* flow = flowNamed(name);
    return flow ? displayName(*flow) : humanised(name.text);
}

QString NameLookup::quotedWords(const QString& quoted) const
{
    if (std::ranges::none_of(quoted, [](QChar letter) { return letter.isDigit(); }) ||
        !constantsNamed(design(), quoted).isEmpty())
        return quoted;
    if (!m_indexes->outcomeLabels)
        m_indexes->outcomeLabels = labelsOfOutcomes(design());
    return m_indexes->outcomeLabels->value(quoted, quoted);
}

Resolved NameLookup::resolve(const QString& source) const
{
    Resolved tree = m_scope.resolve(source);
    if (tree && m_abridger)
        m_abridger->simplify(*tree);
    return tree;
}

bool NameLookup::isTopic(const Local* record) const
{
    if (!m_abridger || !record)
        return false;
    const Local* topic = m_scope.flowNames() ? m_scope.flowNames()->subject().get() : nullptr;
    for (const std::shared_ptr<const Local>& added : m_scope.added()) {
        // The record that a search or an effect is trying needs its words, to be made a clause of.
        if (added->lendsColumns && added->role == Local::Role::Record && !m_givenWords.contains(added.get()))
            topic = added.get();
    }
    return topic && topic->name == record->name && topic->type == record->type &&
           record->role != Local::Role::Candidate && !m_givenWords.contains(record);
}

Meaning NameLookup::meaningOf(const Syntax& syntax) const
{
    const Reference& named = syntax.refers;
    Meaning meaning{spokenName(syntax.name)};
    if (named.part)
        meaning = {.words = wordsFor(*named.part), .titled = !named.part->title.isEmpty()};
    else if (named.kind == Reference::Kind::Local && !named.local->table.isEmpty())
        meaning.words = wordsOf(*named.local);
    else if (named.kind == Reference::Kind::Column && named.type == textType)
        meaning.words = Tr::tr("name", "of a record, inside a sentence");
    else if (named.kind == Reference::Kind::Column)
        meaning.words = pairMemberWords(named.table, syntax.name == u"first");

    if (const QString own = m_abridger && named.part ? m_abridger->titleOf(*named.part) : QString();
        !own.isEmpty())
        meaning = {.words = grammar().midSentence(own), .titled = true};

    if (named.kind == Reference::Kind::Column && named.local && !isTopic(named.local.get())) {
        // In the rows of some step it may be the column of another record.
        const bool isDoubtful = !m_knowsStep && named.local->role == Local::Role::Subject &&
                                m_scope.flowNames()->isLentInSomeRows(syntax.name);
        meaning.owner = isDoubtful ? QString() : wordsOf(*named.local);
    }
    return meaning;
}

QString NameLookup::wordsOf(const Local& record) const
{
    if (m_givenWords.contains(&record))
        return m_givenWords.value(&record);
    return record.role == Local::Role::Candidate ? candidateWords(record.name, record.table)
                                                 : recordWords({record.name}, record.table);
}

QString NameLookup::pairMemberWords(int table, bool isFirst) const
{
    const QString noun = grammar().headOf(nounsOf(design().sheets[table].of).one);
    //: One of the two records of a pair: "first nation".
    const QString first = Tr::tr("first %1").arg(noun);
    //: One of the two records of a pair: "second nation".
    return isFirst ? first : Tr::tr("second %1").arg(noun);
}

RecordNouns NameLookup::nounsOf(const Name& sheet) const
{
    const Sheet* found = findByName(design().sheets, sheet.text);
    if (!found && findByName(design().decks, sheet.text))
        return {Tr::tr("card", "inside a sentence"), Tr::tr("cards", "inside a sentence")};
    const Sheet* paired = found ? findByName(design().sheets, found->of.text) : nullptr;
    if (paired && found->kind == Sheet::Kind::Symmetric && paired->kind == Sheet::Kind::Plain) {
        const QString many = nounsOf(found->of).many;
        //: %1 is a sheet: "pair of nations".
        const QString one = Tr::tr("pair of %1").arg(many);
        //: %1 is a sheet: "pairs of nations".
        return {one, Tr::tr("pairs of %1").arg(many)};
    }
    const QString title = found ? wordsFor(*found) : spokenName(sheet.text);
    if (!found || found->kind == Sheet::Kind::Plain || found->kind == Sheet::Kind::Links) {
        // A title may be the singular already, since records with no name are called after it.
        for (const QString& plural : {title, spokenName(sheet.text)}) {
            const QString one = grammar().singular(plural);
            const qsizetype start = std::max<qsizetype>(0, plural.indexOf(one));
            if (!one.isEmpty() && (plural == title || one == title))
                return {one, plural.mid(start)};
        }
    }
    // If there is no singular, a flow that runs for one of the records may have a name for it.
    const QString used = flowIndex().subjectNames.value(sheet.text);
    //: One record of a sheet: "entry in the roster".
    QString one = Tr::tr("entry in %1").arg(grammar().definite(title));
    if (!used.isEmpty()) {
        //: One record of a sheet: "man in the roster".
        one = Tr::tr("%1 in %2", "a record and its sheet").arg(spokenName(used), grammar().definite(title));
    }
    //: The records of a sheet: "entries in the roster".
    return {one, Tr::tr("entries in %1").arg(grammar().definite(title))};
}

QString NameLookup::recordWords(const Name& as, const Name& sheet) const
{
    const bool isUnnamed = as.isEmpty() || as.text == u"it";
    const FlowNames* flow = m_scope.flowNames();
    if (const Variable* local = flow ? findByName(flow->flow().locals, as.text) : nullptr;
        local && !isUnnamed)
        return grammar().definite(wordsFor(*local));
    // The sheet's own word has its capitals right: "SAM type".
    const QString noun = grammar().headOf(nounsOf(sheet).one);
    const QString name = spokenName(as.text);
    const bool isNoun = name.compare(noun, Qt::CaseInsensitive) == 0 ||
                        (as.text == u"card" && findByName(design().decks, sheet.text));
    return grammar().definite(isUnnamed || isNoun ? noun : name);
}

QString NameLookup::soughtWords(const Name& sheet) const
{
    //: The record that a search is trying: "that nation".
    return Tr::tr("that %1").arg(grammar().headOf(nounsOf(sheet).one));
}

QString NameLookup::candidateWords(const QString& name, const Name& sheet) const
{
    return name.isEmpty() || name == u"it" ? soughtWords(sheet) : recordWords({name}, sheet);
}

} // namespace clockmaker
