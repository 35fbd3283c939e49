#include "core/odds/forecast/inference.h"

#include "core/base/tr.h"
#include "core/dice/term_distribution.h"
#include "core/engine/assumed_answer.h"
#include "core/game/secrets.h"
#include "core/odds/forecast/hidden_starts.h"
#include "core/odds/forecast/particles.h"

namespace clockmaker::odds {
namespace {

/// An unknown with more values than this is sampled.
constexpr std::int64_t mostValues = 200;
/// A sample smaller than this is unreliable.
constexpr std::size_t fewestSampled = 30;
constexpr int mostPasses = 60;
/// The limit on visits to particles. Each entry takes about three for each particle.
constexpr std::int64_t mostWork = 30'000'000;
/// A secret loop is followed until its chance of going on is this small.
constexpr double vanishing = 1e-12;

using Chances = std::vector<std::pair<engine::Value, mpq_class>>;

mpq_class chanceOfOption(const engine::Request& request, engine::Value answer)
{
    engine::Value total = 0;
    engine::Value weight = 0;
    for (const engine::WeightedAnswer& option : request.options) {
        total += option.weight;
        weight += option.answer == answer ? option.weight : 0;
    }
    return mpq_class(dice::bigNumber(weight)) / dice::bigNumber(total);
}

bool hasSecrets(const game::Game& game)
{
    for (int revision = 0; revision < game.record().revisions.size(); ++revision) {
        const auto compiled = game.revisions()(revision);
        const auto dealsFaceDown = [](const SiteInfo& site) {
            return site.kind == SiteInfo::Kind::Records && site.faceDown;
        };
        if (!compiled->secrets.isEmpty() || std::ranges::any_of(compiled->sites, dealsFaceDown))
            return true;
    }
    return false;
}

/// A particle filter that is exact while every history fits among its particles. Once it is sampling, each
/// revealed secret would leave fewer particles, so it restarts without the refuted guesses.
class Inference {
public:
    Inference(const game::Game& game, QList<Observation> observations, QList<HiddenStart> starts,
              const std::function<bool()>& isCancelled)
        : m_game(game), m_observations(std::move(observations)), m_starts(std::move(starts)),
          m_isCancelled(isCancelled), m_replayer(game.revisions())
    {}

    Result<std::shared_ptr<const Belief>> belief()
    {
        for (int pass = 1; !followJournal(pass < mostPasses) && !mustStop();)
            ++pass;
        if (m_particles.empty() || m_hasDwindled || mustStop())
            return Error{Tr::tr("Too much of this game is hidden to forecast it from what you have seen.")};
        // A shuffle makes one of the worlds that differed in a card that was looked at.
        mergeAlike(m_particles, m_generator);
        normalise(m_particles);
        const game::Position& any = m_particles.front().played.position;
        Belief found{any.compiled, any.texts, any.runsPhases, {}, m_isSampled, assumptions()};
        for (const Particle& particle : m_particles)
            found.worlds.push_back({particle.played.position.state(), particle.weight, valuesOf(particle)});
        return std::make_shared<const Belief>(std::move(found));
    }

private:
    bool mustStop() const { return m_work > mostWork || (m_isCancelled && m_isCancelled()); }

    static std::vector<engine::Value> valuesOf(const Particle& particle)
    {
        std::vector<engine::Value> values;
        values.reserve(particle.guesses.size());
        for (const Guess& guess : particle.guesses)
            values.push_back(guess.value);
        return values;
    }

    /// Returns false if it has ruled guesses out, and should begin again.
    bool followJournal(bool mayBeginAgain)
    {
        m_hasDwindled = false;
        guessStarts();
        for (int index = 0; index < m_observations.size() && !m_particles.empty() && !mustStop(); ++index) {
            std::vector<Particle> dead;
            if (m_observations[index].isFaceDownCard)
                guessFaceDownCard(index, dead);
            else
                playSeen(index, dead);
            if (!m_observations[index].leavesSecretPending)
                guessSecrets(index);
            keepIf(dead, [&](const Particle& each) {
                return each.played.appearance() == m_observations[index].appearance;
            });
            if (m_isSampled && dead.size() > m_particles.size() / 4) {
                if (mayBeginAgain && ruleOut(m_particles, dead, m_ruledOut))
                    return false;
                m_hasDwindled = m_hasDwindled || (m_wasThinned && m_particles.size() < fewestSampled);
            }
            if (!dead.empty())
                normalise(m_particles);
            thinOut(m_particles);
        }
        return true;
    }

    template <class Test>
    void keepIf(std::vector<Particle>& dead, Test test)
    {
        m_work += std::ssize(m_particles);
        for (Particle& each : std::exchange(m_particles, {}))
            (test(each) ? m_particles : dead).push_back(std::move(each));
    }

    template <class Weighted>
    void thinOut(std::vector<Weighted>& items)
    {
        if (thin(items, m_generator))
            m_isSampled = m_wasThinned = true;
    }

    void guessStarts()
    {
        m_wasThinned = false;
        m_particles = {Particle{{game::Position(m_game.revisions()(0), 0)}}};
        for (int ordinal = 0; ordinal < m_starts.size() && !mustStop(); ++ordinal) {
            const Chances chances = evenChances(m_starts[ordinal]);
            std::vector<Fork> forks;
            for (std::size_t particle = 0; particle < m_particles.size(); ++particle)
                addForks(forks, m_particles, particle, {.ordinal = ordinal}, chances);
            m_particles = forked(m_particles, forks);
        }
    }

    void playSeen(int index, std::vector<Particle>& dead)
    {
        const Observation& seen = m_observations.at(index);
        const auto* answer = std::get_if<game::Answer>(&seen.entry.operation);
        const bool isCard = answer && answer->kind == engine::Request::Kind::Card;
        keepIf(dead, [&](Particle& each) {
            const game::Position& position = each.played.position;
            // A card is likelier to come up in a world that has more of it left.
            if (isCard && position.request.kind == answer->kind)
                each.weight *= chanceOfOption(position.request, answer->value);
            each.played.told = 0;
            if (index > 0)
                return m_replayer.play(each.played, seen.entryFor(position), seen.id);
            return !mustStop() &&
                   m_replayer.play(each.played, guessedBeginning(m_game, m_starts, valuesOf(each)), seen.id);
        });
        if (isCard)
            normalise(m_particles);
    }

    /// Tries every card that has the same back as the one in the journal.
    void guessFaceDownCard(int index, std::vector<Particle>& dead)
    {
        const game::Entry& entry = m_observations.at(index).entry;
        const auto& answer = std::get<game::Answer>(entry.operation);
        keepIf(dead, [&answer](const Particle& each) {
            const game::Position& position = each.played.position;
            return position.request.kind == answer.kind && position.requestSite().place == answer.place;
        });
        mergeAlike(m_particles, m_generator);
        std::vector<Fork> forks;
        for (std::size_t particle = 0; particle < m_particles.size(); ++particle) {
            const game::Position& position = m_particles[particle].played.position;
            const int table = position.requestSite().type.index;
            Chances cards = chancesOf(position.request);
            std::erase_if(cards, [&](const auto& card) {
                return backOf(position, table, card.first) != backOf(position, table, answer.value);
            });
            addForks(forks, m_particles, particle, {index, -1, position.request.site}, cards);
        }
        m_particles = forked(m_particles, forks);
        for (Particle& each : m_particles) {
            each.played.told = 0;
            m_replayer.answer(each.played, each.guesses.back().value, entry.reusesAnswers);
        }
        normalise(m_particles);
    }

    /// Gives every answer to each secret request, until no particle has one pending.
    void guessSecrets(int index)
    {
        const auto isSettled = [](const Particle& each) { return !game::asksInSecret(each.played.position); };
        for (int ordinal = 0; !mustStop(); ++ordinal) {
            std::vector<Particle> asking;
            keepIf(asking, isSettled);
            if (asking.empty())
                return;
            double weight = 0;
            std::vector<Fork> forks;
            for (std::size_t particle = 0; particle < asking.size(); ++particle) {
                const engine::Request& request = asking[particle].played.position.request;
                addForks(forks, asking, particle, {index, ordinal, request.site}, chancesOf(request));
                weight += asking[particle].weight.get_d();
            }
            if (weight < vanishing || ordinal == game::maxSecretAnswers) {
                m_isSampled = true;
                return;
            }
            for (Particle& next : forked(asking, forks)) {
                m_replayer.answer(next.played, next.guesses.back().value,
                                  m_observations[index].entry.reusesAnswers);
                m_particles.push_back(std::move(next));
            }
            mergeAlike(m_particles, m_generator);
            thinOut(m_particles);
        }
    }

    void addForks(std::vector<Fork>& forks, const std::vector<Particle>& from, std::size_t particle,
                  HiddenValueKey unknown, const Chances& chances) const
    {
        const auto refuted = m_ruledOut.find(unknown);
        for (const auto& [value, chance] : chances) {
            if (refuted == m_ruledOut.end() || !refuted->second.contains(value))
                forks.push_back({particle, {unknown, value}, from[particle].weight * chance});
        }
    }

    std::vector<Particle> forked(const std::vector<Particle>& from, std::vector<Fork>& forks)
    {
        thinOut(forks);
        std::vector<Particle> made;
        made.reserve(forks.size());
        for (const Fork& fork : forks) {
            Particle& copy = made.emplace_back(from[fork.particle]);
            copy.weight = fork.weight;
            copy.guesses.push_back(fork.guess);
        }
        return made;
    }

    Chances evenChances(const HiddenStart& start)
    {
        const engine::Value values = start.most - start.least + 1;
        const engine::Value taken = std::min(values, mostValues);
        m_isSampled = m_isSampled || taken < values;
        Chances chances;
        for (engine::Value each = 0; each < taken; ++each)
            chances.emplace_back(start.least + (taken < values ? m_generator.below(values) : each),
                                 mpq_class(1) / dice::bigNumber(taken));
        return chances;
    }

    Chances chancesOf(const engine::Request& request)
    {
        if (request.kind != engine::Request::Kind::Roll) {
            Chances chances;
            for (const engine::WeightedAnswer& option : request.options) {
                if (option.weight > 0)
                    chances.emplace_back(option.answer, chanceOfOption(request, option.answer));
            }
            return chances;
        }
        const auto [known, isNew] = m_rolls.try_emplace({request.site, request.term});
        if (isNew)
            known->second = chancesOfRoll(request);
        return known->second;
    }

    Chances chancesOfRoll(const engine::Request& request)
    {
        constexpr double workOfARoll = 1e7;
        dice::Budget budget(workOfARoll);
        Chances chances;
        if (const auto odds = dice::distributionOf(request.term, budget);
            odds && std::ssize(odds->entries) <= mostValues) {
            for (const dice::Distribution::Entry& entry : odds->entries)
                chances.emplace_back(entry.value, odds->chanceOf(entry.value));
            return chances;
        }
        m_isSampled = true;
        while (std::ssize(chances) < mostValues)
            chances.emplace_back(engine::assumedAnswer(request, m_generator),
                                 mpq_class(1) / dice::bigNumber(mostValues));
        return chances;
    }

    QList<Assumption> assumptions() const
    {
        QList<Assumption> listed;
        for (const HiddenStart& start : m_starts) {
            if (listed.isEmpty() || listed.last().subject != start.symbol.title)
                listed.append(
                    {start.symbol.title, Tr::tr("hidden, so each starting value is as likely as any other")});
        }
        const auto count = static_cast<int>(m_particles.size());
        if (count > 1)
            listed.append(
                {Tr::tr("What you have not seen"),
                 m_isSampled ? Tr::tr("a sample of %Ln position(s) like the one that you see", nullptr, count)
                             : Tr::tr("any of %Ln position(s) like the one that you see", nullptr, count)});
        return listed;
    }

    const game::Game& m_game;
    const QList<Observation> m_observations;
    const QList<HiddenStart> m_starts;
    const std::function<bool()>& m_isCancelled;
    ObservationReplayer m_replayer;
    dice::Generator m_generator{0};
    std::vector<Particle> m_particles;
    RuledOut m_ruledOut;
    std::map<std::pair<engine::Site, dice::Term>, Chances> m_rolls;
    std::int64_t m_work = 0;
    bool m_isSampled = false;
    bool m_wasThinned = false; ///< In this pass.
    bool m_hasDwindled = false;
};

/// An answer with dice that come to `value`, as a journal needs them. It has none, and so is refused, if a
/// million throws do not find them.
game::Answer secretAnswer(const game::Position& position, engine::Value value, dice::Generator& generator)
{
    constexpr int mostThrows = 1'000'000;
    game::Answer answer = game::answerWith(position, value);
    for (int count = 0;
         position.request.kind == engine::Request::Kind::Roll && answer.dice.isEmpty() && count < mostThrows;
         ++count) {
        dice::Generator same = generator;
        if (engine::assumedAnswer(position.request, generator) == value)
            answer = game::assumedAnswer(position, same, {});
    }
    answer.giver = game::Answer::Giver::Secret;
    return answer;
}

} // namespace

Result<std::shared_ptr<const Belief>> beliefOf(const game::Game& game,
                                               const std::function<bool()>& isCancelled)
{
    const game::Position& position = game.position();
    if (!hasSecrets(game))
        return std::make_shared<const Belief>(
            Belief{position.compiled, position.texts, position.runsPhases, {{position.state(), 1, {}}}});
    Result<QList<Observation>> observations = observationsOf(game, isCancelled);
    if (!observations)
        return observations.error();
    Result<QList<HiddenStart>> starts = hiddenStartsOf(game);
    if (!starts)
        return starts.error();
    return Inference(game, *std::move(observations), *std::move(starts), isCancelled).belief();
}

Result<game::Game> gameInWorld(const game::Game& game, const World& world)
{
    if (world.guesses.empty())
        return game;
    const Result<QList<Observation>> observations = observationsOf(game);
    const Result<QList<HiddenStart>> starts = observations ? hiddenStartsOf(game) : observations.error();
    if (!starts)
        return starts.error();
    game::Game guessed = game.withoutEntries();
    dice::Generator generator(0);
    auto guess = world.guesses.begin() + starts->size();
    for (const Observation& seen : *observations) {
        game::Entry entry = guessed.line().isEmpty() ? guessedBeginning(game, *starts, world.guesses)
                                                     : seen.entryFor(guessed.position());
        if (seen.isFaceDownCard)
            std::get<game::Answer>(entry.operation).value = *guess++;
        Failure failure = guessed.playEntry(entry);
        while (!failure && !seen.leavesSecretPending && game::asksInSecret(guessed.position()) &&
               guess != world.guesses.end())
            failure = guessed.playEntry(
                {secretAnswer(guessed.position(), *guess++, generator), true, seen.entry.reusesAnswers});
        if (failure)
            return *failure;
    }
    return guessed;
}

} // namespace clockmaker::odds
