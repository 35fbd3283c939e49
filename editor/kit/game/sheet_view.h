#pragma once

#include "core/engine/value.h"

#include <QWidget>

class QComboBox;
class QTableView;

namespace clockmaker {

class Button;
class InlineForm;
class OpenGame;
class SheetModel;

/// Any sheet or deck of the game in full. Enter or a double click corrects a cell, or moves a card.
class SheetView : public QWidget {
    Q_OBJECT

public:
    SheetView(OpenGame& game, InlineForm& form, QWidget* parent = nullptr);

    /// The choice of sheet and the buttons, for the heading above it.
    QWidget* controls() const { return m_controls; }
    /// The game must have a sheet or a deck.
    void present();
    void open(int table, engine::Value record);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void correct(const QModelIndex& index);
    void askMove(const QModelIndex& index);
    void askNew();
    void remove();

    OpenGame& m_game;
    InlineForm& m_form;
    SheetModel* m_model;
    QTableView* m_view;
    QWidget* m_controls;
    QComboBox* m_sheets;
    Button* m_add;
    Button* m_remove;
    QStringList m_titles;
};

} // namespace clockmaker
