#pragma once

#include "core/game/offers.h"

#include <QWidget>

class QScrollArea;
class QVBoxLayout;

namespace clockmaker {

class Button;
class InlineForm;
class OpenGame;
class PieceList;
class TrailList;
struct PlayScene;

/// What sits beside the card: trails, actions, counters, rosters and decks. The trails scroll by
/// themselves, so that however many there are the first roster stays in view.
class SideColumn : public QWidget {
    Q_OBJECT

public:
    static constexpr int usualWidth = 284; ///< At the normal font size. With a roster or a map it is wider.

    SideColumn(OpenGame& game, InlineForm& form, QWidget* parent = nullptr);

    void present(const PlayScene& scene);
    /// Whether the last scene gave it nothing at all to show.
    bool isEmpty() const;
    TrailList* trails() const { return m_trails; }

signals:
    void sheetOpened(int table, clockmaker::engine::Value record);
    /// The keyboard should go back to the card.
    void keysReleased();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitWidth();
    void arrange();
    void presentActions(const PlayScene& scene);
    Failure take(const game::OfferedMove& action);
    void askAction();

    OpenGame& m_game;
    InlineForm& m_form;
    QScrollArea* m_area;
    TrailList* m_trails;
    PieceList* m_pieces;
    QAction* m_takeAction;
    QVBoxLayout* m_actionColumn;
    QList<game::OfferedMove> m_actions;
    QList<Button*> m_actionButtons;
    bool m_hasTables = false;
};

} // namespace clockmaker
