// The form's state. What it asks for is in analysis_form_parts.cpp.

#include "editor/odds/analysis_form.h"

#include "editor/kit/fields/form.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/odds/analysis_choices.h"

#include <QApplication>
#include <QLineEdit>

namespace clockmaker {

AnalysisForm::AnalysisForm(QWidget* parent) : QWidget(parent)
{
    setContentsMargins(padding(Theme::gutter));
}

void AnalysisForm::setDesigns(std::shared_ptr<const CompiledDesign> design,
                              std::shared_ptr<const CompiledDesign> game)
{
    m_design = std::move(design);
    m_game = std::move(game);
    setQuestion(m_question);
}

void AnalysisForm::setQuestion(const OddsQuestion& question)
{
    m_question = question;
    m_question.isForecast = question.isForecast && m_game;
    rebuild();
}

void AnalysisForm::chooseView(Analysis::View view)
{
    if (view == analysis().view)
        return;
    if (view == Analysis::View::Records || analysis().view == Analysis::View::Records)
        std::swap(analysis().measure, m_measureSetAside);
    analysis().view = view;
    analysis().title.clear();
    settle();
}

void AnalysisForm::chooseFlow(const Name& flow, bool isForecast)
{
    const Analysis old = analysis();
    m_question.isForecast = isForecast && m_game;
    analysis() = {.view = old.view,
                  .flow = flow,
                  .answers = old.answers,
                  .runs = old.runs,
                  .sheet = old.sheet,
                  .dice = old.dice};
    if (old.view == Analysis::View::Records)
        analysis().measure = old.measure;
    // Few games end by themselves.
    if (flow.isEmpty())
        analysis().turns = old.turns.value_or(usualTurns);
    for (const Assignment& assignment : old.set) {
        if (!assignment.sheet.isEmpty() || indexOfName(compiled().symbols.globals, assignment.name.text) >= 0)
            analysis().set << assignment;
    }
    settle();
}

void AnalysisForm::settle()
{
    rebuild();
    emit changed();
}

void AnalysisForm::rebuild()
{
    const QWidget* focused = QApplication::focusWidget();
    const QString focusedName = isAncestorOf(focused) ? focused->accessibleName() : QString();
    const QList<QWidget*> old = findChildren<QWidget*>();
    Form form(this);
    analysis() = withUsualChoices(compiled(), analysis());
    if (analysis().view == Analysis::View::Dice) {
        addDice(form);
    } else {
        addScenario(form);
        if (analysis().view == Analysis::View::Sweep)
            addSweep(form);
        else if (analysis().view == Analysis::View::Outcomes)
            addSplit(form);
        else
            addMeasure(form);
        addStartingValues(form);
        addFixedAnswers(form);
        addMethod(form);
    }
    form.space(Theme::gap);
    addLine(form, tr("Name to save it under"), analysis().title, tr("The chart’s title"),
            [this](const QString& text) { analysis().title = text; });
    form.stretch();
    for (QWidget* field : focusedName.isEmpty() ? QWidgetList() : findChildren<QWidget*>()) {
        if (field->accessibleName() == focusedName && !old.contains(field))
            field->setFocus();
    }
}

void AnalysisForm::addPartHeading(Form& form, const QString& title)
{
    form.space(Theme::gap);
    form.add(new Label(title, TextRole::Section));
}

void AnalysisForm::addChoice(Form& form, const QString& caption, const QString& present,
                             const PickerOptions& options)
{
    form.picker(caption, [present] { return present; }, [options] { return options; });
}

void AnalysisForm::addOptionButton(Form& form, const PickerOption& option, Button::Look look,
                                   const QString& icon)
{
    form.button({option.title, [choose = option.choose](QWidget*) { choose(); }, icon}, look);
}

QLineEdit* AnalysisForm::addLine(Form& form, const QString& caption, const QString& text,
                                 const QString& placeholder, const Edit& edit)
{
    QLineEdit* field = form.input(caption, text, placeholder);
    connect(field, &QLineEdit::textEdited, this, [this, edit](const QString& typed) {
        edit(typed);
        emit changed();
    });
    return field;
}

PickerOption AnalysisForm::option(const QString& title, bool current, const std::function<void()>& change,
                                  const QString& group)
{
    const auto choose = [this, change] {
        change();
        settle();
    };
    return {title, choose, group, current};
}

} // namespace clockmaker
