#include "core/game/scene/results.h"

#include "core/base/sentences.h"
#include "core/base/tr.h"
#include "core/game/narration/headings.h"
#include "core/game/scene/return_types.h"
#include "core/game/script/search_script.h"
#include "core/game/script/step_script.h"
#include "core/model/lookup.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

using ResultRank = scene::Result::Rank;

constexpr qsizetype mostOrdersOnCard = 40;
constexpr qsizetype mostAsidesOnCard = 8;
constexpr qsizetype mostChangesOnCard = 40;
constexpr qsizetype mostDiceOnCard = 4;
constexpr qsizetype mostResultsWithEnding = 16;

/// "Contact 12" does not name Contact 1.
bool namesInFull(const QString& words, const QString& name)
{
    const auto isApart = [&words](qsizetype at) {
        return at < 0 || at >= words.size() || !words[at].isLetterOrNumber();
    };
    for (qsizetype at = name.isEmpty() ? -1 : words.indexOf(name); at >= 0;
         at = words.indexOf(name, at + 1)) {
        if (isApart(at - 1) && isApart(at + name.size()))
            return true;
    }
    return false;
}

/// A passage, with what its row is to the player.
struct Happening {
    const Passage* passage = nullptr;
    RowScript row{.role = LabelRole::Routing};
    ResultRank rank = ResultRank::Aside;
    bool isPlayersPick = false; ///< The player may choose its record, and it has no priorities to explain.

    bool isStep() const { return passage->kind == Passage::Kind::Step; }
    bool isPick() const
    {
        return isStep() && kindInfo(passage->stepKind).discovery == Discovery::Instruction;
    }

    QStringList reasons(Reason::Kind kind) const
    {
        QStringList texts;
        for (const Reason& reason : passage->why) {
            if (reason.kind == kind)
                texts << reason.text;
        }
        return texts;
    }

    /// The card drawn or the record picked.
    QString found() const
    {
        const QString first = reasons(Reason::Kind::Found).value(0);
        // A search that found nothing says so in its sieve.
        return passage->place.row && !row.isFallback && first != passage->sieve ? first : QString();
    }

    /// The player needs no account of a choice that was his own.
    QString sieve() const { return isPlayersPick && !found().isEmpty() ? QString() : passage->sieve; }

    /// The designer's own. The text of any other passage than a step, a phase or a fault is the program's.
    QString words() const
    {
        const bool speaks =
            isStep() || passage->kind == Passage::Kind::Phase || passage->kind == Passage::Kind::Fault;
        // The step's text would have the player draw or pick what is not there, or what is already picked.
        if ((row.isFallback || isPlayersPick) && !passage->resultText.isEmpty())
            return passage->resultText;
        return speaks ? passage->instruction() : QString();
    }

    /// Without those that its words speak for, by naming the record. A Pick that hands its record to a flow
    /// marks it as well, which is no more than keeping its place.
    QStringList changes() const
    {
        const QString covered = isPick() && row.runsFlow ? words() + u' ' + found() : words();
        QStringList all = reasons(Reason::Kind::Change);
        all.removeIf([&covered](const QString& change) {
            const QString record = change.left(std::max<qsizetype>(0, change.indexOf(u':'))).trimmed();
            return namesInFull(covered, record);
        });
        return all;
    }
};

Happening happeningOf(const Position& position, const Passage& passage)
{
    Happening happening{&passage};
    if (happening.isStep())
        happening.row = position.script->step(passage.place.flow, passage.place.step)
                            .rows.value(passage.place.row, happening.row);
    if (happening.isPick()) {
        const auto& stages = position.script->search(passage.place.flow, passage.place.step).stages;
        happening.isPlayersPick = !stages.empty() && stages.front().kind == SearchStage::Kind::Picked &&
                                  std::ranges::all_of(stages, &QString::isEmpty, &SearchStage::measure);
    }
    return happening;
}

/// Nothing for a passage that belongs only to the "why".
std::optional<ResultRank> rankOfHappening(const Happening& happening)
{
    const Passage& passage = *happening.passage;
    if (passage.kind == Passage::Kind::Correction)
        return {};
    if (!happening.words().isEmpty() || !passage.picture.isEmpty())
        return ResultRank::Order;
    // What a step changes before it has answered its own question only leads up to the answer.
    if (!happening.changes().isEmpty())
        return happening.isStep() && !passage.place.row && passage.title.endsWith(u'?') ? ResultRank::Aside
                                                                                        : ResultRank::Order;
    if (!happening.isStep())
        return passage.text.isEmpty() ? std::nullopt : std::optional(ResultRank::Aside);
    if (happening.row.role == LabelRole::Answer)
        return ResultRank::Order;
    const bool hasRolled = !happening.reasons(Reason::Kind::Dice).isEmpty();
    if (happening.row.role == LabelRole::Aside || hasRolled || !passage.sieve.isEmpty())
        return ResultRank::Aside;
    return {};
}

/// Changes that are all to the passage's own record need not name it.
QString changesInWords(QStringList changes, const QString& subject)
{
    const QString own = Tr::tr("%1: %2").arg(subject, QString());
    if (std::ranges::all_of(changes, [&own](const QString& change) { return change.startsWith(own); })) {
        for (QString& change : changes)
            change = change.mid(own.size());
    }
    if (const auto more = static_cast<int>(changes.size() - mostChangesOnCard); more > 0)
        changes = changes.first(mostChangesOnCard) << Tr::tr("%n more change(s), under Why", nullptr, more);
    return dotted(changes);
}

QString titleOfPassage(const Position& position, const Passage& passage)
{
    const Step* step = findStep(position.design(), passage.place.flow, passage.place.step);
    return step && passage.kind == Passage::Kind::Step ? step->title : passage.title;
}

SceneResult resultOfHappening(const Moment& moment, const Happening& happening)
{
    const Passage& passage = *happening.passage;
    const QString title = titleOfPassage(moment.position, passage);
    QString heading = passageHeading(moment.position, passage);
    QString words = happening.words();
    QString found = happening.found();
    QString changes = changesInWords(happening.changes(), passage.subject);
    // "He acts" says less than what the step looked for.
    if (happening.isPick() && happening.row.runsFlow && words.isEmpty() && !title.isEmpty())
        heading = title;
    // A heading that the text begins with would be read twice.
    if (!sayHeadingOnce(heading, words) && opensWith(words, heading)) {
        heading.clear();
        words = capitalised(words);
    }
    // Without words, the changes are shown in full, and may name the record themselves.
    const bool opensChanges =
        happening.words().isEmpty() && changes.startsWith(Tr::tr("%1: %2").arg(found, QString()));
    if (namesInFull(heading + u' ' + words, found) || opensChanges ||
        (!happening.isPick() && namesInFull(passage.sieve, found)))
        found.clear();
    if (happening.isPick() && passage.resultText.isEmpty())
        words = QString(words + u' ' + std::exchange(found, {})).trimmed();
    if (happening.words().isEmpty())
        words = dotted({words, std::exchange(changes, {})});
    if (words.isEmpty() && !happening.isStep())
        words = passage.text;
    // Its mark gives its number.
    if (hasOnlyNumber(moment.position, passage) && !(words + passage.sieve).isEmpty())
        heading.clear();

    QString who = passage.subject;
    // A trail may have been named anew since, and goes by the name that the list now gives it.
    if (who.isEmpty() && moment.trails.size() > 1)
        who = moment.position.trailNames.value(passage.trail, passage.trailName);
    const QString said =
        heading + u' ' + words + u' ' + (happening.rank == ResultRank::Aside ? happening.sieve() : QString());
    if (std::ranges::all_of(who.split(QStringLiteral(" › ")),
                            [&said](const QString& name) { return namesInFull(said, name); }))
        who.clear();
    // A label such as "Bad" needs its step's title.
    const bool needsTitle = happening.words().isEmpty() && !heading.contains(title, Qt::CaseInsensitive);
    const QStringList dice = happening.reasons(Reason::Kind::Dice);
    // Like rolls are told apart by their places in a loop, unless the request says as much.
    const bool needsPlace = !dice.isEmpty() && passage.subject.isEmpty() &&
                            (moment.asking < 0 || moment.story[moment.asking].loopPlace != passage.loopPlace);
    const QString remark = dotted({needsTitle ? title : QString(), found,
                                   dotted(dice.last(std::min(dice.size(), mostDiceOnCard))), changes,
                                   needsPlace ? passage.loopPlace : QString()});
    return {.rank = happening.rank,
            .mark = markFor(passage),
            .who = who.toStdString(),
            .heading = heading.toStdString(),
            .words = words.toStdString(),
            .remark = remark.toStdString(),
            .sieve = happening.sieve().toStdString(),
            .picture = passage.picture.toStdString()};
}

bool isSameResult(scene::Result earlier, const scene::Result& later)
{
    earlier.rank = later.rank;
    earlier.times = later.times;
    return earlier == later;
}

/// The asides between two of the same order are dropped with the second. So is a search made again in vain.
std::vector<scene::Result> withRepeatsCounted(std::vector<scene::Result> results)
{
    std::vector<scene::Result> counted;
    std::size_t lastOrder = 0;
    int times = 0;
    for (scene::Result& result : results) {
        const bool isOrder = result.rank != ResultRank::Aside;
        if (isOrder && times > 0 && isSameResult(counted[lastOrder], result)) {
            counted.resize(lastOrder + 1);
            //: An order that is given several times running. %1 is at least 2.
            counted.back().times = Tr::tr("(%1 times)").arg(++times).toStdString();
            counted.back().rank = result.rank;
            continue;
        }
        if (!isOrder && !result.sieve.empty() && !counted.empty() && counted.back() == result)
            continue;
        if (isOrder) {
            lastOrder = counted.size();
            times = 1;
        }
        counted.push_back(std::move(result));
    }
    return counted;
}

/// The latest first.
QList<Happening> happeningsOnCard(const Moment& moment, bool& hasMore)
{
    QList<Happening> shown;
    qsizetype orders = 0;
    for (auto index = moment.move.rbegin(); index != moment.move.rend() && !hasMore; ++index) {
        const Passage& passage = moment.story[*index];
        if (*index == moment.asking || (passage.kind == Passage::Kind::Fault && moment.paused()))
            continue;
        Happening happening = happeningOf(moment.position, passage);
        const std::optional<ResultRank> rank = rankOfHappening(happening);
        if (!rank || (rank == ResultRank::Aside && shown.size() - orders >= mostAsidesOnCard))
            continue;
        happening.rank = *rank;
        orders += rank == ResultRank::Order ? 1 : 0;
        hasMore = orders > mostOrdersOnCard;
        if (!hasMore)
            shown << happening;
    }
    return shown;
}

} // namespace

MoveResults resultsOf(const Moment& moment)
{
    MoveResults move;
    QList<Happening> shown = happeningsOnCard(moment, move.hasMore);
    const bool asks = moment.position.request.wantsAnswer();
    // A move must be seen to have done something.
    if (shown.isEmpty() && !asks && !moment.move.isEmpty() &&
        moment.story[moment.move.last()].kind == Passage::Kind::Step)
        shown << happeningOf(moment.position, moment.story[moment.move.last()]);
    if (shown.isEmpty())
        return move;

    // A row whose label is no answer, and which is an order only for its changes, does not outrank another.
    auto latest = std::ranges::find_if(shown, [](const Happening& each) {
        const bool isMinor =
            each.words().isEmpty() && !each.passage->result.isEmpty() && each.row.role != LabelRole::Answer;
        return each.rank == ResultRank::Order && !isMinor;
    });
    if (latest == shown.end())
        latest = std::ranges::find(shown, ResultRank::Order, &Happening::rank);
    const bool hasOrder = latest != shown.end();
    latest = hasOrder ? latest : shown.begin();
    if (hasOrder || !asks)
        latest->rank = ResultRank::Latest;
    move.latest = latest->passage;
    // When much has gone by, the ending is what matters, and must not be pushed out of view.
    if (moment.position.state().over && (move.hasMore || shown.size() > mostResultsWithEnding)) {
        move.hasMore = true;
        shown = {Happening(*latest)};
    }

    move.results.reserve(static_cast<std::size_t>(shown.size()));
    std::ranges::reverse(shown);
    for (const Happening& happening : std::as_const(shown))
        move.results.push_back(resultOfHappening(moment, happening));
    move.results = withRepeatsCounted(std::move(move.results));
    return move;
}

} // namespace clockmaker::game
