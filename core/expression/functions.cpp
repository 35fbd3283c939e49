#include "core/expression/functions.h"

#include <QtGlobal>

#include <array>

namespace clockmaker {
namespace {

QList<Function> searchFunctions()
{
    using enum Function::Operand;
    using engine::Op;
    using Idiom = Function::Idiom;
    const char* const counting = QT_TRANSLATE_NOOP("clockmaker::Tr", "Counting %1");
    return {
        {.name = "count",
         .operands = {Records},
         .result = numberType,
         .code = {{Op::Add}},
         //: "the number of nations that are at war"
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the number of %1"),
         .idiom = Idiom::Count,
         .group = counting},
        {.name = "any",
         .operands = {Records},
         .result = yesNoType,
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "there is %1"),
         .denial = QT_TRANSLATE_NOOP("clockmaker::Tr", "there is no %1"),
         .idiom = Idiom::Any,
         .group = counting},
        {.name = "all",
         .operands = {Records, Test},
         .optional = 1,
         .result = yesNoType,
         .start = 1,
         //: Stands before a verb: "every nation" is at war.
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "every %1"),
         //: Stands before a verb: "at least one nation" is not at war.
         .denial = QT_TRANSLATE_NOOP("clockmaker::Tr", "at least one %1"),
         .idiom = Idiom::All,
         .group = counting},
        {.name = "first",
         .operands = {Records},
         .start = engine::none,
         //: "the first nation that is at war"
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the first %1")},
        {.name = "sum",
         .operands = {Records, Number},
         .result = numberType,
         .code = {{Op::Add}},
         //: %1 is a column: "the total stands of all units that are spent".
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the total %1 of all %2"),
         //: "the sum, over all units that are spent, of the strength of that unit"
         .longPhrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the sum, over all %1, of %2"),
         .group = counting},
        {.name = "min",
         .operands = {Records, Ordered},
         .code = {{Op::Least}},
         .start = engine::none,
         //: %1 is a column: "the lowest score among all diplomats that are active".
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the lowest %1 among all %2"),
         .longPhrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the lowest value, among all %1, of %2"),
         .idiom = Idiom::Lowest,
         .group = counting},
        {.name = "max",
         .operands = {Records, Ordered},
         .code = {{Op::Most}},
         .start = engine::none,
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the highest %1 among all %2"),
         .longPhrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the highest value, among all %1, of %2"),
         .idiom = Idiom::Highest,
         .group = counting},
    };
}

QList<Function> valueFunctions()
{
    using enum Function::Operand;
    using engine::Op;
    using Idiom = Function::Idiom;
    const char* const game = QT_TRANSLATE_NOOP("clockmaker::Tr", "The game");
    const char* const dice = QT_TRANSLATE_NOOP("clockmaker::Tr", "Dice");
    return {
        {.name = "min",
         .operands = {Ordered, Ordered},
         .repeats = true,
         .code = {{Op::Least}},
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the lower of %1 and %2"),
         //: %1 is a list: "the lowest of 3, the level and the score".
         .longPhrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the lowest of %1"),
         .idiom = Idiom::Lowest},
        {.name = "max",
         .operands = {Ordered, Ordered},
         .repeats = true,
         .code = {{Op::Most}},
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the higher of %1 and %2"),
         .longPhrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the highest of %1"),
         .idiom = Idiom::Highest},
        {.name = "abs",
         .operands = {Number},
         .result = numberType,
         .code = {{Op::Absolute}},
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "%1, ignoring any minus sign"),
         .idiom = Idiom::Difference},
        {.name = "chance",
         .operands = {Number},
         .result = yesNoType,
         .code = {{Op::Chance}},
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "a D100 shows no more than %1"),
         .denial = QT_TRANSLATE_NOOP("clockmaker::Tr", "a D100 shows more than %1"),
         .idiom = Idiom::Chance},
        {.name = "doubles",
         .operands = {Dice},
         .result = yesNoType,
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "%1 shows a double"),
         .denial = QT_TRANSLATE_NOOP("clockmaker::Tr", "%1 shows no double"),
         .idiom = Idiom::Doubles,
         .group = dice},
        {.name = "highest",
         .operands = {Dice},
         .result = numberType,
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the highest die of %1"),
         .idiom = Idiom::HighestDie,
         .group = dice},
        {.name = "lowest",
         .operands = {Dice},
         .result = numberType,
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the lowest die of %1"),
         .idiom = Idiom::LowestDie,
         .group = dice},
        {.name = "turn",
         .operands = {Clock},
         .optional = 1,
         .result = numberType,
         .code = {{Op::LoadTurn}},
         //: %1 is the design's word for a turn: "the current move".
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the current %1"),
         .idiom = Idiom::Turn,
         .group = game},
        {.name = "cards",
         .operands = {Deck, Pile},
         .optional = 1,
         .result = numberType,
         .code = {{Op::CountCards}},
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the number of cards left in %1"),
         .longPhrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the number of cards in the %1 pile of %2"),
         .group = game},
        {.name = "reached",
         .operands = {Outcome},
         .result = yesNoType,
         .code = {{Op::HasReached}},
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "%1 was among the outcomes"),
         .denial = QT_TRANSLATE_NOOP("clockmaker::Tr", "%1 was not among the outcomes"),
         .group = QT_TRANSLATE_NOOP("clockmaker::Tr", "In the flow last run")},
    };
}

/// Those that read pending changes, the order of cards and records, and maps.
QList<Function> positionFunctions()
{
    using enum Function::Operand;
    using Idiom = Function::Idiom;
    const char* const tracks = QT_TRANSLATE_NOOP("clockmaker::Tr", "Tracks");
    const char* const maps = QT_TRANSLATE_NOOP("clockmaker::Tr", "On the map");
    return {
        {.name = "coming",
         .operands = {Stored},
         //: "the level once pending changes take effect"
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "%1 once pending changes take effect"),
         .idiom = Idiom::Coming,
         .group = QT_TRANSLATE_NOOP("clockmaker::Tr", "Pending changes")},
        {.name = "top",
         .operands = {Deck},
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the top card of %1"),
         .idiom = Idiom::Top,
         .group = QT_TRANSLATE_NOOP("clockmaker::Tr", "The next card")},
        {.name = "place",
         .operands = {Tracked},
         .result = numberType,
         //: Its position in a row or on a track, counted from the front.
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the place of %1"),
         .idiom = Idiom::Place,
         .group = tracks},
        {.name = "at",
         .operands = {Track, Number},
         //: %1 is what a sheet's records are called: "the action in place 3".
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the %1 in place %2"),
         .idiom = Idiom::AtPlace,
         .group = tracks},
        {.name = "distance",
         .operands = {Links, Space, Space},
         .result = numberType,
         //: %1 is the links: "the distance by roads from the town to the fort".
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the distance by %1 from %2 to %3"),
         .idiom = Idiom::Distance,
         .group = maps},
        {.name = "toward",
         .operands = {Links, Space, Space},
         .phrase = QT_TRANSLATE_NOOP("clockmaker::Tr", "the next space by %1 from %2 towards %3"),
         .idiom = Idiom::Toward,
         .group = maps},
    };
}

} // namespace

const QList<Function>& builtInFunctions()
{
    static const QList<Function> table = searchFunctions() + valueFunctions() + positionFunctions();
    return table;
}

const Function* findFunction(const QString& name, bool search)
{
    const Function* found = nullptr;
    for (const Function& function : builtInFunctions()) {
        if (function.name == name && (!found || function.isSearch() == search))
            found = &function;
    }
    return found;
}

bool hasIdiom(const Syntax& syntax, Function::Idiom idiom)
{
    return syntax.refers.function && syntax.refers.function->idiom == idiom;
}

engine::Op opFor(Syntax::Operator op)
{
    using engine::Op;
    constexpr std::array ops{Op::JumpIf,   Op::JumpUnless, Op::Equal,   Op::NotEqual, Op::Less,
                             Op::AtMost,   Op::Greater,    Op::AtLeast, Op::Add,      Op::Subtract,
                             Op::Multiply, Op::Divide,     Op::Modulo};
    return ops.at(static_cast<std::size_t>(op));
}

} // namespace clockmaker
