#include "editor/design/outline/part_kinds.h"

#include "core/base/tr.h"

namespace clockmaker {

QList<PartKindInfo> partKinds()
{
    return {
        {PartKind::Flow, "design", Tr::tr("Flows"), Tr::tr("Add a flow"), Tr::tr("New flow"),
         Tr::tr("A chart of steps: a logic tree, a set of paragraphs or a table."), true},
        {PartKind::Sheet, "sheet", Tr::tr("Sheets"), Tr::tr("Add a sheet"), Tr::tr("New sheet"),
         Tr::tr("A table of units, nations or men."), true},
        {PartKind::Deck, "draw", Tr::tr("Decks"), Tr::tr("Add a deck"), Tr::tr("New deck"),
         Tr::tr("Cards to draw from."), true},
        {PartKind::Setting, "setting", Tr::tr("Settings"), Tr::tr("Add a setting"), Tr::tr("New setting"),
         Tr::tr("An option or house rule, chosen before a game."), true},
        {PartKind::Variable, "variable", Tr::tr("Variables"), Tr::tr("Add a variable"),
         Tr::tr("New variable"), Tr::tr("A value that changes during a game."), true},
        {PartKind::Question, "help", Tr::tr("Questions"), Tr::tr("Add a question"), Tr::tr("New question"),
         Tr::tr("Something about the tabletop, asked when a rule needs it.")},
        {PartKind::Event, "event", Tr::tr("Events"), Tr::tr("Add an event"), Tr::tr("New event"),
         Tr::tr("Something on the tabletop that a row can wait for.")},
        {PartKind::Formula, "formula", Tr::tr("Formulas"), Tr::tr("Add a formula"), Tr::tr("New formula"),
         Tr::tr("A sum or a condition with a name.")},
        {PartKind::List, "list", Tr::tr("Lists"), Tr::tr("Add a list of names"), Tr::tr("New list"),
         Tr::tr("The names that a value can be one of: cautious, bold, rash.")},
        {PartKind::Clock, "clock", Tr::tr("Clocks"), Tr::tr("Add a clock"), Tr::tr("New clock"),
         Tr::tr("Counts turns, and has a turn sequence.")},
        {PartKind::Action, "action", Tr::tr("Actions"), Tr::tr("Add an action"), Tr::tr("New action"),
         Tr::tr("A flow that the player may start at any time.")},
        {PartKind::WorkedExample, "tick", Tr::tr("Worked examples"), Tr::tr("Add a worked example"),
         Tr::tr("New example"), Tr::tr("Given these dice and answers, expect this result.")},
    };
}

} // namespace clockmaker
