#include "editor/campaign/page_view.h"

#include "editor/campaign/panels/commander_card.h"
#include "editor/campaign/panels/panels.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/surface.h"

#include <QScrollArea>

#include <algorithm>

namespace clockmaker::campaign {
namespace {

/// The least width for panels side by side, at the normal font size.
constexpr int roomForRows = 1190;

} // namespace

PageView::PageView(OpenGame& game, InlineForm& form, const DashboardPage& page, QWidget* parent)
    : QWidget(parent), m_controller(new CampaignController(game, form, page, this))
{
    constexpr int widest = 1000;
    QVBoxLayout* rows = vbox({}, 0, padding(Theme::gutter));
    QWidget* content = widgetWith(rows);
    QHBoxLayout* row = nullptr;
    bool wasStrip = false;
    for (const DashboardPanel& panel : page.panels) {
        QWidget* view = panelFor(panel);
        if (!row || !panel.beside) {
            rows->addSpacing(!row ? 0 : (wasStrip ? Theme::smallGap : Theme::gutter));
            row = m_rows.emplaceBack(hbox({}, Theme::gutter));
            wasStrip = view->sizePolicy().verticalPolicy() == QSizePolicy::Fixed;
            rows->addLayout(row, wasStrip ? 0 : view->minimumHeight());
        }
        // The shares alone settle the widths, so that nothing moves from turn to turn.
        view->setSizePolicy(QSizePolicy::Ignored, view->sizePolicy().verticalPolicy());
        row->addWidget(view, std::clamp(panel.width, 1, widest));
    }
    rows->addStretch();
    QScrollArea* area = scrolling(content);
    setLayout(vbox({area}));
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    // Stages and hit sheets are rows in themselves, and scroll sideways before their words are cut short.
    m_keepsRows = std::ranges::any_of(page.panels, [](const DashboardPanel& panel) {
        return panel.kind == DashboardPanel::Kind::Stages || panel.kind == DashboardPanel::Kind::HitSheets;
    });
    followTheme(content, [this, content](const Theme& theme) {
        content->setMinimumWidth(m_keepsRows ? theme.scaled(roomForRows) : 0);
        fitRows();
    });
}

void PageView::resizeEvent(QResizeEvent* /*event*/)
{
    fitRows();
}

/// In a narrow window, panels that would share a row go one under another.
void PageView::fitRows()
{
    const bool stacks = !m_keepsRows && width() < currentTheme().scaled(roomForRows);
    for (QHBoxLayout* row : std::as_const(m_rows))
        row->setDirection(stacks ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

bool PageView::showsDispatches() const
{
    return m_dispatches && m_dispatches->mapTo(this, m_dispatches->rect().center()).y() < height();
}

qsizetype PageView::commandersUnder(const QRect& area, const QString& namedIn) const
{
    return std::ranges::count_if(findChildren<CommanderCard*>(), [&](const CommanderCard* view) {
        return view->isVisible() && namedIn.contains(view->accessibleName()) &&
               area.intersects({view->mapTo(this, QPoint()), view->size()});
    });
}

QWidget* PageView::panelFor(const DashboardPanel& panel)
{
    using Kind = DashboardPanel::Kind;
    const QString title = panel.title.isEmpty() ? panelInfo(panel.kind).title : panel.title;
    if (const QStringList lacking = m_controller->page().lacking(panel.kind); !lacking.isEmpty()) {
        auto* card = new PanelCard(title, 120);
        Label* words =
            paragraph(tr("This panel needs to be told: %1. Choose “Arrange the dashboard” to do that.")
                          .arg(lacking.join("; ")),
                      TextRole::Secondary);
        words->setContentsMargins(Theme::gutter, 0, Theme::gutter, Theme::gutter);
        card->column()->addWidget(words, 1, Qt::AlignTop);
        return card;
    }
    const auto withSlider = [this](PanelCard* card) {
        if (!std::exchange(m_hasSlider, true))
            card->heading().addControl(turnSlider(*m_controller));
        return card;
    };
    switch (panel.kind) {
    case Kind::Map: return withSlider(newMapPanel(*m_controller, title));
    case Kind::Matrix: return withSlider(newMatrixPanel(*m_controller, title));
    case Kind::Envoys: return newEnvoyPanel(*m_controller, title);
    case Kind::Dispatches: return m_dispatches = newDispatchPanel(*m_controller, title);
    case Kind::History: return newHistoryPanel(*m_controller, title);
    case Kind::Stages: m_hasMainButton = true; return newStagePanel(*m_controller);
    case Kind::HitSheets: break;
    }
    return newHitSheetsPanel(*m_controller);
}

} // namespace clockmaker::campaign
