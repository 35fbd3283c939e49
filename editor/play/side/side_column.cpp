#include "editor/play/side/side_column.h"

#include "core/game/play_scene.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/game_forms.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/kit/widgets/surface.h"
#include "editor/play/side/counters_card.h"
#include "editor/play/side/roster_card.h"
#include "editor/play/side/trail_list.h"

#include <QAction>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace clockmaker {
namespace {

constexpr int sideSpacing = Theme::gap + Theme::smallGap;
constexpr qsizetype mostRosterCards = 10;
constexpr qsizetype mostRosterLines = 6;

} // namespace

SideColumn::SideColumn(OpenGame& game, InlineForm& form, QWidget* parent)
    : QWidget(parent), m_game(game), m_form(form), m_area(scrolling(new QWidget)),
      m_trails(new TrailList(game, form)), m_counters(new CountersCard(game, form, this)),
      m_takeAction(addAction(tr("Take an action…"), Qt::Key_A, this, &SideColumn::askAction)),
      m_actionColumn(vbox({}, Theme::gap - 2)), m_rosterColumn(vbox({}, sideSpacing))
{
    auto* heading = new SectionHeading(tr("Actions"), TextRole::PanelTitle);
    heading->setRemark(tr("press %1").arg(m_takeAction->shortcut().toString(QKeySequence::NativeText)));
    m_actionColumn->addWidget(heading);
    QLayout* column =
        vbox({m_trails, m_counters, widgetWith(m_actionColumn), m_rosterColumn, Stretch{}}, sideSpacing);
    m_area->widget()->setLayout(column);
    connect(m_area->verticalScrollBar(), &QScrollBar::rangeChanged, this, [column](int least, int most) {
        column->setContentsMargins(0, 0, most > least ? Theme::smallGap : 0, 0);
    });
    setLayout(vbox({m_area}));
    withScaledWidth(this, usualWidth);
}

bool SideColumn::isEmpty() const
{
    return m_trails->isHidden() && m_counters->isHidden() && m_actions.isEmpty() &&
           std::ranges::all_of(m_rosters, &QWidget::isHidden);
}

void SideColumn::present(const PlayScene& scene)
{
    m_trails->present(scene);
    m_counters->present(scene);
    presentRosters(scene);
    presentActions(scene);
    // Once the cards have been laid out.
    QTimer::singleShot(0, this, [this] {
        if (QWidget* card = m_trails->chosenCard(); card && card->height() < m_area->height() &&
                                                    m_game.game() &&
                                                    m_game.game()->position().trailNames.size() > 1)
            m_area->ensureWidgetVisible(card, 0, Theme::gutter);
    });
}

void SideColumn::presentActions(const PlayScene& scene)
{
    m_actions = scene.actions;
    showFirst(m_actionButtons, m_actions.size(), [this](qsizetype index) {
        auto* button = new Button(QString(), Button::Look::Outline, "action");
        m_actionColumn->addWidget(button);
        connect(button, &Button::clicked, this, [this, index] {
            if (const Failure failure = take(m_actions.value(index)))
                emit m_game.told(failure->message);
        });
        return button;
    });
    for (qsizetype index = 0; index < m_actions.size(); ++index)
        m_actionButtons.at(index)->setText(m_actions.at(index).label);
    m_actionColumn->parentWidget()->setVisible(!m_actions.isEmpty());
    m_takeAction->setEnabled(!m_actions.isEmpty());
}

void SideColumn::presentRosters(const PlayScene& scene)
{
    QList<int> tables;
    for (int table = 0; table < scene.position.symbols().tables.size() && tables.size() < mostRosterCards;
         ++table) {
        const engine::TableLayout& layout = scene.position.layout(table);
        if (layout.of < 0 || layout.kind == engine::TableLayout::Kind::Links)
            tables << table;
    }
    showFirst(m_rosters, tables.size(), [this](qsizetype) {
        auto* card = new RosterCard;
        m_rosterColumn->addWidget(card);
        connect(card, &RosterCard::opened, this, &SideColumn::sheetOpened);
        return card;
    });
    // A design puts its chief sheet first; the others, but for tracks, show only their size.
    for (qsizetype index = 0; index < tables.size(); ++index)
        m_rosters.at(index)->present(
            scene, tables[index],
            index == 0 || scene.position.layout(tables[index]).isOrdered ? mostRosterLines : 0);
}

Failure SideColumn::take(const game::OfferedMove& action)
{
    return completeStart(m_form, m_game.game()->position(), action.label,
                         std::get<game::Start>(action.operation),
                         [this](const game::Start& start) { return m_game.play(start); });
}

void SideColumn::askAction()
{
    FormField which{tr("Action"), {}};
    for (const game::OfferedMove& action : std::as_const(m_actions))
        which.choices << FormField::Choice{action.label, QString::number(which.choices.size())};
    m_form.ask(
        tr("Take an action"), {which}, tr("Take it"),
        [this, actions = m_actions](const QStringList& values) { return take(actions[values[0].toInt()]); });
}

} // namespace clockmaker
