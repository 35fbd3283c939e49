#include "editor/odds/reach_switch.h"

#include "core/odds/odds_wording.h"
#include "core/odds/solver.h"
#include "editor/document/document.h"
#include "editor/document/newest_job.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/plain_text.h"

#include <QAction>
#include <QTimer>

namespace clockmaker {

struct ReachSwitch::Work {
    struct Reach {
        ReachShading shading;
        QString caption;
        QString details;
    };

    static Reach reachOf(const odds::Experiment& experiment, const odds::Odds& found)
    {
        QString caption = found.method == odds::Method::Sampled
                              ? tr("%Ln simulated run(s)", nullptr, static_cast<int>(found.runs))
                              : tr("Calculated");
        if (found.unresolved.value > 0)
            caption = tr("%1, %2 cut off").arg(caption, odds::chanceText(found.unresolved.value));
        QStringList details{odds::scenarioText(experiment), odds::methodText(found)};
        for (const odds::CutOff& cutOff : found.cutOffs.mid(0, 3))
            details << tr("%1 cut off. %2").arg(odds::chanceText(cutOff.chance.value), cutOff.message);
        if (!found.assumptions.isEmpty())
            details << tr("Odds mode lists what was assumed for the player.");
        return {{found.steps, found.rows}, caption, details.join(u'\n')};
    }

    explicit Work(ReachSwitch& owner) : job([&owner](const Reach& reach) { show(owner, reach); }) {}

    static void show(ReachSwitch& owner, const Reach& reach)
    {
        owner.m_caption->setText(reach.caption);
        setPlainToolTip(owner.m_caption, reach.details);
        emit owner.shadingChanged(reach.shading);
    }

    FlowId flow;
    bool isBehind = false;
    NewestJob<Reach> job;
};

ReachSwitch::ReachSwitch(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document),
      m_switch(new QAction(themedIcon("percent"), tr("Shade steps by how often they are reached"), this)),
      m_caption(elidedLabel({}, TextRole::Secondary)), m_pause(new QTimer(this)),
      m_work(std::make_unique<Work>(*this))
{
    constexpr std::chrono::milliseconds pauseInTyping(200);
    m_switch->setIconText(tr("How often"));
    m_switch->setCheckable(true);
    m_switch->setShortcut(QKeySequence("Alt+R"));
    addAction(m_switch);
    auto* button = new Button(m_switch, Button::Look::Flat);
    button->setRole(TextRole::Caption);
    setLayout(hbox({m_caption, button}));

    m_pause->setSingleShot(true);
    m_pause->setInterval(pauseInTyping);
    connect(m_pause, &QTimer::timeout, this, &ReachSwitch::start);
    connect(m_switch, &QAction::toggled, this, [this] {
        Work::show(*this, {});
        restart();
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (!change.onlyMovesSteps())
            restart();
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (!m_switch->isChecked() || m_document.selection().flow == m_work->flow)
            return;
        Work::show(*this, {});
        restart();
    });
}

ReachSwitch::~ReachSwitch() = default;

void ReachSwitch::showEvent(QShowEvent* /*event*/)
{
    if (m_work->isBehind)
        restart();
}

void ReachSwitch::restart()
{
    m_work->job.cancel();
    m_work->flow = m_document.selection().flow;
    m_work->isBehind = m_switch->isChecked();
    m_pause->stop();
    if (!m_switch->isChecked() || !isVisible())
        return;
    m_caption->setText(tr("Working it out…"));
    m_pause->start();
}

void ReachSwitch::start()
{
    m_work->isBehind = false;
    m_work->job.start([design = m_document.design(), flow = m_work->flow](QPromise<Work::Reach>& promise) {
        // It runs after every edit, so it keeps to one core and settles for less.
        const odds::Effort effort{.threads = 1, .timeLimit = std::chrono::seconds(3), .patience = 0.25};
        const Result<odds::Experiment> experiment = odds::prepare(design, {.flow = flow, .reach = true});
        if (!experiment) {
            promise.addResult(Work::Reach{{}, experiment.error().message, experiment.error().message});
            return;
        }
        const auto publish = [&](const odds::Odds& found) {
            promise.addResult(Work::reachOf(*experiment, found));
        };
        if (const auto found =
                odds::solve(*experiment, effort, {[&promise] { return promise.isCanceled(); }, publish}))
            publish(*found);
    });
}

} // namespace clockmaker
