#include "core/game/offers.h"

#include "core/base/tr.h"
#include "core/game/script/script.h"
#include "core/model/lookup.h"

namespace clockmaker::game {

QList<OfferedMove> faultRemedies(const Position& position, const Trail& trail)
{
    const Design& design = position.design();
    const Step* step = findStep(design, trail.place.flow, trail.place.step);
    QList<OfferedMove> ways;
    if (step) {
        ways << OfferedMove{Tr::tr("Try step %1 again").arg(step->label),
                            ResumeTrail{trail.id, step->id, {}}};
        const RemedyScript& words = position.script->remedies(trail.place.flow, step->id);
        for (const Row& row : step->secret ? QList<Row>{} : step->rows) {
            if (row.id != trail.place.row && (step->rows.size() > 1 || step->uses(RowField::Faces)))
                ways << OfferedMove{
                    Tr::tr("Take line %1: %2").arg(row.letter, words.rowCaptions.value(row.id)),
                    ResumeTrail{trail.id, step->id, row.id}};
        }
    }
    return ways << OfferedMove{Tr::tr("Close the trail"), CloseTrail{trail.id}};
}

bool isActionAllowed(const Position& position, int action)
{
    const QList<DesignScript::Condition>& conditions = position.script->design().actionsAllowed;
    return !position.state().over && action >= 0 && action < conditions.size() &&
           position.holds(conditions[action]);
}

} // namespace clockmaker::game
