#include "editor/play/side/counters_card.h"

#include "core/game/face_down.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/inline_form.h"
#include "editor/play/side/counter_row.h"

#include <QAction>
#include <QEvent>

namespace clockmaker {

CountersCard::CountersCard(OpenGame& game, InlineForm& form, QWidget* parent)
    : Card(parent), m_game(game), m_form(form)
{
    parent->addAction(tr("Correct a variable or setting…"), Qt::Key_V, this, &CountersCard::askWhich);
}

void CountersCard::present(const std::vector<scene::Counter>& counters, bool areLarge)
{
    const auto isFor = [](const CounterRow* row, const scene::Counter& counter) {
        return row->isFor(counter);
    };
    if (std::exchange(m_areLarge, areLarge) != areLarge || !std::ranges::equal(m_rows, counters, isFor)) {
        clearLayout(column());
        m_rows.clear();
        setSpacing(areLarge ? Theme::gap : Theme::smallGap,
                   areLarge ? padding(Theme::gutter, Theme::gap + 2)
                            : padding(Theme::gap + 2, Theme::smallGap + 1));
        for (const scene::Counter& counter : counters) {
            auto* row = new CounterRow(counter.column, areLarge);
            connect(row, &CounterRow::valueSet, this,
                    [this](const scene::SetValue& move) { m_game.attempt(scene::Move(move)); });
            add({row});
            m_rows << row;
        }
    }
    for (qsizetype index = 0; index < m_rows.size(); ++index)
        m_rows.at(index)->present(counters[static_cast<std::size_t>(index)]);
    setVisible(!m_rows.isEmpty());
}

bool CountersCard::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        setFixedHeight(
            std::max(column()->totalHeightForWidth(width()), column()->totalMinimumSize().height()));
    return Card::event(event);
}

void CountersCard::askValue(int global)
{
    const game::Position& position = m_game.game()->position();
    const ValueSymbol& symbol = position.symbols().globals[global];
    m_form.ask(tr("Correct by hand"), {fieldFor(position, symbol, position.valueOf(symbol))}, tr("Correct"),
               [this, global](const QStringList& values) {
                   return m_game.make(scene::SetValue{global, values[0].toStdString()});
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
