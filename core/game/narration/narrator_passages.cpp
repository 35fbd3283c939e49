// The notes that begin a passage of their own, or that explain the next one.

#include "core/base/tr.h"
#include "core/game/narration/narrator.h"
#include "core/game/trails.h"
#include "core/model/lookup.h"
#include "core/wording/wording.h"

namespace clockmaker::game {

void Narrator::beginPhase(const engine::Note& note, const SiteInfo& site, const std::optional<Reason>& test)
{
    const Clock* clock = findById(m_position->design().clocks, site.place.item);
    const Phase phase = clock ? clock->phases.value(site.index) : Phase();
    Passage& passage = tell(Passage::Kind::Phase, phase.title, note.trail);
    if (test && !phase.when.isEmpty())
        passage.why << *test;
    m_trails[note.trail].latest = m_dropped + m_story.size() - 1;
}

void Narrator::beginPass(const engine::Note& note, const SiteInfo& site)
{
    const engine::Frame* frame = m_position->frameOf(note.trail);
    if (!frame)
        return;
    const QString loop = placeTitle(m_position->design(), {site.place.flow, site.place.step});
    QString text;
    if (site.type.kind == Type::Kind::Record) {
        //: %1 is the title of a loop, and %2 the record that its next pass is for.
        text = Tr::tr("%1: the pass for %2").arg(loop, m_position->display(site.type, note.value));
    } else {
        // The count of the passes still to come is the loop's only working value.
        const engine::Value left =
            frame->values[m_position->compiled->program.routines[frame->routine].initialValues.size()];
        //: %1 is the title of a loop that is repeated a number of times.
        text = left > 0 ? Tr::tr("%1: a pass, with %2 more to come").arg(loop, QString::number(left))
                        : Tr::tr("%1: the last pass").arg(loop);
        // A hidden value may have given the count.
        if (!m_position->secrets().isEmpty())
            text = Tr::tr("%1: a pass").arg(loop);
    }
    m_trails[note.trail].opening = Reason{Reason::Kind::Remark, text, {}};
}

void Narrator::rollAgain(const engine::Note& note, const SiteInfo& site)
{
    const Passage* passage = passageFor(note.trail, site.place);
    const QString row = passage ? passage->result : QString();
    m_trails[note.trail].opening = Reason{Reason::Kind::Remark, Tr::tr("Rolled again"), row};
    enterStep(note, site);
}

void Narrator::failChance(const engine::Note& note, const SiteInfo& site)
{
    const Design& design = m_position->design();
    const Step* step = findStep(design, site.place.flow, site.place.step);
    const Row* row = step ? findById(step->rows, site.place.row) : nullptr;
    Passage* passage = passageFor(note.trail, site.place);
    if (!row || !passage)
        return;
    const QString caption =
        Wording(design, findById(design.flows, site.place.flow)).inStep(step->id).rowCaption(*step, *row);
    //: %1 is the label of a row whose condition held, and whose percentage did not come up.
    const QString failed = Tr::tr("%1, but the chance fails").arg(caption);
    passage->why << Reason{Reason::Kind::Remark, failed, Tr::tr("so the later rows are not read")};
    if (!passage->place.row)
        passage->result = failed;
}

void Narrator::fireTrigger(const engine::Note& note, const SiteInfo& site, const std::optional<Reason>& test)
{
    // The test has been told as one of the step's own.
    if (Passage* step = passageFor(note.trail, site.place);
        step && test && !step->why.isEmpty() && step->why.last() == *test)
        step->why.removeLast();
    Passage& passage = tell(Passage::Kind::Event, site.source, note.trail);
    //: %1 is the condition of a trigger.
    passage.text = test ? Tr::tr("Triggered: %1.").arg(test->text) : Tr::tr("Triggered.");
    if (test)
        passage.why << *test;
}

/// At the end of a turn no step is running, so the changes have a passage to themselves.
Passage* Narrator::passageForLanding(engine::TrailId trail)
{
    if (Passage* running = trail == engine::TrailId{} ? nullptr : passageFor(trail, {}))
        return running;
    const QString title = Tr::tr("Pending changes land");
    if (m_story.size() == m_entryStart || m_story.last().title != title)
        tell(Passage::Kind::Remark, title, trail).text = Tr::tr("The changes that were put off take effect.");
    return &m_story.last();
}

} // namespace clockmaker::game
