#pragma once

#include "core/scene/progress.h"
#include "editor/kit/widgets/card.h"

class QMenu;

namespace clockmaker {

class Button;
class Chip;
class Glyph;
class Label;
class OpenGame;

/// One trail: its name, where it stands, its standing order and what it waits for, with a button for each
/// event.
class TrailCard : public Card {
    Q_OBJECT

public:
    /// `menu` acts on the chosen trail, so the card emits chosen() before showing it.
    TrailCard(OpenGame& game, QMenu* menu, QWidget* parent = nullptr);

    /// A brief card has only its name, its order and the reports that have a key.
    enum class Look { Usual, Chosen, Brief };

    void present(const scene::Trail& trail, Look look);
    engine::TrailId trail() const { return m_trail.id; }

signals:
    void chosen(clockmaker::engine::TrailId trail);

private:
    class Pips;

    void presentReports();

    OpenGame& m_game;
    scene::Trail m_trail;
    Look m_look = Look::Usual;
    Label* m_name;
    Chip* m_step;
    Label* m_place;
    Label* m_order;
    Glyph* m_glyph;
    Label* m_condition;
    Pips* m_pips;
    QList<Button*> m_buttons;
};

} // namespace clockmaker
