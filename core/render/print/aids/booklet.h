#pragma once

#include "core/game/position.h"
#include "core/model/print_settings.h"
#include "core/render/print/page/page.h"

#include <QDate>

namespace clockmaker::print {

struct AidJob;

struct AidInfo {
    PrintSettings::Aid aid;
    QString title;
    QString purpose; ///< A few words.
    void (*compose)(const AidJob&);
    QString whenEmpty;
};

/// In the order that they have in a booklet.
QList<AidInfo> allAids();

/// Everything needed to compose the pages. It is a value, so it can be passed to another thread.
struct PrintRequest {
    Design design;
    PrintSettings settings;
    /// With Filling::Game, every page uses this position and the design that it is played under.
    std::optional<game::Position> game;
    QDate date = QDate::currentDate();
};

/// It has at least one page. Several aids get a cover with the contents. Returns nothing if it is cancelled.
std::optional<Booklet> compose(const PrintRequest& request, const Progress& progress = {});

} // namespace clockmaker::print
