#include "editor/design/tools/design_tools.h"

#include "core/edits/parts.h"
#include "core/edits/renumber.h"
#include "core/model/lookup.h"
#include "editor/design/tools/used_designs_dialog.h"
#include "editor/design/tools/versions_dialog.h"
#include "editor/document/open_project.h"
#include "editor/kit/widgets/icons.h"

#include <QRandomGenerator>

namespace clockmaker {

DesignTools::DesignTools(OpenProject& project, QWidget* parent) : QMenu(parent), m_project(project)
{
    addAction(themedIcon("search"), tr("Find where this is used"), QKeySequence("Shift+F12"), this,
              &DesignTools::requestUsages);
    addSeparator();
    addAction(themedIcon("variable"), tr("Renumber in reading order"), this, [this] { renumber(false); });
    addAction(themedIcon("shuffle"), tr("Renumber at random, as in a gamebook"), this,
              [this] { renumber(true); });
    addSeparator();
    addAction(themedIcon("link"), tr("Use another design…"), this,
              [&project, parent] { (new UsedDesignsDialog(project.document(), parent))->openOnce(); });
    addAction(themedIcon("history"), tr("Versions of the design…"), this,
              [&project, parent] { (new VersionsDialog(project, parent))->openOnce(); });
}

void DesignTools::renumber(bool shuffled)
{
    Document& document = m_project.document();
    const Flow* flow = document.flow();
    if (!flow)
        return;
    const QList<StepId> order =
        shuffled ? shuffledOrder(*flow, QRandomGenerator::global()->generate()) : readingOrder(*flow);
    document.edit(tr("Renumber"),
                  [&order, id = flow->id](Design& design) { renumberSteps(design, id, order); });
    document.tell(tr("The steps are renumbered. Jumps and cited numbers have followed."));
}

void DesignTools::requestUsages()
{
    const Document& document = m_project.document();
    const Selection& selection = document.selection();
    const Flow* flow = document.flow();
    if (const Step* step = flow && !selection.item ? findById(flow->steps, selection.step()) : nullptr) {
        emit usagesRequested({.step = step->id}, tr("step %1").arg(step->label));
        return;
    }
    const QList<PartSummary> parts = partsOf(document.design());
    const Referent wanted = selection.item ? referentOf(selection.item) : referentOf(selection.flow);
    if (const auto part = std::ranges::find(parts, wanted, &PartSummary::part); part != parts.end())
        emit usagesRequested(wanted, part->title);
}

} // namespace clockmaker
