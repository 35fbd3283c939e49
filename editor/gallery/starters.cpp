#include "editor/gallery/starters.h"

#include "core/base/tr.h"
#include "core/model/edits.h"

namespace clockmaker {

QList<Starter> starters()
{
    return {
        {":/templates/logic-tree.yaml", Tr::tr("Logic tree"),
         Tr::tr("Questions about the table lead to an order."), kindOf<CheckRule>},
        {":/templates/paragraph-flow.yaml", Tr::tr("Paragraph flow"),
         Tr::tr("Numbered paragraphs, with choices and dice."), kindOf<ChooseRule>},
        {":/templates/event-table.yaml", Tr::tr("Event table"),
         Tr::tr("A roll with modifiers, made once in each turn."), kindOf<RollRule>},
        {":/templates/card-bot.yaml", Tr::tr("Card bot"),
         Tr::tr("A card gives the order, and priorities pick the unit."), kindOf<DrawRule>},
    };
}

Design emptyDesign()
{
    Design design;
    design.title = Tr::tr("New design");
    addFlow(design, Tr::tr("Main", "the first flow of a design"));
    return design;
}

} // namespace clockmaker
