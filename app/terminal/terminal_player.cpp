#include "app/terminal/terminal_player.h"

#include "app/commands/invocation.h"
#include "app/terminal/scene_printer.h"
#include "app/terminal/terminal_menu.h"
#include "core/base/tr.h"
#include "core/dice/throwing.h"
#include "core/game/autoplay.h"
#include "core/game/clocks.h"
#include "core/game/dice_reading.h"
#include "core/game/report/put_back.h"
#include "core/game/scene/moves.h"
#include "core/game/scene/scene_of.h"
#include "core/game/scene/starting.h"
#include "core/game/secrets.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

class TerminalPlayer {
public:
    TerminalPlayer(game::Game& game, Transcript& transcript, QTextStream& in, QTextStream& talk,
                   TerminalOptions options)
        : m_game(game), m_transcript(transcript), m_in(in), m_talk(talk), m_printer(talk),
          m_options(std::move(options))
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
        if (position.state().over || (!position.request.wantsAnswer() && !nextTurn()))
            m_leaving = true;
        else if (!m_options.dice.isEmpty() && position.request.kind <= engine::Request::Kind::Chance)
            return useGivenDice();
        else if (m_options.automatic)
            playUnattended();
        else if (game::asksInSecret(position))
            rollInSecret();
        else
            ask(game::sceneOf(m_game));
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

    void ask(const scene::Scene& shown)
    {
        const TerminalMenu menu(shown);
        std::vector<scene::Offer> listed = menu.prompt().offers;
        if (shown.prompt.kind == scene::Prompt::Kind::Idle) {
            listed = menu.waysOn();
            m_leaving = listed.empty() && !menu.prompt().main;
            if (m_leaving)
                return;
            m_printer.printWaysOn(shown, listed);
        } else {
            m_printer.printRequest(shown);
        }
        m_actions = menu.actions();
        const std::optional<QString> line = readLine(inputHint(menu.prompt(), !listed.empty()));
        if (!line)
            return;
        if (const Result<scene::Offer> offer = menu.read(*line); !offer)
            say(offer.error().message);
        else if (!offer->needsConfirming || confirm(*offer))
            fillInAndMake(offer->move);
    }

    /// Enter is not enough, as it is the key that is most often pressed once too often here.
    bool confirm(const scene::Offer& offer)
    {
        const std::optional<QString> line =
            readLine(Tr::tr("Type y if you mean “%1”").arg(QString::fromStdString(offer.label)));
        return line && !line->isEmpty() &&
               (Tr::tr("yes").startsWith(*line, Qt::CaseInsensitive) ||
                QStringView(u"yes").startsWith(*line, Qt::CaseInsensitive));
    }

    void fillInAndMake(const scene::Move& move)
    {
        const scene::Form form = game::formFor(m_game, move);
        std::vector<std::string> values;
        while (values.size() < form.fields.size()) {
            const scene::Form::Field& field = form.fields[values.size()];
            m_printer.printChoices(field);
            const std::optional<QString> line = readLine(inputHint(field));
            if (!line)
                return;
            if (const Result<std::string> value = readField(field, *line))
                values.push_back(*value);
            else
                say(value.error().message);
        }
        make(values.empty() ? move : scene::withValues(move, values));
    }

    /// Secret rolls are left to takeStep(), so that they can use the given dice.
    void make(const scene::Move& move)
    {
        const Result<QList<game::GameOperation>> operations = game::operationsOf(m_game, move);
        if (!operations) {
            say(operations.error().message);
            return;
        }
        for (qsizetype index = 0; index < operations->size() && attempt(operations->at(index), index > 0);
             ++index)
            m_transcript.follow(m_game);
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
        } else if (line == u":actions") {
            m_printer.printOffers(m_actions);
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
            m_talk << Tr::tr("At any prompt: :why, :undo, :actions, :note TEXT, :quit.") << '\n';
        } else {
            return line;
        }
        return {};
    }

    void say(const QString& line) { m_printer.printLine(line); }

    void give(game::Answer answer)
    {
        const bool isSecret = game::asksInSecret(m_game.position());
        if (isSecret)
            answer.giver = game::Answer::Giver::Secret;
        attempt(answer, isSecret);
    }

    bool attempt(const game::GameOperation& operation, bool followsOn = false)
    {
        const Failure failure = m_game.playOne(operation, followsOn);
        if (failure)
            say(failure->message);
        return !failure;
    }

    game::Game& m_game;
    Transcript& m_transcript;
    QTextStream& m_in;
    QTextStream& m_talk;
    ScenePrinter m_printer;
    TerminalOptions m_options;
    std::vector<scene::Offer> m_actions; ///< Those of the latest scene.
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
