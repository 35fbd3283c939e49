#include "core/game/dashboard/embassies.h"

#include "core/game/dashboard/relations.h"

namespace clockmaker::campaign {
namespace {

Envoy envoyOf(const Reading& reading, Value record, const QMultiMap<Value, Value>& byPost)
{
    Envoy envoy{record,
                reading.name(Role::Envoys, record),
                reading.shown(Role::EnvoyRank, record),
                reading.value(Role::EnvoyDie, record),
                reading.shown(Role::EnvoyPost, record),
                reading.value(Role::EnvoyTurns, record),
                reading.number(Role::EnvoyInfluence, record)};
    if (envoy.post.isEmpty())
        return envoy;
    for (const QList<Value> company = byPost.values(reading.value(Role::EnvoyPost, record));
         const Value other : company) {
        if (other != record && reading.value(Role::EnvoyRival, record, other) == 1)
            envoy.rivals.prepend(reading.name(Role::Envoys, other));
    }
    return envoy;
}

} // namespace

QList<Embassy> embassiesOf(const Reading& reading)
{
    const QList<Value> parties = reading.records(Role::Parties).mid(0, Relations::mostParties);
    const QList<Value> envoys = reading.records(Role::Envoys);
    QMultiMap<Value, Value> byPost;
    for (const Value envoy : envoys)
        byPost.insert(reading.value(Role::EnvoyPost, envoy), envoy);

    QList<Embassy> embassies;
    for (const Value party : parties) {
        Embassy embassy{party, reading.name(Role::Parties, party),
                        reading.value(Role::PartyPlayed, party) == 1};
        for (const Value envoy : envoys) {
            if (reading.value(Role::EnvoyOwner, envoy) == party)
                embassy.envoys << envoyOf(reading, envoy, byPost);
        }
        for (const Value court : parties) {
            if (const Value until = reading.value(Role::BarredUntil, party, court); until >= reading.turn())
                embassy.bans.append({reading.name(Role::Parties, court), until});
        }
        embassies << embassy;
    }
    return embassies;
}

} // namespace clockmaker::campaign
