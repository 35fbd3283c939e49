#include "core/game/narration/operations.h"

#include "core/base/tr.h"
#include "core/engine/piles.h"
#include "core/game/amendments.h"
#include "core/game/answers.h"
#include "core/game/clocks.h"
#include "core/game/face_down.h"
#include "core/game/offers.h"
#include "core/game/passes.h"
#include "core/game/secrets.h"
#include "core/game/snapshot/snapshot.h"
#include "core/game/standing_orders.h"
#include "core/game/trail_names.h"
#include "core/game/trails.h"
#include "core/model/lookup.h"

namespace clockmaker::game {
namespace {

void answerByBack(Position& position, engine::Value standIn)
{
    const int deck = position.symbols().tables[position.requestSite().type.index].deck;
    position.machine.answer(standIn);
    engine::knowOnlyBack(position.machine.state(), deck);
}

/// Runs to the next request, other than one for a back that the player has already given.
void runOn(Position& position)
{
    // An answer restarts the engine's count of loops, so it would not notice an endless one.
    constexpr int mostLooks = 1'000;
    position.request = position.machine.run();
    for (int look = 0; look < mostLooks; ++look) {
        const engine::Value standIn = standInAskedAbout(position);
        if (standIn == engine::none || !needsOnlyBack(position))
            return;
        answerByBack(position, standIn);
        position.request = position.machine.run();
    }
}

class OperationRunner {
public:
    OperationRunner(Position& position, Narrator& narrator, const Revisions& revisions)
        : m_position(position), m_machine(position.machine), m_narrator(narrator), m_revisions(revisions)
    {}

    Failure operator()(const Begin& begin)
    {
        if (const Result<QStringList> changes = amend(m_position, begin.setUp); !changes)
            return changes.error();
        m_machine.buildDecks();
        m_position.runsPhases = !begin.only;
        if (begin.only)
            return (*this)(*begin.only);
        m_machine.beginGame();
        return {};
    }

    Failure operator()(const Answer& answer)
    {
        if (const Failure failure = checkAnswer(m_position, answer))
            return failure;
        const engine::Value value = answer.text.isEmpty() ? answer.value : m_position.textValue(answer.text);
        const engine::Request& request = m_position.request;
        if (answer.giver != Answer::Giver::Secret && !asksInSecret(m_position) &&
            request.kind != engine::Request::Kind::Event)
            m_narrator.tellAnswer(reasonFor(m_position, answer, m_narrator.requestWords(m_position)),
                                  answer.forWholeLine);
        ++(request.isForPlayer() ? m_position.randomState.decisions : m_position.randomState.chances);
        if (request.kind == engine::Request::Kind::Card && mayTurnUp(m_position, value))
            bringCardTo(m_position, m_position.requestSite().type.index, value, 0);
        if (answer.byBack)
            answerByBack(m_position, value);
        else
            m_machine.answer(value);
        return {};
    }

    Failure operator()(const NextTurn& next)
    {
        const int clock = next.clock ? indexOfId(m_position.symbols().clocks, next.clock) : 0;
        if (m_position.request.wantsAnswer())
            return Error{Tr::tr("Answer what is being asked first.")};
        if (clock < 0 || !clockRuns(m_position, clock))
            return Error{Tr::tr("That clock is not running now.")};
        m_machine.nextTurn(clock, {.assumeEvents = next.assumeEvents, .runPhases = m_position.runsPhases});
        const engine::Value turn = m_position.state().turns[clock];
        m_narrator.tell(clock == 0 ? Passage::Kind::Turn : Passage::Kind::Phase,
                        turnName(*m_position.compiled, clock, turn));
        return {};
    }

    Failure operator()(const ReportEvent& report)
    {
        const int event = indexOfId(m_position.symbols().events, report.event);
        if (!reportableEvents(m_position, report.trail).contains(event))
            return Error{Tr::tr("That trail is not waiting for this.")};
        // Not refused: a secret step may be waiting for another event, which a refusal would reveal.
        m_machine.reportEvent(report.trail, event);
        return {};
    }

    Failure operator()(const Start& start)
    {
        const int routine = indexOfId(m_position.symbols().flows, start.flow);
        if (routine < 0)
            return Error{Tr::tr("This game has no such flow.")};
        const FlowSymbol& flow = m_position.symbols().flows[routine];
        if (const Failure failure = checkStart(start, flow))
            return failure;
        const Result<std::vector<engine::Value>> parameters = parametersOf(start, flow);
        if (!parameters)
            return parameters.error();
        const auto from = start.step ? std::optional(flow.steps.value(start.step)) : std::nullopt;
        const engine::TrailId trail = m_machine.start(routine, start.subject, *parameters, from);
        if (trail == engine::TrailId{})
            return Error{Tr::tr("Too many trails are open. Close or merge some first.")};
        const QList<ValueSymbol> loops = loopRecordsOf(flow, start.step);
        for (qsizetype loop = 0; loop < loops.size(); ++loop)
            m_machine.state().frames.back().slot(loops[loop].slot) = start.loopRecords[loop];
        m_machine.focus(trail);
        return {};
    }

    Failure operator()(const CloseTrail& close)
    {
        const QString name = trailName(m_position, close.trail);
        if (!closeTrail(close.trail))
            return noSuchTrail();
        m_narrator.tell(Passage::Kind::Remark, Tr::tr("Closed “%1”").arg(name));
        return {};
    }

    Failure operator()(const MergeTrails& merge)
    {
        const QString name = trailName(m_position, merge.trail);
        const QString into = trailName(m_position, merge.into);
        if (merge.trail == merge.into || into.isEmpty() || !closeTrail(merge.trail))
            return noSuchTrail();
        m_narrator.tell(Passage::Kind::Remark, Tr::tr("Merged “%1” into “%2”").arg(name, into));
        return {};
    }

    Failure operator()(const RenameTrail& rename)
    {
        const QString before = trailName(m_position, rename.trail);
        const QString name = rename.name.simplified();
        if (before.isEmpty())
            return noSuchTrail();
        if (name.isEmpty())
            return Error{Tr::tr("A name cannot be empty.")};
        const QString given = renameTrail(m_position, rename.trail, name);
        m_narrator.tell(Passage::Kind::Remark, Tr::tr("“%1” is now “%2”").arg(before, given));
        return {};
    }

    Failure operator()(const SwitchTrail& wanted)
    {
        return m_machine.focus(wanted.trail) ? Failure() : Error{Tr::tr("That trail cannot go on yet.")};
    }

    Failure operator()(const Correction& correction)
    {
        const Result<QStringList> changes = amend(m_position, correction.amendments);
        if (!changes)
            return changes.error();
        Passage& passage = m_narrator.tell(Passage::Kind::Correction, Tr::tr("Corrected by hand"));
        for (const QString& change : *changes)
            passage.why << Reason{Reason::Kind::Change, change, {}};
        return {};
    }

    Failure operator()(const ResumeTrail& way)
    {
        const engine::Frame* frame = m_position.frameOf(way.trail);
        const FlowSymbol* flow = frame ? m_position.flowOf(*frame) : nullptr;
        if (!flow)
            return noSuchTrail();
        const engine::Address address =
            way.row ? flow->rows.value(way.row, -1) : flow->steps.value(way.step, -1);
        if (address < 0 || !m_machine.redirect(way.trail, address))
            return Error{Tr::tr("The trail cannot go on from there.")};
        const QString place = describePlace(m_position.design(), {flow->id, way.step, way.row});
        m_narrator.tell(Passage::Kind::Remark, Tr::tr("Sent on to %1").arg(place), way.trail);
        return {};
    }

    Failure operator()(const PlayerNote& note)
    {
        if (note.text.trimmed().isEmpty())
            return Error{Tr::tr("A note cannot be empty.")};
        m_narrator.tell(Passage::Kind::Note, note.text.trimmed());
        return {};
    }

    Failure operator()(const FreshDice& fresh)
    {
        m_position.randomState.salt = fresh.salt;
        m_narrator.tell(Passage::Kind::Remark, Tr::tr("Fresh dice from here on"));
        return {};
    }

    Failure operator()(const Adoption& adoption)
    {
        const std::optional<Snapshot> snapshot = Snapshot::read(takeSnapshot(m_position));
        const std::shared_ptr<const CompiledDesign> compiled = m_revisions(adoption.revision);
        if (!snapshot || !compiled)
            return Error{Tr::tr("The edited design is missing from this game.")};
        const Restored restored = snapshot->restore(compiled, adoption.revision);
        m_position = restored.position;
        m_machine.setObserver(&m_narrator);
        m_narrator.forgetSearches();
        Passage& passage = m_narrator.tell(Passage::Kind::Remark, Tr::tr("Adopted the edited design"));
        passage.text = restored.stranded.join(u' ');
        return {};
    }

    Failure operator()(const End& /*end*/)
    {
        m_machine.endGame();
        m_narrator.tell(Passage::Kind::Remark, Tr::tr("You ended the game"));
        return {};
    }

private:
    static Error noSuchTrail() { return {Tr::tr("That trail is not open.")}; }

    bool closeTrail(engine::TrailId trail)
    {
        return m_machine.close(trail) || m_position.decoys.remove(trail) > 0;
    }

    Failure checkStart(const Start& start, const FlowSymbol& flow) const
    {
        if (start.step && !flow.steps.contains(start.step))
            return Error{Tr::tr("%1 has no such step in this game.").arg(flow.title)};
        if (start.action &&
            !isActionAllowed(m_position, indexOfId(m_position.design().actions, start.action)))
            return Error{Tr::tr("That action cannot be taken now.")};
        if (flow.subjectTable >= 0 && !m_position.records(flow.subjectTable).contains(start.subject))
            return Error{Tr::tr("%1 must be run for one of %2.")
                             .arg(flow.title, m_position.symbols().tables[flow.subjectTable].title)};
        const QList<ValueSymbol> loops = loopRecordsOf(flow, start.step);
        for (qsizetype loop = 0; loop < loops.size(); ++loop) {
            const int table = loops[loop].type.index;
            if (!m_position.hasRecord(table, start.loopRecords.value(loop, engine::none)))
                return Error{Tr::tr("That step is in a loop, and must be run for one of %1.")
                                 .arg(m_position.symbols().tables[table].title)};
        }
        return {};
    }

    Result<std::vector<engine::Value>> parametersOf(const Start& start, const FlowSymbol& flow)
    {
        std::vector<engine::Value> values;
        for (const ValueSymbol& parameter : flow.parameters)
            values.push_back(parameter.initial);
        for (const Start::Parameter& given : start.parameters) {
            const int index = indexOfName(flow.parameters, given.name);
            if (index < 0)
                return Error{Tr::tr("%1 has no parameter “%2”.").arg(flow.title, given.name)};
            const Result<engine::Value> value = m_position.valueFor(flow.parameters[index], given.value);
            if (!value)
                return value.error();
            values[index] = *value;
        }
        return values;
    }

    Position& m_position;
    engine::Machine& m_machine;
    Narrator& m_narrator;
    const Revisions& m_revisions;
};

/// Sorted, as there may be thousands to search.
std::vector<engine::TrailId> pausedTrails(const Position& position)
{
    std::vector<engine::TrailId> paused;
    for (const engine::Frame& frame : position.state().frames) {
        if (frame.status == engine::Frame::Status::Faulted)
            paused.push_back(frame.trail);
    }
    std::ranges::sort(paused);
    return paused;
}

bool isAllowedAfterTheEnd(const GameOperation& operation)
{
    return std::holds_alternative<PlayerNote>(operation) || std::holds_alternative<Correction>(operation) ||
           std::holds_alternative<Adoption>(operation);
}

} // namespace

Failure perform(Position& position, const Entry& made, EntryId entry, Narrator& narrator,
                const Revisions& revisions)
{
    const GameOperation& operation = made.operation;
    if (position.state().over && !isAllowedAfterTheEnd(operation))
        return Error{Tr::tr("The game is over.")};
    if (std::holds_alternative<Begin>(operation) != (entry.value == 1))
        return Error{Tr::tr("A game begins once, with its first entry.")};
    narrator.beginEntry(position, entry);
    position.machine.setObserver(&narrator);
    position.machine.setReusesAnswers(made.reusesAnswers);
    std::vector<engine::TrailId> pausedBefore = pausedTrails(position);
    const qsizetype firstNew = narrator.story().size();
    const qsizetype answered = std::holds_alternative<Answer>(operation) && position.request.wantsAnswer()
                                   ? narrator.passageAt(position.request.trail, position.requestSite().place)
                                   : -1;
    const Failure failure = std::visit(OperationRunner(position, narrator, revisions), operation);
    if (!failure) {
        // An answer resumes no trail, and may already have run one into a fault.
        if (!std::holds_alternative<Answer>(operation))
            pausedBefore = pausedTrails(position);
        // Adopting an edited design replaces the machine.
        position.machine.setReusesAnswers(made.reusesAnswers);
        runOn(position);
        keepOrders(position, narrator, answered, firstNew);
        nameTrails(position, narrator.takeDecoys());
        for (const engine::Frame& frame : position.state().frames) {
            if (frame.status == engine::Frame::Status::Faulted &&
                !std::ranges::binary_search(pausedBefore, frame.trail))
                narrator.tellFault(frame);
        }
    }
    position.machine.setObserver(nullptr);
    position.machine.setReusesAnswers(false);
    narrator.endEntry();
    return failure;
}

} // namespace clockmaker::game
