#pragma once

#include "core/game/dashboard/bound_page.h"
#include "core/game/report/battle_report.h"

namespace clockmaker::campaign {

/// A sentence of news: the text of a row whose outcome the page names, or a correction, note or fault.
struct Dispatch {
    enum class Weight { Headline, Ordinary, Small };

    QString text;
    Weight weight = Weight::Ordinary;
    RoleBinding::Mark mark = RoleBinding::Mark::None;
    qsizetype passage = 0; ///< Its position in the story.
};

/// In the order in which they happened.
QList<Dispatch> dispatchesOf(const DashboardPage& page, const game::Story& story);

/// The steps and dice that led to a dispatch, a line for each.
QStringList whyOf(const Dispatch& dispatch, const Design& design, const game::Story& story);

/// The dispatches of every page, turn by turn, as a document.
QString chronicleOf(const Dashboard& dashboard, const game::Game& game, const game::Story& story,
                    game::ReportFormat format);

} // namespace clockmaker::campaign
