// The part of the form that tries other starting values, and fixes answers.

#include "core/model/lookup.h"
#include "editor/kit/fields/form.h"
#include "editor/kit/fields/picker_popup.h"
#include "editor/odds/analysis_choices.h"
#include "editor/odds/analysis_form.h"
#include "editor/odds/value_options.h"

namespace clockmaker {
namespace {

auto setting(const Assignment& target)
{
    return [target](const Assignment& each) { return each.setsSameAs(target); };
}

/// An empty value takes the assignment away.
void assignStart(QList<Assignment>& set, Assignment target, const Literal& value)
{
    target.value = value;
    if (value.isEmpty())
        set.removeIf(setting(target));
    else if (const auto found = std::ranges::find_if(set, setting(target)); found != set.end())
        *found = target;
    else
        set << target;
}

/// A new assignment that changes nothing yet. For a column, it is of the first record that has none.
Assignment firstAssignment(const CompiledDesign& compiled, const Analysis& analysis, const Assignable& value)
{
    const ValueContext words = openingWords(compiled);
    Assignment made{
        {value.symbol.name}, literalOf(words, value.symbol.type, value.symbol.initial), value.sheet};
    if (value.sheet.isEmpty())
        return made;
    const Type type{Type::Kind::Record, indexOfName(compiled.symbols.tables, value.sheet.text)};
    QList<engine::Value> records = possibleValues(words, type);
    if (const Result<engine::Value> subject = parseValue(words, type, analysis.subject);
        subject && records.contains(*subject))
        records.prepend(*subject);
    for (const engine::Value record : std::as_const(records)) {
        made.record = literalOf(words, type, record);
        made.value = literalOf(words, value.symbol.type,
                               words.state.tables[type.index].cell(record, value.symbol.slot));
        if (std::ranges::none_of(analysis.set, setting(made)))
            break;
    }
    return made;
}

} // namespace

void AnalysisForm::addStartingValues(Form& form)
{
    const QList<Assignable> values = assignableIn(compiled(), analysis());
    if (values.isEmpty() && analysis().set.isEmpty())
        return;
    addPartHeading(form, tr("Starting values"));
    const auto isVaried = [this](const Assignment& target) {
        return analysis().view == Analysis::View::Sweep && target.setsSameAs(analysis().varied());
    };
    PickerOptions others;
    for (const Assignable& value : values) {
        const Assignment target{{value.symbol.name}, {}};
        const auto add = [this, value] {
            const Assignment made = firstAssignment(compiled(), analysis(), value);
            if (std::ranges::none_of(analysis().set, setting(made)))
                analysis().set << made;
        };
        if (!value.isParameter)
            others.existing << option(value.symbol.title, false, add, value.group);
        else if (!isVaried(target))
            addStartingValue(form, value, target);
    }
    for (const Assignment& assignment : QList(analysis().set)) {
        const Assignable value = assignableOf(compiled(), analysis(), assignment);
        if (!value.isParameter && !isVaried(assignment))
            addStartingValue(form, value, assignment);
    }
    if (!others.existing.isEmpty())
        form.button(
            {tr("Try another value"), [others](QWidget* anchor) { PickerPopup::open(anchor, others); }},
            Button::Look::Dashed);
}

void AnalysisForm::addStartingValue(Form& form, const Assignable& value, const Assignment& target)
{
    const ValueSymbol& symbol = value.symbol;
    const auto assigned = std::ranges::find_if(analysis().set, setting(target));
    const Literal present = assigned == analysis().set.end() ? Literal() : assigned->value;
    const QString usual = target.sheet.isEmpty()
                              ? displayValue(openingWords(compiled()), symbol.type, symbol.initial)
                              : tr("As it is");
    const QList<PickerOption> options =
        valueOptions(compiled(), symbol.type, present, [this, target](const Literal& chosen) {
            assignStart(analysis().set, target, chosen);
            settle();
        });
    Form row = form.row().tight();
    if (options.isEmpty())
        addLine(row, symbol.title, present.text, usual,
                [this, target](const QString& typed) { assignStart(analysis().set, target, {typed}); });
    else
        addChoice(row, symbol.title, currentTitle(options, present.isEmpty() ? usual : present.text),
                  {options});
    if (!target.sheet.isEmpty())
        addRecordChoice(row, tr("Of", "a column of a record"), target, [this, target](const Literal& record) {
            const auto old = std::ranges::find_if(analysis().set, setting(target));
            const Assignment moved{target.name, old == analysis().set.end() ? target.value : old->value,
                                   target.sheet, record};
            assignStart(analysis().set, target, {});
            assignStart(analysis().set, moved, moved.value);
        });
    const auto remove = [this, target] { assignStart(analysis().set, target, {}); };
    if (!value.isParameter)
        addOptionButton(row, option(tr("Leave %1 as it is").arg(symbol.title), false, remove),
                        Button::Look::Icon, "close");
}

void AnalysisForm::addRecordChoice(Form& form, const QString& caption, const Assignment& target,
                                   const LiteralReceiver& change)
{
    const auto choose = [this, change](const Literal& record) {
        change(record);
        settle();
    };
    QList<PickerOption> records{{tr("Every record"), [choose] { choose({}); }, {}, target.record.isEmpty()}};
    if (const int table = indexOfName(compiled().symbols.tables, target.sheet.text); table >= 0)
        records << valueOptions(compiled(), {Type::Kind::Record, table}, target.record, choose);
    addChoice(form, caption, currentTitle(records, target.record.text), {records});
}

void AnalysisForm::addFixedAnswers(Form& form)
{
    if (!analysis().answers.isEmpty())
        addPartHeading(form, tr("Fixed answers"));
    for (const FixedAnswer& fixed : QList(analysis().answers)) {
        const QuestionSymbol* question = findByName(compiled().symbols.questions, fixed.question.text);
        const QString title = question ? question->title : humanised(fixed.question.text);
        const PickerOptions options = optionsForAnswer(fixed.question);
        Form row = form.row().tight();
        addChoice(row, title, currentTitle(options.existing, fixed.answer.text), options);
        addOptionButton(row, {tr("Leave “%1” to its odds").arg(title), options.existing.first().choose},
                        Button::Look::Icon, "close");
    }
}

PickerOptions AnalysisForm::optionsForAnswer(const Name& question)
{
    const auto fixed = std::ranges::find(analysis().answers, question, &FixedAnswer::question);
    const QList<QuestionSymbol>& questions = compiled().symbols.questions;
    return answerOptions(compiled(), questions.value(indexOfName(questions, question.text)),
                         fixed == analysis().answers.end() ? Literal() : fixed->answer,
                         [this, question](const Literal& answer) {
                             QList<FixedAnswer>& answers = analysis().answers;
                             answers.removeIf(
                                 [&question](const FixedAnswer& each) { return each.question == question; });
                             if (!answer.isEmpty())
                                 answers.append({question, answer});
                             settle();
                         });
}

} // namespace clockmaker
