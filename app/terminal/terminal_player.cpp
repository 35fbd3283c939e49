#include "app/terminal/terminal_player.h"

#include "core/base/tr.h"
#include "core/dice/throwing.h"
#include "core/game/autoplay.h"
#include "core/game/clocks.h"
#include "core/game/dice_entry.h"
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
            .arg(prompt.action, game::DiceEntry(prompt.term).hint());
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

} // namespace

TerminalPlayer::TerminalPlayer(game::Game& game, Transcript& transcript, QTextStream& in, QTextStream& talk,
                               Options options, std::function<Failure()> save)
    : m_game(game), m_transcript(transcript), m_in(in), m_talk(talk), m_options(std::move(options)),
      m_save(std::move(save))
{}

Failure TerminalPlayer::play()
{
    for (bool goesOn = true; goesOn && !m_leaving;) {
        m_transcript.follow(m_game);
        if (const Failure failure = m_save())
            return failure;
        const Result<bool> stepped = takeStep();
        if (!stepped)
            return stepped.error();
        goesOn = *stepped;
    }
    m_talk.flush();
    return {};
}

Result<bool> TerminalPlayer::takeStep()
{
    const game::Position& position = m_game.position();
    if (position.state().over)
        return false;
    if (!m_options.dice.isEmpty() && position.request.kind <= engine::Request::Kind::Chance)
        return useGivenDice();
    if (m_options.automatic)
        return playUnattended();
    return position.request.wantsAnswer() ? askAnswer() : askWhatNext();
}

Result<bool> TerminalPlayer::useGivenDice()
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
    const SiteInfo& site = position.requestSite();
    if (refusal && game::asksInSecret(position))
        refusal = Error{Tr::tr("The die of this secret roll has no such face.")};
    if (refusal)
        return Error{Tr::tr("--dice: %1: %2")
                         .arg(describePlace(m_game.compiled().design, site.place), refusal->message)};
    game::Answer answer = game::answerWithDice(position, faces);
    answer.giver = game::asksInSecret(position) ? game::Answer::Giver::Secret : game::Answer::Giver::Player;
    attempt(answer);
    return true;
}

std::optional<game::NextTurn> TerminalPlayer::nextTurn() const
{
    const game::Position& position = m_game.position();
    const int clock = game::activeClock(position);
    if (clock == 0 && m_options.lastTurn && position.turn() >= *m_options.lastTurn)
        return {};
    return game::NextTurn{position.symbols().clocks[clock].id, m_options.automatic};
}

bool TerminalPlayer::playUnattended()
{
    const game::Position& position = m_game.position();
    if (++m_unattended > game::Autoplay::mostEntries) {
        m_talk << Tr::tr("Stopped after %L1 answers in one turn.").arg(game::Autoplay::mostEntries) << '\n';
        return false;
    }
    const engine::Value turn = position.turn();
    if (position.request.wantsAnswer())
        attempt(m_game.assumedAnswer(game::asksInSecret(position) ? game::Answer::Giver::Secret
                                                                  : game::Answer::Giver::Program));
    else if (const auto next = nextTurn();
             next && game::turnsMatter(position, m_options.hasTurnCount ? Audience::Player : Audience::Rules))
        attempt(*next);
    else
        return false;
    m_unattended = position.turn() > turn ? 0 : m_unattended;
    return true;
}

bool TerminalPlayer::askAnswer()
{
    const game::Position& position = m_game.position();
    const game::Prompt prompt = m_game.prompt();
    if (game::asksInSecret(position)) {
        attempt(m_game.assumedAnswer(game::Answer::Giver::Secret));
        return ++m_unattended < game::Autoplay::mostEntries;
    }
    if (!prompt.question.isEmpty())
        m_talk << "    " << printable(prompt.question) << '\n';
    for (const game::PendingRollRow& row : game::pendingRollTable(position).rows)
        m_talk << "      " << printable(row.faces).leftJustified(7) << ' ' << printable(row.caption) << '\n';
    QStringList labels;
    for (const game::Prompt::Option& option : prompt.options)
        labels << option.label;
    list(labels);
    const std::optional<QString> line = readLine(inputHint(prompt));
    if (!line)
        return true;
    if (line->isEmpty() && !position.request.isForPlayer())
        attempt(m_game.assumedAnswer());
    else if (const Result<game::Answer> answer = game::readAnswer(position, *line))
        attempt(*answer);
    else
        m_talk << printable(answer.error().message) << '\n';
    return true;
}

bool TerminalPlayer::askWhatNext()
{
    const game::Position& position = m_game.position();
    QList<game::OfferedMove> offers;
    for (const game::Trail& trail : game::trailsOf(position)) {
        m_talk << printable(Tr::tr("%1: %2").arg(trail.name, trail.condition)) << '\n';
        QList<game::OfferedMove> own = trail.status == game::Trail::Status::Paused
                                           ? game::faultRemedies(position, trail)
                                           : QList<game::OfferedMove>{};
        for (const int event : trail.events)
            own << game::OfferedMove{game::eventReport(*position.compiled, event),
                                     game::ReportEvent{trail.id, position.symbols().events[event].id}};
        for (const game::OfferedMove& offer : std::as_const(own))
            offers << game::OfferedMove{Tr::tr("%1 (%2)").arg(offer.label, trail.name), offer.operation};
    }
    offers << game::availableActions(position);
    const std::optional<game::NextTurn> next = nextTurn();
    if (!next || (offers.isEmpty() && !game::turnsMatter(position, Audience::Player)))
        return false;
    QStringList labels;
    for (const game::OfferedMove& offer : std::as_const(offers))
        labels << offer.label;
    list(labels);
    const std::optional<QString> line =
        readLine(Tr::tr("Enter for the next %1, or a number")
                     .arg(game::turnWord(*position.compiled, game::activeClock(position))));
    if (!line)
        return true;
    if (line->isEmpty()) {
        attempt(*next);
    } else if (const int number = line->toInt(); number < 1 || number > offers.size()) {
        m_talk << printable(Tr::tr("“%1” is not on offer.").arg(*line)) << '\n';
    } else if (auto* start = std::get_if<game::Start>(&offers[number - 1].operation);
               !start || completeStart(*start)) {
        attempt(offers[number - 1].operation);
    }
    return true;
}

bool TerminalPlayer::completeStart(game::Start& start)
{
    const game::Position& position = m_game.position();
    const FlowSymbol& flow = *findById(position.symbols().flows, start.flow);
    if (flow.subjectTable >= 0) {
        const QList<engine::Value> records = position.records(flow.subjectTable);
        QStringList names;
        for (const engine::Value record : records)
            names << position.recordName(flow.subjectTable, record);
        list(names);
        const std::optional<QString> line = readLine(Tr::tr("For which? 1 to %1").arg(records.size()));
        if (!line)
            return false;
        start.subject = records.value(line->toInt() - 1, engine::none);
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

std::optional<QString> TerminalPlayer::readLine(const QString& prompt)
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
            m_talk << Tr::tr("The game has gone back %n line(s) further, as its journal is damaged there.",
                             nullptr, lost)
                   << '\n';
        for (const QString& change : game::whatToPutBack(before, m_game.position()))
            m_talk << printable(change) << '\n';
        m_transcript.startOver(m_game);
    } else if (line.startsWith(u':') || line == u"?") {
        m_talk << Tr::tr("At any prompt: :why, :undo, :note TEXT, :quit.") << '\n';
    } else {
        return line;
    }
    return {};
}

void TerminalPlayer::list(const QStringList& labels)
{
    for (qsizetype index = 0; index < labels.size(); ++index)
        m_talk << QString::number(index + 1).rightJustified(7) << ". " << printable(labels[index]) << '\n';
}

void TerminalPlayer::attempt(const game::GameOperation& operation)
{
    const auto* answer = std::get_if<game::Answer>(&operation);
    if (const Failure failure =
            m_game.playOne(operation, answer && answer->giver == game::Answer::Giver::Secret))
        m_talk << printable(failure->message) << '\n';
}

} // namespace clockmaker
