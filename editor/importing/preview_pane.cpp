#include "editor/importing/preview_pane.h"

#include "core/base/tr.h"
#include "core/render/diagram/diagram.h"
#include "core/render/diagram/diagram_painter.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/kit/widgets/surface.h"

#include <QComboBox>
#include <QHeaderView>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableWidget>

namespace clockmaker {
namespace {

/// The limit on steps, rows and records. More would make the window unresponsive.
constexpr qsizetype mostPreviewed = 300;

class ChartPreview : public Surface {
public:
    ChartPreview(Design design, qsizetype index, int width) : Surface(&Theme::canvas)
    {
        Flow& flow = design.flows[index];
        DiagramOptions options{.ownPositions = false, .width = width - (2 * Theme::gutter)};
        qsizetype rows = 0;
        for (Step& step : flow.steps) {
            if (rows > 2 * mostPreviewed)
                break;
            step.rows = step.rows.mid(0, mostPreviewed);
            rows += 1 + step.rows.size();
            options.only << step.id;
        }
        m_diagram.emplace(options);
        m_diagram->show(design, flow.id);
        setAccessibleName(Tr::tr("Preview of the chart"));
        setMinimumSize(m_diagram->bounds().size().toSize().grownBy(QMargins() + Theme::gutter));
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        Surface::paintEvent(event);
        const QRectF bounds = m_diagram->bounds();
        const QPointF offset =
            QPointF(qRound((width() - bounds.width()) / 2), Theme::gutter) - bounds.topLeft();
        QPainter painter(this);
        painter.translate(offset);
        DiagramPainter(currentTheme())
            .paint(painter, *m_diagram, {}, QRectF(event->rect()).translated(-offset));
    }

private:
    std::optional<Diagram> m_diagram;
};

QWidget* newSheetPreview(const Sheet& sheet)
{
    const QList<Record> records = sheet.records.mid(0, mostPreviewed);
    QStringList headings{Tr::tr("Name")};
    QHash<QString, int> columns;
    for (const Variable& column : sheet.columns) {
        columns.insert(column.name, static_cast<int>(headings.size()));
        headings << displayName(column);
    }
    auto* table = new QTableWidget(static_cast<int>(records.size()), static_cast<int>(headings.size()));
    table->setAccessibleName(Tr::tr("Preview of the sheet"));
    table->setHorizontalHeaderLabels(headings);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    for (int row = 0; row < records.size(); ++row) {
        table->setItem(row, 0, new QTableWidgetItem(records[row].name));
        for (const Cell& cell : records[row].cells) {
            if (columns.contains(cell.column.text))
                table->setItem(row, columns.value(cell.column.text), new QTableWidgetItem(cell.value.text));
        }
    }
    table->resizeColumnsToContents();
    table->horizontalHeader()->setStretchLastSection(true);
    return table;
}

} // namespace

PreviewPane::PreviewPane(QWidget* parent) : QWidget(parent), m_parts(new QComboBox), m_area(new QScrollArea)
{
    auto* heading = new SectionHeading(tr("What was understood"), TextRole::PanelTitle);
    heading->setMinimumHeight(currentTheme().controlHeight());
    m_parts->setAccessibleName(tr("Part on show"));
    m_parts->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_area->setAccessibleName(tr("What was understood"));
    m_area->setWidgetResizable(true);
    setLayout(vbox({heading, m_parts, {m_area, 1}}));
    connect(m_parts, &QComboBox::activated, this, &PreviewPane::showPart);
    setDesign({});
}

void PreviewPane::setDesign(const Design& design)
{
    const int before = m_parts->currentIndex();
    m_design = design;
    m_parts->clear();
    for (const Flow& flow : design.flows)
        m_parts->addItem(themedIcon("design"), displayName(flow));
    for (const Sheet& sheet : design.sheets)
        m_parts->addItem(themedIcon("sheet"), displayName(sheet));
    m_parts->setVisible(m_parts->count() > 0);
    m_parts->setCurrentIndex(before >= 0 && before < m_parts->count() ? before : 0);
    // The chart stays where it was scrolled to while its guesses are corrected.
    const int scrolled = m_area->verticalScrollBar()->value();
    showPart(m_parts->currentIndex());
    m_area->verticalScrollBar()->setValue(scrolled);
}

void PreviewPane::showPart(int index)
{
    const int width = m_area->width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - Theme::gap;
    if (index < 0)
        m_area->setWidget(new Surface(&Theme::canvas));
    else if (index < m_design.flows.size())
        m_area->setWidget(new ChartPreview(m_design, index, width));
    else
        m_area->setWidget(newSheetPreview(m_design.sheets.at(index - m_design.flows.size())));
}

} // namespace clockmaker
