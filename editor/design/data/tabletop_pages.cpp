#include "core/base/tr.h"
#include "editor/design/data/pages.h"
#include "editor/kit/fields/forms/name_fields.h"
#include "editor/kit/fields/forms/paper_form.h"
#include "editor/kit/fields/forms/variable_form.h"
#include "editor/kit/fields/list_form.h"

namespace clockmaker {
namespace {

/// The type, which when changed drops the range and the odds that belonged to the old one.
Binding<ValueType> answerTypeOf(const Binding<Question>& question)
{
    return question.part<ValueType>(
        "type", [](const Question& whole) { return whole.type; },
        [](Question& whole, const ValueType& type) {
            if (type == std::exchange(whole.type, type))
                return;
            whole.least = whole.most = std::nullopt;
            whole.chance = {};
            whole.odds.clear();
        });
}

void addAnswerWeights(Form& form, const Binding<Question>& question)
{
    const Binding<QList<AnswerWeight>> odds = question[&Question::odds];
    addEach(form, odds, [question, odds](Form& fields, qsizetype index) {
        Form line = fields.row();
        addLiteralField(line, Tr::tr("Answer"), odds.at(index)[&AnswerWeight::answer],
                        [question] { return question.get().type; });
        line.value(Tr::tr("Weight"), odds.at(index)[&AnswerWeight::weight], numberUse());
        line.button(removal(odds, index, Tr::tr("Remove this answer")), Button::Look::Icon);
    });
    form.remark([odds] {
        return odds.get().isEmpty() ? Tr::tr("Every answer is taken to be as likely as any other.")
                                    : QString();
    });
    const auto add = [question](QWidget*) {
        question.edit(Tr::tr("Weigh an answer"), [](Design& design, Question& edited) {
            edited.odds << AnswerWeight{{literalsOf(design, edited.type).value(edited.odds.size())}, {"1"}};
        });
    };
    form.button({Tr::tr("Weigh an answer"), add});
}

} // namespace

void addQuestionPage(Form& page, Form& first, const Binding<Question>& question)
{
    const auto type = [question] { return question.get().type; };
    const auto isYesNo = [type] { return type().kind == ValueType::Kind::YesNo; };
    first.text(Tr::tr("What the player is asked"), question[&Question::text]);
    addTypeField(first, Tr::tr("The answer is"), answerTypeOf(question));
    addTypeDetails(first, type, question[&Question::least], question[&Question::most]);
    first.choice(Tr::tr("The answer holds"), question[&Question::lasts],
                 {{Question::Lasts::Trail, Tr::tr("Until the next record, card or wait")},
                  {Question::Lasts::Turn, Tr::tr("For the rest of the turn")},
                  {Question::Lasts::Game, Tr::tr("For the whole game")}});
    first.extras({noteExtra(question[&Question::note]), paperExtra(page.document(), question.scope().place)});

    Form odds = page.card();
    odds.heading(Tr::tr("Assumed odds, for when nobody is there to answer"));
    odds.when(isYesNo, [question](Form& field) {
        field.value(Tr::tr("Times in a hundred that it is “yes”"), question[&Question::chance],
                    numberUse("50"));
    });
    odds.when([isYesNo] { return !isYesNo(); },
              [question](Form& fields) { addAnswerWeights(fields, question); });

    Form parameters = page.card();
    addVariableList(parameters, question[&Question::parameters], VariableRole::Parameter);
    parameters.remark(Tr::tr("Who or what the question is about. It is asked afresh for each."));
}

void addEventPage(Form& page, Form& first, const Binding<Event>& event)
{
    first.line(Tr::tr("What the player says when it happens"), event[&Event::report], Tr::tr("Its title"));
    first.extras({noteExtra(event[&Event::note]), paperExtra(page.document(), event.scope().place)});
    Form odds = page.card();
    odds.heading(Tr::tr("Assumed odds, for when nobody is there to say"));
    Form line = odds.row();
    line.value(Tr::tr("Times in a hundred that it happens"), event[&Event::chance], numberUse("50"));
    addNameField(line, Tr::tr("In each"), event[&Event::clock], NamedPartKind::Clock,
                 Tr::tr("Turn of the main clock"));
}

} // namespace clockmaker
