#include "editor/kit/game/sheet_view.h"

#include "core/game/record_keys.h"
#include "core/game/scene/pieces/piece_kinds.h"
#include "core/game/scene/pieces/piece_values.h"
#include "core/model/picture_uses.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/game_forms.h"
#include "editor/kit/game/game_map_view.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/game/sheet_model.h"
#include "editor/kit/game/sheet_table.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/layout.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>

namespace clockmaker {

SheetView::SheetView(OpenGame& game, InlineForm& form, QWidget* parent)
    : QWidget(parent), m_game(game), m_form(form), m_view(new SheetTable), m_model(&m_view->sheet()),
      m_map(new GameMapView), m_controls(new QWidget(this)), m_sheets(new QComboBox),
      m_add(newButton(tr("Add a record"), this, &SheetView::askNew, Button::Look::Icon, "plus")),
      m_remove(newButton(tr("Remove the record"), this, &SheetView::remove, Button::Look::Icon, "delete")),
      m_edit(newButton(
          tr("Correct the value (Enter)"), this, [this] { correct(m_view->currentIndex()); },
          Button::Look::Icon, "edit")),
      m_flip(newButton(
          {}, this,
          [this] {
              m_listsLinks = !m_listsLinks;
              present();
          },
          Button::Look::Link))
{
    m_controls->setLayout(hbox({m_flip, m_sheets, m_edit, m_add, m_remove}, Theme::smallGap));
    m_sheets->setAccessibleName(tr("Sheet"));
    m_sheets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sheets->setMinimumContentsLength(12);

    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_view->horizontalHeader()->setResizeContentsPrecision(40);
    m_view->horizontalHeader()->setMaximumSectionSize(currentTheme().scaled(260));
    m_view->installEventFilter(this);
    followTheme(m_view, [this](const Theme& theme) {
        m_view->verticalHeader()->setDefaultSectionSize(theme.rowHeight());
    });
    setFocusProxy(m_view);
    setLayout(vbox({m_view, m_map}));
    m_map->hide();

    connect(m_model, &SheetModel::modelReset, m_view, &QTableView::resizeColumnsToContents);
    connect(m_sheets, &QComboBox::activated, this, &SheetView::present);
    connect(m_view, &QTableView::doubleClicked, this, &SheetView::correct);
    connect(m_view, &SheetTable::keysReleased, this, &SheetView::keysReleased);
    connect(m_view, &SheetTable::valueSet, this,
            [this](const scene::SetValue& move) { m_game.attempt(scene::Move(move)); });
    connect(m_map, &GameMapView::spaceOpened, this, [this](int table, engine::Value record) {
        askToCorrectRecord(m_form, m_game, table, record,
                           m_game.game()->position().recordName(table, record));
    });
}

bool SheetView::showsMap() const
{
    return !m_map->isHidden();
}

void SheetView::present()
{
    const game::Position& position = m_game.game()->position();
    QStringList titles;
    for (const TableSymbol& table : position.symbols().tables)
        titles << table.title;
    if (std::exchange(m_titles, titles) != titles) {
        m_sheets->clear();
        m_sheets->addItems(titles);
    }
    const int table = m_sheets->currentIndex();
    presentTable(table);
    m_view->setAccessibleName(titles[table]);
    if (!m_view->currentIndex().isValid())
        m_view->setCurrentIndex(m_model->index(0, 0));
    m_add->setEnabled(position.isPlain(table));
    m_remove->setEnabled(position.isPlain(table) && m_model->rowCount() > 0);

    const bool hasMap = position.layout(table).kind == engine::TableLayout::Kind::Links;
    const bool drawsMap = hasMap && !m_listsLinks;
    m_flip->setText(drawsMap ? tr("List the links") : tr("Show the map"));
    m_flip->setVisible(hasMap);
    m_add->setVisible(!hasMap);
    m_remove->setVisible(!hasMap);
    m_edit->setVisible(!drawsMap);
    if (drawsMap) {
        m_map->setAccessibleName(titles[table]);
        const scene::GameMap map = game::gameMapOf(position, table);
        m_map->present(map, pictureData(position.design(), {toQt(map.picture)}));
    }
    if (drawsMap != showsMap()) {
        m_view->setVisible(!drawsMap);
        m_map->setVisible(drawsMap);
        setFocusProxy(drawsMap ? static_cast<QWidget*>(m_map) : m_view);
        emit kindChanged();
    }
}

const TableSymbol& SheetView::symbol() const
{
    return m_game.game()->position().symbols().tables[m_model->table()];
}

void SheetView::presentTable(int table)
{
    const auto position = std::make_shared<const game::Position>(m_game.game()->position());
    const std::vector<scene::ValueColumn> columns = game::allColumnsOf(*position, table);
    m_records = position->records(table);
    m_model->present(table, columns, static_cast<int>(m_records.size()),
                     [position, table, columns, records = m_records,
                      keys = game::recordKeys(*position, table)](int index) {
                         scene::Roster::Row row =
                             game::rosterRowOf(*position, table, columns, records[index], index + 1);
                         row.key = std::to_string(keys[row.record]);
                         return row;
                     });
    // A pending change, or a longer name, needs more room than the columns were given.
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const int before = m_view->columnWidth(column);
        m_view->resizeColumnToContents(column);
        m_view->setColumnWidth(column, std::max(before, m_view->columnWidth(column)));
    }
}

void SheetView::open(int table, engine::Value record)
{
    m_sheets->setCurrentIndex(table);
    present();
    if (const QModelIndex index = m_model->index(static_cast<int>(m_records.indexOf(record)), 0);
        index.isValid())
        m_view->setCurrentIndex(index);
}

bool SheetView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    // In the table, the keys that otherwise act on a trail act on a record.
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (!isEnter(key) && key != Qt::Key_F2 && key != Qt::Key_Insert && key != Qt::Key_Delete)
        return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    if (key == Qt::Key_Insert || key == Qt::Key_Delete)
        (key == Qt::Key_Insert ? m_add : m_remove)->click();
    else
        correct(m_view->currentIndex());
    return true;
}

void SheetView::correct(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    const ItemId sheet = symbol().id;
    const engine::Value record = m_model->recordAt(index);
    const QString name = index.siblingAtColumn(0).data().toString();
    const scene::ValueColumn* column = m_model->columnAt(index.column());
    if (column && m_model->valueAt(index)->isUnseen) {
        emit m_game.told(tr("That value is hidden until the rules reveal it."));
    } else if (column && column->kind == scene::ValueColumn::Kind::Place) {
        askPlace(index);
    } else if (column && column->kind != scene::ValueColumn::Kind::Pile) {
        const game::Position& position = m_game.game()->position();
        const ValueSymbol& value = symbol().columns[column->index];
        m_form.ask(
            tr("Correct %1").arg(name),
            {fieldFor(position, value, position.valueOf(value, m_model->table(), record))}, tr("Correct"),
            [this, which = column->index, table = m_model->table(), record](const QStringList& values) {
                return m_game.make(scene::SetValue{which, values[0].toStdString(), table, record});
            });
    } else if (symbol().deck >= 0) {
        askMove(index);
    } else if (m_add->isEnabled()) {
        m_form.ask(tr("Rename %1").arg(name), {{tr("Name"), name}}, tr("Rename"),
                   [this, sheet, record](const QStringList& values) {
                       return m_game.play(game::Correction{{game::RenameRecord{sheet, record, values[0]}}});
                   });
    }
}

void SheetView::askMove(const QModelIndex& index)
{
    const int pile = std::max(0, index.column() - 1);
    FormField from{tr("From"), QString::number(pile)};
    for (const QString& name : symbol().piles)
        from.choices << FormField::Choice{name, QString::number(from.choices.size())};
    const FormField to{tr("To"), QString::number(pile == 0 ? 1 : 0), from.choices};
    m_form.ask(tr("Move one %1").arg(index.siblingAtColumn(0).data().toString()), {from, to}, tr("Move"),
               [this, deck = symbol().id, card = m_model->recordAt(index)](const QStringList& values) {
                   return m_game.play(
                       game::Correction{{game::ShiftCard{deck, card, values[0].toInt(), values[1].toInt()}}});
               });
}

void SheetView::askPlace(const QModelIndex& index)
{
    m_form.ask(tr("Move %1").arg(index.siblingAtColumn(0).data().toString()),
               {{tr("Place", "on a track"), index.data().toString()}}, tr("Move"),
               [this, sheet = symbol().id, record = m_model->recordAt(index)](const QStringList& values) {
                   return m_game.play(
                       game::Correction{{game::PlaceRecord{sheet, record, values[0].toLongLong()}}});
               });
}

void SheetView::askNew()
{
    askForNewRecord(m_form, m_game, m_sheets->currentIndex());
}

void SheetView::remove()
{
    m_game.attempt(
        game::Correction{{game::DropRecord{symbol().id, m_model->recordAt(m_view->currentIndex())}}});
}

} // namespace clockmaker
