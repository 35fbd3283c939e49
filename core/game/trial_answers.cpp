#include "core/game/trial_answers.h"

#include "core/game/narration/narrator.h"
#include "core/game/prompt.h"
#include "core/game/secret_reads.h"
#include "core/game/secrets.h"
#include "core/model/lookup.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

/// The code in which the step that asks finds its row, or else the rest of its code.
struct AskingCode {
    explicit AskingCode(const Position& position)
    {
        const engine::Frame& frame = position.state().frames[position.request.frame];
        end = frame.next + 1;
        const FlowSymbol* flow = position.flowOf(frame);
        const Place& place = position.requestSite().place;
        const Step* step = flow ? findStep(position.design(), place.flow, place.step) : nullptr;
        if (!step)
            return;
        start = flow->steps.value(step->id);
        const engine::Address firstRow =
            step->rows.isEmpty() ? start : flow->rows.value(step->rows.first().id);
        testsRows = place.row && frame.next < firstRow && step->kind() != kindOf<ChooseRule>;
        end = frame.next < firstRow ? firstRow
                                    : static_cast<engine::Address>(position.compiled->program.code.size());
        for (const engine::Address other : flow->steps)
            end = other > frame.next ? std::min(end, other) : end;
    }

    engine::Address start = 0;
    engine::Address end = 0;
    bool testsRows = false; ///< The question is in the condition of a row that is obeyed if that holds.
};

engine::Address addressAsking(const Position& position)
{
    return position.state().frames[position.request.frame].next;
}

/// Whether a secret may have been read on the way from one question to the next, which would then give it
/// away. The code tells, whatever the secret's value; so all of any loop around either counts.
bool secretLiesBetween(const Position& from, const Position& to)
{
    const AskingCode stretch(from);
    engine::Address first = std::min(addressAsking(from), addressAsking(to));
    engine::Address last = std::max(addressAsking(from), addressAsking(to));
    for (engine::Address address = last; address < stretch.end; ++address) {
        const engine::Instruction& each = from.compiled->program.code[address];
        if (each.op == engine::Op::Finish || each.op == engine::Op::EnterStep)
            break;
        if (each.op == engine::Op::Jump && each.a > stretch.start && each.a <= last) {
            first = std::min(first, each.a);
            last = address;
        }
    }
    // A loop that ends between them.
    for (engine::Address address = last; address >= first; --address) {
        const engine::Instruction& each = from.compiled->program.code[address];
        if (each.op == engine::Op::Jump && each.a > stretch.start)
            first = std::min(first, each.a);
    }
    return mayReadSecret(to, to.state().frames[to.request.frame], first, last);
}

/// Watches a trial, and ends it when anything happens that the player would have to be told.
class TrialWatcher : public engine::Observer {
public:
    explicit TrialWatcher(Position& position)
        : m_position(position), m_place(position.requestSite().place), m_trail(position.request.trail)
    {
        m_narrator.beginEntry(position, {});
    }

    void noted(const engine::Note& note) override
    {
        if (m_isOver)
            return;
        using enum SiteInfo::Kind;
        const SiteInfo& site = m_position.compiled->site(note.site);
        const bool isOfRow = note.trail == m_trail && site.place.row == m_place.row;
        const bool isOfQuestion = site.kind == Shown || site.kind == QuestionText;
        const bool isOfTest =
            site.kind == Rule || site.kind == Read || site.kind == Tested || site.kind == Modifier;
        m_isOver = (!isOfQuestion && !isOfTest) || isSecret(m_position, note) || site.faceDown;
        if (m_isOver || (site.place.row && !isOfRow))
            m_verdict = m_verdict.value_or(site.kind == Row && isOfRow ? Trial::Verdict::Holds
                                                                       : Trial::Verdict::Fails);
        if (m_isOver)
            m_position.machine.abandon();
        else if (isOfQuestion)
            m_narrator.noted(note);
    }

    /// Once the machine has stopped.
    Trial::Verdict verdict() const
    {
        const bool isInRow = isInStep() && m_position.requestSite().place.row == m_place.row;
        if (m_verdict || !isInRow)
            return m_verdict.value_or(Trial::Verdict::Fails);
        return rowOfOwnChance(m_position) ? Trial::Verdict::Holds : Trial::Verdict::Undecided;
    }

    bool reachesQuestion() const
    {
        return isInStep() && asksYesOrNo(m_position) && !isSecret(m_position, m_position.requestSite()) &&
               !m_position.state().frames[m_position.request.frame].concealing;
    }

    QString questionText() const { return m_narrator.requestWords(m_position); }

private:
    bool isInStep() const
    {
        return !m_isOver && m_position.request.wantsAnswer() && m_position.request.trail == m_trail &&
               m_position.requestSite().place.step == m_place.step;
    }

    Position& m_position;
    Place m_place;
    engine::TrailId m_trail;
    Narrator m_narrator; ///< Fills in the text of the next question.
    bool m_isOver = false;
    std::optional<Trial::Verdict> m_verdict;
};

} // namespace

bool asksYesOrNo(const Position& position)
{
    return position.request.kind == engine::Request::Kind::Question &&
           position.questionAsked().type.kind == Type::Kind::YesNo && !position.requestSite().secret;
}

bool decidesRowOpenly(const Position& position)
{
    const AskingCode code(position);
    const engine::Frame& frame = position.state().frames[position.request.frame];
    return code.testsRows && !mayReadSecret(position, frame, frame.next, code.end - 1);
}

Trial tryAnswer(const AtQuestion& at, bool answer)
{
    Position position = at.position;
    TrialWatcher watcher(position);
    position.machine.setObserver(&watcher);
    position.machine.answer(engine::Value{answer});
    position.request = position.machine.run();
    position.machine.setObserver(nullptr);
    Trial trial{.verdict = watcher.verdict(), .work = position.machine.work() - at.position.machine.work()};
    for (const engine::RecordTable& table : position.state().tables)
        trial.work += table.size();
    if (watcher.reachesQuestion() && !secretLiesBetween(at.position, position)) {
        const QString text = watcher.questionText();
        trial.next = AtQuestion{std::move(position), text};
    }
    return trial;
}

} // namespace clockmaker::game
