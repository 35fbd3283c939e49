#include "core/base/tr.h"
#include "editor/design/inspector/inspector_forms.h"
#include "editor/kit/fields/forms/renaming.h"
#include "editor/kit/fields/list_form.h"
#include "editor/kit/fields/value_picker.h"

namespace clockmaker {
namespace {

void addPriorityFields(Form& form, const Binding<Priority>& priority)
{
    using enum Priority::Kind;
    const Binding<Priority::Kind> kind = priority.part<Priority::Kind>(
        "kind", [](const Priority& whole) { return whole.kind; },
        [](Priority& whole, Priority::Kind changed) {
            whole.kind = changed;
            if (changed == Judged)
                whole.value = {};
        });
    form.choice<Priority::Kind>(Tr::tr("Comes first"), kind,
                                {{Prefer, Tr::tr("Whichever passes a test")},
                                 {Least, Tr::tr("Whichever has least")},
                                 {Most, Tr::tr("Whichever has most")},
                                 {Judged, Tr::tr("Whichever the player points to")}});
    const auto build = [priority](Form& fields) {
        const Priority::Kind now = priority.get().kind;
        if (now == Judged) {
            fields.line(Tr::tr("Which of these is…"), priority[&Priority::label], Tr::tr("nearest"));
            return;
        }
        if (now == Prefer)
            fields.condition(Tr::tr("Prefer it if"), priority[&Priority::value], Tr::tr("Nothing yet"));
        else
            fields.value(Tr::tr("Of"), priority[&Priority::value]);
        fields.line(Tr::tr("In your own words"), priority[&Priority::label]);
    };
    form.section([kind] { return QString::number(static_cast<int>(kind.get())); }, build);
}

void appendPriority(const Binding<QList<Priority>>& priorities, const Priority& priority)
{
    addition(priorities, Tr::tr("Add a priority"), priority).run(nullptr);
}

QStringList prioritySynonyms(Priority::Kind kind, const QString& column)
{
    if (kind == Priority::Kind::Least)
        return {Tr::tr("lowest %1").arg(column), Tr::tr("fewest %1").arg(column)};
    return kind == Priority::Kind::Most ? QStringList{Tr::tr("highest %1").arg(column)} : QStringList();
}

QList<PickerOption> columnPriorityOptions(const Binding<RecordSearch>& among)
{
    const Wording words(among.design());
    QList<PickerOption> options;
    for (const Variable& column : columnsOf(among.design(), among.get().sheet)) {
        const auto offer = [&](Priority::Kind kind, const QString& value) {
            const Priority priority{kind, {value}, {}};
            options << PickerOption{capitalised(words.priority(priority)),
                                    [=] { appendPriority(among[&RecordSearch::priorities], priority); },
                                    displayName(column)};
            options.last().synonyms = prioritySynonyms(kind, displayName(column));
        };
        if (column.type.kind == ValueType::Kind::YesNo) {
            offer(Priority::Kind::Prefer, column.name);
            offer(Priority::Kind::Prefer, "not " + column.name);
        }
        const NameList* list = findByName(among.design().lists, column.type.of.text);
        if (list || column.type.kind == ValueType::Kind::Number) {
            offer(Priority::Kind::Least, column.name);
            offer(Priority::Kind::Most, column.name);
        }
        for (const QString& name : list ? list->names : QStringList{})
            offer(Priority::Kind::Prefer,
                  column.name + " = " + sourceOf(among.design(), column.type, {name}));
    }
    return options;
}

/// The priorities that the searched sheet's columns suggest, and then one of each kind to fill in.
PickerOptions priorityOptions(const Binding<RecordSearch>& among)
{
    const Binding<QList<Priority>> priorities = among[&RecordSearch::priorities];
    const ValuePicker picker(among.design(), among.scope());
    const auto adding = [&](Priority::Kind kind) {
        return picker.finishing([priorities, kind](const SuggestionMaker& make) {
            priorities.edit(Tr::tr("Add a priority"), [&](Design& design, QList<Priority>& list) {
                list << Priority{kind, {make(design).source}, {}};
            });
            focusAddedCard(nullptr, priorities.key());
        });
    };
    PickerOptions options = picker.emptyList();
    options.existing = columnPriorityOptions(among);
    const QString group = Tr::tr("Something else");
    const QString mark = markOfBlank(0);
    const auto offer = [&](Priority::Kind kind, const QString& title, const Blank& blank) {
        options.existing << picker.option({mark, title.arg(mark), group, {}, {blank}}, adding(kind));
    };
    const Blank number{Blank::Kind::Value, Tr::tr("which number"), ValueType{}};
    offer(Priority::Kind::Prefer, Tr::tr("prefer one where %1"),
          {Blank::Kind::Tests, Tr::tr("which test"), {}});
    offer(Priority::Kind::Least, Tr::tr("least %1"), number);
    offer(Priority::Kind::Most, Tr::tr("most %1"), number);

    const auto judge = [priorities](const QString& words) {
        appendPriority(priorities, {Priority::Kind::Judged, {}, words});
    };
    options.existing << PickerOption{Tr::tr("Nearest, as the player judges"),
                                     [judge] { judge(Tr::tr("nearest")); }, group};
    // Words that name no column are most likely something to judge, unless they are put as a question.
    Creator question = picker.questionCreator(Tr::tr("New question"), {ValueType::Kind::YesNo, {}},
                                              adding(Priority::Kind::Prefer));
    question.takesAsTyped = [](const QString& words) { return words.endsWith(u'?'); };
    options.creators << Creator{Tr::tr("Ask the player which is"), judge} << question;
    return options;
}

} // namespace

void addSearchFields(Form& form, const Binding<RecordSearch>& search, const QString& ranking)
{
    const Binding<RecordSearch> among = search.within({.place = search.scope().place, .searching = true});
    addLocalNameField(form, Tr::tr("Call the record"), among[&RecordSearch::as], "it");
    form.condition(Tr::tr("Only those where"), among[&RecordSearch::filter], Tr::tr("All of them"));
    form.heading(ranking, {picking(Tr::tr("Add a priority"), [among] { return priorityOptions(among); })});
    const auto summary = [search](const Priority& priority) {
        const bool hasOwnWords = !priority.label.isEmpty() && priority.kind != Priority::Kind::Judged;
        return hasOwnWords ? priority.label : capitalised(search.wording().priority(search.get(), priority));
    };
    addCards<Priority>(form, among[&RecordSearch::priorities],
                       {.summary = summary, .build = addPriorityFields});
}

} // namespace clockmaker
