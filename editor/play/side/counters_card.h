#pragma once

#include "core/scene/pieces.h"
#include "editor/kit/widgets/card.h"

namespace clockmaker {

class CounterRow;
class InlineForm;
class OpenGame;

/// The game's variables, and the command that corrects any variable or setting.
class CountersCard : public Card {
    Q_OBJECT

public:
    /// The command is put on `parent`, as the card is hidden in a design that has only settings.
    CountersCard(OpenGame& game, InlineForm& form, QWidget* parent);

    void present(const std::vector<scene::Counter>& counters, bool areLarge);

    /// It fixes its own height instead, or the rosters beside it could not shrink.
    bool hasHeightForWidth() const override { return false; }

protected:
    bool event(QEvent* event) override;

private:
    void askValue(int global);
    void askWhich();

    OpenGame& m_game;
    InlineForm& m_form;
    QList<CounterRow*> m_rows;
    bool m_areLarge = false;
};

} // namespace clockmaker
