#include "editor/design/tools/find_panel.h"

#include "core/model/lookup.h"
#include "editor/document/document.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/flow_layout.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/result_list.h"
#include "editor/kit/widgets/section_heading.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QShortcut>

namespace clockmaker {
namespace {

constexpr int mostHitsListed = 1000;

QList<SearchHit> usageHits(const CompiledDesign& compiled, const Referent& what)
{
    QList<SearchHit> hits;
    for (const Place& place : usagesOf(compiled, what).mid(0, mostHitsListed)) {
        const auto usage = std::ranges::find_if(compiled.usages, [&](const Usage& candidate) {
            return candidate.place == place && what.isNamedBy(candidate);
        });
        if (usage != compiled.usages.end() && usage->source)
            hits << SearchHit{place, *usage->source, usage->span};
        else if (const Step* step = findStep(compiled.design, place.flow, place.step))
            hits << SearchHit{place, step->title};
        else
            hits << SearchHit{place};
    }
    return hits;
}

} // namespace

FindPanel::FindPanel(Document& document, QWidget* resting, QWidget* parent)
    : QWidget(parent), m_document(document), m_resting(resting), m_field(new QLineEdit),
      m_replacement(new QLineEdit), m_matchCase(new QCheckBox(tr("Match capitals"))),
      m_inRules(new QCheckBox(tr("Replace in rules too"))), m_heading(new SectionHeading({})),
      m_results(new ResultList), m_replaceControls(newReplaceControls()), m_resultsPage(newResultsPage())
{
    m_field->setPlaceholderText(tr("Find"));
    m_field->setAccessibleName(tr("Find"));
    m_field->addAction(themedIcon("search", Tone::Secondary), QLineEdit::LeadingPosition);
    m_results->steerFrom(m_field);

    setLayout(
        vbox({vbox({m_field}, 0, {12, 12, 12, Theme::smallGap}), {m_resting, 1}, {m_resultsPage, 1}}, 0));
    addFindActions();

    // Searching again after every keystroke elsewhere would slow typing in a large design.
    m_refreshSoon.setSingleShot(true);
    m_refreshSoon.setInterval(250);
    m_refreshSoon.callOnTimeout(this, &FindPanel::refresh);
    connect(&document, &Document::changed, &m_refreshSoon, qOverload<>(&QTimer::start));
    connect(m_matchCase, &QCheckBox::toggled, this, &FindPanel::refresh);
    connect(m_field, &QLineEdit::returnPressed, this, &FindPanel::revealNext);
    connect(m_field, &QLineEdit::textChanged, this, [this] {
        m_used.reset();
        refresh();
    });
    connect(m_results, &ResultList::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_document.reveal(m_hits.at(row).place);
    });
    refresh();
}

void FindPanel::showUsages(const Referent& what, const QString& title)
{
    m_field->clear();
    m_used = what;
    m_usedTitle = title;
    refresh();
    m_results->setFocus();
}

QWidget* FindPanel::newResultsPage()
{
    m_heading->addControl(
        newButton(tr("Close the results"), this, &FindPanel::stopLooking, Button::Look::Icon, "close"));
    m_heading->setContentsMargins(Theme::gap, 0, 0, 0);
    m_results->setAccessibleName(tr("Results"));

    return widgetWith(vbox({m_heading, {m_results, 1}, m_replaceControls}, Theme::smallGap,
                           {Theme::gap, 0, Theme::gap, Theme::gap}));
}

QWidget* FindPanel::newReplaceControls()
{
    m_replacement->setPlaceholderText(tr("Replace with"));
    m_replacement->setAccessibleName(tr("Replace with"));
    connect(m_replacement, &QLineEdit::returnPressed, this, [this] { replace(false); });
    auto* buttons = new FlowLayout;
    for (const bool all : {false, true}) {
        Button* button = newButton(all ? tr("All") : tr("Replace"), this, [this, all] { replace(all); });
        button->setAccessibleName(all ? tr("Replace all") : tr("Replace"));
        buttons->addWidget(button);
    }

    return widgetWith(
        vbox({m_matchCase, m_inRules, m_replacement, buttons}, Theme::gap, padding(Theme::smallGap)));
}

void FindPanel::addFindActions()
{
    addAction(themedIcon("search"), tr("Find and replace"), QKeySequence::Find, this, [this] {
        m_field->setFocus();
        m_field->selectAll();
    });
    addAction(tr("Find next"), Qt::Key_F3, this, &FindPanel::revealNext);
    for (QWidget* part : QWidgetList{m_field, m_resultsPage})
        new QShortcut(Qt::Key_Escape, part, this, &FindPanel::stopLooking, Qt::WidgetWithChildrenShortcut);
}

SearchQuery FindPanel::query() const
{
    return {m_field->text(), m_matchCase->isChecked(), m_inRules->isChecked()};
}

void FindPanel::refresh()
{
    m_refreshSoon.stop();
    const bool looking = m_used || !m_field->text().isEmpty();
    m_resting->setVisible(!looking);
    m_resultsPage->setVisible(looking);
    m_replaceControls->setVisible(!m_used);

    const QSignalBlocker quiet(m_results);
    const int row = m_results->currentRow();
    const qsizetype current = row >= 0 ? m_hits.at(row).writing : -1;
    m_hits = m_used ? usageHits(*m_document.compiled(), *m_used) : searchDesign(m_document.design(), query());
    const auto count = static_cast<int>(m_hits.size());
    m_heading->setTitle(m_used ? tr("Uses: %1").arg(count) : tr("Found: %1").arg(count));
    m_heading->setRemark(m_used ? m_usedTitle : QString());

    QList<ResultLine> lines;
    for (const SearchHit& hit : m_hits.mid(0, mostHitsListed))
        lines << ResultLine{hit.text, hit.span, describePlace(m_document.design(), hit.place)};
    m_results->setLines(lines);
    if (row >= 0 && row < lines.size() && m_hits.at(row).writing == current)
        m_results->setCurrentRow(row);
}

void FindPanel::stopLooking()
{
    m_used.reset();
    m_field->clear();
    refresh();
}

void FindPanel::revealNext()
{
    if (m_results->count() > 0)
        m_results->setCurrentRow((m_results->currentRow() + 1) % m_results->count());
}

void FindPanel::replace(bool all)
{
    if (m_refreshSoon.isActive())
        refresh();
    const int row = m_results->currentRow();
    if (!all && row < 0) {
        revealNext();
        return;
    }
    const auto only = all ? std::nullopt : std::optional(m_hits.at(row).writing);
    int count = 0;
    m_document.edit(tr("Replace"), [&](Design& design) {
        count = replaceInDesign(design, query(), m_replacement->text(), only);
    });
    refresh();
    if (count == 0 && !m_hits.isEmpty())
        m_document.tell(tr("Nothing was replaced. Rules are left alone unless you ask, and a part's own name "
                           "changes only when you rename it."));
    else if (all)
        m_document.tell(tr("Replacements made: %1.").arg(count));
    if (!all && m_results->count() > 0) {
        const auto next = std::ranges::upper_bound(m_hits, *only, {}, &SearchHit::writing) - m_hits.begin();
        m_results->setCurrentRow(static_cast<int>(next % m_results->count()));
    }
}

} // namespace clockmaker
