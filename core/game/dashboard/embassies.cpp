#include "core/game/dashboard/embassies.h"

#include "core/game/dashboard/relations.h"

namespace clockmaker::campaign {
namespace {

Envoy envoyOf(const PageValues& pageValues, Value record, const QMultiMap<Value, Value>& byPost)
{
    Envoy envoy{record,
                pageValues.name(Role::Envoys, record),
                pageValues.shown(Role::EnvoyRank, record),
                pageValues.value(Role::EnvoyDie, record),
                pageValues.shown(Role::EnvoyPost, record),
                pageValues.value(Role::EnvoyTurns, record),
                pageValues.number(Role::EnvoyInfluence, record)};
    if (envoy.post.isEmpty())
        return envoy;
    for (const Value other : byPost.values(pageValues.value(Role::EnvoyPost, record))) {
        if (other != record && pageValues.value(Role::EnvoyRival, record, other) == 1)
            envoy.rivals.prepend(pageValues.name(Role::Envoys, other));
    }
    return envoy;
}

} // namespace

QList<Embassy> embassiesOf(const PageValues& pageValues)
{
    const QList<Value> parties = pageValues.records(Role::Parties).mid(0, Relations::mostParties);
    QMultiMap<Value, Value> byPost;
    for (const Value envoy : pageValues.records(Role::Envoys))
        byPost.insert(pageValues.value(Role::EnvoyPost, envoy), envoy);

    QList<Embassy> embassies;
    for (const Value party : parties) {
        Embassy embassy{party, pageValues.name(Role::Parties, party),
                        pageValues.value(Role::PartyPlayed, party) == 1};
        for (const Value envoy : pageValues.recordsOf(party, Role::EnvoyOwner))
            embassy.envoys << envoyOf(pageValues, envoy, byPost);
        for (const Value court : parties) {
            if (const Value until = pageValues.value(Role::BarredUntil, party, court);
                until >= pageValues.turn())
                embassy.bans.append({pageValues.name(Role::Parties, court), until});
        }
        embassies << embassy;
    }
    return embassies;
}

} // namespace clockmaker::campaign
