#include "editor/campaign/forms/tie_table.h"

#include "editor/kit/widgets/present_theme.h"

#include <QHeaderView>

namespace clockmaker::campaign {

TieTable::TieTable(SetUp& setUp, bool hasNeighbours, QWidget* parent)
    : QTableWidget(parent), m_setUp(setUp), m_hasNeighbours(hasNeighbours)
{
    setAccessibleName(tr("Opening levels"));
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setMinimumSectionSize(presentTheme().scaled(72));
    connect(this, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* cell) {
        const int first = cell->row();
        const int second = cell->column();
        m_setUp.ties[{std::min(first, second), std::max(first, second)}] = {
            cell->text().trimmed(), cell->checkState() == Qt::Checked};
        fillCell(second, first);
    });
}

void TieTable::showEvent(QShowEvent* event)
{
    present();
    QTableWidget::showEvent(event);
}

void TieTable::present()
{
    const auto count = static_cast<int>(m_setUp.parties.size());
    QStringList names;
    for (const SetUp::Party& party : std::as_const(m_setUp.parties))
        names << party.name;
    setRowCount(count);
    setColumnCount(count);
    setHorizontalHeaderLabels(names);
    setVerticalHeaderLabels(names);
    for (int first = 0; first < count; ++first) {
        for (int second = 0; second < count; ++second)
            fillCell(first, second);
    }
}

void TieTable::fillCell(int first, int second)
{
    const QSignalBlocker quiet(this);
    const SetUp::Tie tie = m_setUp.ties.value({std::min(first, second), std::max(first, second)});
    auto* cell = new QTableWidgetItem(tie.level);
    if (first == second)
        cell->setFlags(Qt::NoItemFlags);
    else if (m_hasNeighbours)
        cell->setCheckState(tie.neighbours ? Qt::Checked : Qt::Unchecked);
    setItem(first, second, cell);
}

} // namespace clockmaker::campaign
