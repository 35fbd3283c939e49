#include "editor/kit/game/story_reader.h"

namespace clockmaker {

StoryReader::StoryReader(QObject* parent)
    : QObject(parent), m_job([this](const game::Story& story) { finish(story); },
                             [this](int percent) { emit progressed(percent); })
{}

void StoryReader::read(const game::Game& game, std::function<void(const game::Story&)> done)
{
    cancel();
    m_done = std::move(done);
    m_job.start([game](QPromise<game::Story>& promise) {
        promise.addResult(game.story(game.line().first(), game.record().head, [&promise](double share) {
            promise.setProgressValue(static_cast<int>(share * 100));
            return !promise.isCanceled();
        }));
    });
}

void StoryReader::cancel()
{
    m_job.cancel();
    if (std::exchange(m_done, nullptr))
        emit progressed(-1);
}

void StoryReader::finish(const game::Story& story)
{
    const auto done = std::exchange(m_done, nullptr);
    emit progressed(-1);
    done(story);
}

} // namespace clockmaker
