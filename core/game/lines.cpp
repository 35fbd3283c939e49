#include "core/game/lines.h"

#include "core/game/face_down.h"
#include "core/game/passes.h"
#include "core/game/record_keys.h"
#include "core/game/script/question_script.h"
#include "core/game/script/script.h"
#include "core/game/secrets.h"

namespace clockmaker::game {
namespace {

constexpr qsizetype mostLines = 24;
constexpr qsizetype mostPartsOfALine = 4;
/// The engine's work, and the cells copied, that looking ahead may take. The list then stops short.
constexpr std::int64_t mostWorkAhead = 400'000;

bool asksYesOrNo(const Position& position)
{
    return position.request.kind == engine::Request::Kind::Question &&
           position.questionAsked().type.kind == Type::Kind::YesNo && !position.requestSite().secret;
}

/// A copy of a game that stands at a yes/no question.
struct AtQuestion {
    Position position;
    QString text;

    Line::Part part(bool answer) const
    {
        return {position.requestSite().index, text, recordAskedFor(position),
                answerWith(position, engine::Value{answer}),
                position.request.arguments.empty() ? engine::none : position.request.arguments.front()};
    }
};

/// What comes of one answer.
struct Trial {
    /// For the row whose condition asked.
    enum class Verdict { Holds, Fails, Undecided };

    Verdict verdict = Verdict::Fails;
    std::optional<AtQuestion> next{}; ///< If the step asks another question, and nothing comes between.
};

/// Watches a trial, until anything happens that the player would have to be told.
class TrialWatcher : public engine::Observer {
public:
    explicit TrialWatcher(Position& position)
        : m_position(position), m_place(position.requestSite().place), m_trail(position.request.trail)
    {
        m_narrator.beginEntry(position, {});
        for (int table = 0; table < position.symbols().tables.size(); ++table)
            m_hasUnseenCards |= position.symbols().tables[table].deck >= 0 && hasCardsAside(position, table);
    }

    void noted(const engine::Note& note) override
    {
        if (m_isInterrupted)
            return;
        using enum SiteInfo::Kind;
        const SiteInfo& site = m_position.compiled->site(note.site);
        const bool isOfRow = note.trail == m_trail && site.place.row == m_place.row;
        if (isSecret(m_position, note) || site.faceDown || (site.kind == Read && mayReadUnseenCard(site))) {
            m_isInterrupted = true;
            if (isOfRow || !site.place.row)
                m_verdict = m_verdict.value_or(Trial::Verdict::Undecided);
        } else if (site.kind == Shown || site.kind == QuestionText) {
            m_narrator.noted(note);
        } else if (site.kind != Rule && site.kind != Read && site.kind != Tested && site.kind != Modifier) {
            m_isInterrupted = true;
            m_verdict = m_verdict.value_or(site.kind == Row && isOfRow ? Trial::Verdict::Holds
                                                                       : Trial::Verdict::Fails);
        }
        if (site.place.row && !isOfRow)
            m_verdict = m_verdict.value_or(Trial::Verdict::Fails);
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
        return !m_isInterrupted && m_position.request.wantsAnswer() && m_position.request.trail == m_trail &&
               m_position.requestSite().place.step == m_place.step;
    }

    bool mayReadUnseenCard(const SiteInfo& read) const
    {
        return m_hasUnseenCards && (read.type.kind == Type::Kind::Record || read.source.contains(u'.'));
    }

    const Position& m_position;
    Place m_place;
    engine::TrailId m_trail;
    Narrator m_narrator; ///< Fills in the text of the next question.
    bool m_hasUnseenCards = false;
    bool m_isInterrupted = false;
    std::optional<Trial::Verdict> m_verdict;
};

class LineFinder {
public:
    QList<Line> linesFrom(AtQuestion first)
    {
        QList<Line> lines;
        std::optional<AtQuestion> at = std::move(first);
        while (at && lines.size() < mostLines && m_work < mostWorkAhead) {
            Fork fork = forkAt(*at);
            lines << Line{.parts = {at->part(fork.answer)}};
            if (fork.ifFalse.verdict == Trial::Verdict::Fails && isOfOneRule(*at))
                lines.last().parts << restOfCondition(std::move(fork.ifTrue));
            at = std::move(fork.ifFalse.next);
        }
        return lines;
    }

private:
    /// A question, with the answer that brings its row nearer to being obeyed.
    struct Fork {
        bool answer = true;
        Trial ifTrue;
        Trial ifFalse;
    };

    Trial tryAnswer(const AtQuestion& at, bool answer)
    {
        Position position = at.position;
        TrialWatcher watcher(position);
        position.machine.setObserver(&watcher);
        position.machine.answer(engine::Value{answer});
        position.request = position.machine.run();
        position.machine.setObserver(nullptr);
        m_work += position.machine.work() - at.position.machine.work();
        for (const engine::RecordTable& table : position.state().tables)
            m_work += table.size();
        Trial trial{watcher.verdict()};
        if (watcher.reachesQuestion()) {
            const QString text = watcher.questionText();
            trial.next = AtQuestion{std::move(position), text};
        }
        return trial;
    }

    Fork forkAt(const AtQuestion& at)
    {
        using enum Trial::Verdict;
        Trial no = tryAnswer(at, false);
        // A modifier or a search has no row to obey, and each of its questions is a line as it stands.
        if (!at.position.requestSite().place.row)
            return {.ifFalse = std::move(no)};
        Trial yes = tryAnswer(at, true);
        const bool wantsNo =
            (no.verdict == Holds && yes.verdict != Holds) || (yes.verdict == Fails && no.verdict != Fails);
        return wantsNo ? Fork{false, std::move(no), std::move(yes)}
                       : Fork{true, std::move(yes), std::move(no)};
    }

    /// The other questions of a row that needs them all. To pass over such a line answers only its first,
    /// which may not be the one that failed; so it is one line only if no other rule could learn of those
    /// answers.
    QList<Line::Part> restOfCondition(Trial trial)
    {
        QList<Line::Part> parts;
        while (trial.verdict == Trial::Verdict::Undecided && trial.next && isOfOneRule(*trial.next) &&
               parts.size() + 1 < mostPartsOfALine) {
            Fork fork = forkAt(*trial.next);
            if (fork.ifFalse.verdict != Trial::Verdict::Fails)
                return {};
            parts << trial.next->part(fork.answer);
            trial = std::move(fork.ifTrue);
        }
        return trial.verdict == Trial::Verdict::Holds ? parts : QList<Line::Part>();
    }

    static bool isOfOneRule(const AtQuestion& at)
    {
        return at.position.script->question(at.position.requestSite().index).isOfOneRule;
    }

    std::int64_t m_work = 0;
};

/// The number of the last line that was answered in this visit to the step, or zero.
int lastLineAnswered(const Game& game)
{
    const qsizetype asking = game.passageAsking();
    const Passage passage = game.narrator().story().value(asking);
    const std::optional<Entry> last = passage.answered ? game.entry(passage.lastEntry) : std::nullopt;
    const Answer* answer = last ? std::get_if<Answer>(&last->operation) : nullptr;
    return answer && answer->place.step == game.position().requestSite().place.step ? answer->line : 0;
}

/// Where one question is asked of one record after another, each line takes its record's key. Returns whether
/// it is so.
bool numberByRecords(QList<Line>& lines, const Position& position)
{
    const Type about = position.questionAsked().parameters.value(0).type;
    QSet<engine::Value> records{engine::none};
    for (const Line& line : std::as_const(lines)) {
        if (line.parts.first().question == position.requestSite().index)
            records << line.parts.first().argument;
    }
    if (about.kind != Type::Kind::Record || records.size() <= lines.size())
        return false;
    const QList<engine::Value> keys = recordKeys(position, about.index);
    for (Line& line : lines) {
        line.number = static_cast<int>(keys.value(line.parts.first().argument));
        line.highestNumber = std::ranges::max(keys);
    }
    return true;
}

} // namespace

QList<Answer> Line::answers(bool isTrue) const
{
    QList<Answer> given;
    for (const Part& part : isTrue ? parts : parts.first(1)) {
        Answer& answer = given.emplace_back(part.answer);
        answer.value = isTrue ? answer.value : 1 - answer.value;
        answer.line = number;
        answer.forWholeLine = !isTrue && parts.size() > 1;
    }
    return given;
}

QList<Line> openLines(const Game& game)
{
    const Position& position = game.position();
    if (!asksYesOrNo(position))
        return {};
    QList<Line> lines = LineFinder().linesFrom({position, game.narrator().requestWords(position)});
    int number = lastLineAnswered(game);
    if (number == 0 && lines.size() == 1 && lines.first().parts.size() == 1)
        return {};
    if (numberByRecords(lines, position))
        return lines;
    const engine::Value highest = number + lines.size();
    for (Line& line : lines) {
        line.number = ++number;
        line.highestNumber = highest;
    }
    return lines;
}

} // namespace clockmaker::game
