#pragma once

#include "core/game/position.h"
#include "core/scene/scene.h"

#include <map>

namespace clockmaker::game {

/// Gives the rows of a scene's table their chances. It needs the exact odds of dice, which the rest of a game
/// does without, so nothing else in `game` includes it. Keep one, as it remembers what it has worked out.
class TableOdds {
public:
    /// `scene` is that of `position`. A chance stays unknown if it depends on more dice, a question or a
    /// hidden value.
    void addTo(scene::Scene& scene, const Position& position);

private:
    /// All that the chances depend on.
    struct Key {
        engine::Site site{};
        qsizetype column = 0;
        dice::Term term;
        engine::Value modifier = 0;
        QString otherSide; ///< An expression of dice and numbers, or empty.
        std::map<QString, std::int64_t> values;

        bool operator==(const Key&) const = default;
    };

    std::shared_ptr<const CompiledDesign> m_compiled;
    std::vector<std::pair<Key, QList<std::optional<double>>>> m_known;
};

} // namespace clockmaker::game
