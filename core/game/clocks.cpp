#include "core/game/clocks.h"

#include "core/base/nouns.h"
#include "core/base/tr.h"
#include "core/game/script/script.h"

#include <algorithm>

namespace clockmaker::game {

QString calendarName(const CompiledDesign& compiled, int clock, engine::Value turn)
{
    if (clock >= compiled.design.clocks.size() || turn < 1)
        return {};
    const Calendar& calendar = compiled.design.clocks[clock].calendar;
    const qsizetype periods = std::max<qsizetype>(1, calendar.periods.size());
    const QString period = calendar.periods.value((turn - 1) % periods);
    if (!calendar.firstYear)
        return period;
    const QString year = QString::number(*calendar.firstYear + ((turn - 1) / periods));
    return period.isEmpty() ? year : Tr::tr("%1 %2", "a period and its year").arg(period, year);
}

QString turnName(const CompiledDesign& compiled, int clock, engine::Value turn)
{
    const QString name = calendarName(compiled, clock, turn);
    if (!name.isEmpty())
        return name;
    return Tr::tr("%1 %2", "a turn and its number")
        .arg(compiled.symbols.clocks[clock].title, QString::number(turn));
}

QString turnWord(const CompiledDesign& compiled, int clock)
{
    return nounInSentence(compiled.symbols.clocks[clock].title);
}

bool clockRuns(const Position& position, int clock)
{
    return !position.state().over && position.holds(position.script->design().clocksRun.at(clock));
}

int activeClock(const Position& position)
{
    const QList<Clock>& clocks = position.design().clocks;
    for (auto clock = static_cast<int>(clocks.size()) - 1; clock > 0; --clock) {
        if (!clocks[clock].runsWhile.isEmpty() && clockRuns(position, clock))
            return clock;
    }
    return 0;
}

bool turnsMatter(const Position& position, Audience audience)
{
    const int clock = activeClock(position);
    if (!clockRuns(position, clock))
        return false;
    if (audience == Audience::Player && position.secrets().hasWaits)
        return true;
    const bool hasPhases = position.compiled->program.clocks[clock].sequence >= 0;
    return (position.runsPhases && hasPhases) || position.countFrames(engine::Frame::Status::Waiting) > 0;
}

} // namespace clockmaker::game
