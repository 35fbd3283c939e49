#include "editor/play/side/side_column.h"

#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/surface.h"
#include "editor/play/side/action_list.h"
#include "editor/play/side/piece_list.h"
#include "editor/play/side/trail_list.h"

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
    : QWidget(parent), m_area(scrolling(new QWidget)), m_trails(new TrailList(game, form)),
      m_pieces(new PieceList(game, form, this)), m_actions(new ActionList(game, form, this)),
      m_actionArea(scrolling(vbox({m_actions, Stretch{}}, 0)))
{
    m_area->setParent(this);
    m_actionArea->setParent(this);
    QLayout* column = vbox({m_trails, Stretch{}}, 0);
    m_area->widget()->setLayout(column);
    connect(m_area->verticalScrollBar(), &QScrollBar::rangeChanged, this, [column](int least, int most) {
        column->setContentsMargins(0, 0, most > least ? Theme::smallGap : 0, 0);
    });
    connect(m_pieces, &PieceList::sheetOpened, this, &SideColumn::sheetOpened);
    connect(m_pieces, &PieceList::keysReleased, this, &SideColumn::keysReleased);
    m_area->widget()->installEventFilter(this);
    m_actionArea->widget()->installEventFilter(this);
    m_pieces->widget()->installEventFilter(this);
    followTheme(this, [this](const Theme&) { fitWidth(); });
}

void SideColumn::setApart(bool isApart)
{
    m_isApart = isApart;
    setSizePolicy(QSizePolicy::Fixed, isApart ? QSizePolicy::Expanding : QSizePolicy::Maximum);
    fitWidth();
}

QSize SideColumn::sizeHint() const
{
    return {width(), m_wholeHeight};
}

bool SideColumn::event(QEvent* event)
{
    if (event->type() == QEvent::Show) {
        window()->installEventFilter(this);
        fitWidth();
    }
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest ||
        event->type() == QEvent::Show)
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
    constexpr int narrowest = 284;
    constexpr int widest = 480;
    const Theme& theme = currentTheme();
    const int spare = m_hasTables ? std::max(0, window()->width() - theme.scaled(narrowWindow)) : 0;
    setFixedWidth(m_isApart ? std::min(theme.scaled(narrowest) + (spare / 4), theme.scaled(widest))
                            : theme.scaled(usualWidth));
}

/// The trails have what the actions and the first sheet leave, but at least the room for one full card.
/// In a column that is too short even so, the actions scroll too.
void SideColumn::arrange()
{
    const auto withSpacing = [](int height) { return height > 0 ? height + sideSpacing : 0; };
    const int forPieces = m_pieces->isHidden() ? 0 : m_pieces->heightOfChief();
    const int left = height() - withSpacing(forPieces);
    const int allTrails = heightAt(m_trails, width());
    const int allActions = heightAt(m_actions, width());
    const int allPieces = m_pieces->isHidden() ? 0 : heightAt(m_pieces->widget(), width());
    if (const int whole =
            withSpacing(allTrails) + withSpacing(allActions) + withSpacing(allPieces) - sideSpacing;
        std::exchange(m_wholeHeight, whole) != whole)
        updateGeometry();
    const int leastTrails = std::min(allTrails, height() * (m_hasTables ? 2 : 3) / 5);
    const int forActions =
        std::min(allActions, std::max(m_actions->heightOfHeading(), left - withSpacing(leastTrails)));
    const int forTrails = std::clamp(left - withSpacing(forActions), leastTrails, allTrails);
    m_area->setGeometry(0, 0, width(), forTrails);
    m_actionArea->setGeometry(0, withSpacing(forTrails), width(), forActions);
    const int top = withSpacing(forTrails) + withSpacing(forActions);
    m_pieces->setGeometry(0, top, width(), std::max(0, height() - top));
}

void SideColumn::present(const scene::Scene& scene)
{
    const auto isTable = [](const scene::Piece& piece) {
        return !piece.startsFolded && (std::holds_alternative<scene::Roster>(piece.body) ||
                                       std::holds_alternative<scene::GameMap>(piece.body));
    };
    m_hasTables = std::ranges::any_of(scene.pieces.sheets, isTable);
    fitWidth();
    m_trails->present(scene.progress);
    m_pieces->present(scene.pieces);
    m_actions->present(scene.progress);
    // Once the cards have been laid out.
    QTimer::singleShot(0, this, [this] {
        QWidget* card = m_trails->chosenCard();
        if (card && card->geometry().bottom() < m_area->height())
            m_area->verticalScrollBar()->setValue(0);
        else if (card && card->height() < m_area->height())
            m_area->ensureWidgetVisible(card, 0, Theme::gutter);
    });
}

} // namespace clockmaker
