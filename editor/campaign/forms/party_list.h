#pragma once

#include "core/game/dashboard/set_up.h"

#include <QWidget>

class QGridLayout;

namespace clockmaker::campaign {

/// A line for each party of a set-up: its colour, name, player and envoys' dice. It edits the set-up in
/// place.
class PartyList : public QWidget {
    Q_OBJECT

public:
    /// Both must outlive it.
    PartyList(SetUp& setUp, const BoundPage& page, QWidget* parent = nullptr);

    /// Call it when the number of parties has changed.
    void present();

private:
    QWidget* colourButton(int index);

    SetUp& m_setUp;
    const BoundPage& m_page;
    QGridLayout* m_grid;
};

} // namespace clockmaker::campaign
