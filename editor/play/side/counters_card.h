#pragma once

#include "editor/kit/widgets/card.h"

#include <memory>

namespace clockmaker {

class Button;
class InlineForm;
class OpenGame;
struct CompiledDesign;
struct PlayScene;

/// The game's variables. A number has buttons that step it, and any value can be corrected by pressing it.
class CountersCard : public Card {
    Q_OBJECT

public:
    CountersCard(OpenGame& game, InlineForm& form, QWidget* parent = nullptr);

    void present(const PlayScene& scene);

private:
    struct Counter {
        int global = 0;
        Button* value = nullptr;
        QWidgetList steppers;
    };

    void addCounter(int global);
    void stepBy(int global, int amount);
    void askValue(int global);
    void askWhich();

    OpenGame& m_game;
    InlineForm& m_form;
    std::shared_ptr<const CompiledDesign> m_compiled;
    QList<Counter> m_counters;
};

} // namespace clockmaker
