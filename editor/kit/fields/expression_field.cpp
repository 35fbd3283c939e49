#include "editor/kit/fields/expression_field.h"

#include "core/base/tr.h"
#include "core/edits/new_parts.h"
#include "core/expression/spelling.h"
#include "editor/kit/fields/field_remark.h"
#include "editor/kit/fields/form.h"
#include "editor/kit/fields/picker_popup.h"
#include "editor/kit/fields/text_box.h"
#include "editor/kit/fields/undo_keys.h"
#include "editor/kit/fields/value_picker.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/layout.h"

#include <algorithm>

namespace clockmaker {
namespace {

bool awaitsOperand(const QString& source)
{
    const QString trimmed = source.trimmed();
    return !trimmed.isEmpty() && QStringView(u"+-*×/(,=<>").contains(trimmed.back());
}

Expression negated(const Expression& value)
{
    const QString text = value.text.trimmed();
    const std::optional<Syntax::Kind> form = formOfExpression(text);
    if (form == Syntax::Kind::Negate)
        return {text.startsWith(u'-') ? text.mid(1).trimmed() : u'-' + text};
    const bool isOneTerm = form && form != Syntax::Kind::Binary && form != Syntax::Kind::If;
    return {isOneTerm ? QString(u'-' + text) : QString("-(" + text + u')')};
}

/// Unlike negated(), it keeps every character, so that half-typed words come back as they were.
Expression withMinus(const Expression& taken)
{
    if (taken.text.isEmpty())
        return {};
    const bool isOneWord = std::ranges::all_of(taken.text, [](QChar letter) {
        return letter.isLetterOrNumber() || letter == u'_' || letter == u'.';
    });
    return {isOneWord ? QString(u'-' + taken.text) : QString("-(" + taken.text + u')')};
}

/// What withMinus() was given, if `amount` could have come from it.
std::optional<Expression> withoutMinus(const Expression& amount)
{
    for (const QString& taken : {amount.text.mid(1), amount.text.mid(2, amount.text.size() - 3)}) {
        if (withMinus({taken}) == amount)
            return Expression{taken};
    }
    return std::nullopt;
}

QList<PickerOption> subtractionOptions(const ValuePicker& picker, const ValuePicker::Taker& take)
{
    const auto takeNegated = [take](const Suggestion& taken) {
        take({.source = negated({taken.source}).text});
    };
    QList<PickerOption> options = picker.values(ValueUse::Role::Value, ValueType{}, takeNegated).existing;
    for (PickerOption& option : options) {
        option.group = Tr::tr("Subtract", "an amount");
        option.title = Tr::tr("%1: %2").arg(option.group, option.title);
    }
    return options;
}

/// Lets a sum be built from the number that is there.
QList<PickerOption> arithmeticOptions(const ValuePicker& picker, const Expression& number,
                                      const ValuePicker::Taker& take)
{
    QList<PickerOption> options;
    for (const ExpressionTemplate& continuation : continuationsOf(number))
        options << picker.option(continuation, take);
    const auto negate = [number, take] { take({.source = negated(number).text}); };
    //: Turns a bonus into a penalty, or back.
    return options << PickerOption{Tr::tr("The opposite sign"), negate, options.last().group};
}

PickerOptions expressionOptions(const Binding<Expression>& expression, const ValueUse& use)
{
    using Role = ValueUse::Role;
    const ValuePicker picker(expression.design(), expression.scope());
    const ValuePicker::Taker take = picker.finishing([expression](const SuggestionMaker& make) {
        expression.edit(Tr::tr("Pick a value"), [&](Design& design, Expression& written) {
            written.text = (awaitsOperand(written.text) ? written.text : QString()) + make(design).source;
        });
    });
    const Expression now = expression.get();
    if (awaitsOperand(now.text))
        return picker.values(Role::Value, ValueType{}, take);

    const std::optional<ValueType> wanted = use.type ? use.type() : std::nullopt;
    PickerOptions options = picker.values(use.role, wanted, take);
    const bool isNumber = !now.isEmpty() && (wanted ? wanted : expression.typeOf(now)) == ValueType{};
    if (isNumber && use.role == Role::Dice)
        options.existing << arithmeticOptions(picker, now, take);
    else if (isNumber && use.role == Role::Value)
        options.existing = arithmeticOptions(picker, now, take) + options.existing;
    options.existing = picker.operandChanges(now, take) + options.existing;
    if (use.presets)
        options.existing = use.presets() + options.existing;
    if (use.maySubtract)
        options.existing << subtractionOptions(picker, take);
    return options;
}

PickerOptions insertionOptions(const Binding<Text>& text, TextBox* box)
{
    const SuggestionTaker take = [text, box](const SuggestionMaker& make) {
        const int position = box->textCursor().position();
        text.edit(Tr::tr("Insert a value"), [&](Design& design, Text& written) {
            written.text.insert(std::min<qsizetype>(position, written.text.size()),
                                u'{' + make(design).source + u'}');
        });
    };
    PickerOptions options = valueOptions(text.document(), text.scope(), {}, take);
    if (const Flow* flow = findById(text.design().flows, text.scope().place.flow)) {
        for (const Step& step : flow->steps) {
            const auto cite = [take, label = step.label] {
                take([&label](Design&) { return Suggestion{.source = u'#' + label}; });
            };
            options.existing << PickerOption{step.label + "  " + step.title, cite,
                                             Tr::tr("The number of a step")};
        }
    }
    return options;
}

/// The plain wording, unless it would only repeat what is in the box.
QString worthReading(const QString& reading, const QString& source)
{
    const auto letters = [](const QString& words) {
        return words.toLower().remove(u' ').remove(u'_').replace(u'−', u'-');
    };
    return letters(reading) == letters(source) ? QString() : capitalised(reading);
}

QWidget* boxWithRemark(TextBox* box, FieldRemark* remark, Button* button = nullptr)
{
    QWidget* field = widgetWith(vbox({box, remark, button}, Theme::smallGap));
    field->setFocusProxy(box);
    return field;
}

QString missingName(const std::optional<Problem>& problem)
{
    if (!problem || problem->code != Problem::Code::UnknownName)
        return {};
    const QString word = problem->source.mid(problem->span.start, problem->span.length);
    return word == nameFromWords(word) ? word : QString();
}

/// Offers to make the name that the expression uses and the design lacks.
Button* createButton(const Binding<Expression>& expression, const ValueUse& use)
{
    auto* button = new Button({}, Button::Look::Link, "plus");
    QObject::connect(button, &Button::clicked, button, [expression, use, button] {
        Document& document = expression.document();
        const QString name = missingName(problemWith(expression));
        const SuggestionTaker make = [&document, name](const SuggestionMaker& maker) {
            document.edit(Tr::tr("Create “%1”").arg(name), [&maker](Design& design) { maker(design); });
        };
        PickerPopup::open(button,
                          {.creators = valueOptions(document, expression.scope(), use, make).creators}, name);
    });
    return button;
}

/// `shown` is `expression`, or a part of it.
QWidget* checkedField(const Binding<Expression>& expression, const Binding<Expression>& shown,
                      const ValueUse& use)
{
    TextBox* box = expressionBox(shown, use);
    auto* remark = new FieldRemark(nullptr);
    Button* create = createButton(expression, use);
    QWidget* field = boxWithRemark(box, remark, create);
    follow(expression.document(), field, [=] {
        const Expression now = shown.get();
        const std::optional<Problem> problem = problemWith(expression);
        const auto skipped =
            static_cast<int>(std::max<qsizetype>(0, expression.get().text.lastIndexOf(now.text)));
        box->mark(problem
                      ? std::optional(Span{std::max(0, problem->span.start - skipped), problem->span.length})
                      : std::nullopt);
        if (problem)
            remark->showTrouble(problem->message);
        else
            remark->showReading(worthReading(expression.wording().expression(now), now.text));
        const QString missing = use.role == ValueUse::Role::Dice ? QString() : missingName(problem);
        create->setText(Tr::tr("Create “%1”").arg(missing));
        create->setHidden(missing.isEmpty());
    });
    return field;
}

} // namespace

TextBox* expressionBox(const Binding<Expression>& expression, const ValueUse& use)
{
    auto* box = new TextBox(TextBox::Lines::One);
    shareUndoKeys(box, expression.document());
    box->setPlaceholderText(use.placeholder);
    box->setCompletions([expression] { return completionsIn(expression.design(), expression.scope()); });
    box->setPicker(Tr::tr("Pick a value"), "chevron-down",
                   [=] { return expressionOptions(expression, use); });
    QObject::connect(box, &TextBox::edited, box,
                     [expression](const QString& text) { expression.type({text}); });
    follow(expression.document(), box, [expression, box] { box->showText(expression.get().text); });
    return box;
}

void Form::value(const QString& label, const Binding<Expression>& value, const ValueUse& use)
{
    const Binding<Expression> named = value.called(label);
    add(label, checkedField(named, named, use));
}

bool isSubtraction(const Expression& amount)
{
    return formOfExpression(amount.text) == Syntax::Kind::Negate && withoutMinus(amount);
}

QWidget* subtrahendField(const Binding<Expression>& amount)
{
    const Binding<Expression> taken = amount.part<Expression>(
        "taken", [](const Expression& whole) { return withoutMinus(whole).value_or(negated(whole)); },
        [](Expression& whole, const Expression& part) { whole = withMinus(part); });
    return checkedField(amount, taken, numberUse());
}

void Form::text(const QString& label, const Binding<Text>& text)
{
    const Binding<Text> named = text.called(label);
    auto* box = new TextBox(TextBox::Lines::Many);
    shareUndoKeys(box, text.document());
    box->setCompletions([text] { return completionsIn(text.design(), text.scope()); });
    box->setPicker(Tr::tr("Insert a value or a roll"), "variable",
                   [named, box] { return insertionOptions(named, box); });
    QObject::connect(box, &TextBox::edited, box, [named](const QString& words) { named.type({words}); });
    auto* remark = new FieldRemark(nullptr);
    QWidget* field = boxWithRemark(box, remark);
    follow(text.document(), field, [=] {
        const Text now = text.get();
        box->showText(now.text);
        const std::optional<Problem> problem = problemWith(text.document(), text.scope().place, now.text);
        box->mark(problem ? std::optional(problem->span) : std::nullopt);
        remark->showTrouble(problem ? problem->message : QString());
    });
    add(label, field);
}

} // namespace clockmaker
