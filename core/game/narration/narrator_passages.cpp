// The notes that begin a passage of their own, or that explain the next one.

#include "core/base/tr.h"
#include "core/game/narration/narrator.h"
#include "core/game/script/site_script.h"
#include "core/model/lookup.h"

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

void Narrator::rollAgain(const engine::Note& note, const SiteInfo& site)
{
    const Passage* passage = passageFor(note.trail, site.place);
    const QString row = passage ? passage->result : QString();
    m_trails[note.trail].opening = Reason{Reason::Kind::Remark, Tr::tr("Rolled again"), row};
    enterStep(note, site);
}

void Narrator::failChance(const engine::Note& note, const SiteInfo& site)
{
    Passage* passage = passageToAddTo(note.trail, site.place);
    if (!passage)
        return;
    //: %1 is the label of a row whose condition held, and whose percentage did not come up.
    const QString failed = Tr::tr("%1, but the chance fails").arg(scriptOf(note.site).words);
    passage->why << Reason{Reason::Kind::Remark, failed, Tr::tr("so the later rows are not read")};
    if (!passage->place.row)
        passage->result = failed;
}

void Narrator::fireTrigger(const engine::Note& note, const SiteInfo& site, const std::optional<Reason>& test)
{
    // The test has been told as one of the step's own.
    if (Passage* step = passageFor(note.trail, site.place);
        step && test && !step->why.isEmpty() && step->why.last() == *test) {
        step->why.removeLast();
        m_trails[note.trail].lateTests = {-1, 0};
    }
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
