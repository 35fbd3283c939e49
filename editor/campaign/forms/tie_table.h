#pragma once

#include "core/game/dashboard/set_up.h"

#include <QTableWidget>

namespace clockmaker::campaign {

/// Every pair's opening level, with a tick for neighbours. It edits the set-up in place.
class TieTable : public QTableWidget {
    Q_OBJECT

public:
    /// The set-up must outlive it.
    TieTable(SetUp& setUp, bool hasNeighbours, QWidget* parent = nullptr);

    void present();

protected:
    /// Takes up the parties as they now are.
    void showEvent(QShowEvent* event) override;

private:
    void fillCell(int first, int second);

    SetUp& m_setUp;
    bool m_hasNeighbours;
};

} // namespace clockmaker::campaign
