// What the form asks for, part by part. The values that it tries are in analysis_form_values.cpp.

#include "core/base/tr.h"
#include "core/odds/milestones.h"
#include "core/odds/record_split.h"
#include "core/odds/scenario.h"
#include "core/wording/titles.h"
#include "editor/kit/fields/form.h"
#include "editor/kit/fields/text_box.h"
#include "editor/kit/widgets/label.h"
#include "editor/odds/analysis_choices.h"
#include "editor/odds/analysis_form.h"
#include "editor/odds/value_options.h"

#include <QLineEdit>
#include <QLocale>
#include <QRegularExpressionValidator>

namespace clockmaker {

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
        const QList<PickerOption> records =
            valueOptions(compiled(), subject, analysis().subject, [this](const Literal& record) {
                analysis().subject = record;
                settle();
            });
        addChoice(row, tr("For"),
                  analysis().subject.isEmpty() ? records.value(0).title : analysis().subject.text, {records});
    }
    addNumber(row, m_question.isForecast ? tr("More turns") : tr("Turns"), &Analysis::turns,
              analysis().flow.isEmpty() ? tr("To the end") : tr("Run it once"));
}

void AnalysisForm::addSplit(Form& form)
{
    const QSet<FlowId> flows = flowsIn(compiled(), analysis());
    const Design& design = compiled().design;
    if (design.sheets.isEmpty() && design.decks.isEmpty() && analysis().split.isEmpty())
        return;
    addPartHeading(form, tr("What to look at"));
    const QString whole = tr("Nothing: show every outcome");
    const auto choose = [this](const Milestone& milestone) {
        analysis().split = milestone;
        analysis().splitBy.reset();
        analysis().title.clear();
    };
    const QString present =
        analysis().split.isEmpty() ? whole : odds::milestoneTitle(design, analysis().split);
    form.picker(
        tr("Split by record"), [present] { return present; },
        [this, whole, choose, flows] {
            PickerOptions options{{option(whole, analysis().split.isEmpty(), [choose] { choose({}); })}};
            // Each test reads the whole program. Past this many, one that cannot be split says so when
            // chosen.
            constexpr qsizetype mostTested = 500;
            const QList<MilestoneChoice> offers = milestonesIn(compiled(), analysis());
            for (const MilestoneChoice& offer : offers) {
                if (offers.size() > mostTested ||
                    !odds::rolesAt(compiled(), flows, offer.milestone).isEmpty())
                    options.existing << option(
                        offer.title, offer.milestone == analysis().split,
                        [choose, offer] { choose(offer.milestone); }, offer.group);
            }
            return options;
        });
    if (analysis().split.isEmpty())
        return;

    // In the order of RecordRole.
    const QStringList titles{tr("The one that the flow runs for"), tr("The one that the loop is at"),
                             tr("The one that was picked or drawn")};
    const QList<RecordRole> roles = odds::rolesAt(compiled(), flows, analysis().split);
    const RecordRole role = analysis().splitBy.value_or(roles.value(0));
    PickerOptions options;
    for (const RecordRole each : roles)
        options.existing << option(titles[static_cast<int>(each)], each == role,
                                   [this, each] { analysis().splitBy = each; });
    if (!roles.isEmpty())
        addChoice(form, tr("Which record"), titles[static_cast<int>(role)], options);
}

void AnalysisForm::addCounted(Form& form)
{
    const QString present = odds::milestoneTitle(compiled().design, analysis().counted);
    form.picker(
        tr("What to count"), [present] { return present; },
        [this] {
            PickerOptions options;
            for (const MilestoneChoice& offer : milestonesIn(compiled(), analysis()))
                options.existing << option(
                    offer.title, offer.milestone == analysis().counted,
                    [this, offer] {
                        analysis().counted = offer.milestone;
                        analysis().title.clear();
                    },
                    offer.group);
            return options;
        });
}

PickerOptions AnalysisForm::measureOptions()
{
    const bool mayCount = analysis().view != Analysis::View::Records;
    const bool counts = mayCount && !analysis().counted.isEmpty();
    PickerOptions options;
    if (mayCount)
        options.existing << option(tr("How often a row is reached"), counts, [this] {
            if (analysis().counted.isEmpty())
                analysis().counted = milestonesIn(compiled(), analysis()).value(0).milestone;
            analysis().title.clear();
        });
    for (const MeasureChoice& offer : measuresIn(compiled(), analysis()))
        options.existing << option(
            offer.title, !counts && offer.measure == analysis().measure,
            [this, offer] {
                analysis().measure = offer.measure;
                analysis().counted = {};
                analysis().title.clear();
            },
            offer.group);
    return options;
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
    } else if (!analysis().counted.isEmpty()) {
        const PickerOptions options = measureOptions();
        addChoice(form, tr("Measure"), currentTitle(options.existing, {}), options);
        addCounted(form);
        return;
    }
    auto* box = new TextBox(TextBox::Lines::One);
    const QString steps = Tr::tr("Steps taken");
    box->showText(analysis().measure.text == odds::stepCount ? steps : analysis().measure.text);
    box->setPlaceholderText(tr("A value or a condition"));
    box->setPicker(tr("Choose a measure"), "chevron-down", [this] { return measureOptions(); });
    box->setCompletions([this] { return completionsIn(compiled().design, {}); });
    connect(box, &TextBox::edited, this, [this, steps](const QString& text) {
        analysis().measure = {text == steps ? odds::stepCount.toString() : text};
        emit changed();
    });
    form.add(tr("Measure"), box);
}

void AnalysisForm::addSweep(Form& form)
{
    addPartHeading(form, tr("What to vary"));
    const ValueSymbol varied = assignableOf(compiled(), analysis(), analysis().varied()).symbol;
    PickerOptions choices;
    for (const Assignable& value : assignableIn(compiled(), analysis()))
        choices.existing << option(
            value.symbol.title, value.isSetBy(analysis().varied()),
            [this, value] {
                analysis().vary = {value.symbol.name};
                if (std::exchange(analysis().varySheet, value.sheet) != value.sheet)
                    analysis().varyRecord = {};
                analysis().from = analysis().to = std::nullopt;
                analysis().title.clear();
            },
            value.group);
    addChoice(form, tr("Vary"), varied.title, choices);
    if (!analysis().varySheet.isEmpty())
        addRecordChoice(form, tr("Whose"), analysis().varied(), [this](const Literal& record) {
            analysis().varyRecord = record;
            analysis().title.clear();
        });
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
    const QHash<QString, QString> titles = odds::outcomeTitles(compiled().design);
    for (const QString& tag : outcomesIn(compiled(), analysis()))
        results.existing << option(
            titles.value(tag), tag == analysis().outcome, [this, tag] { analysis().outcome = tag; },
            tr("Outcomes"));
    Form row = form.row();
    addChoice(row, tr("Result"), currentTitle(results.existing, analysis().outcome), results);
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
