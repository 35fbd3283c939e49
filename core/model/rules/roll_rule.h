#pragma once

#include "core/model/rules/kind_declaration.h"

namespace clockmaker {

struct Modifier {
    QString label;
    Expression when; ///< Empty is always.
    Expression amount;
    Shared<Paper> paper{};

    bool operator==(const Modifier&) const = default;

    static void describeFields(auto&& field)
    {
        field("label", &Modifier::label);
        field("when", &Modifier::when);
        field("amount", &Modifier::amount);
        field("paper", &Modifier::paper);
    }
};

/// The second side of an opposed roll.
struct OpposingSide {
    Text name;
    Expression dice;
    QList<Modifier> modifiers;

    bool operator==(const OpposingSide&) const = default;

    static void describeFields(auto&& field)
    {
        field("side", &OpposingSide::name);
        field("dice", &OpposingSide::dice);
        field("modifiers", &OpposingSide::modifiers);
    }
};

/// The dice as they are shown: "2D6".
QString diceLabel(const Expression& dice);

/// The row whose faces cover the dice plus the modifiers. With none or several, the trail pauses.
struct RollRule {
    static constexpr auto key = "roll";

    /// What a roll below or above every row does.
    enum class OffTable { Stop, EndRow };

    Expression dice;
    QList<Modifier> modifiers;
    OffTable offTable = OffTable::Stop;
    Expression column;                     ///< For a grid: the value that picks a column…
    QList<Literal> columns;                ///< …from these.
    Name as;                               ///< A local that is given the total, and that keeps the dice.
    Text side{};                           ///< In an opposed roll: whose `dice` and `modifiers` are.
    std::optional<OpposingSide> against{}; ///< Its total is subtracted, so that the rows go by the margin.
    QString passing{}; ///< For a pool: the designer's word for what a die does that passes, "hitting".

    bool operator==(const RollRule&) const = default;

    static void describeFields(auto&& field)
    {
        field("side", &RollRule::side);
        field("dice", &RollRule::dice);
        field("modifiers", &RollRule::modifiers);
        field("against", &RollRule::against);
        field("passing", &RollRule::passing);
        field("off table", &RollRule::offTable);
        field("column", &RollRule::column);
        field("columns", &RollRule::columns);
        field("as", &RollRule::as);
    }

    static KindDeclaration declaration()
    {
        return {.title = Tr::tr("Roll", "kind of step"),
                .purpose = Tr::tr("Rolls dice and looks the result up in a table."),
                .shortcut = Qt::Key_R,
                .light = {0x1B6B62, 0xDDEDE8},
                .dark = {0x80D2C4, 0x21443F},
                .rowFields = RowField::Faces | RowField::RollAgain,
                .newRows = {{.faces = "1-3"}, {.faces = "4-6"}},
                .discovery = Discovery::Shown};
    }

    static RollRule create(const RuleHints& /*hints*/) { return {.dice = {"d6"}}; }
    QString badge() const { return diceLabel(dice); }
    Footprint footprint() const
    {
        return as.isEmpty() ? Footprint{} : Footprint{.binds = BoundName{as.text, &as}};
    }
    static void form(auto& form) { form.diceTable(); }
};

namespace schema {

constexpr auto namesOf(Of<RollRule::OffTable>)
{
    return std::array{"stop", "end row"};
}

} // namespace schema
} // namespace clockmaker
