#include "core/game/report/example_capture.h"

#include "core/analysis/replay/worked_example_replay.h"
#include "core/base/tr.h"
#include "core/compile/compiler.h"
#include "core/engine/answer_memory.h"
#include "core/game/face_down.h"
#include "core/game/passes.h"
#include "core/game/report/position_effects.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"

#include <QRegularExpression>

namespace clockmaker::game {
namespace {

constexpr qsizetype longestStretch = 5'000;

struct FlowStart {
    Position position;
    engine::TrailId trail{};
    qsizetype entry = 0; ///< Its place in the line.
};

/// Listens to a replay for the start of the run that a passage belongs to.
class StartFinder : public Narrator {
public:
    StartFinder(const Position& position, Passage within) : m_replayed(position), m_within(std::move(within))
    {}

    qsizetype entry = 0;
    std::shared_ptr<const FlowStart> found;

    void noted(const engine::Note& note) override
    {
        const SiteInfo& site = m_replayed.compiled->site(note.site);
        if (site.kind == SiteInfo::Kind::FlowBegan && site.place.flow == m_within.place.flow)
            m_starts[note.trail] = std::make_shared<FlowStart>(FlowStart{m_replayed, note.trail, entry});
        if (site.kind == SiteInfo::Kind::Step && site.place.step == m_within.place.step &&
            note.trail == m_within.trail &&
            recordAtStep(m_replayed, *m_replayed.frameOf(note.trail), site.place.step) == m_within.subject)
            found = m_starts.value(note.trail);
    }
    void trailBegan(engine::TrailId trail, engine::TrailId from) override
    {
        m_starts[trail] = m_starts.value(from);
    }

private:
    const Position& m_replayed;
    Passage m_within;
    QMap<engine::TrailId, std::shared_ptr<const FlowStart>> m_starts;
};

/// Runs the flow alone from where it began, on the game's answers, and writes the example down as it goes.
class LoneRun : public engine::Observer {
public:
    explicit LoneRun(const FlowStart& start) : m_begun(start.position), m_position(start.position)
    {
        const engine::Frame frame = *m_begun.frameOf(start.trail);
        m_flow = m_begun.flowOf(frame);
        m_example.given = effectsLeadingTo(m_begun);
        m_example.run.flow = {m_flow->name};
        if (m_flow->subjectTable >= 0)
            m_example.run.subject = expressionFor(m_begun, recordType(m_flow->subjectTable),
                                                  frame.values[engine::Frame::Subject]);
        std::vector<engine::Value> parameters;
        for (const ValueSymbol& parameter : m_flow->parameters) {
            parameters.push_back(frame.values[parameter.slot]);
            m_example.run.arguments << Argument{{parameter.name},
                                                expressionFor(m_begun, parameter.type, parameters.back())};
        }
        for (const engine::Frame& caller : m_begun.state().frames) {
            if (caller.trail == start.trail)
                takeOver(caller.answers);
        }
        takeOver(std::exchange(m_position.machine.state().turnAnswers, {}));
        takeOver(std::exchange(m_position.machine.state().gameAnswers, {}));
        m_position.machine.state().frames.clear();
        m_position.machine.setObserver(this);
        m_position.machine.start(frame.routine, frame.values[engine::Frame::Subject], parameters);
        run();
    }

    bool looksAtOwnCards = false; ///< Other cards have stood in for the player's face-down ones.

    bool hasEnded() const { return m_position.state().frames.empty(); }

    bool isAskingAQuestion() const
    {
        using enum engine::Request::Kind;
        return m_position.request.kind == Question || m_position.request.kind == Event;
    }

    /// Applies an operation from the game if it is valid in the lone run's position.
    void follow(const GameOperation& operation)
    {
        const Symbols& symbols = m_position.symbols();
        const bool idle = !m_position.request.wantsAnswer();
        if (const auto* answer = std::get_if<Answer>(&operation); answer && !idle) {
            looksAtOwnCards = looksAtOwnCards || answer->byBack ||
                              (mayTurnUp(m_position, answer->value) && !isOffered(answer->value));
            if (looksAtOwnCards)
                return;
            if (const Answer asked = answerWith(m_position, 0);
                asked.kind == answer->kind && asked.place == answer->place)
                give(answer->text.isEmpty() ? answer->value : m_position.textValue(answer->text),
                     answer->dice);
        } else if (const auto* next = std::get_if<NextTurn>(&operation); next && idle) {
            const int clock = std::max(0, indexOfId(symbols.clocks, next->clock));
            m_example.choices << (clock == 0 ? QStringLiteral("turn") : symbols.clocks[clock].name);
            m_position.machine.nextTurn(clock, {.runPhases = false});
        } else if (const auto* report = std::get_if<ReportEvent>(&operation); report && idle) {
            const int event = indexOfId(symbols.events, report->event);
            if (std::ranges::any_of(m_position.state().frames, [&](const engine::Frame& frame) {
                    return m_position.machine.reportEvent(frame.trail, event);
                }))
                m_example.choices << symbols.events[event].name;
        }
        run();
    }

    WorkedExample finished()
    {
        for (const SetValue& change : valuesChanged(m_begun, m_position))
            m_example.expect << Expression{change.target.text + QStringLiteral(" = ") + change.value.text};
        m_example.outcomes.removeDuplicates();
        return m_example;
    }

    void noted(const engine::Note& note) override
    {
        const SiteInfo& site = m_position.compiled->site(note.site);
        if (site.kind == SiteInfo::Kind::Outcome)
            m_example.outcomes << m_position.symbols().outcomes[site.index];
        else if (site.kind == SiteInfo::Kind::Row && site.place.flow == m_flow->id)
            m_example.endsAt = Target{site.place.step, site.place.row, {}};
    }

private:
    bool isOffered(engine::Value value) const
    {
        return std::ranges::count(m_position.request.options, value, &engine::WeightedAnswer::answer) > 0;
    }

    void takeOver(std::span<const engine::Value> answers)
    {
        while (!answers.empty()) {
            const engine::RememberedAnswer known = engine::takeAnswer(answers);
            m_remembered.insert(known.question(), known.answer());
        }
    }

    /// A question that the flow's caller had already asked is not in the journal again.
    void run()
    {
        for (m_position.request = m_position.machine.run();
             m_position.request.kind == engine::Request::Kind::Question;
             m_position.request = m_position.machine.run()) {
            const int question = m_position.requestSite().index;
            if (!m_remembered.contains(question))
                return;
            give(m_remembered.take(question), {});
        }
    }

    void give(engine::Value value, const QList<std::int64_t>& dice)
    {
        using enum engine::Request::Kind;
        const engine::Request& request = m_position.request;
        const SiteInfo& site = m_position.requestSite();
        if (request.kind == Roll || request.kind == Chance) {
            m_example.dice << dice;
        } else if (request.kind == Question) {
            const QuestionSymbol& question = m_position.symbols().questions[site.index];
            m_example.answers << GivenAnswer{{question.name},
                                             literalOf(m_position.words(), question.type, value)};
        } else if (site.kind == SiteInfo::Kind::Rows) {
            m_example.choices
                << findStep(m_position.design(), site.place.flow, site.place.step)->rows[value].letter;
        } else if (request.kind != Event) {
            m_example.choices << literalOf(m_position.words(), site.type, value).text;
        } else if (value == 1) {
            m_example.choices << m_position.symbols().events[site.index].name;
        }
        m_position.machine.answer(value);
    }

    Position m_begun;
    Position m_position;
    const FlowSymbol* m_flow = nullptr;
    QHash<engine::Value, engine::Value> m_remembered;
    WorkedExample m_example;
};

std::shared_ptr<const FlowStart> findStart(const Game& game, const Passage& within)
{
    const QList<EntryId>& line = game.line();
    const qsizetype last = line.indexOf(within.entry);
    const qsizetype first = std::max<qsizetype>(0, last - longestStretch);
    Position position = game.positionBefore(line[first]);
    StartFinder finder(position, within);
    for (finder.entry = first; finder.entry <= last; ++finder.entry) {
        const std::optional<Entry> entry = game.entry(line[finder.entry]);
        if (!entry || perform(position, *entry, line[finder.entry], finder, game.revisions()))
            return {};
    }
    return finder.found && finder.found->position.revision == game.position().revision ? finder.found
                                                                                       : nullptr;
}

} // namespace

Result<WorkedExample> captureExample(const Game& game, const Passage& within, StretchEnd end)
{
    const std::shared_ptr<const FlowStart> start = findStart(game, within);
    if (!start)
        return Error{Tr::tr("A worked example runs a flow from its first step, and this run began elsewhere, "
                            "too long ago or under other rules.")};
    LoneRun run(*start);
    for (const EntryId id : game.line().mid(start->entry + 1, longestStretch)) {
        const bool isPastIt = end == StretchEnd::WithThePassage && id > within.lastEntry;
        if (run.hasEnded() || (isPastIt && !run.isAskingAQuestion()))
            break;
        if (const std::optional<Entry> entry = game.entry(id))
            run.follow(entry->operation);
    }
    if (run.looksAtOwnCards)
        return Error{
            Tr::tr("This run used face-down cards of your own, which the program did not know. Play it "
                   "with the program’s cards to save it.")};
    const WorkedExample example = run.finished();

    // Most runs draw no card, and are better without the state of the decks.
    WorkedExample withoutDecks = example;
    withoutDecks.given.removeIf([](const Effect& effect) { return footprintOf(effect).movesCards; });
    Design design = game.compiled().design;
    design.workedExamples.clear();
    addExample(design, withoutDecks, {});
    addExample(design, example, {});
    const auto compiled = compile(design, Detail::Path);
    if (replayWorkedExample(*compiled, 0).passed)
        return withoutDecks;
    if (const ExampleReplay replay = replayWorkedExample(*compiled, 1); !replay.passed)
        return Error{Tr::tr("This run does not come out the same by itself. %1").arg(replay.message)};
    return example;
}

void addExample(Design& design, WorkedExample example, const QString& title)
{
    static const QRegularExpression gaps(QStringLiteral("\\W+"),
                                         QRegularExpression::UseUnicodePropertiesOption);
    QStringList taken;
    for (const WorkedExample& other : std::as_const(design.workedExamples))
        taken << other.name;
    const QString name = title.toLower().split(gaps, Qt::SkipEmptyParts).join(u'-');
    example.id = design.newId<ItemId>();
    example.title = title.simplified();
    example.name = uniqueName(name.isEmpty() ? QStringLiteral("example") : name, taken, u'-');
    design.workedExamples << example;
}

} // namespace clockmaker::game
