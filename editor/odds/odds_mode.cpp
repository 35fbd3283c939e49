#include "editor/odds/odds_mode.h"

#include "core/model/lookup.h"
#include "core/odds/milestones.h"
#include "core/odds/simulated_game.h"
#include "editor/document/open_game.h"
#include "editor/kit/charts/chart_view.h"
#include "editor/kit/fields/picker_box.h"
#include "editor/kit/fields/picker_popup.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/mode_tabs.h"
#include "editor/kit/widgets/surface.h"
#include "editor/odds/analysis_form.h"
#include "editor/odds/chart_card.h"
#include "editor/odds/design_history.h"
#include "editor/odds/method_cards.h"

#include <QMenu>
#include <QScrollArea>
#include <QTimer>

namespace clockmaker {

OddsMode::OddsMode(OpenGame& game, QWidget* parent)
    : Mode("odds", tr("Odds", "mode"), parent), m_game(game), m_document(game.project().document()),
      m_history(new DesignHistory(m_document, this)), m_form(new AnalysisForm), m_chart(new ChartCard),
      m_method(new MethodCards), m_views(new ModeTabs(tr("Views"))), m_pause(new QTimer(this)),
      m_solving([this](const OddsReport& report) { showReport(report); }),
      m_replaying([this](const PlayedRun& run) { playRun(run); })
{
    constexpr std::chrono::milliseconds pauseInTyping(120);
    setLayout(hbox(
        {newSidePanel(), {vbox({{m_chart, 1}, m_method}, Theme::gutter, padding(Theme::gutter)), 1}}, 0));
    fillTopBar();

    m_pause->setSingleShot(true);
    m_pause->setInterval(pauseInTyping);
    connect(m_pause, &QTimer::timeout, this, &OddsMode::start);
    connect(m_form, &AnalysisForm::changed, this, &OddsMode::questionChanged);
    connect(m_form, &AnalysisForm::keepRequested, this, [this] { m_kept = m_document.design(); });
    connect(m_history, &DesignHistory::rulesChanged, this, [this] {
        m_isBehind = true;
        if (isVisible())
            catchUp();
    });
    connect(&m_game, &OpenGame::changed, this,
            [this] { m_isBehind = m_isBehind || m_form->question().isForecast; });
    connect(&m_document, &Document::changed, this, &OddsMode::showSavedName);
    connect(&m_chart->view(), &ChartView::told, &m_document, &Document::tell);
    connect(m_method, &MethodCards::runRequested, this, &OddsMode::openRun);
    connect(m_method, &MethodCards::answersRequested, this, [this](const Name& question, const QRect& area) {
        PickerPopup::open(m_method, m_form->optionsForAnswer(question), {}, area);
    });
    connect(m_method, &MethodCards::cancelRequested, this, [this] {
        m_pause->stop();
        m_solving.cancel();
        if (m_report.analysis != m_form->question().analysis || m_report.done >= 1)
            showReport({.analysis = m_form->question().analysis, .done = 1});
        m_method->showStopped();
    });
    connect(m_method, &MethodCards::repeatRequested, this, [this](bool freshDice) {
        m_seed += freshDice ? 1 : 0;
        start();
    });
}

QWidget* OddsMode::newSidePanel()
{
    m_saved = new PickerBox([this] { return savedAnalyses(); });
    m_removeSaved = newButton(tr("Delete this saved analysis"), this, &OddsMode::removeSaved,
                              Button::Look::Icon, "delete");
    QLayout* foot = hbox({{captioned(tr("Saved analyses"), m_saved), 1}, {m_removeSaved, 0, Qt::AlignBottom}},
                         Theme::smallGap, {Theme::gutter, Theme::gap, Theme::gutter, Theme::gutter});
    return withScaledWidth(
        panelWith(vbox({{scrolling(m_form), 1}, panelWith(foot, Qt::TopEdge)}, 0), Qt::RightEdge), 296);
}

void OddsMode::fillTopBar()
{
    // In the order of Analysis::View.
    const QList<std::pair<QString, QString>> views{
        {tr("Outcomes"), tr("How likely each outcome is")},
        {tr("Spread"), tr("The values that a variable, or the game's length, can end at")},
        {tr("Turn by turn"), tr("How a value changes as the turns pass")},
        {tr("Records"), tr("How each record or pair of a sheet ends up")},
        {tr("Sweep"), tr("What changing one setting does, and which value gives the odds that you want")},
        {tr("Dice lab"), tr("Dice compared with one another")}};
    for (const auto& [name, purpose] : views) {
        const int index = m_views->addTab(name);
        m_views->setTabToolTip(index, purpose);
        addAction(tr("Odds: %1").arg(name), QKeySequence(QString("Alt+%1").arg(index + 1)), this,
                  [this, index] { m_views->setCurrentIndex(index); });
    }
    connect(m_views, &QTabBar::currentChanged, this,
            [this](int index) { m_form->chooseView(static_cast<Analysis::View>(index)); });
    addItems(leadingRow(), {Space{Theme::gutter}, m_views});

    QAction* saving = addAction(themedIcon("save"), tr("Save analysis"), this, &OddsMode::save);
    trailingRow()->addWidget(new Button(saving, Button::Look::Filled));
    addActions(m_chart->view().exportMenu()->actions());
}

void OddsMode::showEvent(QShowEvent* /*event*/)
{
    setFocus();
    m_game.resume();
    catchUp();
}

void OddsMode::hideEvent(QHideEvent* /*event*/)
{
    m_pause->stop();
    m_solving.cancel();
    m_replaying.cancel();
}

/// Begins with the first saved analysis, or a whole game if the displayed flow only opens one. Afterwards it
/// follows the flow that the designer selects.
void OddsMode::catchUp()
{
    m_form->setDesigns(m_document.compiled(), m_game.game() ? m_game.game()->position().compiled : nullptr);
    const Flow* flow = m_document.flow();
    const FlowId selected = flow ? flow->id : FlowId{};
    const std::optional<FlowId> followed = std::exchange(m_flowFollowed, selected);
    const Design& design = m_document.design();
    const bool isAtOpening =
        !followed && (!flow || flow == &design.flows.first() || flow == openingFlow(design));
    if (isAtOpening && !design.analyses->saved.isEmpty()) {
        m_form->setQuestion({design.analyses->saved.first()});
        m_isBehind = true;
    } else if (isAtOpening && !design.opening.isEmpty() && flow == openingFlow(design)) {
        m_form->chooseFlow({});
    } else if (followed != selected && (!flow || flow->name != m_form->question().analysis.flow.text)) {
        m_form->chooseFlow({flow ? flow->name : QString()});
    }
    if (m_isBehind)
        questionChanged();
}

void OddsMode::questionChanged()
{
    const Analysis::View view = m_form->question().analysis.view;
    m_views->setCurrentIndex(static_cast<int>(view));
    m_method->setVisible(view != Analysis::View::Dice);
    showSavedName();
    m_isBehind = true;
    m_solving.cancel();
    m_pause->start();
}

QList<OddsSource> OddsMode::sources() const
{
    const OddsQuestion& question = m_form->question();
    QList<OddsSource> all{{tr("Now"), m_document.design(), m_forecastFrom}};
    switch (question.isForecast ? OddsQuestion::Comparison::Nothing : question.comparison) {
    case OddsQuestion::Comparison::BeforeLastEdit:
        all.append({tr("Before the edit"), m_history->beforeLastEdit()});
        break;
    case OddsQuestion::Comparison::AsOpened: all.append({tr("As opened"), m_history->asOpened()}); break;
    case OddsQuestion::Comparison::Kept: all.append({tr("Kept copy"), m_kept}); break;
    case OddsQuestion::Comparison::Nothing: break;
    }
    return all;
}

void OddsMode::start()
{
    m_forecastFrom.reset();
    if (m_form->question().isForecast && m_game.game())
        m_forecastFrom = *m_game.game();
    // While a number is being typed the old chart stays, but it must not be mistaken for another question's.
    const Analysis& asked = m_form->question().analysis;
    if (asked.view != m_report.analysis.view || asked.flow != m_report.analysis.flow)
        showReport({.analysis = asked});
    m_method->showWorking();
    m_solving.start([blank = OddsReport{asked, m_seed}, all = sources()](QPromise<OddsReport>& promise) {
        workOutReport(
            blank, all, [&promise] { return promise.isCanceled(); },
            [&promise](const OddsReport& report) { promise.addResult(report); });
    });
}

void OddsMode::showReport(const OddsReport& report)
{
    m_report = report;
    m_isBehind = report.done < 1;
    m_chart->showReport(report);
    m_method->showReport(report);
}

void OddsMode::openRun(std::int64_t number, const QString& outcome)
{
    if (m_report.sources.isEmpty())
        return;
    m_replaying.start([number, outcome, experiment = m_report.sources.constFirst().experiment,
                       seed = m_report.seed, from = m_forecastFrom](QPromise<PlayedRun>& promise) {
        const odds::SolverCallbacks callbacks{[&promise] { return promise.isCanceled(); }};
        const std::optional<std::int64_t> found =
            outcome.isEmpty() ? number : odds::findRun(*experiment, seed, outcome, number, callbacks);
        if (!found)
            promise.addResult(
                PlayedRun{0, Error{tr("No run was found that reaches “%1”.")
                                       .arg(odds::milestoneTitle(experiment->compiled->design, {outcome}))}});
        else if (from || !experiment->isForecast())
            promise.addResult(PlayedRun{
                *found, odds::simulatedGame(*experiment, seed, *found, from ? &*from : nullptr, callbacks)});
    });
}

void OddsMode::playRun(const PlayedRun& run)
{
    if (!run.game) {
        m_document.tell(run.game.error().message);
        return;
    }
    m_method->setRunNumber(run.number);
    m_game.take(*run.game);
    emit modeRequested("play");
}

PickerOptions OddsMode::savedAnalyses()
{
    PickerOptions options;
    for (const Analysis& analysis : m_document.design().analyses->saved) {
        const auto choose = [this, analysis] {
            m_form->setQuestion({.analysis = analysis, .comparison = m_form->question().comparison});
            questionChanged();
        };
        options.existing << PickerOption{
            analysis.title, choose, {}, analysis.title == m_form->question().analysis.title};
    }
    return options;
}

void OddsMode::showSavedName()
{
    const QList<Analysis>& saved = m_document.design().analyses->saved;
    const Analysis& present = m_form->question().analysis;
    const auto same = std::ranges::find(saved, present.title, &Analysis::title);
    m_saved->setEnabled(!saved.isEmpty());
    m_removeSaved->setVisible(same != saved.end());
    if (same == saved.end())
        m_saved->showChoice(saved.isEmpty() ? tr("None yet") : QString());
    else
        m_saved->showChoice(*same == present ? present.title : tr("%1 (changed)").arg(present.title));
}

/// An analysis that has a name takes the place of the one saved under it.
void OddsMode::save()
{
    OddsQuestion question = m_form->question();
    Analysis& analysis = question.analysis;
    SavedAnalyses analyses = *m_document.design().analyses;
    const auto namesake = [&] { return std::ranges::find(analyses.saved, analysis.title, &Analysis::title); };
    if (analysis.title.trimmed().isEmpty()) {
        const QString drawn = m_chart->view().chart().title;
        const QString usual = drawn.isEmpty() ? m_views->tabText(m_views->currentIndex()) : drawn;
        analysis.title = usual;
        for (int copy = 2; namesake() != analyses.saved.end(); ++copy)
            analysis.title = tr("%1 %2", "a name and its number").arg(usual, QString::number(copy));
    }
    if (namesake() == analyses.saved.end())
        analyses.saved << analysis;
    else
        *namesake() = analysis;
    m_form->setQuestion(question);
    m_document.edit(tr("Save analysis"), [&analyses](Design& design) { design.analyses = analyses; });
    m_document.tell(tr("“%1” is saved in the design.").arg(analysis.title));
}

void OddsMode::removeSaved()
{
    SavedAnalyses analyses = *m_document.design().analyses;
    analyses.saved.removeIf(
        [this](const Analysis& each) { return each.title == m_form->question().analysis.title; });
    m_document.edit(tr("Delete saved analysis"), [&analyses](Design& design) { design.analyses = analyses; });
}

} // namespace clockmaker
