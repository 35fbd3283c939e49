#include "editor/play/side/piece_list.h"

#include "editor/play/side/counters_card.h"
#include "editor/play/side/piece_card.h"

#include <QScrollBar>
#include <QTimer>

namespace clockmaker {
namespace {

/// More than these would push the first sheet down, so they stand under it.
constexpr std::size_t mostCountersOnTop = 3;

QList<std::pair<int, engine::Value>> actingIn(const std::vector<scene::Piece>& sheets)
{
    QList<std::pair<int, engine::Value>> acting;
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        const auto* roster = std::get_if<scene::Roster>(&sheets[index].body);
        if (!roster)
            continue;
        if (const auto row = std::ranges::find_if(roster->rows, &scene::Roster::Row::isActing);
            row != roster->rows.end())
            acting.append({static_cast<int>(index), row->record});
    }
    return acting;
}

} // namespace

PieceList::PieceList(OpenGame& game, InlineForm& form, QWidget* parent)
    : QScrollArea(parent), m_game(game), m_column(vbox({})), m_counters(new CountersCard(game, form, parent))
{
    addItems(m_column, {m_counters, Stretch{0}});
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(widgetWith(m_column));
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int least, int most) { m_column->setContentsMargins(0, 0, most > least ? 2 : 0, 0); });
}

void PieceList::present(const scene::Pieces& pieces)
{
    const auto isFor = [](const PieceCard* card, const scene::Piece& piece) { return card->isFor(piece); };
    if (!std::ranges::equal(m_cards, pieces.sheets, isFor))
        makeCards(pieces.sheets);
    for (qsizetype index = 0; index < m_cards.size(); ++index)
        m_cards.at(index)->present(pieces.sheets[static_cast<std::size_t>(index)]);

    const bool hasRoster =
        !pieces.sheets.empty() && std::holds_alternative<scene::Roster>(pieces.sheets.front().body);
    m_counters->present(pieces.counters, pieces.counters.size() <= 2 && !hasRoster);
    const int place = pieces.counters.size() > mostCountersOnTop && !m_cards.isEmpty() ? 1 : 0;
    if (m_column->indexOf(m_counters) != place) {
        m_column->removeWidget(m_counters);
        m_column->insertWidget(place, m_counters);
    }
    setVisible(!pieces.counters.empty() || !pieces.sheets.empty());

    if (const auto acting = actingIn(pieces.sheets); std::exchange(m_acting, acting) != acting)
        QTimer::singleShot(0, this, &PieceList::showActing);
}

void PieceList::makeCards(const std::vector<scene::Piece>& sheets)
{
    for (PieceCard* card : std::exchange(m_cards, {})) {
        m_column->removeWidget(card);
        card->hide();
        card->deleteLater();
    }
    for (const scene::Piece& piece : sheets) {
        auto* card = new PieceCard(m_game, piece, m_cards.isEmpty());
        connect(card, &PieceCard::opened, this, &PieceList::sheetOpened);
        connect(card, &PieceCard::keysReleased, this, &PieceList::keysReleased);
        m_column->insertWidget(m_column->count() - 1, card);
        m_cards << card;
    }
}

/// If there is no room for all, the earlier sheet wins.
void PieceList::showActing()
{
    for (qsizetype index = m_acting.size() - 1; index >= 0; --index) {
        const PieceCard* card = m_cards.at(m_acting.at(index).first);
        if (const QRect area = card->actingArea(); !area.isEmpty())
            ensureVisible(0, card->y() + area.center().y(), 0, 2 * area.height());
    }
}

int PieceList::heightOfChief() const
{
    const bool countersLead = m_column->indexOf(m_counters) == 0 && !m_counters->isHidden();
    const int counters = countersLead ? m_counters->minimumHeight() : 0;
    return m_cards.isEmpty() ? counters : counters + Theme::gap + m_cards.first()->minimumSizeHint().height();
}

} // namespace clockmaker
