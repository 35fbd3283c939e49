#include "core/game/standing_orders.h"

#include "core/game/trails.h"

#include <QSet>

namespace clockmaker::game {
namespace {

constexpr qsizetype longestOrder = 1'000;

/// A row's label or a step's title, unless it is only a question, the answer to one, or a number.
QString titleOfOrder(const Position& position, const Passage& passage)
{
    constexpr qsizetype longestBareLabel = 3;
    const bool asks = passage.title.endsWith(u'?');
    if (passage.result.size() > longestBareLabel && !(asks && kindInfo(passage.stepKind).labelsAnswer))
        return passage.result;
    const Step* step = findStep(position.design(), passage.place.flow, passage.place.step);
    return asks || !step ? QString() : step->title;
}

void takeOrder(TrailOrder& order, const Position& position, const Passage& passage)
{
    const QString title = titleOfOrder(position, passage);
    QString words = passage.instruction();
    if (words.size() > longestOrder)
        words = words.first(longestOrder - (words.at(longestOrder).isLowSurrogate() ? 1 : 0)) + u'…';
    // A label is an order too, but it does not displace words that have only just been given.
    if (words.isEmpty() && title == passage.result && !order.isNew)
        order.words = title.isEmpty() ? order.words : title;
    else if (!words.isEmpty())
        order = {order.title, words, true};
    if (!title.isEmpty())
        order.title = title;
}

} // namespace

void keepOrders(Position& position, const Narrator& narrator, qsizetype answered, qsizetype firstNew)
{
    if (position.compiled->program.waits.empty())
        return;
    const Story& story = narrator.story();
    const engine::Request& request = position.request;
    const qsizetype asking =
        request.wantsAnswer() ? narrator.passageAt(request.trail, position.requestSite().place) : -1;
    QSet<engine::TrailId> moved;
    const auto take = [&](qsizetype index) {
        if (index < 0 || index == asking)
            return;
        const Passage& passage = story[index];
        if (passage.kind != Passage::Kind::Step || passage.bookkeeping || passage.trail == engine::TrailId{})
            return;
        takeOrder(position.orders[passage.trail], position, passage);
        moved << passage.trail;
    };
    take(answered);
    for (qsizetype index = firstNew; index < story.size(); ++index)
        take(index);

    for (const engine::Frame& frame : position.state().frames) {
        const SiteInfo& site = position.siteOf(frame);
        if (frame.status != engine::Frame::Status::Waiting || site.secret || !moved.contains(frame.trail))
            continue;
        // The step that waits has the last word, after any flow that it has run.
        take(narrator.passageAt(frame.trail, site.place));
        position.orders[frame.trail].isNew = false;
    }
}

} // namespace clockmaker::game
