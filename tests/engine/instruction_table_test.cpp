#include "core/dice/throwing.h"
#include "core/engine/assumed_answer.h"
#include "core/engine/instruction_table.h"
#include "core/engine/peephole.h"
#include "core/formats/text_form/examples.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <map>
#include <set>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// It has the instructions that no example is sure to run.
constexpr auto rareRules = R"(
variables: [{name: n}, {name: m}, {name: lost}, {name: big, value: 999999999999999}]
sheets: [{name: men, columns: [{name: rank}], records: [{name: Arn}, {name: Bo}]}]
decks: [{name: pack, cards: [{name: Ace}, {name: Two}]}]
clocks: [{name: day}, {name: hour}]
events: [{name: alarm}]
flows:
  - name: waiting
    steps: [{step: 1, kind: say, wait: {event: alarm}}]
  - name: broken
    steps: [{step: 1, kind: say, effects: [{set: n, to: nobody}]}]
  - name: records
    steps:
      - {step: 1, kind: pick, among: men, player decides: yes, go: 2}
      - {step: 2, kind: draw, deck: pack, effects: [{restart: hour}], rows: [{effects: [{move card: card}], go: 3}]}
      - {step: 3, kind: check, effects: [{add record: men}, {remove record: Arn}], rows: [{when: reached("far")}]}
  - name: ending
    steps:
      - {step: 1, kind: say, outcomes: [far], wait: {turns: 1}, go: 2}
      - {step: 2, kind: say, effects: [end game]}
  - name: additions
    steps:
      - {step: 1, kind: say, effects: [{add: "if d2 = 1 then 10 else 20", to: m}], go: 2}
      - {step: 2, kind: roll, dice: d6, rows: [{faces: 1-5, go: 1}, {faces: 6, go: 3}]}
      - {step: 3, kind: say, effects: [{set: lost, to: none}, {add: 1, to: lost}]}
  - name: sums
    steps:
      - {step: 1, kind: say, effects: [{set: n, to: "abs(-n - 7) mod 4"}, {add: -2, to: n}], go: [2, 3]}
      - {step: 2, kind: say, effects: [{add: 2, to: big}]}
      - {step: 3, kind: roll, dice: d6, rows: [{faces: 1-5, go: 1}, {faces: 6, end: yes}]}
)";

/// Pending changes, the order of cards and records, a map, a made name, a trigger and a loop in place.
constexpr auto positionRules = R"yaml(
variables: [{name: n}, {name: goal, type: towns}]
sheets:
  - {name: towns, ordered: yes, columns: [{name: size}], records: [{name: Ash}, {name: Elm}, {name: Oak}]}
  - {name: roads, kind: links, of: towns, records: [{first: Ash, second: Elm}, {first: Elm, second: Oak}]}
decks: [{name: pack, cards: [{name: Ace}, {name: Two}]}]
triggers: [{name: counted, when: n > 0, flow: cards, once: yes}]
flows:
  - name: visits
    steps: [{step: 1, kind: each, among: towns, up to: 2, do: 2}, {step: 2, kind: say}]
  - name: pending
    steps:
      - {step: 1, kind: say, effects: [{add: 1, to: n, later: yes}, {set: Ash.size, to: coming(n), later: yes}, land]}
  - name: cards
    steps:
      - step: 1
        kind: say
        effects: [{move card: top(pack), put: bottom}, {move card: top(pack), put: top}, {shuffle: pack}]
  - name: march
    steps:
      - step: 1
        kind: say
        effects:
          - {move record: "at(towns, 2)", to: place(Oak)}
          - {add: "distance(roads where space.size > 0, Ash, Elm)", to: n, times: 2}
          - {set: goal, to: "toward(roads, Ash, Oak)"}
          - {add record: towns, named: "New {goal}"}
)yaml";

QList<Design> designsToRun()
{
    QList<Design> designs{designFromText(rareRules), designFromText(positionRules)};
    for (const QString& name : exampleNames())
        designs << exampleDesign(name);
    return designs;
}

/// Begins the game, with every flow running, and plays a few turns by the assumed odds.
void playEveryFlow(engine::Machine& machine, const CompiledDesign& compiled, dice::Generator& generator,
                   engine::Roller* roller = nullptr)
{
    machine.buildDecks();
    machine.beginGame();
    for (int flow = 0; flow < compiled.symbols.flows.size(); ++flow) {
        const int table = compiled.symbols.flows[flow].subjectTable;
        machine.start(flow, table >= 0 && machine.state().tables[table].size() > 0 ? 0 : engine::none);
    }
    for (int turn = 0; turn < 2 * std::ssize(compiled.program.clocks);) {
        if (const engine::Request& request = machine.run(roller); request.wantsAnswer())
            machine.answer(engine::assumedAnswer(request, generator));
        else
            machine.nextTurn(turn++ % static_cast<int>(compiled.program.clocks.size()),
                             {.assumeEvents = true});
    }
}

/// Runs a program with a note in front of every instruction, and holds each to its entry in the table.
class TableAudit : public engine::Observer {
public:
    explicit TableAudit(const engine::Program& program) : m_plain(program), m_traced(program)
    {
        std::vector<engine::Instruction>& code = m_traced.code;
        for (engine::Address address = 0; address < std::ssize(program.code); ++address) {
            code[address] = {.op = engine::Op::Jump, .a = static_cast<engine::Address>(code.size())};
            code.insert(code.end(), {{.op = engine::Op::Note, .site = engine::Site{-1 - address}},
                                     program.code[address],
                                     {.op = engine::Op::Jump, .a = address + 1}});
        }
    }

    engine::Machine& machine() { return m_machine; }

    QStringList mistakes;
    std::set<engine::Op> met;

private:
    struct Visit {
        engine::Address address = 0;
        std::int64_t size = 0;
    };
    /// A trail, a routine and how many calls deep it is.
    using FrameKey = std::tuple<engine::TrailId, std::int32_t, int>;

    void noted(const engine::Note& note) override
    {
        const engine::Address address = -1 - static_cast<int>(note.site);
        const engine::State& state = m_machine.state();
        const auto frame = std::ranges::find_if(state.frames, [&](const engine::Frame& each) {
            return address >= 0 && each.trail == note.trail && each.next == m_traced.code[address].a + 1;
        });
        if (frame == state.frames.end())
            return;
        int depth = 0;
        for (std::int32_t caller = frame->parent; caller >= 0; caller = state.frames[caller].parent)
            ++depth;
        const FrameKey key{note.trail, frame->routine, depth};
        const Visit now{address, std::ssize(frame->values)};
        if (const auto last = m_lastVisits.extract(key))
            checkSuccessor(last.mapped(), now);
        if (m_latest)
            checkWrites(*m_latest, state);
        // It is the parent of a pass that goes on from an EndPass.
        if (const engine::Instruction& instruction = m_plain.code[address];
            instruction.op != engine::Op::EndPass &&
            engine::infoOf(m_plain, instruction).control != engine::Control::End)
            m_lastVisits[key] = now;
        met.insert(m_plain.code[address].op);
        m_latest = address;
        m_before = state;
    }

    void checkSuccessor(Visit last, Visit now)
    {
        const auto leadsHere = [&](const engine::Successor& next) {
            return next.address == now.address && last.size - next.stack.taken + next.stack.left == now.size;
        };
        if (std::ranges::none_of(engine::successorsOf(m_plain, last.address), leadsHere))
            report(last.address, "went on otherwise");
    }

    void checkWrites(engine::Address address, const engine::State& after)
    {
        using engine::StatePart;
        const engine::InstructionInfo info = engine::infoOf(m_plain, m_plain.code[address]);
        const auto [part, index, column] = info.access.location;
        if (info.writes(StatePart::Global))
            m_before.globals[index] = after.globals[index];
        if (info.writes(StatePart::Cards))
            m_before.cards = after.cards;
        if (info.writes(StatePart::Pending))
            m_before.globals = after.globals;
        if (info.writes(StatePart::Records) || info.writes(StatePart::Order) ||
            info.writes(StatePart::Pending))
            m_before.tables = after.tables;
        if (info.writes(StatePart::Cell))
            m_before.tables[index] = after.tables[index];
        if (m_before.globals != after.globals || m_before.cards != after.cards ||
            m_before.tables != after.tables)
            report(address, "wrote something else");
    }

    void report(engine::Address address, const char* what)
    {
        mistakes << QString("op %1 %2").arg(static_cast<int>(m_plain.code[address].op)).arg(what);
        mistakes.removeDuplicates();
    }

    const engine::Program& m_plain;
    engine::Program m_traced;
    engine::Machine m_machine{m_traced, this};
    std::map<FrameKey, Visit> m_lastVisits;
    std::optional<engine::Address> m_latest;
    engine::State m_before;
};

struct DiceRoller : engine::Roller {
    engine::Value roll(const dice::Term& term) override { return dice::roll(term, generator); }

    dice::Generator generator{0};
};

} // namespace

class InstructionTableTest : public QObject {
    Q_OBJECT

private slots:
    void everyInstructionRunsAsTheTableSays()
    {
        std::set<engine::Op> met;
        for (const Design& design : designsToRun()) {
            const auto compiled = compile(design);
            for (const engine::Program& program : {compiled->program, engine::optimised(compiled->program)}) {
                TableAudit audit(program);
                dice::Generator generator(met.size());
                playEveryFlow(audit.machine(), *compiled, generator);
                QCOMPARE(audit.mistakes.join(u'\n'), QString());
                met.merge(audit.met);
            }
        }
        QList<int> unmet;
        for (int op = 0; op <= static_cast<int>(engine::Op::Search); ++op) {
            if (!met.contains(static_cast<engine::Op>(op)))
                unmet << op;
        }
        QCOMPARE(unmet, QList<int>());
    }

    void optimisedCodeAndARollerLeadToTheSameState()
    {
        for (const Design& design : designsToRun()) {
            const auto compiled = compile(design, Detail::Outcomes);
            const engine::Program optimised = engine::optimised(compiled->program);
            for (std::uint64_t seed = 1; seed <= 3; ++seed) {
                engine::Machine plain(compiled->program);
                dice::Generator generator(seed);
                playEveryFlow(plain, *compiled, generator);
                engine::Machine quick(optimised);
                DiceRoller roller;
                roller.generator = dice::Generator(seed);
                playEveryFlow(quick, *compiled, roller.generator, &roller);
                QVERIFY2(quick.state() == plain.state(), qPrintable(design.title));
            }
        }
    }
};

CLOCKMAKER_TEST(InstructionTableTest)
#include "instruction_table_test.moc"
