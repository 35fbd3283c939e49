#include "editor/kit/game/sheet_model.h"

#include "core/game/face_down.h"
#include "core/game/shown_values.h"
#include "editor/kit/widgets/current_theme.h"

#include <QColor>

namespace clockmaker {

void SheetModel::present(const game::Position& position, int table)
{
    const QList<engine::Value> records = position.records(table);
    const bool sameShape =
        m_position && m_position->compiled == position.compiled && m_table == table && m_records == records;
    if (!sameShape)
        beginResetModel();
    m_position = position;
    m_table = table;
    m_records = records;
    if (!sameShape)
        endResetModel();
    else if (!records.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

const ValueSymbol* SheetModel::columnAt(const QModelIndex& index) const
{
    const qsizetype column = index.column() - leadingColumns();
    return column < 0 ? nullptr : &symbol().columns[column];
}

int SheetModel::pileAt(const QModelIndex& index) const
{
    return index.column() >= 1 && index.column() <= symbol().piles.size() ? index.column() - 1 : -1;
}

bool SheetModel::isHidden(const QModelIndex& index) const
{
    const ValueSymbol* column = columnAt(index);
    if (column)
        return m_position->hides(*column, m_table, recordAt(index));
    const int pile = pileAt(index);
    return pile >= 0 && (game::isDealtInSecret(*m_position->compiled, m_table) ||
                         (symbol().isFaceDown(pile) && game::hasCardsAside(*m_position, m_table)));
}

engine::Value SheetModel::valueAt(const QModelIndex& index) const
{
    const engine::Value record = recordAt(index);
    if (const ValueSymbol* column = columnAt(index))
        return m_position->valueOf(*column, m_table, record);
    if (const int pile = pileAt(index); pile >= 0)
        return m_position->state()
            .cards[m_position->compiled->program.decks[symbol().deck].indexOf(pile, record)];
    return isPlace(index) ? index.row() + 1 : record;
}

int SheetModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_records.size());
}

int SheetModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_position ? 0 : static_cast<int>(leadingColumns() + symbol().columns.size());
}

QVariant SheetModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::FontRole && index.column() == 0)
        return currentTheme().font(TextRole::Strong);
    if (role == Qt::ForegroundRole && isHidden(index))
        return currentTheme().secondaryText;
    if (role == Qt::DecorationRole) {
        constexpr qsizetype colourLength = 7;
        const QString text = data(index, Qt::DisplayRole).toString();
        const bool isColour =
            text.size() == colourLength && text.startsWith(u'#') && QColor::isValidColorName(text);
        return isColour ? QVariant(QColor::fromString(text)) : QVariant();
    }
    if (role != Qt::DisplayRole)
        return {};
    if (isHidden(index))
        return tr("hidden");
    if (const ValueSymbol* column = columnAt(index))
        return game::shownValue(*m_position, *column, m_table, recordAt(index));
    const Type other = index.column() == 0 ? Type{Type::Kind::Record, m_table} : Type{Type::Kind::Number};
    return m_position->display(other, valueAt(index));
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const qsizetype piles = symbol().piles.size();
    if (section == 0)
        return tr("Name");
    if (isTrack() && section == 1)
        return tr("Place", "on a track");
    return section <= piles ? tr("In %1").arg(symbol().piles[section - 1])
                            : symbol().columns[section - leadingColumns()].title;
}

} // namespace clockmaker
