// Which passage a step's notes go to. A step that goes on after a flow that it ran has a second one, so that
// the story keeps the order in which things happened.

#include "core/base/tr.h"
#include "core/game/narration/narrator.h"
#include "core/game/passes.h"
#include "core/game/script/site_script.h"
#include "core/model/lookup.h"
#include "core/model/picture_uses.h"

namespace clockmaker::game {

/// The step's latest passage, even if others have come after it.
Passage* Narrator::passageFor(engine::TrailId trail, const Place& place)
{
    const qsizetype index = passageAt(trail, place);
    if (index < 0)
        return nullptr;
    if (!isOvertaken(trail, place))
        m_story[index].lastEntry = m_entry;
    return &m_story[index];
}

bool Narrator::isOvertaken(engine::TrailId trail, const Place& place) const
{
    const qsizetype index = passageAt(trail, place);
    return index >= 0 && m_dropped + index < m_trails.constFind(trail)->latestShown;
}

/// The step's passage for something that the player will read, which is a new one if others have come
/// between.
Passage* Narrator::passageToAddTo(engine::TrailId trail, const Place& place)
{
    return isOvertaken(trail, place) ? beginPassage(trail, place) : passageFor(trail, place);
}

/// It takes over the tests that the step has made since other passages came between.
Passage* Narrator::beginPassage(engine::TrailId trail, const Place& place)
{
    const Step* step = findStep(m_position->design(), place.flow, place.step);
    if (!step)
        return nullptr;
    const qsizetype earlier = passageAt(trail, place);
    const bool summarised = step->bookkeeping && !step->summary.isEmpty();
    const QString title = step->title.isEmpty() ? Tr::tr("Step %1").arg(step->label) : step->title;
    Passage& passage = tell(Passage::Kind::Step, summarised ? step->summary : title, trail);
    passage.place = {place.flow, place.step};
    passage.stepKind = step->kind();
    passage.label = step->label;
    passage.bookkeeping = step->bookkeeping;
    if (const engine::Frame* frame = m_position->frameOf(trail)) {
        passage.subject = recordAtStep(*m_position, *frame, step->id);
        passage.loopPlace = loopPlace(*m_position, *frame);
    }
    Thread& thread = m_trails[trail];
    if (const auto [index, count] = std::exchange(thread.lateTests, {-1, 0}); earlier >= 0) {
        QList<Reason>& why = m_story[earlier].why;
        const qsizetype moved = index == m_dropped + earlier ? std::min(count, why.size()) : 0;
        if (moved > 0) {
            passage.why = why.last(moved);
            why.resize(why.size() - moved);
        }
        if (place.row && place.row == m_story[earlier].place.row)
            passage.place.row = place.row;
    }
    thread.latest = thread.passages[step->id] = m_dropped + m_story.size() - 1;
    thread.latestShown = step->bookkeeping ? thread.latestShown : thread.latest;
    return &passage;
}

void Narrator::enterStep(const engine::Note& note, const SiteInfo& site)
{
    Thread& thread = m_trails[note.trail];
    if (site.kind != SiteInfo::Kind::Row)
        thread.lateTests = {-1, 0};
    const Step* step = findStep(m_position->design(), site.place.flow, site.place.step);
    Passage* passage = beginPassage(note.trail, {site.place.flow, site.place.step});
    if (!step || !passage)
        return;
    passage->picture = pictureData(m_position->design(), step->picture);
    thread.read.clear();
    thread.drewUnseen = false;
    thread.sieve.reset();
    thread.mayBeginSearch = true;
    if (const std::optional<Reason> opening = std::exchange(thread.opening, {}))
        passage->why << *opening;
}

void Narrator::obeyRow(const engine::Note& note, const SiteInfo& site)
{
    const Step* step = findStep(m_position->design(), site.place.flow, site.place.step);
    const Row* row = step ? findById(step->rows, site.place.row) : nullptr;
    if (!row)
        return;
    // A Check that reads on runs several rows, and each is a passage.
    if (const qsizetype index = passageAt(note.trail, site.place); index < 0 || m_story[index].place.row)
        enterStep(note, site);
    const bool isSilent = row->label.isEmpty() && row->text.isEmpty() && row->outcomes.isEmpty();
    if (Passage* passage =
            isSilent ? passageFor(note.trail, site.place) : passageToAddTo(note.trail, site.place)) {
        passage->place.row = row->id;
        passage->result = labelAt(note);
    }
}

/// The label of the row that a note is of, with the records that it names.
QString Narrator::labelAt(const engine::Note& note) const
{
    QString label;
    for (const auto& [words, record] : scriptOf(note.site).label) {
        const bool isKnown = record && !record->holdsSecrets && !m_position->hides(*record);
        const engine::Frame* frame = isKnown ? m_position->frameOf(note.trail) : nullptr;
        const engine::Value value = frame && record ? frame->values[record->slot] : engine::none;
        label += value == engine::none || !record ? words : m_position->display(record->type, value);
    }
    return label;
}

} // namespace clockmaker::game
