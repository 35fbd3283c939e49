// What a Roll step throws: each side's dice, the test that they pass by, and their modifiers.

#include "core/base/tr.h"
#include "core/edits/roll_dice.h"
#include "editor/kit/fields/field_remark.h"
#include "editor/kit/fields/forms/roll_form.h"
#include "editor/kit/fields/list_form.h"
#include "editor/kit/fields/picker_popup.h"

#include <QCheckBox>

namespace clockmaker {
namespace {

using PassTest = std::optional<dice::FaceTest::Comparison>;

void addModifierFields(Form& form, const Binding<Modifier>& modifier)
{
    ValueUse amount = numberUse();
    amount.maySubtract = true;
    Form line = form.row();
    line.stretched(3).line(Tr::tr("Reason"), modifier[&Modifier::label]);
    line.stretched(2).value(Tr::tr("Amount"), modifier[&Modifier::amount], amount);
    form.condition(Tr::tr("Applies if"), modifier[&Modifier::when], Tr::tr("Always"));
}

/// The dice without a pool's test, which has fields of its own. A test that is typed here stays here, or the
/// box would change under the designer's hands.
Binding<Expression> thrownDiceOf(const Binding<Expression>& dice)
{
    const auto typed = std::make_shared<Expression>();
    return dice.part<Expression>(
        "thrown",
        [typed](const Expression& whole) { return whole == *typed ? whole : poolPartsOf(whole).dice; },
        [typed](Expression& whole, const Expression& thrown) {
            PoolParts parts = poolPartsOf(whole);
            parts.dice = thrown;
            if (whole == *typed || thrown.text.contains(u"cs"))
                whole = *typed = thrown;
            else
                whole = diceFrom(parts);
        });
}

Binding<Expression> passValueOf(const Binding<Expression>& dice)
{
    return dice.part<Expression>(
        "passes", [](const Expression& whole) { return poolPartsOf(whole).value; },
        [](Expression& whole, const Expression& value) {
            PoolParts parts = poolPartsOf(whole);
            parts.value = value;
            whole = diceFrom(parts);
        });
}

/// Asks, under `anchor`, for the value that says how many dice are thrown.
PickerOption diceCountOption(const Binding<Expression>& dice, QWidget* anchor)
{
    const SuggestionTaker take = [dice](const SuggestionMaker& make) {
        dice.edit(Tr::tr("Pick a value"), [&make](Design& design, Expression& written) {
            written = withDiceCount(written, make(design).source);
        });
    };
    return {Tr::tr("As many dice as a value…"), [dice, anchor, take] {
                PickerPopup::open(anchor, valueOptions(dice.document(), dice.scope(), numberUse(), take));
            }};
}

QString passValueLabel(PassTest test)
{
    using enum dice::FaceTest::Comparison;
    switch (test.value_or(Equal)) {
    case AtMost: return Tr::tr("A die passes at or under");
    case AtLeast: return Tr::tr("A die passes at or over");
    case Less: return Tr::tr("A die passes under");
    case Greater: return Tr::tr("A die passes over");
    case Equal: break;
    }
    return Tr::tr("A die passes on");
}

void addPassValueField(Form& form, const Binding<Expression>& dice)
{
    const auto shape = [dice] {
        const PassTest test = poolPartsOf(dice.get()).test;
        return test ? passValueLabel(test) : QString();
    };
    form.section(shape, [dice, shape](Form& fields) {
        if (shape().isEmpty())
            return;
        fields.value(shape(), passValueOf(dice), numberUse());
        // The checker speaks of the whole expression, which neither box holds.
        auto* remark = new FieldRemark(nullptr);
        fields.add(remark);
        follow(dice.document(), remark, [dice, remark] {
            remark->showTrouble(problemWith(dice.document(), dice.scope().place, dice.get().text)
                                    .value_or(Problem{})
                                    .message);
        });
    });
}

void addSideFields(Form& form, const Binding<Expression>& dice, const Binding<QList<Modifier>>& modifiers)
{
    Button* add =
        commandButton(addition(modifiers, Tr::tr("Add a modifier"), {.amount = {"1"}}), Button::Look::Dashed);
    const ValueUse use{.role = ValueUse::Role::Dice,
                       .presets = [dice, add] { return QList{diceCountOption(dice, add)}; }};
    Form line = form.row();
    line.stretched(2).value(Tr::tr("Dice"), thrownDiceOf(dice), use);
    line.stretched(3).add(Tr::tr("Modifiers"), add);
    const auto summary = [dice](const Modifier& modifier) { return dice.wording().modifier(modifier); };
    addCards<Modifier>(form, modifiers, {.summary = summary, .build = addModifierFields});
}

void addReadingFields(Form& form, const Binding<Step>& step)
{
    using enum dice::FaceTest::Comparison;
    //: This and the next phrases say how dice are read. The value that ends each is in the field below.
    const QList<std::pair<PassTest, QString>> readings{
        {std::nullopt, Tr::tr("Add the dice up")},  {AtMost, Tr::tr("Count dice at or under")},
        {AtLeast, Tr::tr("Count dice at or over")}, {Less, Tr::tr("Count dice under")},
        {Greater, Tr::tr("Count dice over")},       {Equal, Tr::tr("Count dice equal to")}};
    const Binding<RollRule> roll = step[&Step::rule].as<RollRule>();
    const Place place = step.scope().place;
    Document& document = form.document();
    const auto present = [roll, readings] {
        return std::ranges::find(readings, poolPartsOf(roll.get().dice).test,
                                 &std::pair<PassTest, QString>::first)
            ->second;
    };
    const auto options = [&document, place, readings, present] {
        PickerOptions offered;
        for (const auto& [test, title] : readings) {
            const auto choose = [&document, place, chosen = test] {
                document.edit(Tr::tr("Change how the dice are read"),
                              [&](Design& design) { setPassTest(design, place.flow, place.step, chosen); });
            };
            offered.existing << PickerOption{title, choose, {}, title == present()};
        }
        return offered;
    };
    Form line = form.row().bare();
    line.stretched(1).picker(Tr::tr("How the dice are read"), present, options);

    auto* opposed = new QCheckBox(Tr::tr("Opposed", "a roll with two sides"));
    QObject::connect(opposed, &QCheckBox::clicked, opposed, [&document, place](bool on) {
        document.edit(Tr::tr("Change the number of sides"),
                      [&](Design& design) { setOpposed(design, place.flow, place.step, on); });
    });
    follow(document, opposed, [opposed, roll] { opposed->setChecked(roll.get().against.has_value()); });
    line.add(opposed);
}

void addSecondSide(Form& form, const Binding<RollRule>& roll)
{
    const Binding<OpposingSide> side = roll.part<OpposingSide>(
        "against", [](const RollRule& rule) { return rule.against.value_or(OpposingSide{}); },
        [](RollRule& rule, const OpposingSide& against) {
            if (rule.against)
                rule.against = against;
        });
    form.text(Tr::tr("Second side"), side[&OpposingSide::name]);
    addSideFields(form, side[&OpposingSide::dice], side[&OpposingSide::modifiers]);
    addPassValueField(form, side[&OpposingSide::dice]);
    form.remark([roll] {
        const Wording words = roll.wording();
        //: %1 and %2 are the two sides of an opposed roll.
        return Tr::tr("The rows go by the margin: 2+ is %1 by 2 or more, and -2 or less is %2 by as much.")
            .arg(words.sideName(roll.get(), 0), words.sideName(roll.get(), 1));
    });
}

} // namespace

void addDiceFields(Form& form, const Binding<Step>& step)
{
    const Binding<RollRule> roll = step[&Step::rule].as<RollRule>();
    const auto isOpposed = [roll] { return roll.get().against.has_value(); };
    form.when(isOpposed, [roll](Form& field) { field.text(Tr::tr("First side"), roll[&RollRule::side]); });
    addSideFields(form, roll[&RollRule::dice], roll[&RollRule::modifiers]);
    addReadingFields(form, step);
    addPassValueField(form, roll[&RollRule::dice]);
    form.when(isOpposed, [roll](Form& fields) { addSecondSide(fields, roll); });
    const auto countsDice = [roll] {
        const RollRule rule = roll.get();
        return !rule.passing.isEmpty() || rule.dice.text.contains(u"cs") ||
               (rule.against && rule.against->dice.text.contains(u"cs"));
    };
    form.when(countsDice, [roll](Form& field) {
        //: The placeholder is the usual word. A designer may give another, such as "hitting".
        field.line(Tr::tr("Word for a die that passes"), roll[&RollRule::passing], Tr::tr("passing"));
    });
}

} // namespace clockmaker
