#pragma once

#include "core/game/offers.h"

#include <QWidget>

class QScrollArea;
class QVBoxLayout;

namespace clockmaker {

class Button;
class CountersCard;
class InlineForm;
class OpenGame;
class RosterCard;
class TrailList;
struct PlayScene;

/// What sits beside the card: trails, actions, counters, rosters and decks.
class SideColumn : public QWidget {
    Q_OBJECT

public:
    static constexpr int usualWidth = 284; ///< At the normal font size.

    SideColumn(OpenGame& game, InlineForm& form, QWidget* parent = nullptr);

    void present(const PlayScene& scene);
    /// Whether the last scene gave it nothing at all to show.
    bool isEmpty() const;
    TrailList* trails() const { return m_trails; }

signals:
    void sheetOpened(int table, clockmaker::engine::Value record);

private:
    void presentActions(const PlayScene& scene);
    void presentRosters(const PlayScene& scene);
    Failure take(const game::OfferedMove& action);
    void askAction();

    OpenGame& m_game;
    InlineForm& m_form;
    QScrollArea* m_area;
    TrailList* m_trails;
    CountersCard* m_counters;
    QAction* m_takeAction;
    QVBoxLayout* m_actionColumn;
    QVBoxLayout* m_rosterColumn;
    QList<game::OfferedMove> m_actions;
    QList<Button*> m_actionButtons;
    QList<RosterCard*> m_rosters;
};

} // namespace clockmaker
