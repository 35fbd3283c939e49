#include "editor/playing/story_reader.h"

#include <QtConcurrentRun>

namespace clockmaker {

StoryReader::StoryReader(QObject* parent) : QObject(parent)
{
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, [this](int percent) {
        if (m_done)
            emit progressed(percent);
    });
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        const auto done = std::exchange(m_done, nullptr);
        emit progressed(-1);
        if (done && !m_watcher.isCanceled())
            done(m_watcher.result());
    });
}

StoryReader::~StoryReader()
{
    m_watcher.cancel();
    m_watcher.waitForFinished();
}

void StoryReader::read(const game::Game& game, std::function<void(const game::Story&)> done)
{
    cancel();
    m_done = std::move(done);
    m_watcher.setFuture(QtConcurrent::run([game](QPromise<game::Story>& promise) {
        promise.setProgressRange(0, 100);
        promise.addResult(game.story(game.line().first(), game.record().head, [&promise](double share) {
            promise.setProgressValue(static_cast<int>(share * 100));
            return !promise.isCanceled();
        }));
    }));
}

void StoryReader::cancel()
{
    m_watcher.cancel();
    if (std::exchange(m_done, nullptr))
        emit progressed(-1);
}

} // namespace clockmaker
