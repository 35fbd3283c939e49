#include "app/terminal/terminal_player.h"

#include "app/commands/invocation.h"
#include "core/base/tr.h"
#include "core/dice/throwing.h"
#include "core/game/autoplay.h"
#include "core/game/clocks.h"
#include "core/game/dice_reading.h"
#include "core/game/play_scene.h"
#include "core/game/report/put_back.h"
#include "core/game/secrets.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

QString inputHint(const game::Prompt& prompt)
{
    switch (prompt.kind) {
    case game::Prompt::Kind::Dice:
        return Tr::tr("%1: Enter rolls, or type your own (%2)")
            .arg(prompt.action, game::dieHint(prompt.term));
    case game::Prompt::Kind::Draw:
        if (prompt.options.isEmpty())
            return Tr::tr("%1: Enter draws").arg(prompt.action);
        return Tr::tr("%1: Enter draws, or type the number of your own").arg(prompt.action);
    case game::Prompt::Kind::Choice: return Tr::tr("Choose 1 to %1").arg(prompt.options.size());
    case game::Prompt::Kind::YesOrNo: return Tr::tr("y or n");
    case game::Prompt::Kind::Number: return Tr::tr("A number");
    default: return Tr::tr("Your answer");
    }
}

class TerminalPlayer {
public:
    TerminalPlayer(game::Game& game, Transcript& transcript, QTextStream& in, QTextStream& talk,
                   TerminalOptions options)
        : m_game(game), m_transcript(transcript), m_in(in), m_talk(talk), m_options(std::move(options))
    {}

    Failure play(const std::function<Failure()>& save)
    {
        while (!m_leaving) {
            m_transcript.follow(m_game);
            if (const Failure failure = save())
                return failure;
            if (const Failure failure = takeStep())
                return failure;
        }
        m_talk.flush();
        return {};
    }

private:
    Failure takeStep()
    {
        const game::Position& position = m_game.position();
        if (position.state().over)
            m_leaving = true;
        else if (!m_options.dice.isEmpty() && position.request.kind <= engine::Request::Kind::Chance)
            return useGivenDice();
        else if (m_options.automatic)
            playUnattended();
        else if (game::asksInSecret(position))
            rollInSecret();
        else if (position.request.wantsAnswer())
            askAnswer(PlayScene(m_game));
        else
            askWhatNext(PlayScene(m_game));
        return {};
    }

    Failure useGivenDice()
    {
        const game::Position& position = m_game.position();
        const dice::Term term = game::termOf(position.request);
        // If they run out in the middle of a roll, the seed gives the rest of it.
        dice::Generator generator = m_game.generator();
        QList<std::int64_t> faces;
        Failure refusal;
        dice::resultOf(term, [&] {
            const Result<std::int64_t> face = m_options.dice.isEmpty()
                                                  ? term.face(generator.below(term.sides))
                                                  : game::readFace(term, m_options.dice.takeFirst());
            if (!face && !refusal)
                refusal = face.error();
            return faces.emplace_back(face ? *face : term.face(0));
        });
        if (refusal && game::asksInSecret(position))
            refusal = Error{Tr::tr("The die of this secret roll has no such face.")};
        if (refusal)
            return Error{
                Tr::tr("--dice: %1: %2")
                    .arg(describePlace(position.design(), position.requestSite().place), refusal->message)};
        give(game::answerWithDice(position, faces));
        return {};
    }

    std::optional<game::NextTurn> nextTurn() const
    {
        const game::Position& position = m_game.position();
        const int clock = game::activeClock(position);
        if (clock == 0 && m_options.lastTurn && position.turn() >= *m_options.lastTurn)
            return {};
        return game::NextTurn{position.symbols().clocks[clock].id, m_options.automatic};
    }

    void playUnattended()
    {
        const game::Position& position = m_game.position();
        const engine::Value turn = position.turn();
        const Audience audience = m_options.hasTurnCount ? Audience::Player : Audience::Rules;
        if (++m_unattended > game::Autoplay::mostEntries) {
            m_talk << Tr::tr("Stopped after %L1 answers in one turn.").arg(game::Autoplay::mostEntries)
                   << '\n';
            m_leaving = true;
        } else if (position.request.wantsAnswer()) {
            give(m_game.assumedAnswer(game::Answer::Giver::Program));
        } else if (const auto next = nextTurn(); next && game::turnsMatter(position, audience)) {
            attempt(*next);
        } else {
            m_leaving = true;
        }
        m_unattended = position.turn() > turn ? 0 : m_unattended;
    }

    void rollInSecret()
    {
        give(m_game.assumedAnswer());
        m_leaving = ++m_unattended >= game::Autoplay::mostEntries;
    }

    void askAnswer(const PlayScene& scene)
    {
        if (!scene.prompt.question.isEmpty())
            m_talk << "    " << printable(scene.prompt.question) << '\n';
        const scene::DiceCall dice = scene.value.card.dice.value_or(scene::DiceCall{});
        for (const std::string& line : {dice.text, dice.call, dice.modifiers}) {
            if (!line.empty())
                m_talk << "    " << printable(QString::fromStdString(line)) << '\n';
        }
        for (const scene::RollRow& row : dice.rows)
            m_talk << "      " << printable(QString::fromStdString(row.faces)).leftJustified(7) << ' '
                   << printable(QString::fromStdString(row.caption)) << '\n';
        list(scene.prompt.options);
        const std::optional<QString> line = readLine(inputHint(scene.prompt));
        if (!line)
            return;
        if (line->isEmpty() && !scene.position.request.isForPlayer())
            give(m_game.assumedAnswer());
        else if (const Result<game::Answer> answer = game::readAnswer(scene.position, *line))
            give(*answer);
        else
            say(answer.error().message);
    }

    void askWhatNext(const PlayScene& scene)
    {
        QList<game::OfferedMove> offers;
        for (const game::Trail& trail : scene.trails) {
            say(Tr::tr("%1: %2").arg(game::dotted({trail.name, trail.passFor}), trail.condition));
            const auto offersOf =
                trail.status == game::Trail::Status::Paused ? game::faultRemedies : game::eventReports;
            for (const game::OfferedMove& offer : offersOf(scene.position, trail))
                offers << game::OfferedMove{Tr::tr("%1 (%2)").arg(offer.label, trail.name), offer.operation};
        }
        offers << scene.actions;
        const std::optional<game::NextTurn> next = nextTurn();
        m_leaving = !next || (offers.isEmpty() && !scene.turnsMatter);
        if (m_leaving)
            return;
        list(offers);
        const QString turn = game::turnWord(m_game.compiled(), scene.clock);
        const std::optional<QString> line = readLine(Tr::tr("Enter for the next %1, or a number").arg(turn));
        if (!line)
            return;
        if (line->isEmpty()) {
            attempt(*next);
        } else if (const int number = line->toInt(); number < 1 || number > offers.size()) {
            say(Tr::tr("“%1” is not on offer.").arg(*line));
        } else if (auto* start = std::get_if<game::Start>(&offers[number - 1].operation);
                   !start || completeStart(*start)) {
            attempt(offers[number - 1].operation);
        }
    }

    bool completeStart(game::Start& start)
    {
        const game::Position& position = m_game.position();
        const FlowSymbol& flow = *findById(position.symbols().flows, start.flow);
        if (flow.subjectTable >= 0) {
            QList<game::Prompt::Option> records;
            for (const engine::Value record : position.records(flow.subjectTable))
                records.append({record, position.recordName(flow.subjectTable, record)});
            list(records);
            const std::optional<QString> line = readLine(Tr::tr("For which? 1 to %1").arg(records.size()));
            if (!line)
                return false;
            start.subject = records.value(line->toInt() - 1, {engine::none, {}}).value;
        }
        for (const ValueSymbol& parameter : flow.parameters) {
            if (position.hides(parameter))
                continue;
            const std::optional<QString> line =
                readLine(Tr::tr("%1 (Enter for %2)")
                             .arg(parameter.title, position.display(parameter.type, parameter.initial)));
            if (!line)
                return false;
            if (!line->isEmpty())
                start.parameters << game::Start::Parameter{parameter.name, {*line}};
        }
        return true;
    }

    /// Returns nothing at the end of the input, on "quit", and after a command that has changed the game.
    std::optional<QString> readLine(const QString& prompt)
    {
        m_talk << printable(prompt) << "> " << Qt::flush;
        QString line;
        m_leaving = !m_in.readLineInto(&line);
        m_unattended = 0;
        line = line.trimmed();
        if (m_leaving || line == u":quit" || line == u":q") {
            m_leaving = true;
            m_talk << '\n';
        } else if (line == u":why") {
            m_transcript.printWhy(m_game);
        } else if (line.startsWith(u":note ")) {
            attempt(game::PlayerNote{line.section(u' ', 1)});
        } else if (line == u":undo") {
            const game::Position before = m_game.position();
            m_game.goTo(m_game.momentBefore(m_game.lastGesture()));
            if (const auto lost = static_cast<int>(m_game.lostEntries()); lost > 0)
                m_talk << Tr::tr(
                              "The game has gone back %n line(s) further, as its journal is damaged there.",
                              nullptr, lost)
                       << '\n';
            for (const QString& change : game::whatToPutBack(before, m_game.position()))
                say(change);
            m_transcript.startOver(m_game);
        } else if (line.startsWith(u':') || line == u"?") {
            m_talk << Tr::tr("At any prompt: :why, :undo, :note TEXT, :quit.") << '\n';
        } else {
            return line;
        }
        return {};
    }

    void say(const QString& line) { m_talk << printable(line) << '\n'; }

    template <class Labelled>
    void list(const QList<Labelled>& items)
    {
        for (qsizetype index = 0; index < items.size(); ++index)
            say(QString::number(index + 1).rightJustified(7) + ". " + items[index].label);
    }

    void give(game::Answer answer)
    {
        const bool isSecret = game::asksInSecret(m_game.position());
        if (isSecret)
            answer.giver = game::Answer::Giver::Secret;
        attempt(answer, isSecret);
    }

    void attempt(const game::GameOperation& operation, bool followsOn = false)
    {
        if (const Failure failure = m_game.playOne(operation, followsOn))
            say(failure->message);
    }

    game::Game& m_game;
    Transcript& m_transcript;
    QTextStream& m_in;
    QTextStream& m_talk;
    TerminalOptions m_options;
    bool m_leaving = false;
    /// Entries made automatically since the player last typed or the main clock was last advanced.
    std::int64_t m_unattended = 0;
};

} // namespace

Failure playInTerminal(game::Game& game, Transcript& transcript, QTextStream& in, QTextStream& talk,
                       TerminalOptions options, const std::function<Failure()>& save)
{
    return TerminalPlayer(game, transcript, in, talk, std::move(options)).play(save);
}

} // namespace clockmaker
