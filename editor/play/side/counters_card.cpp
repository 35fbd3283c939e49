#include "editor/play/side/counters_card.h"

#include "core/game/face_down.h"
#include "core/game/play_scene.h"
#include "core/game/shown_values.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/inline_form.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/plain_text.h"

#include <QAction>

namespace clockmaker {
namespace {

/// The others are reached through "Correct a value".
constexpr qsizetype mostCounters = 24;

} // namespace

CountersCard::CountersCard(OpenGame& game, InlineForm& form, QWidget* parent)
    : Card(parent), m_game(game), m_form(form)
{
    setSpacing(Theme::smallGap, {Theme::gutter, Theme::gap + 2, Theme::gap + 2, Theme::gap + 2});
    // On the parent, as the card is hidden in a design that has only settings.
    parent->addAction(tr("Correct a variable or setting…"), Qt::Key_V, this, &CountersCard::askWhich);
}

void CountersCard::present(const PlayScene& scene)
{
    const QList<ValueSymbol>& globals = scene.position.symbols().globals;
    if (std::exchange(m_compiled, scene.position.compiled) != scene.position.compiled) {
        clearLayout(column());
        m_counters.clear();
        for (int global = 0; global < globals.size() && m_counters.size() < mostCounters; ++global) {
            if (!globals[global].isSetting)
                addCounter(global);
        }
    }
    for (const Counter& counter : std::as_const(m_counters)) {
        const ValueSymbol& symbol = globals[counter.global];
        const bool hidden = scene.position.hides(symbol);
        const engine::Value value = scene.position.valueOf(symbol);
        counter.value->setText(hidden ? tr("hidden") : game::shownValue(scene.position, symbol));
        counter.value->setRole(symbol.type.kind == Type::Kind::Number && !hidden ? TextRole::RowStrong
                                                                                 : TextRole::Control);
        counter.value->setEnabled(!game::isUnseen(scene.position, symbol));
        for (QWidget* stepper : counter.steppers)
            stepper->setVisible(!hidden && value != engine::none);
    }
    setVisible(!m_counters.isEmpty());
}

void CountersCard::addCounter(int global)
{
    const ValueSymbol& symbol = m_compiled->symbols.globals[global];
    Counter counter{global, new Button(QString(), Button::Look::Flat), {}};
    counter.value->setAccessibleDescription(symbol.title);
    setPlainToolTip(counter.value, tr("Correct %1").arg(symbol.title));
    connect(counter.value, &Button::clicked, this, [this, global] { askValue(global); });
    QHBoxLayout* row = hbox({{paragraph(symbol.title, TextRole::Strong), 1}, counter.value}, Theme::smallGap);
    for (const int amount : symbol.type.kind == Type::Kind::Number ? QList{-1, 1} : QList<int>{}) {
        const QString text = (amount < 0 ? tr("Take one from %1") : tr("Add one to %1")).arg(symbol.title);
        auto* stepper = new Button(text, Button::Look::Icon, amount < 0 ? "minus" : "plus");
        stepper->setLook(Button::Look::Outline);
        connect(stepper, &Button::clicked, this, [this, global, amount] { stepBy(global, amount); });
        row->addWidget(stepper);
        counter.steppers << stepper;
    }
    column()->addLayout(row);
    m_counters << counter;
}

void CountersCard::stepBy(int global, int amount)
{
    const ValueSymbol& symbol = m_compiled->symbols.globals[global];
    const engine::Value value = m_game.game()->position().valueOf(symbol);
    m_game.attempt(game::Correction{{game::SetTo{symbol.id, {QString::number(value + amount)}}}});
}

void CountersCard::askValue(int global)
{
    const game::Position& position = m_game.game()->position();
    const ValueSymbol& symbol = position.symbols().globals[global];
    m_form.ask(tr("Correct by hand"), {fieldFor(position, symbol, position.valueOf(symbol))}, tr("Correct"),
               [this, id = symbol.id](const QStringList& values) {
                   return m_game.play(game::Correction{{game::SetTo{id, {values[0]}}}});
               });
}

void CountersCard::askWhich()
{
    const game::Position& position = m_game.game()->position();
    FormField which{tr("Variable or setting"), {}};
    for (const bool settings : {false, true}) {
        for (int global = 0; global < position.symbols().globals.size(); ++global) {
            const ValueSymbol& symbol = position.symbols().globals[global];
            if (symbol.isSetting == settings && !game::isUnseen(position, symbol))
                which.choices << FormField::Choice{symbol.title, QString::number(global)};
        }
    }
    if (which.choices.isEmpty()) {
        emit m_game.told(tr("This game has no variable or setting to correct."));
        return;
    }
    m_form.ask(tr("Correct by hand"), {which}, tr("Next"), [this](const QStringList& values) {
        askValue(values[0].toInt());
        return Failure();
    });
}

} // namespace clockmaker
