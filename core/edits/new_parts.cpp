#include "core/edits/new_parts.h"

#include "core/base/tr.h"
#include "core/edits/parts.h"
#include "core/expression/spelling.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"
#include "core/steps/step_kind.h"
#include "core/wording/wording.h"

#include <QRegularExpression>

namespace clockmaker {

QString nameFromWords(const QString& words)
{
    constexpr qsizetype mostWords = 6;
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    const QString name = words.toLower().split(gaps, Qt::SkipEmptyParts).mid(0, mostWords).join(u'_');
    if (name.isEmpty())
        return "unnamed";
    return isPlainName(name) ? name : "the_" + name;
}

Item newItem(Design& design, const QString& words, const QList<Variable>& siblings)
{
    QStringList taken{"turn", "outcome", "it"};
    for (const Variable& sibling : siblings)
        taken << sibling.name;
    for (const PartSummary& part : partsOf(design)) {
        if (isData(part.kind))
            taken << part.name;
    }

    Item item{.id = design.newId<ItemId>(), .name = uniqueName(nameFromWords(words), taken)};
    const QString title = words.simplified();
    if (title != item.name && displayName(item).mid(1) != title.mid(1))
        item.title = title;
    return item;
}

Name addQuestion(Design& design, const QString& words, const ValueType& type)
{
    QString phrase = words.simplified();
    while (phrase.endsWith(u'?'))
        phrase.chop(1);
    Question question{newItem(design, phrase)};
    question.text = {
        (phrase == question.name ? displayName(question) : phrase.left(1).toUpper() + phrase.mid(1)) + u'?'};
    // A title that is itself a question is quoted in rules, and any other is read as a statement.
    if (words.trimmed().endsWith(u'?') && phrase != question.name)
        question.title = question.text.text;
    question.type = type;
    design.questions << question;
    return {question.name};
}

Name addQuestionAbout(Design& design, const QString& words, const ValueType& type, const Name& sheet)
{
    Name name = addQuestion(design, words, type);
    Question& question = design.questions.last();
    question.parameters << Variable{{design.newId<ItemId>(), "it"}, {ValueType::Kind::OneOf, sheet}};
    question.text.text.prepend("{it}: ");
    return name;
}

Name addVariable(Design& design, const QString& words, const ValueType& type)
{
    design.variables << Variable{newItem(design, words), type};
    return {design.variables.last().name};
}

Name addHouseRule(Design& design, const QString& words, const ValueType& type)
{
    Variable setting{newItem(design, words), type};
    setting.houseRule = true;
    design.settings << setting;
    return {setting.name};
}

Name addLocal(Design& design, FlowId flow, const QString& words, const ValueType& type)
{
    Flow* owner = findById(design.flows, flow);
    if (!owner)
        return {};
    owner->locals << Variable{newItem(design, words, owner->parameters + owner->locals), type};
    return {owner->locals.last().name};
}

Name addEvent(Design& design, const QString& words)
{
    Event event{newItem(design, words)};
    event.title = words.simplified();
    design.events << event;
    return {event.name};
}

StepId addTitledStep(Design& design, FlowId flow, const QString& title)
{
    Step step = newStep(defaultStepKind);
    step.title = title;
    return addStep(design, flow, step);
}

Name nameForFoundRecord(const Design& design, FlowId flow, StepId step, const Name& sheet)
{
    const Flow* owner = findById(design.flows, flow);
    if (!owner || sheet.isEmpty())
        return {};
    const NameScope names = NameScope(design, owner).inStep(step);
    const QString usual = recordName({});
    const auto findsOtherRecords = [&](const Step& other) {
        const std::optional<BoundName> bound = footprintOf(other.rule).binds;
        return other.id != step && bound && bound->name == usual && bound->table &&
               !bound->table->isEmpty() && *bound->table != sheet;
    };
    const auto present = names.findValue(usual).local;
    if ((!present || present->role == Local::Role::FlowValue) &&
        std::ranges::none_of(owner->steps, findsOtherRecords))
        return {};

    const bool isNamesake = present && present->table == sheet;
    const QString noun = Wording(names).nounsOf(sheet).one;
    //: Becomes the name of a record, where one of its kind has a name already: "other figure".
    const QString wanted = nameFromWords(isNamesake ? Tr::tr("other %1").arg(noun) : noun);
    QStringList taken{sheet.text};
    while (names.findValue(uniqueName(wanted, taken)).isStored())
        taken << uniqueName(wanted, taken);
    return {uniqueName(wanted, taken)};
}

Step newStepFor(const Design& design, FlowId flow, StepKind kind)
{
    QList<Sheet> plain = design.sheets;
    plain.removeIf([](const Sheet& sheet) { return sheet.kind != Sheet::Kind::Plain; });
    const auto onlyName = [](const auto& parts) {
        return parts.size() == 1 ? Name{parts.first().name} : Name{};
    };
    Step step = newStep(kind, {.deck = onlyName(design.decks), .sheet = onlyName(plain)});
    if (auto* pick = std::get_if<PickRule>(&step.rule))
        pick->among.as = nameForFoundRecord(design, flow, {}, pick->among.sheet);
    return step;
}

} // namespace clockmaker
