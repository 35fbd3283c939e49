#include "core/game/narration/piece_log.h"

#include "core/model/effects/move_card.h"

#include <algorithm>

namespace clockmaker::game {

void PieceLog::add(EntryId entry, const engine::Note& note, const SiteInfo& site)
{
    using enum SiteInfo::Kind;
    constexpr qsizetype mostChanges = 200;
    constexpr qsizetype mostCards = 16;
    if (site.faceDown)
        return;
    const bool isDrawn = site.kind == Found && note.value != engine::none;
    if (isDrawn || site.kind == CardMoved) {
        QList<engine::Value>& cards = m_cards[site.type.index];
        cards.removeAll(note.value);
        const bool goesUnder = !isDrawn && site.index == static_cast<int>(MoveCard::Position::Bottom);
        cards.insert(goesUnder ? cards.size() : 0, note.value);
        cards.resize(std::min(cards.size(), mostCards));
    } else if (site.kind == RecordAdded) {
        m_changes.append({entry, site.type.index, note.value, {}});
    } else if ((site.kind == Changed || site.kind == PutOff || site.kind == Landed) &&
               note.before != note.value) {
        m_changes.append({entry, site.index, site.index < 0 ? engine::none : note.record, site.source});
    }
    if (m_changes.size() > mostChanges)
        m_changes.removeFirst();
}

QList<PieceLog::Change> PieceLog::changesSince(EntryId first) const
{
    const auto from =
        std::ranges::find_if(m_changes, [first](const Change& change) { return !(change.entry < first); });
    return {from, m_changes.end()};
}

} // namespace clockmaker::game
