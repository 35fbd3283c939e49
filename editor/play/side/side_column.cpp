#include "editor/play/side/side_column.h"

#include "core/game/play_scene.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/game_forms.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/kit/widgets/surface.h"
#include "editor/play/side/piece_list.h"
#include "editor/play/side/trail_list.h"

#include <QAction>
#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace clockmaker {
namespace {

constexpr int sideSpacing = Theme::gap + 2;

int heightAt(const QWidget* widget, int width)
{
    if (widget->isHidden())
        return 0;
    return widget->hasHeightForWidth() ? widget->heightForWidth(width) : widget->sizeHint().height();
}

} // namespace

SideColumn::SideColumn(OpenGame& game, InlineForm& form, QWidget* parent)
    : QWidget(parent), m_game(game), m_form(form), m_area(scrolling(new QWidget)),
      m_trails(new TrailList(game, form)), m_pieces(new PieceList(game, form, this)),
      m_takeAction(addAction(tr("Take an action…"), Qt::Key_A, this, &SideColumn::askAction)),
      m_actionColumn(vbox({}, Theme::gap - 2))
{
    auto* heading = new SectionHeading(tr("Actions"), TextRole::PanelTitle);
    heading->setRemark(tr("press %1").arg(m_takeAction->shortcut().toString(QKeySequence::NativeText)));
    m_actionColumn->addWidget(heading);
    widgetWith(m_actionColumn)->setParent(this);
    m_area->setParent(this);
    QLayout* column = vbox({m_trails, Stretch{}}, 0);
    m_area->widget()->setLayout(column);
    connect(m_area->verticalScrollBar(), &QScrollBar::rangeChanged, this, [column](int least, int most) {
        column->setContentsMargins(0, 0, most > least ? Theme::smallGap : 0, 0);
    });
    connect(m_pieces, &PieceList::sheetOpened, this, &SideColumn::sheetOpened);
    connect(m_pieces, &PieceList::keysReleased, this, &SideColumn::keysReleased);
    m_area->widget()->installEventFilter(this);
    m_pieces->widget()->installEventFilter(this);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    followTheme(this, [this](const Theme&) { fitWidth(); });
}

bool SideColumn::isEmpty() const
{
    return m_trails->isHidden() && m_pieces->isHidden() && m_actions.isEmpty();
}

bool SideColumn::event(QEvent* event)
{
    if (event->type() == QEvent::Show) {
        window()->installEventFilter(this);
        fitWidth();
    }
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        arrange();
    return QWidget::event(event);
}

bool SideColumn::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == window() && event->type() == QEvent::Resize)
        fitWidth();
    else if (watched != window() && event->type() == QEvent::LayoutRequest)
        arrange();
    return false;
}

/// Tables get a quarter of whatever the window has beyond what its three columns need.
void SideColumn::fitWidth()
{
    constexpr int narrowWindow = 1180;
    constexpr int widest = 480;
    const Theme& theme = currentTheme();
    const int spare = m_hasTables ? std::max(0, window()->width() - theme.scaled(narrowWindow)) : 0;
    setFixedWidth(std::min(theme.scaled(usualWidth) + (spare / 4), theme.scaled(widest)));
}

/// The trails have what the actions and the first sheet leave, but never less than a quarter.
void SideColumn::arrange()
{
    const auto withSpacing = [](int height) { return height > 0 ? height + sideSpacing : 0; };
    QWidget* actions = m_actionColumn->parentWidget();
    const int forActions = heightAt(actions, width());
    const int forPieces = m_pieces->isHidden() ? 0 : m_pieces->heightOfChief();
    const int forTrails = std::min(heightAt(m_trails, width()),
                                   std::max(height() / 4, height() - withSpacing(forActions) - withSpacing(forPieces)));
    m_area->setGeometry(0, 0, width(), forTrails);
    actions->setGeometry(0, withSpacing(forTrails), width(), forActions);
    const int top = withSpacing(forTrails) + withSpacing(forActions);
    m_pieces->setGeometry(0, top, width(), std::max(0, height() - top));
}

void SideColumn::present(const PlayScene& scene)
{
    const auto isTable = [](const scene::Piece& piece) {
        return !piece.startsFolded && (std::holds_alternative<scene::Roster>(piece.body) ||
                                       std::holds_alternative<scene::GameMap>(piece.body));
    };
    m_hasTables = std::ranges::any_of(scene.value.pieces.sheets, isTable);
    fitWidth();
    m_trails->present(scene);
    m_pieces->present(scene.value.pieces);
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
