#include "editor/odds/value_options.h"

#include "core/base/tr.h"

namespace clockmaker {

ValueContext openingWords(const CompiledDesign& compiled)
{
    return {compiled, compiled.program.initial, compiled.symbols.texts};
}

QList<PickerOption> valueOptions(const CompiledDesign& compiled, Type type, const Literal& current,
                                 const LiteralReceiver& choose)
{
    const ValueContext words = openingWords(compiled);
    QList<PickerOption> options;
    for (const engine::Value value : possibleValues(words, type)) {
        const Literal literal = literalOf(words, type, value);
        options.append({displayValue(words, type, value),
                        [choose, literal] { choose(literal); },
                        {},
                        literal == current});
    }
    return options;
}

PickerOptions answerOptions(const CompiledDesign& compiled, const QuestionSymbol& question,
                            const Literal& current, const LiteralReceiver& choose)
{
    constexpr double shortRange = 20;
    QList<PickerOption> answers = valueOptions(compiled, question.type, current, choose);
    PickerOptions options;
    if (answers.isEmpty())
        options.creators.append({Tr::tr("Always answer"), [choose](const QString& typed) { choose({typed}); },
                                 [](const QString& typed) { return !typed.isEmpty(); }});
    if (question.type.kind == Type::Kind::Number && question.least && question.most &&
        static_cast<double>(*question.most) - static_cast<double>(*question.least) <= shortRange) {
        for (std::int64_t above = 0; above <= *question.most - *question.least; ++above) {
            const Literal number{QString::number(*question.least + above)};
            answers.append({number.text, [choose, number] { choose(number); }, {}, number == current});
        }
    }
    options.existing.append(
        {Tr::tr("Leave it to its odds"), [choose] { choose({}); }, {}, current.isEmpty()});
    for (PickerOption& answer : answers)
        answer.group = Tr::tr("Always answer");
    options.existing << answers;
    return options;
}

QString currentTitle(const QList<PickerOption>& options, const QString& otherwise)
{
    const auto found = std::ranges::find_if(options, &PickerOption::current);
    return found == options.end() ? otherwise : found->title;
}

} // namespace clockmaker
