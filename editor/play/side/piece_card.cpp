#include "editor/play/side/piece_card.h"

#include "core/base/overloaded.h"
#include "core/model/picture_uses.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/label.h"
#include "editor/play/side/map_drawing.h"
#include "editor/play/side/piles_drawing.h"
#include "editor/play/side/roster_table.h"
#include "editor/play/side/track_drawing.h"

namespace clockmaker {
namespace {

/// It is not worth scrolling for a row or two.
int leastRowsOf(const scene::Roster& roster, bool isChief)
{
    const int usual = isChief ? 6 : 4;
    return std::ssize(roster.rows) <= usual + 2 ? usual + 2 : usual;
}

} // namespace

PieceCard::PieceCard(OpenGame& game, const scene::Piece& piece, bool isChief, QWidget* parent)
    : Card(parent), m_game(game), m_piece(piece), m_isChief(isChief),
      m_fold(new Button({}, Button::Look::Link)), m_remark(elidedLabel({}, TextRole::Secondary)),
      m_open(newButton(
          tr("Open"), this, [this] { emit opened(m_piece.table, engine::none); }, Button::Look::Link)),
      m_body(newBody()), m_beyond(elidedLabel({}, TextRole::Secondary))
{
    m_fold->setTone(Tone::Plain);
    m_fold->setRole(TextRole::Strong);
    m_fold->setText(toQt(piece.title));
    m_open->setAccessibleName(tr("Open %1").arg(toQt(piece.title)));
    //: The small form of a sheet, a deck or a map, beside the card.
    m_body->setAccessibleName(tr("%1 in brief").arg(toQt(piece.title)));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setSpacing(2, padding(Theme::gap - 2, Theme::smallGap + 1));
    add({hbox({m_fold, m_remark, Stretch{}, m_open}, Theme::gap, {0, 0, Theme::smallGap, 0}), m_body,
         m_beyond});
    connect(m_fold, &Button::clicked, this, [this] {
        m_game.project().setViewState(foldKey(), isFolded() ? QStringLiteral("no") : QStringLiteral("yes"));
        presentBody();
    });
    presentBody();
}

QWidget* PieceCard::newBody()
{
    if (std::holds_alternative<scene::Roster>(m_piece.body)) {
        auto* table = new RosterTable;
        connect(table, &RosterTable::opened, this,
                [this](engine::Value record) { emit opened(m_piece.table, record); });
        connect(table, &RosterTable::fitted, this, [this](bool leavesColumnsOut) {
            //: Opens a sheet of which only some columns are in view.
            if (const QString text = leavesColumnsOut ? tr("More columns") : tr("Open");
                text != m_open->text())
                m_open->setText(text);
        });
        connect(table, &RosterTable::keysReleased, this, &PieceCard::keysReleased);
        connect(table, &RosterTable::valueSet, this,
                [this](const scene::SetValue& move) { m_game.attempt(scene::Move(move)); });
        return table;
    }
    PieceDrawing* drawing = nullptr;
    if (std::holds_alternative<scene::Track>(m_piece.body))
        drawing = new TrackDrawing;
    else if (std::holds_alternative<scene::Piles>(m_piece.body))
        drawing = new PilesDrawing;
    else
        drawing = new MapDrawing;
    connect(drawing, &PieceDrawing::clicked, m_open, &Button::click);
    return drawing;
}

bool PieceCard::isFor(const scene::Piece& piece) const
{
    return piece.key == m_piece.key && piece.title == m_piece.title &&
           piece.body.index() == m_piece.body.index();
}

void PieceCard::present(const scene::Piece& piece)
{
    if (piece == m_piece)
        return;
    m_piece = piece;
    presentBody();
}

QString PieceCard::foldKey() const
{
    return QStringLiteral("play/folded/") + toQt(m_piece.key);
}

bool PieceCard::isFolded() const
{
    const QString stored = m_game.project().viewState(foldKey());
    return stored.isEmpty() ? m_piece.startsFolded : stored == u"yes";
}

void PieceCard::presentBody()
{
    const bool folded = isFolded();
    const auto* roster = std::get_if<scene::Roster>(&m_piece.body);
    m_remark->setText(toQt(m_piece.remark));
    m_fold->setIconName(folded ? QStringLiteral("chevron-right") : QStringLiteral("chevron-down"));
    m_fold->setAccessibleName((folded ? tr("Unfold %1") : tr("Fold %1")).arg(toQt(m_piece.title)));
    m_body->setHidden(folded || (roster && roster->rows.empty()));
    m_beyond->setTextOrHide(roster && !folded ? toQt(roster->beyond) : QString());
    if (folded)
        return;
    const PictureSource pictures = [this](const std::string& name) {
        return pictureData(m_game.game()->position().design(), {toQt(name)});
    };
    std::visit(
        Overloaded{
            [&](const scene::Roster& rows) {
                static_cast<RosterTable*>(m_body)->present(m_piece.table, rows, leastRowsOf(rows, m_isChief));
            },
            [&](const scene::Track& track) { static_cast<TrackDrawing*>(m_body)->present(track); },
            [&](const scene::Piles& deck) { static_cast<PilesDrawing*>(m_body)->present(deck, pictures); },
            [&](const scene::GameMap& map) { static_cast<MapDrawing*>(m_body)->present(map, pictures); }},
        m_piece.body);
}

QRect PieceCard::actingArea() const
{
    const auto* table = qobject_cast<const RosterTable*>(m_body);
    return table && !table->isHidden() ? table->actingArea().translated(table->pos()) : QRect();
}

} // namespace clockmaker
