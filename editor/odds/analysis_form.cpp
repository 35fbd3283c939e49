// The form's state, and its kinds of field. What it asks for is in analysis_form_parts.cpp.

#include "editor/odds/analysis_form.h"

#include "editor/kit/fields/picker_box.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/surface.h"
#include "editor/odds/analysis_choices.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace clockmaker {

AnalysisForm::AnalysisForm(QWidget* parent) : QWidget(parent), m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins(Theme::gutter, Theme::gutter, Theme::gutter, Theme::gutter);
    m_column->setSpacing(Theme::gap);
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
    constexpr int usualTurns = 12;
    const Analysis old = analysis();
    m_question.isForecast = isForecast && m_game;
    analysis() = {.view = old.view, .flow = flow, .runs = old.runs, .sheet = old.sheet, .dice = old.dice};
    if (old.view == Analysis::View::Records)
        analysis().measure = old.measure;
    // Few games end by themselves.
    if (flow.isEmpty())
        analysis().turns = old.turns.value_or(usualTurns);
    for (const Assignment& assignment : old.set) {
        if (indexOfName(compiled().symbols.globals, assignment.name.text) >= 0)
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
    clearLayout(m_column);
    analysis() = withUsualChoices(compiled(), analysis());
    if (analysis().view == Analysis::View::Dice) {
        addDice();
    } else {
        addScenario();
        if (analysis().view == Analysis::View::Sweep)
            addSweep();
        else if (analysis().view != Analysis::View::Outcomes)
            addMeasure();
        addStartingValues();
        addMethod();
    }
    m_column->addSpacing(Theme::gap);
    addRow({line(tr("Name to save it under"), analysis().title, tr("The chart’s title"),
                 [this](const QString& text) { analysis().title = text; })});
    m_column->addStretch(1);
    for (QWidget* field : focusedName.isEmpty() ? QWidgetList() : findChildren<QWidget*>()) {
        if (field->accessibleName() == focusedName && !old.contains(field))
            field->setFocus();
    }
}

void AnalysisForm::addHeading(const QString& title)
{
    if (m_column->count() > 0)
        m_column->addSpacing(Theme::gap);
    m_column->addWidget(new Label(title, TextRole::Section));
}

void AnalysisForm::addRow(const QWidgetList& fields)
{
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(Theme::gap);
    for (QWidget* field : fields)
        row->addWidget(field, 1);
    m_column->addWidget(holder);
}

QWidget* AnalysisForm::picker(const QString& caption, const QString& present, const OptionSource& options)
{
    auto* box = new PickerBox(options);
    box->showChoice(present);
    return captioned(caption, box);
}

QWidget* AnalysisForm::line(const QString& caption, const QString& text, const QString& placeholder,
                            const Edit& edit, const QString& pattern)
{
    auto* field = new QLineEdit(text);
    field->setPlaceholderText(placeholder);
    field->setCursorPosition(0);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (!pattern.isEmpty())
        field->setValidator(new QRegularExpressionValidator(QRegularExpression(pattern), field));
    connect(field, &QLineEdit::textEdited, this, [this, edit](const QString& typed) {
        edit(typed);
        emit changed();
    });
    return captioned(caption, field);
}

Option AnalysisForm::option(const QString& title, bool current, const std::function<void()>& change,
                            const QString& group)
{
    const auto choose = [this, change] {
        change();
        settle();
    };
    return {title, choose, group, current};
}

QWidget* AnalysisForm::removable(QWidget* field, const QString& title, const std::function<void()>& remove)
{
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(Theme::smallGap);
    auto* button = new Button(title, Button::Look::Icon, "close");
    connect(button, &Button::clicked, this, option(title, false, remove).choose);
    row->addWidget(field, 1);
    row->addWidget(button, 0, Qt::AlignBottom);
    return holder;
}

} // namespace clockmaker
