// Following the search of a Pick or an Each.

#include "core/game/narration/narrator.h"
#include "core/game/script/script.h"
#include "core/game/script/search_script.h"
#include "core/game/secret_reads.h"

namespace clockmaker::game {
namespace {

/// Whether the frame's candidates must still be all those that passed the filter. The player may have been
/// asked to pick among them, but only a narrator that saw the step begin would know.
bool isStartOfSearch(const SearchScript& script, engine::Address address, bool sawStepBegin)
{
    const bool mayBeSkipped =
        !script.stages.empty() && script.stages.front().kind == SearchStage::Kind::Picked;
    return address == script.filtered || (mayBeSkipped && sawStepBegin);
}

bool isSiftingSecret(const Sifting& search, engine::Address address)
{
    const SearchScript& script = search.script;
    // The player is told what a Pick finds, wherever it is kept.
    return search.frame.concealing || mayReadSecret(search.position, search.frame, script.start, address) ||
           (script.kind != SearchScript::Kind::Pick &&
            isSecretSlot(search.position, search.frame, script.recordSlot));
}

} // namespace

const SiteInfo& Narrator::siteAt(engine::Address address) const
{
    return m_position->compiled->site(m_position->compiled->program.code[address].site);
}

/// Null unless the instruction belongs to a search that may be told.
const SearchScript* Narrator::searchAt(engine::Address address) const
{
    const SiteInfo& site = siteAt(address);
    if (site.secret || !site.place.step || m_untold > 0)
        return nullptr;
    const SearchScript& script = m_position->script->search(site.place.flow, site.place.step);
    const bool isWithin = address >= script.filtered && address <= script.end;
    return script.kind != SearchScript::Kind::None && isWithin ? &script : nullptr;
}

void Narrator::forgetSearches()
{
    for (Thread& thread : m_trails) {
        thread.sieve.reset();
        thread.mayBeginSearch = false;
    }
}

void Narrator::sifting(const engine::Frame& frame, engine::Address address)
{
    const SearchScript* script = searchAt(address);
    if (!script)
        return;
    const Sifting search{*m_position, frame, *script};
    const Place& place = siteAt(address).place;
    Thread& thread = m_trails[frame.trail];
    const bool isHidden = isSiftingSecret(search, address);
    if (!thread.sieve && !isHidden && isStartOfSearch(*script, address, thread.mayBeginSearch)) {
        thread.sieve.emplace(search);
        m_noted += m_position->cells(script->table).size();
        // Each search of a loop has a passage of its own.
        if (const Passage* told = passageFor(frame.trail, place); !told || !told->sieve.isEmpty())
            beginPassage(frame.trail, place);
    }
    thread.mayBeginSearch = false;
    if (!thread.sieve)
        return;
    if (isHidden)
        thread.sieve->stop();
    thread.sieve->reach(search, address);
    const bool isOver = address == script->end && (frame.candidates.size() <= 1 || script->stages.empty());
    tellSieve(search, place, isOver,
              frame.candidates.empty() ? engine::none : frame.candidates.front().record);
}

void Narrator::candidateChosen(const engine::Frame& frame, engine::Address address, engine::Value record)
{
    const SearchScript* script = searchAt(address);
    std::optional<Sieve>& sieve = m_trails[frame.trail].sieve;
    if (!script || !sieve)
        return;
    const Sifting search{*m_position, frame, *script};
    sieve->choose(search, address, record);
    tellSieve(search, siteAt(address).place, address == script->end, record);
}

void Narrator::tellSieve(const Sifting& search, const Place& place, bool isOver, engine::Value record)
{
    std::optional<Sieve>& sieve = m_trails[search.frame.trail].sieve;
    const QString line = sieve ? sieve->line() : QString();
    if (Passage* passage = line.isEmpty() ? nullptr : passageToAddTo(search.frame.trail, place);
        passage && sieve) {
        passage->sieve = line;
        passage->why << sieve->takeReasons();
        // A Pick makes a note of its own.
        const SearchScript::Kind kind = search.script.kind;
        const bool chooses = kind == SearchScript::Kind::UpTo || kind == SearchScript::Kind::Judged;
        if (isOver && chooses && record != engine::none && !isSiftingSecret(search, search.script.end))
            passage->why << Reason{
                Reason::Kind::Found, m_position->recordName(search.script.table, record), {}};
    }
    if (isOver)
        sieve.reset();
}

} // namespace clockmaker::game
