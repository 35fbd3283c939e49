#pragma once

#include "core/scene/move.h"

#include <QTableView>

namespace clockmaker {

class SheetModel;

/// A table of a SheetModel in which one click or one key changes a value. Space toggles a yes/no or opens a
/// value, + and − step a number, and a digit begins to type one. A click on a value leaves the keyboard to
/// the game.
class SheetTable : public QTableView {
    Q_OBJECT

public:
    explicit SheetTable(QWidget* parent = nullptr);

    SheetModel& sheet() const { return *m_model; }

signals:
    void valueSet(const clockmaker::scene::SetValue& move);
    /// A value has been clicked while the table had the keyboard, which should go back to the game.
    void keysReleased();

protected:
    /// Returns false for a cell that scene::SetValue cannot change, such as a name.
    bool change(const QModelIndex& index, int step = 0, const QString& typed = {});

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool isSettable(const QModelIndex& index) const;
    bool changeByClick(const QMouseEvent& click);

    SheetModel* m_model;
};

} // namespace clockmaker
