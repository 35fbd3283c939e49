#include "editor/play/lower_panel.h"

#include "core/model/lookup.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/sheet_view.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/surface.h"
#include "editor/play/overview_chart.h"
#include "editor/play/why_view.h"

#include <QActionGroup>
#include <QScrollArea>
#include <QStackedWidget>

namespace clockmaker {
namespace {

QWidget* chartLegend()
{
    return widgetWith(
        hbox({new Glyph("minus", Tone::Accent), new Label(LowerPanel::tr("this trail"), TextRole::Secondary),
              Space{}, new Glyph("wait", Tone::Plain, 13),
              new Label(LowerPanel::tr("waiting"), TextRole::Secondary)},
             Theme::smallGap));
}

QList<StepId> stepsWithIds(const std::vector<std::uint32_t>& ids)
{
    QList<StepId> steps;
    steps.reserve(std::ssize(ids));
    for (const std::uint32_t id : ids)
        steps << StepId{id};
    return steps;
}

} // namespace

LowerPanel::LowerPanel(OpenGame& game, InlineForm& form, QWidget* parent)
    : Card(parent), m_game(game), m_tabs(new QActionGroup(this)), m_chartTab(addTab(tr("Where you are"), {})),
      m_whyTab(addTab(tr("Why"), Qt::Key_W)), m_sheetTab(addTab(tr("Sheets"), Qt::Key_S)),
      m_putBackTab(addTab(tr("Put back"), Qt::CTRL | Qt::Key_B)), m_pages(new QStackedWidget),
      m_chart(new OverviewChart), m_why(new WhyView), m_sheets(new SheetView(game, form)),
      m_putBack(paragraph({})), m_legend(chartLegend())
{
    QHBoxLayout* heading = hbox({}, Theme::smallGap);
    for (QAction* tab : m_tabs->actions()) {
        auto* button = new Button(tab, Button::Look::Flat);
        button->showKeys(tab->shortcut());
        connect(tab, &QAction::visibleChanged, button,
                [tab, button] { button->setVisible(tab->isVisible()); });
        heading->addWidget(button);
    }
    addItems(heading, {Stretch{0}, m_legend, m_sheets->controls()});
    m_pages->addWidget(m_chart);
    m_pages->addWidget(scrolling(m_why));
    m_pages->addWidget(m_sheets);
    m_putBack->setAlignment(Qt::AlignTop);
    m_putBack->setContentsMargins(Theme::gap, Theme::smallGap, Theme::gap, 0);
    m_pages->addWidget(scrolling(m_putBack));
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setSpacing(Theme::smallGap, padding(Theme::gap + 2, Theme::gap));
    add({heading, {m_pages, 1}});
    turnTo(m_chartTab);

    connect(m_sheets, &SheetView::keysReleased, this, &LowerPanel::keysReleased);
    connect(m_sheets, &SheetView::kindChanged, this, &LowerPanel::updateGeometry);
    connect(m_why, &WhyView::ruleRequested, this, &LowerPanel::ruleRequested);
    connect(m_chart, &OverviewChart::stepClicked, this,
            [this](StepId step) { emit ruleRequested({m_flow, step}); });
}

QAction* LowerPanel::addTab(const QString& title, const QKeySequence& key)
{
    QAction* tab = m_tabs->addAction(addAction(title, key));
    tab->setCheckable(true);
    // Asking for the page that is shown goes back to the chart, but the list of what to put back opens by
    // itself, and its key is for scrolling it.
    connect(tab, &QAction::triggered, this, [this, tab] {
        const bool isOnShow = m_tabs->actions().indexOf(tab) == m_pages->currentIndex();
        turnTo(isOnShow && tab != m_putBackTab ? m_chartTab : tab);
        emit pageChanged();
        if (m_sheetTab->isChecked() || m_putBackTab->isChecked())
            m_pages->currentWidget()->setFocus();
    });
    return tab;
}

void LowerPanel::turnTo(QAction* tab)
{
    tab->setChecked(true);
    m_pages->setCurrentIndex(static_cast<int>(m_tabs->actions().indexOf(tab)));
    m_legend->setVisible(tab == m_chartTab);
    m_sheets->controls()->setVisible(tab == m_sheetTab);
    updateGeometry();
}

void LowerPanel::present(const scene::Scene& scene)
{
    const game::Game& game = *m_game.game();
    m_sheetTab->setVisible(!game.position().symbols().tables.isEmpty());
    if (const bool offers = !scene.prompt.offers.empty(); std::exchange(m_yieldsToChoices, offers) != offers)
        updateGeometry();
    presentPutBack();
    if (!m_tabs->actions().at(m_pages->currentIndex())->isVisible())
        turnTo(m_chartTab);
    if (m_whyTab->isChecked())
        m_why->present(game.narrator().story(), game.passagesOfLastMove(), false);
    else if (m_sheetTab->isChecked())
        m_sheets->present();
    else if (m_chartTab->isChecked())
        presentChart(game.position().design(), scene.route);
}

void LowerPanel::presentPutBack()
{
    const QString list = m_game.putBack().value_or(QStringList()).join(u'\n');
    m_putBackTab->setVisible(!list.isEmpty());
    if (!list.isEmpty() && list != m_putBack->text())
        turnTo(m_putBackTab);
    m_putBack->setText(list);
}

void LowerPanel::presentChart(const Design& design, const scene::Route& route)
{
    const int shown = indexOfId(design.flows, route.flow == 0 ? m_flow : FlowId{route.flow});
    const Flow flow = design.flows.value(std::max(0, shown));
    m_flow = flow.id;
    m_chart->setFlow(design, flow);
    m_chart->setProgress({stepsWithIds(route.passed), StepId{route.present}, stepsWithIds(route.waiting)});
}

void LowerPanel::showWhy(const game::Story& story, qsizetype index)
{
    turnTo(m_whyTab);
    m_why->present(story, {index}, true);
}

void LowerPanel::showSheet(int table, engine::Value record)
{
    turnTo(m_sheetTab);
    m_sheets->present();
    m_sheets->open(table, record);
}

QSize LowerPanel::sizeHint() const
{
    const bool needsLittle = m_yieldsToChoices || m_chartTab->isChecked() ||
                             (m_putBackTab->isChecked() && m_putBack->text().count(u'\n') < 4);
    const int page = m_sheetTab->isChecked() && m_sheets->showsMap() ? 290 : 180;
    // Only the heading grows with the type, since the card has more need of the room.
    return {currentTheme().scaled(400), currentTheme().scaled(40) + (needsLittle ? 110 : page)};
}

QSize LowerPanel::minimumSizeHint() const
{
    return m_chartTab->isChecked() ? QSize(sizeHint().width(), currentTheme().scaled(30) + (2 * Theme::gap))
                                   : sizeHint();
}

} // namespace clockmaker
