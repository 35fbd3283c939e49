#include "editor/odds/reach_switch.h"

#include "core/odds/odds_wording.h"
#include "core/odds/solver.h"
#include "editor/document/document.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/plain_text.h"

#include <QAction>
#include <QTimer>

namespace clockmaker {

ReachSwitch::ReachSwitch(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document),
      m_switch(new QAction(themedIcon("percent"), tr("Shade steps by how often they are reached"), this)),
      m_caption(elidedLabel({}, TextRole::Secondary)), m_pause(new QTimer(this)),
      m_job([this](const Reach& reach) { showReach(reach); })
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
        showReach({});
        restart();
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (!change.onlyMovesSteps())
            restart();
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (!m_switch->isChecked() || m_document.selection().flow == m_flow)
            return;
        showReach({});
        restart();
    });
}

void ReachSwitch::showEvent(QShowEvent* /*event*/)
{
    if (m_isBehind)
        restart();
}

void ReachSwitch::restart()
{
    m_job.cancel();
    m_flow = m_document.selection().flow;
    m_isBehind = m_switch->isChecked();
    m_pause->stop();
    if (!m_switch->isChecked() || !isVisible())
        return;
    m_caption->setText(tr("Working it out…"));
    m_pause->start();
}

void ReachSwitch::start()
{
    m_isBehind = false;
    m_job.start([design = m_document.design(), flow = m_flow](QPromise<Reach>& promise) {
        // It runs after every edit, so it uses one core and lower limits.
        const odds::Effort effort{.threads = 1, .timeLimit = std::chrono::seconds(3), .patience = 0.25};
        const Result<odds::Experiment> experiment = odds::prepare(design, {.flow = flow, .reach = true});
        if (!experiment) {
            promise.addResult(Reach{{}, experiment.error().message, experiment.error().message});
            return;
        }
        const auto publish = [&](const odds::Odds& found) { promise.addResult(reachOf(*experiment, found)); };
        if (const auto found =
                odds::solve(*experiment, effort, {[&promise] { return promise.isCanceled(); }, publish}))
            publish(*found);
    });
}

ReachSwitch::Reach ReachSwitch::reachOf(const odds::Experiment& experiment, const odds::Odds& found)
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

void ReachSwitch::showReach(const Reach& reach)
{
    m_caption->setText(reach.caption);
    setPlainToolTip(m_caption, reach.details);
    emit shadingChanged(reach.shading);
}

} // namespace clockmaker
