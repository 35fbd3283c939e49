// What the form asks for, part by part.

#include "core/compile/values.h"
#include "core/wording/titles.h"
#include "editor/kit/fields/form.h"
#include "editor/kit/fields/picker_popup.h"
#include "editor/kit/fields/text_box.h"
#include "editor/kit/widgets/label.h"
#include "editor/odds/analysis_choices.h"
#include "editor/odds/analysis_form.h"

#include <QLineEdit>
#include <QLocale>
#include <QRegularExpressionValidator>

namespace clockmaker {
namespace {

ValueContext openingWords(const CompiledDesign& compiled)
{
    return {compiled, compiled.program.initial, compiled.symbols.texts};
}

void addPartHeading(Form& form, const QString& title)
{
    form.space(Theme::gap);
    form.add(new Label(title, TextRole::Section));
}

void addChoice(Form& form, const QString& caption, const QString& present, const PickerOptions& options)
{
    form.picker(caption, [present] { return present; }, [options] { return options; });
}

void addOptionButton(Form& form, const PickerOption& option, Button::Look look, const QString& icon)
{
    form.button({option.title, [choose = option.choose](QWidget*) { choose(); }, icon}, look);
}

/// An empty value takes the assignment away, unless `keeps`.
void assignStart(QList<Assignment>& set, const QString& name, const QString& value, bool keeps)
{
    const auto found = std::ranges::find(set, Name{name}, &Assignment::name);
    if (found == set.end())
        set << Assignment{{name}, {value}};
    else
        found->value = {value};
    if (value.isEmpty() && !keeps)
        set.removeIf([&name](const Assignment& each) { return each.name.text == name; });
}

} // namespace

template <class Number>
void AnalysisForm::addNumber(Form& form, const QString& caption, std::optional<Number> Analysis::* member,
                             const QString& placeholder)
{
    const std::optional<Number> present = analysis().*member;
    const auto edit = [this, member](QString text) {
        bool isNumber = false;
        const double typed = text.replace(u',', u'.').remove(u'%').toDouble(&isNumber);
        analysis().*member = isNumber ? std::optional(static_cast<Number>(typed)) : std::nullopt;
    };
    const QString text =
        present ? QString::number(static_cast<double>(*present), 'f', QLocale::FloatingPointShortest)
                : QString();
    const QRegularExpression pattern(std::is_integral_v<Number> ? R"(-?[0-9]{0,9})"
                                                                : R"(-?[0-9]{0,9}([.,][0-9]{0,4})?%?)");
    QLineEdit* line = addLine(form, caption, text, placeholder, edit);
    line->setValidator(new QRegularExpressionValidator(pattern, line));
}

void AnalysisForm::addScenario(Form& form)
{
    form.add(new Label(tr("What to run"), TextRole::Section));
    const QString whole = tr("A whole game");
    const QString forecast = tr("The current game, from where it stands");
    const QString game = m_question.isForecast ? forecast : whole;
    const QString present =
        analysis().flow.isEmpty() ? game : titleIn(m_design->design.flows, analysis().flow);
    PickerOptions flows{{{whole, [this] { chooseFlow({}); }, tr("Games"), present == whole}}};
    if (m_game)
        flows.existing << PickerOption{forecast, [this] { chooseFlow({}, true); }, tr("Games"),
                                       present == forecast};
    for (const FlowSymbol& flow : m_design->symbols.flows)
        flows.existing << PickerOption{flow.title, [this, name = flow.name] { chooseFlow({name}); },
                                       tr("Flows"), flow.name == analysis().flow.text};
    addChoice(form, tr("Flow"), present, flows);

    const Symbols& symbols = compiled().symbols;
    const Type subject{Type::Kind::Record,
                       symbols.flows.value(indexOfName(symbols.flows, analysis().flow.text)).subjectTable};
    Form row = form.row();
    if (subject.index >= 0) {
        const ValueContext words = openingWords(compiled());
        PickerOptions records;
        for (const engine::Value record : possibleValues(words, subject)) {
            const Literal literal = literalOf(words, subject, record);
            records.existing << option(displayValue(words, subject, record), literal == analysis().subject,
                                       [this, literal] { analysis().subject = literal; });
        }
        const QString named =
            analysis().subject.isEmpty() ? records.existing.value(0).title : analysis().subject.text;
        addChoice(row, tr("For"), named, records);
    }
    addNumber(row, m_question.isForecast ? tr("More turns") : tr("Turns"), &Analysis::turns,
              analysis().flow.isEmpty() ? tr("To the end") : tr("Run it once"));
}

void AnalysisForm::addStartingValues(Form& form)
{
    const QList<ValueSymbol> values = assignableIn(compiled(), analysis());
    const qsizetype parameters = values.size() - compiled().symbols.globals.size();
    if (values.isEmpty() && analysis().set.isEmpty())
        return;
    addPartHeading(form, tr("Starting values"));
    const auto isVaried = [this](const QString& name) {
        return analysis().view == Analysis::View::Sweep && name == analysis().vary.text;
    };
    for (const ValueSymbol& parameter : values.first(parameters)) {
        if (!isVaried(parameter.name))
            addStartingValue(form, parameter, true);
    }
    for (const Assignment& assignment : QList(analysis().set)) {
        const int index = indexOfName(values, assignment.name.text);
        if (index < 0)
            addStartingValue(form, {{{}, assignment.name.text, humanised(assignment.name.text)}}, false);
        else if (index >= parameters && !isVaried(assignment.name.text))
            addStartingValue(form, values[index], false);
    }
    PickerOptions others;
    for (const ValueSymbol& value : values.mid(parameters)) {
        const QString usual = literalOf(openingWords(compiled()), value.type, value.initial).text;
        others.existing << option(
            value.title, false,
            [this, name = value.name, usual] { assignStart(analysis().set, name, usual, true); },
            value.isSetting ? tr("Settings") : tr("Variables"));
    }
    if (!others.existing.isEmpty())
        form.button(
            {tr("Try another value"), [others](QWidget* anchor) { PickerPopup::open(anchor, others); }},
            Button::Look::Dashed);
}

void AnalysisForm::addStartingValue(Form& form, const ValueSymbol& value, bool isParameter)
{
    const ValueContext words = openingWords(compiled());
    const QString name = value.name;
    const auto assigned = std::ranges::find(analysis().set, Name{name}, &Assignment::name);
    const QString text = assigned == analysis().set.end() ? QString() : assigned->value.text;
    const QString usual = displayValue(words, value.type, value.initial);
    PickerOptions options;
    QString present = text.isEmpty() ? usual : text;
    for (const engine::Value possible : possibleValues(words, value.type)) {
        const QString literal = literalOf(words, value.type, possible).text;
        const QString title = displayValue(words, value.type, possible);
        present = literal == text ? title : present;
        options.existing << option(title, title == present, [this, name, literal] {
            assignStart(analysis().set, name, literal, true);
        });
    }
    Form row = form.row().tight();
    if (options.existing.isEmpty())
        addLine(row, value.title, text, usual,
                [this, name](const QString& typed) { assignStart(analysis().set, name, typed, false); });
    else
        addChoice(row, value.title, present, options);
    const auto remove = [this, name] { assignStart(analysis().set, name, {}, false); };
    if (!isParameter)
        addOptionButton(row, option(tr("Leave %1 as it is").arg(value.title), false, remove),
                        Button::Look::Icon, "close");
}

void AnalysisForm::addMeasure(Form& form)
{
    if (analysis().view != Analysis::View::Sweep)
        addPartHeading(form, tr("What to look at"));
    if (analysis().view == Analysis::View::Records) {
        PickerOptions sheets;
        for (const Sheet& sheet : compiled().design.sheets)
            sheets.existing << option(displayName(sheet), sheet.name == analysis().sheet.text,
                                      [this, name = sheet.name] {
                                          analysis().sheet = {name};
                                          analysis().measure = {};
                                          analysis().title.clear();
                                      });
        addChoice(form, tr("Each record of"), titleIn(compiled().design.sheets, analysis().sheet), sheets);
    }
    auto* box = new TextBox(TextBox::Lines::One);
    box->showText(analysis().measure.text);
    box->setPlaceholderText(tr("A value or a condition"));
    box->setPicker(tr("Choose a measure"), "chevron-down", [this] {
        PickerOptions options;
        for (const MeasureChoice& offer : measuresIn(compiled(), analysis()))
            options.existing << option(
                offer.title, offer.measure == analysis().measure,
                [this, offer] {
                    analysis().measure = offer.measure;
                    analysis().title.clear();
                },
                offer.group);
        return options;
    });
    box->setCompletions([this] { return completionsIn(compiled().design, {}); });
    connect(box, &TextBox::edited, this, [this](const QString& text) {
        analysis().measure = {text};
        emit changed();
    });
    form.add(tr("Measure"), box);
}

void AnalysisForm::addSweep(Form& form)
{
    addPartHeading(form, tr("What to vary"));
    const QList<ValueSymbol> values = assignableIn(compiled(), analysis());
    const ValueSymbol varied = values.value(indexOfName(values, analysis().vary.text));
    PickerOptions choices;
    for (const ValueSymbol& value : values)
        choices.existing << option(value.title, value.name == varied.name, [this, name = value.name] {
            analysis().vary = {name};
            analysis().from = analysis().to = std::nullopt;
            analysis().title.clear();
        });
    addChoice(form, tr("Vary"), varied.title, choices);
    if (varied.type.kind == Type::Kind::Number) {
        const auto bound = [](const std::optional<std::int64_t>& own) {
            return own ? QString::number(*own) : tr("Nearby");
        };
        Form range = form.row();
        addNumber(range, tr("From"), &Analysis::from, bound(varied.least));
        addNumber(range, tr("To"), &Analysis::to, bound(varied.most));
    }

    const QString measured = tr("A measure");
    PickerOptions results{{option(measured, analysis().outcome.isEmpty(), [this] {
        analysis().outcome.clear();
        analysis().measure = measuresIn(compiled(), analysis()).first().measure;
    })}};
    for (const QString& tag : outcomesIn(compiled(), analysis()))
        results.existing << option(
            tag, tag == analysis().outcome, [this, tag] { analysis().outcome = tag; }, tr("Outcomes"));
    Form row = form.row();
    addChoice(row, tr("Result"), analysis().outcome.isEmpty() ? measured : analysis().outcome, results);
    addNumber(row, tr("I want it to be"), &Analysis::target,
              analysis().outcome.isEmpty() ? tr("Any") : tr("Say, 60%"));
    if (analysis().outcome.isEmpty())
        addMeasure(form);
}

void AnalysisForm::addDice(Form& form)
{
    constexpr qsizetype mostDice = 6;
    form.add(new Label(tr("Dice to compare"), TextRole::Section));
    for (qsizetype index = 0; index < analysis().dice.size(); ++index) {
        Form row = form.row().tight();
        addLine(row, tr("Dice %1").arg(index + 1), analysis().dice[index].text, "2D6 + 1",
                [this, index](const QString& text) { analysis().dice[index] = {text}; });
        const auto remove = [this, index] { analysis().dice.removeAt(index); };
        if (analysis().dice.size() > 1)
            addOptionButton(row, option(tr("Remove dice %1").arg(index + 1), false, remove),
                            Button::Look::Icon, "close");
    }
    const PickerOption add = option(tr("Add dice"), false, [this] { analysis().dice << Expression{}; });
    if (analysis().dice.size() < mostDice)
        addOptionButton(form, add, Button::Look::Dashed, "plus");
    form.add(paragraph(tr("These odds are exact. Try 3D6, D66, D6 x 8, 4D6kh3 for the best three, 6D10cs<=2 "
                          "to count successes, or 2D6 >= 10."),
                       TextRole::Secondary));
}

void AnalysisForm::addMethod(Form& form)
{
    using enum OddsQuestion::Comparison;
    addPartHeading(form, tr("How"));
    const auto methodTitle = [](std::optional<int> runs) {
        return runs ? tr("Simulate %Ln run(s)", nullptr, *runs) : tr("Exactly, if it can be done");
    };
    PickerOptions methods;
    for (const std::optional<int> runs :
         std::initializer_list<std::optional<int>>{std::nullopt, 1'000, 10'000, 100'000, 1'000'000})
        methods.existing << option(methodTitle(runs), runs == analysis().runs,
                                   [this, runs] { analysis().runs = runs; });
    addChoice(form, tr("Work it out"), methodTitle(analysis().runs), methods);
    if (m_question.isForecast)
        return;

    const QStringList titles{tr("Nothing"), tr("Before the last edit"), tr("The design as it was opened"),
                             tr("The copy that was kept")};
    PickerOptions comparisons;
    for (const OddsQuestion::Comparison comparison : {Nothing, BeforeLastEdit, AsOpened})
        comparisons.existing << option(titles[static_cast<int>(comparison)],
                                       comparison == m_question.comparison,
                                       [this, comparison] { m_question.comparison = comparison; });
    comparisons.existing << option(tr("Keep a copy of it as it is now"), false, [this] {
        m_question.comparison = Kept;
        emit keepRequested();
    });
    addChoice(form, tr("Compare with"), titles[static_cast<int>(m_question.comparison)], comparisons);
}

} // namespace clockmaker
