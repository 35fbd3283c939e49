#include "core/game/lines.h"

#include "core/game/passes.h"
#include "core/game/record_keys.h"
#include "core/game/script/question_script.h"
#include "core/game/script/script.h"
#include "core/game/trial_answers.h"

namespace clockmaker::game {
namespace {

constexpr qsizetype mostLines = 24;
constexpr int highestLineNumber = 1'000'000;
constexpr qsizetype mostPartsOfALine = 4;
/// The engine's work, and the cells copied, that looking ahead may take. The list then stops short.
constexpr std::int64_t mostWorkAhead = 400'000;

Line::Part partOf(const AtQuestion& at, bool answer)
{
    const Position& position = at.position;
    const std::vector<engine::Value>& arguments = position.request.arguments;
    return {position.requestSite().index, at.text, recordAskedFor(position),
            answerWith(position, engine::Value{answer}),
            arguments.empty() ? engine::none : arguments.front()};
}

class LineFinder {
public:
    QList<Line> linesFrom(AtQuestion first)
    {
        QList<Line> lines;
        std::optional<AtQuestion> at = std::move(first);
        while (at && lines.size() < mostLines && m_work < mostWorkAhead) {
            Fork fork = forkAt(*at);
            lines << Line{.parts = {partOf(*at, fork.answer)}};
            if (fork.ifFalse.verdict == Trial::Verdict::Fails && isOnePlainCondition(*at))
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

    Trial tried(const AtQuestion& at, bool answer)
    {
        Trial trial = tryAnswer(at, answer);
        m_work += trial.work;
        return trial;
    }

    Fork forkAt(const AtQuestion& at)
    {
        using enum Trial::Verdict;
        Trial no = tried(at, false);
        // Where no row is at stake, or a secret may decide one, each question is a line as it stands.
        if (!decidesRowOpenly(at.position))
            return {.ifTrue = {Fails}, .ifFalse = std::move(no)};
        Trial yes = tried(at, true);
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
        while (trial.verdict == Trial::Verdict::Undecided && trial.next && isOnePlainCondition(*trial.next) &&
               parts.size() + 1 < mostPartsOfALine) {
            Fork fork = forkAt(*trial.next);
            if (fork.ifFalse.verdict != Trial::Verdict::Fails)
                return {};
            parts << partOf(*trial.next, fork.answer);
            trial = std::move(fork.ifTrue);
        }
        return trial.verdict == Trial::Verdict::Holds ? parts : QList<Line::Part>();
    }

    static bool isOnePlainCondition(const AtQuestion& at)
    {
        return at.position.script->question(at.position.requestSite().index).isOnePlainCondition;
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
    return answer && answer->place.step == game.position().requestSite().place.step
               ? std::clamp(answer->line, 0, highestLineNumber)
               : 0;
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
