#include "editor/kit/game/whole_story.h"

namespace clockmaker {

NewestJob<game::Story>::Work wholeStoryOf(const game::Game& game)
{
    return [game](QPromise<game::Story>& promise) {
        promise.addResult(game.story(game.line().first(), game.record().head, [&promise](double share) {
            promise.setProgressValue(static_cast<int>(share * 100));
            return !promise.isCanceled();
        }));
    };
}

} // namespace clockmaker
