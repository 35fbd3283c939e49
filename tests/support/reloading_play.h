#pragma once

#include "core/game/position.h"
#include "core/model/design.h"

#include <functional>

namespace clockmaker::testing {

/// Runs a design on the engine, and goes on from a snapshot wherever it stops. Each snapshot must give back
/// the same state, and a sound one.
class ReloadingPlay {
public:
    using Answerer = std::function<engine::Value(const engine::Request&)>;

    explicit ReloadingPlay(const Design& design, std::uint64_t seed = 1);

    game::Position& position() { return m_position; }

    /// Starts a flow with these literals as its parameters, and runs until no trail can.
    void run(const QString& flow, const QStringList& parameters = {});
    void nextTurn();
    /// Goes on under an edited design. Returns what is lost by that.
    QStringList adopt(const Design& edited);

    /// The value of an expression, as a literal.
    QString value(const QString& expression) const;

    /// By default, requests are answered by the dice and the assumed odds.
    Answerer answerer;
    /// The compiler's problems, the messages of paused trails, and whatever went wrong with a snapshot.
    QStringList mistakes;

private:
    void runOn();
    void reload();

    game::Position m_position;
};

} // namespace clockmaker::testing
