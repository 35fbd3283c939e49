#pragma once

#include "core/game/dashboard/page_values.h"

namespace clockmaker::campaign {

struct Envoy {
    Value record = none;
    QString name;
    QString rank;
    Value die = none;
    QString post; ///< Empty if the envoy is at home.
    Value turns = none;
    Value influence = 0;
    QStringList rivals;
};

/// One party's envoys, and the courts that are closed to them.
struct Embassy {
    struct Ban {
        QString court;
        Value until = 0;
    };

    Value party = none;
    QString name;
    bool played = false;
    QList<Envoy> envoys;
    QList<Ban> bans;
};

QList<Embassy> embassiesOf(const PageValues& pageValues);

} // namespace clockmaker::campaign
