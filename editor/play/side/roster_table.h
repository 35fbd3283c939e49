#pragma once

#include "core/scene/pieces.h"
#include "editor/kit/game/sheet_table.h"

namespace clockmaker {

class RosterHeader;

/// A roster in the side column, with as many of its columns as fit. Short of height, it scrolls.
class RosterTable : public SheetTable {
    Q_OBJECT

public:
    explicit RosterTable(QWidget* parent = nullptr);

    /// It never shows fewer than `leastRows` at once.
    void present(int table, const scene::Roster& roster, int leastRows);
    /// Where the record that is acting is, in this widget. Empty if there is none.
    QRect actingArea() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// Asks for the whole sheet at this record.
    void opened(clockmaker::engine::Value record);
    /// Emitted whenever the columns have been fitted to the width.
    void fitted(bool leavesColumnsOut);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<int> columnWidths(int room, bool isSlanted) const;
    void fitColumns();
    void showFollowed();
    int heightFor(int rows) const;

    RosterHeader* m_header;
    scene::Roster m_roster;
    int m_acting = -1;
    int m_followed = -1; ///< The row that is kept in view.
    int m_leastRows = 0;
};

} // namespace clockmaker
