#include "core/base/tr.h"
#include "core/game/clocks.h"
#include "core/game/narration/headings.h"
#include "core/game/passes.h"
#include "core/game/scene/parts.h"
#include "core/game/scene/results.h"
#include "core/game/scene/return_types.h"
#include "core/game/script/script.h"
#include "core/game/script/search_script.h"
#include "core/game/shown_values.h"
#include "core/model/lookup.h"

namespace clockmaker::game {
namespace {

SceneText trailOrFlowTitle(const Position& position, engine::TrailId trail, FlowId flow, bool isForRecord)
{
    const FlowSymbol* symbol = findById(position.symbols().flows, flow);
    const QString title = symbol ? symbol->title : QString();
    const QString name = isForRecord ? QString() : position.trailNames.value(trail);
    return (name.isEmpty() ? title : Tr::tr("On the trail “%1”").arg(name)).toStdString();
}

scene::Card::Header headerOfStep(const Position& position, const Passage& passage)
{
    const StepKindInfo& kind = kindInfo(passage.stepKind);
    return {.mark = markFor(passage),
            .whose =
                trailOrFlowTitle(position, passage.trail, passage.place.flow, !passage.subject.isEmpty()),
            .badge = kind.title.toStdString(),
            .badgeIcon = kind.key.toStdString()};
}

/// The values of the record that a frame is working for at a step, if the player may know which it is.
QString glanceAtSubject(const Position& position, const engine::Frame& frame, StepId step)
{
    const FlowSymbol* flow = position.flowOf(frame);
    if (!flow)
        return {};
    int table = flow->hasSecretSubject ? -1 : flow->subjectTable;
    engine::Value record = table < 0 ? engine::none : frame.values[engine::Frame::Subject];
    for (const ValueSymbol& local : loopRecordsOf(*flow, step)) {
        if (frame.values[local.slot] != engine::none && !local.holdsSecrets && !position.hides(local)) {
            table = local.type.index;
            record = frame.values[local.slot];
        }
    }
    // A card may be lying face down.
    if (table < 0 || position.symbols().tables[table].deck >= 0 || !position.hasRecord(table, record))
        return {};
    return glanceAt(position, table, record);
}

/// For a step that the designer gave no words, what is asked says more than its number.
QString headingOfAskingStep(const Moment& moment, const Passage& passage)
{
    if (!hasOnlyNumber(moment.position, passage))
        return passageHeading(moment.position, passage);
    const QString& records = moment.position.script->search(passage.place.flow, passage.place.step).many;
    if (!records.isEmpty() && moment.position.request.kind != engine::Request::Kind::Roll)
        //: %1 is what the records of a sheet are called: "Which of the spaces?"
        return Tr::tr("Which of the %1?").arg(records);
    return moment.prompt.action.isEmpty() ? passage.title : moment.prompt.action;
}

/// How the priorities of a search came to leave the player this choice.
QString sieveSoFar(const Position& position, const Passage& passage)
{
    if (passage.sieve.isEmpty() || passage.place.row)
        return {};
    const auto isPriority = [](const SearchStage& stage) { return !stage.measure.isEmpty(); };
    const SearchScript& search = position.script->search(passage.place.flow, passage.place.step);
    return std::ranges::any_of(search.stages, isPriority) ? passage.sieve : QString();
}

/// "Likelihood: even", for a flow that was given names from lists, which its table may depend on.
QStringList namesGivenTo(const Position& position, const engine::Frame& frame)
{
    const FlowSymbol* flow = position.flowOf(frame);
    // Where there are secrets, even a plain name may have been chosen by one.
    if (!flow || !position.compiled->secrets.isEmpty())
        return {};
    QStringList given;
    for (const ValueSymbol& parameter : flow->parameters) {
        const engine::Value value = frame.values[parameter.slot];
        if (parameter.type.kind == Type::Kind::Name && value != engine::none)
            given << Tr::tr("%1: %2").arg(parameter.title, position.display(parameter.type, value));
    }
    return given;
}

void addAskingStep(scene::Card& card, const Moment& moment, const QString& asked)
{
    const Position& position = moment.position;
    const Passage& passage = moment.story[moment.asking];
    const engine::Frame& frame = position.state().frames[position.request.frame];
    card.header = headerOfStep(position, passage);
    if (passage.kind != Passage::Kind::Step)
        card.header = {.mark = markFor(passage)};
    else if (passage.subject.isEmpty())
        card.header.whose =
            dotted(QStringList{QString::fromStdString(card.header.whose)} + namesGivenTo(position, frame))
                .toStdString();
    QString heading = headingOfAskingStep(moment, passage);
    QString text = (passage.place.row ? passage.resultText : passage.text).trimmed();
    if (card.dice && !card.dice->text.empty())
        text = QString::fromStdString(card.dice->text);
    if (asked.isEmpty()) {
        sayHeadingOnce(heading, text);
    } else {
        if (!opensWith(text, heading) && heading != asked && !hasOnlyNumber(position, passage))
            card.header.title = heading.toStdString();
        heading = asked;
    }
    card.heading = heading.toStdString();
    if (text == heading)
        text.clear();
    card.text = QString(text + u'\n' + sieveSoFar(position, passage)).trimmed().toStdString();
    card.picture = passage.picture.toStdString();
    card.place = loopPlace(position, frame).toStdString();
    // The place names the records of nested loops, and a glance could be taken for either's.
    if (passage.subject.isEmpty() || (passage.subject.contains(u'›') && !card.place.empty()))
        return;
    const QString innermost = QString::fromStdString(card.place).section(u'›', -1).trimmed();
    if (innermost != passage.subject && !innermost.startsWith(passage.subject + u','))
        card.subject = passage.subject.toStdString();
    card.glance = glanceAtSubject(position, frame, passage.place.step).toStdString();
}

void addCardRequest(scene::Card& card, const Moment& moment, const scene::Prompt& prompt)
{
    card.dice = diceCallFor(moment);
    if (prompt.heading.empty() && !card.dice)
        card.question = moment.prompt.question.toStdString();
    if (moment.asking >= 0) {
        addAskingStep(card, moment, QString::fromStdString(prompt.heading));
    } else {
        card.header = {.whose = trailOrFlowTitle(moment.position, moment.position.request.trail, {}, false)};
        card.heading = prompt.heading.empty() ? std::exchange(card.question, {}) : prompt.heading;
        if (card.heading.empty())
            card.heading = moment.prompt.action.toStdString();
    }
    if (card.dice) {
        card.header.badge = card.dice->name;
        card.header.badgeIcon = "roll";
    }
}

void addPausedTrail(scene::Card& card, const Trail& paused)
{
    card.header = {.mark = {scene::Mark::Kind::Fault},
                   .whose = paused.name.toStdString(),
                   .badge = Tr::tr("Paused").toStdString(),
                   .badgeIcon = "warning"};
    card.heading = Tr::tr("This trail cannot go on").toStdString();
    card.text = paused.condition.toStdString();
    card.question =
        Tr::tr("Choose a way on, correct a value or the design, or take the move back.").toStdString();
}

} // namespace

SceneCard cardFor(const Moment& moment, const scene::Prompt& prompt)
{
    const Position& position = moment.position;
    const QString turn = turnName(*position.compiled, moment.clock, position.state().turns[moment.clock]);
    scene::Card card;
    card.header.whose = turn.toStdString();
    if (moment.isProgramPlaying) {
        card.heading = Tr::tr("The program is playing").toStdString();
        card.text = Tr::tr("It has reached %1.").arg(turn).toStdString();
        return card;
    }

    MoveResults move = resultsOf(moment);
    card.results = std::move(move.results);
    if (move.hasMore)
        card.omitted = Tr::tr("The earlier results of this move are in the journal.").toStdString();
    if (const Trail* paused = moment.paused()) {
        addPausedTrail(card, *paused);
    } else if (position.request.wantsAnswer()) {
        addCardRequest(card, moment, prompt);
    } else if (!move.latest) {
        card.heading = (position.state().over ? Tr::tr("The game is over") : turn).toStdString();
        if (!moment.trails.isEmpty())
            card.text =
                Tr::tr("Play on at the table, and say when something happens that a trail is waiting for.")
                    .toStdString();
    } else if (move.latest->kind == Passage::Kind::Step) {
        card.header = headerOfStep(position, *move.latest);
    }
    return card;
}

} // namespace clockmaker::game
