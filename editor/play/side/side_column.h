#pragma once

#include "core/scene/scene.h"

#include <QWidget>

class QScrollArea;

namespace clockmaker {

class ActionList;
class InlineForm;
class OpenGame;
class PieceList;
class TrailList;

/// What sits beside the card: trails, actions, counters, rosters and decks. The trails scroll by
/// themselves, so that however many there are the first roster stays in view.
class SideColumn : public QWidget {
    Q_OBJECT

public:
    static constexpr int usualWidth = 302; ///< At the normal font size, over the journal.

    SideColumn(OpenGame& game, InlineForm& form, QWidget* parent = nullptr);

    void present(const scene::Scene& scene);
    /// Apart, it has a column to itself, which is wider with a roster or a map. Otherwise it takes the width
    /// that it is given, and no more height than it needs.
    void setApart(bool isApart);
    QSize sizeHint() const override;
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

    QScrollArea* m_area;
    TrailList* m_trails;
    PieceList* m_pieces;
    ActionList* m_actions;
    QScrollArea* m_actionArea;
    bool m_hasTables = false;
    bool m_isApart = false;
    int m_wholeHeight = 0; ///< At which nothing would scroll.
};

} // namespace clockmaker
