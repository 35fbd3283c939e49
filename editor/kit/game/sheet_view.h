#pragma once

#include "core/engine/value.h"

#include <QWidget>

class QComboBox;

namespace clockmaker {

class Button;
class GameMapView;
class InlineForm;
class OpenGame;
class SheetModel;
class SheetTable;
struct TableSymbol;

/// Any sheet or deck of the game in full. A click changes a value, as in any SheetTable. Enter
/// corrects a cell in a form, renames a record or moves a card.
/// A sheet of links is shown as its map, or as the list of its links.
class SheetView : public QWidget {
    Q_OBJECT

public:
    SheetView(OpenGame& game, InlineForm& form, QWidget* parent = nullptr);

    /// The choice of sheet and the buttons, for the heading above it.
    QWidget* controls() const { return m_controls; }
    /// The game must have a sheet or a deck.
    void present();
    bool showsMap() const;
    void open(int table, engine::Value record);

signals:
    /// Between the map and a table.
    void kindChanged();
    /// The keyboard should go back to the game.
    void keysReleased();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const TableSymbol& symbol() const;
    void presentTable(int table);
    void correct(const QModelIndex& index);
    void askMove(const QModelIndex& index);
    void askPlace(const QModelIndex& index);
    void askNew();
    void remove();

    OpenGame& m_game;
    InlineForm& m_form;
    SheetTable* m_view;
    SheetModel* m_model;
    GameMapView* m_map;
    QWidget* m_controls;
    QComboBox* m_sheets;
    Button* m_add;
    Button* m_remove;
    Button* m_edit;
    Button* m_flip;
    bool m_listsLinks = false;
    QStringList m_titles;
    QList<engine::Value> m_records;
};

} // namespace clockmaker
