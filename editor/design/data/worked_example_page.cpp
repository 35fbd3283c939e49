#include "core/analysis/replay/worked_example_replay.h"
#include "core/base/tr.h"
#include "core/compile/compiler.h"
#include "core/model/ids.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"
#include "editor/design/data/pages.h"
#include "editor/document/document.h"
#include "editor/document/newest_job.h"
#include "editor/kit/fields/forms/argument_fields.h"
#include "editor/kit/fields/forms/effect_form.h"
#include "editor/kit/fields/forms/name_fields.h"
#include "editor/kit/fields/forms/target_options.h"
#include "editor/kit/fields/list_form.h"
#include "editor/kit/widgets/inline_message.h"

#include <QRegularExpression>

namespace clockmaker {
namespace {

void addGivenDice(Form& form, const Binding<QList<std::int64_t>>& dice)
{
    const QString label = Tr::tr("The dice, one by one");
    const auto present = [dice] {
        QStringList faces;
        for (const std::int64_t face : dice.get())
            faces << QString::number(face);
        return faces.join(", ");
    };
    const auto commit = [named = dice.called(label)](const QString& typed) -> Failure {
        static const QRegularExpression separators(R"([\s,;]+)");
        QList<std::int64_t> faces;
        for (const QString& word : typed.split(separators, Qt::SkipEmptyParts)) {
            bool isNumber = false;
            faces << word.toLongLong(&isNumber);
            if (!isNumber)
                return Error{Tr::tr("“%1” is not a number. Write the dice as 2, 5, 4.").arg(word)};
        }
        named.set(faces);
        return std::nullopt;
    };
    form.checkedLine(label, present, commit, Tr::tr("Such as 2, 5, 4"));
}

void addGivenAnswers(Form& form, const Binding<QList<GivenAnswer>>& answers)
{
    addEach(form, answers, [answers](Form& fields, qsizetype index) {
        const Binding<GivenAnswer> given = answers.at(index);
        const auto type = [given] {
            const Question* question = findByName(given.design().questions, given.get().question.text);
            return question ? question->type : Question{}.type;
        };
        Form line = fields.row();
        addNameField(line, Tr::tr("Asked"), given[&GivenAnswer::question], NamedPartKind::Question);
        addLiteralField(line, Tr::tr("The player answers"), given[&GivenAnswer::answer], type);
        line.button(removal(answers, index, Tr::tr("Remove this answer")), Button::Look::Icon);
    });
}

QStringList possibleChoices(const Design& design)
{
    constexpr qsizetype lettersOffered = 8;
    QStringList choices;
    for (qsizetype index = 0; index < lettersOffered; ++index)
        choices << letterAt(index);
    choices << "turn";
    for (const Event& event : design.events)
        choices << event.name;
    for (const Clock& clock : design.clocks.mid(1))
        choices << clock.name;
    for (const Deck& deck : design.decks)
        choices += literalsOf(design, {ValueType::Kind::OneOf, {deck.name}});
    for (const Sheet& sheet : design.sheets)
        choices += literalsOf(design, {ValueType::Kind::OneOf, {sheet.name}});
    return choices;
}

void addEnding(Form& form, const Binding<WorkedExample>& example)
{
    const QString label = Tr::tr("It ends at");
    const QString anywhere = Tr::tr("Anywhere");
    const Binding<std::optional<Target>> ending = example[&WorkedExample::endsAt].called(label);
    const auto flow = [example] {
        const Flow* found = findByName(example.design().flows, example.get().run.flow.text);
        return found ? *found : Flow{};
    };
    const auto present = [=] {
        return ending.get() ? targetTitle(ending.design(), flow(), *ending.get()) : anywhere;
    };
    form.picker(label, present, [=] {
        PickerOptions options{targetOptions(ending.design(), flow(), ending.get().value_or(Target{}),
                                            [ending](const Target& to) { ending.set(to); })};
        options.existing.prepend({anywhere, [ending] { ending.set(std::nullopt); }});
        return options;
    });
}

void addExpectations(Form& form, const Binding<WorkedExample>& example)
{
    const Binding<QList<Expression>> expected = example[&WorkedExample::expect];
    form.heading(Tr::tr("Expect"), {addition(expected, Tr::tr("Add a condition"))});
    Form line = form.row();
    addEnding(line, example);
    line.tags(Tr::tr("With these outcomes"), example[&WorkedExample::outcomes],
              [example] { return outcomeTags(example.design()); });
    const auto summary = [example](const Expression& condition) {
        return condition.isEmpty() ? Tr::tr("A new condition")
                                   : capitalised(Wording(example.design()).expression(condition));
    };
    const auto build = [](Form& field, const Binding<Expression>& condition) {
        field.condition(Tr::tr("At the end"), condition, Tr::tr("Nothing yet"));
    };
    addCards<Expression>(form, expected, {.summary = summary, .build = build});
}

/// Says whether a worked example passes. It replays it on another thread after each edit.
QWidget* newExampleVerdict(Document& document, ItemId example)
{
    auto* verdict = new InlineMessage;
    const auto job = std::make_shared<NewestJob<ExampleReplay>>([verdict](const ExampleReplay& result) {
        if (result.passed)
            verdict->showMessage(Tr::tr("It passes."), Tone::Good);
        else
            verdict->showMessage(Tr::tr("It fails. %1").arg(result.message), Tone::Trouble);
    });
    const auto replay = [&document, example, job] {
        const int index = indexOfId(document.design().workedExamples, example);
        if (index < 0)
            return;
        job->start([design = document.design(), index](QPromise<ExampleReplay>& promise) {
            promise.addResult(replayWorkedExample(*compile(design, Detail::Path), index));
        });
    };
    QObject::connect(&document, &Document::changed, verdict, replay);
    replay();
    return verdict;
}

} // namespace

void addWorkedExamplePage(Form& page, Form& first, const Binding<WorkedExample>& example)
{
    first.add(newExampleVerdict(page.document(), example.get().id));
    addRunFields(first, example[&WorkedExample::run], {});
    first.extras({noteExtra(example[&WorkedExample::note])});

    Form given = page.card();
    given.heading(Tr::tr("Given"),
                  {effectAddition(example[&WorkedExample::given], Tr::tr("Change the opening position")),
                   addition(example[&WorkedExample::answers], Tr::tr("Add an answer"))});
    addEffects(given, example[&WorkedExample::given]);
    addGivenDice(given, example[&WorkedExample::dice]);
    addGivenAnswers(given, example[&WorkedExample::answers]);
    given.tags(Tr::tr("Rows chosen, cards drawn, events and turns, in order"),
               example[&WorkedExample::choices], [example] { return possibleChoices(example.design()); });

    Form expect = page.card();
    addExpectations(expect, example);
}

} // namespace clockmaker
