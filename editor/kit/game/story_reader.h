#pragma once

#include "core/game/game.h"
#include "editor/document/newest_job.h"

#include <QObject>

namespace clockmaker {

/// Builds the story of a whole game on another thread. A new read() cancels the previous one.
class StoryReader : public QObject {
    Q_OBJECT

public:
    explicit StoryReader(QObject* parent = nullptr);

    /// `done` is called on this thread, unless the reading is cancelled.
    void read(const game::Game& game, std::function<void(const game::Story&)> done);
    void cancel();

signals:
    /// From 0 to 100, and -1 once it has finished or been cancelled.
    void progressed(int percent);

private:
    void finish(const game::Story& story);

    NewestJob<game::Story> m_job;
    std::function<void(const game::Story&)> m_done;
};

} // namespace clockmaker
