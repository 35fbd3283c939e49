#pragma once

#include "core/game/offers.h"
#include "editor/kit/widgets/card.h"

class QMenu;

namespace clockmaker {

class Button;
class Chip;
class Glyph;
class Label;
class OpenGame;
struct PlayScene;

/// One trail: its name, where it stands, and what it waits for, with a button for each event.
class TrailCard : public Card {
    Q_OBJECT

public:
    /// `menu` acts on the chosen trail, so the card emits chosen() before showing it.
    TrailCard(OpenGame& game, QMenu* menu, QWidget* parent = nullptr);

    void present(const PlayScene& scene, const game::Trail& trail);
    engine::TrailId trail() const { return m_trail; }

signals:
    void chosen(clockmaker::engine::TrailId trail);

private:
    class Pips;

    void presentEvents(const PlayScene& scene, const game::Trail& trail);

    OpenGame& m_game;
    engine::TrailId m_trail{};
    QList<game::OfferedMove> m_reports;
    Label* m_name;
    Chip* m_step;
    Label* m_place;
    Glyph* m_glyph;
    Label* m_condition;
    Pips* m_pips;
    QList<Button*> m_buttons;
};

} // namespace clockmaker
