#include "core/expression/functions.h"
#include "core/expression/name_scope.h"
#include "core/formats/text_form/target_index.h"
#include "core/formats/text_form/text_form.h"
#include "core/formats/text_form/yaml_node.h"
#include "core/model/hidden_values.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"
#include "core/model/schema.h"

#include <QLocale>

namespace clockmaker {
namespace {

/// YAML wants a key on one line of at most 1,024 characters, and an escape takes six.
constexpr qsizetype longestKey = 150;

/// Whether a map keeps its order through a library that sorts keys, or that puts those that are numbers
/// first.
bool keepsOrderWhenSorted(const YamlNode& map)
{
    const auto sortsAsText = [](const YamlNode& entry) {
        return entry.key.size() == 1 ? entry.key.front().isLetterOrNumber()
                                     : !entry.key.isEmpty() && entry.key.front().isLetter();
    };
    return map.children.size() < 2 || (std::ranges::all_of(map.children, sortsAsText) &&
                                       std::ranges::is_sorted(map.children, {}, &YamlNode::key));
}

/// Whether working this node out may roll dice or ask the player.
bool mayRollOrAsk(const Syntax& part)
{
    return part.kind == Syntax::Kind::Dice || hasIdiom(part, Function::Idiom::Chance) ||
           part.refers.kind == Reference::Kind::Formula || part.refers.kind == Reference::Kind::Question;
}

/// Turns a design into YAML by its schema. Each overload of encode() beside the general one is a short form,
/// which gives way to the general form whenever it would lose something.
class DesignWriter {
public:
    explicit DesignWriter(const Design& design) : m_design(design) {}

    YamlNode document()
    {
        YamlNode map = YamlNode::map();
        map.add("clockmaker", encode(textFormVersion));
        addFields(map, m_design, Design{});
        return map;
    }

private:
    template <class T>
    void addFields(YamlNode& map, const T& value, const T& defaults)
    {
        describe(schema::Of<T>{}, [&](auto key, auto member) {
            const auto& field = value.*member;
            using Field = std::remove_cvref_t<decltype(field)>;
            if constexpr (std::is_same_v<decltype(key), schema::Flat>) {
                addFields(map, field, defaults.*member);
            } else if constexpr (schema::isA<Field, std::variant>) {
                map.add(key, YamlNode::scalar(schema::nameOf(field)));
                std::visit([&]<class Held>(const Held& held) { addFields(map, held, Held{}); }, field);
            } else if constexpr (!schema::isA<Field, Id>) {
                if (!(field == defaults.*member))
                    map.add(key, encode(field));
            }
        });
    }

    template <class T>
    YamlNode fieldsOf(const T& value, const T& defaults = {})
    {
        YamlNode map = YamlNode::map();
        addFields(map, value, defaults);
        return map;
    }

    template <class T>
    YamlNode listOf(const QList<T>& items)
    {
        YamlNode list = YamlNode::list();
        for (const T& item : items)
            list.children.append(encode(item));
        return list;
    }

    template <class T>
    YamlNode encode(const T& value)
    {
        if constexpr (std::is_same_v<T, bool>)
            return YamlNode::plainScalar(value ? "yes" : "no");
        else if constexpr (std::is_integral_v<T>)
            return YamlNode::scalar(QString::number(value));
        else if constexpr (std::is_floating_point_v<T>)
            return YamlNode::plainScalar(QString::number(value, 'g', QLocale::FloatingPointShortest));
        else if constexpr (std::is_enum_v<T>)
            return YamlNode::scalar(schema::nameOf(value));
        else if constexpr (schema::isA<T, Written>)
            return YamlNode::scalar(value.text);
        else if constexpr (schema::isA<T, std::optional>)
            return value ? encode(*value) : YamlNode::scalar({});
        else if constexpr (schema::isA<T, Shared>)
            return encode(*value);
        else if constexpr (schema::isA<T, QList>)
            return listOf(value);
        else
            return fieldsOf(value);
    }

    template <class T>
    YamlNode oneOrList(const QList<T>& items)
    {
        return items.size() == 1 ? encode(items.first()) : listOf(items);
    }

    /// `{key: value, …}`, unless a key comes twice.
    template <class T, class Key, class Value>
    YamlNode pairsOf(const QList<T>& pairs, Key T::* key, Value T::* value)
    {
        YamlNode map = YamlNode::map();
        QSet<QString> seen;
        for (const T& pair : pairs) {
            const QString& name = (pair.*key).text;
            if (seen.contains(name) || name.size() > longestKey)
                return listOf(pairs);
            seen.insert(name);
            map.add(name, encode(pair.*value));
        }
        return map;
    }

    YamlNode encode(const QString& text) { return YamlNode::scalar(text); }
    YamlNode encode(const QPoint& point) { return listOf<int>({point.x(), point.y()}); }
    YamlNode encode(const QRect& area)
    {
        return listOf<int>({area.x(), area.y(), area.width(), area.height()});
    }
    YamlNode encode(const QList<Faces>& faces) { return oneOrList(faces); }
    YamlNode encode(const QList<Jump>& jumps) { return oneOrList(jumps); }
    YamlNode encode(const QList<Wait>& waits) { return oneOrList(waits); }
    YamlNode encode(const QList<Cell>& cells) { return pairsOf(cells, &Cell::column, &Cell::value); }

    /// The order of the values is that of their dice and questions.
    YamlNode encode(const QList<Argument>& arguments)
    {
        const YamlNode map = pairsOf(arguments, &Argument::name, &Argument::value);
        const auto rollsOrAsks = [this](const Argument& argument) {
            const auto syntax = NameScope(m_design).resolve(argument.value.text);
            return syntax && anyPart(*syntax, mayRollOrAsk);
        };
        const bool isSafe = keepsOrderWhenSorted(map) || std::ranges::count_if(arguments, rollsOrAsks) < 2;
        return isSafe ? map : listOf(arguments);
    }

    /// The order of the answers decides which of them a seed gives.
    YamlNode encode(const QList<AnswerWeight>& odds)
    {
        const YamlNode map = pairsOf(odds, &AnswerWeight::answer, &AnswerWeight::weight);
        return keepsOrderWhenSorted(map) ? map : listOf(odds);
    }

    YamlNode encode(const QList<GivenAnswer>& answers)
    {
        YamlNode map = YamlNode::map();
        QSet<QString> seen;
        for (qsizetype index = 0; index < answers.size();) {
            const Name& question = answers[index].question;
            if (seen.contains(question.text) || question.text.size() > longestKey)
                return listOf(answers);
            seen.insert(question.text);
            QList<Literal> successive;
            for (; index < answers.size() && answers[index].question == question; ++index)
                successive << answers[index].answer;
            map.add(question.text, oneOrList(successive));
        }
        return map;
    }

    YamlNode encode(const ValueType& type)
    {
        if (type.kind != ValueType::Kind::OneOf)
            return type.of.isEmpty() ? encode(type.kind) : fieldsOf(type);
        const bool ambiguous = type.of.isEmpty() || schema::fromName<ValueType::Kind>(type.of.text);
        return ambiguous ? fieldsOf(type) : encode(type.of);
    }

    YamlNode encode(const Record& record)
    {
        YamlNode map = fieldsOf(record);
        const qsizetype at = map.indexOf(QLatin1String("cells"));
        if (at < 0 || !map.children[at].isMap())
            return map;
        const YamlNode cells = map.children[at];
        bool clashes = false;
        describe(schema::Of<Record>{}, [&](const char* key, auto /*member*/) {
            clashes = clashes || cells.indexOf(QLatin1String(key)) >= 0;
        });
        if (!clashes)
            map.children = map.children.first(at) + cells.children + map.children.sliced(at + 1);
        return map;
    }

    YamlNode encode(const Priority& priority)
    {
        YamlNode map = fieldsOf(Priority{.label = priority.label});
        map.children.prepend(encode(priority.value));
        map.children.first().key = schema::nameOf(priority.kind);
        return map;
    }

    YamlNode encode(const Effect& effect)
    {
        YamlNode map = fieldsOf(effect);
        YamlNode verb = map.children.takeFirst();
        const bool isBare = !hasFields(effect.operation);
        if (isBare && map.children.isEmpty())
            return verb;
        if (map.children.isEmpty() || map.children.first().key != verb.text)
            map.children.prepend(
                {.kind = verb.kind, .text = isBare ? "yes" : "", .key = verb.text, .plain = isBare});
        if (const qsizetype alongside = map.indexOf(QLatin1String("alongside")); alongside >= 0) {
            map.children.removeAt(alongside);
            map.children.first().key = "start";
        }
        return map;
    }

    YamlNode encode(const Target& target)
    {
        const TargetSpelling spelling = m_targets.spell(target);
        if (!spelling.lost && spelling.stepNumber == 0 && spelling.rowNumber == 0)
            return encode(spelling.label);
        YamlNode map = YamlNode::map();
        map.add(spelling.lost ? "lost" : "step", encode(spelling.label));
        if (spelling.stepNumber > 0)
            map.add("step number", encode(spelling.stepNumber));
        if (spelling.rowNumber > 0)
            map.add("row number", encode(spelling.rowNumber));
        return map;
    }

    YamlNode encode(const Jump& jump)
    {
        const YamlNode target = encode(jump.to);
        if (!target.isMap() && jump == Jump{jump.to})
            return target;
        // Defaults with another target, so that an empty one is written too.
        return fieldsOf(jump, Jump{.to = {.lost = jump.to.lost + u'?'}});
    }

    YamlNode encode(const Wait& wait)
    {
        return !wait.event.isEmpty() && wait == Wait{wait.event} ? encode(wait.event) : fieldsOf(wait);
    }

    YamlNode encode(const QList<Row>& rows)
    {
        YamlNode list = YamlNode::list();
        for (const Row& row : rows)
            list.children.append(fieldsOf(row, Row{.letter = letterAt(list.children.size())}));
        return list;
    }

    YamlNode encode(const Step& step)
    {
        const bool hasOneRow = kindInfo(step.kind()).hasOneRow;
        const Row row = step.rows.value(0);
        const Row bare{.id = row.id, .letter = letterAt(0), .outcomes = row.outcomes, .exit = row.exit};
        const bool folds = hasOneRow && step.rows.size() == 1 && step.exit.isEmpty() && row == bare;

        Step defaults;
        if (hasOneRow)
            defaults.rows = folds ? step.rows : QList<Row>{Row{}};
        YamlNode map = fieldsOf(step, defaults);
        if (folds) {
            const qsizetype end = map.children.size() - (step.position ? 1 : 0);
            const YamlNode own = fieldsOf(row, Row{.letter = row.letter});
            map.children = map.children.first(end) + own.children + map.children.sliced(end);
        }
        map.spread = true;
        return map;
    }

    YamlNode encode(const Flow& flow)
    {
        m_targets = TargetIndex(flow);
        YamlNode map = fieldsOf(flow);
        if (!flow.steps.isEmpty() && flow.start != flow.steps.first().id) {
            YamlNode start = encode(Target{flow.start});
            start.key = "start";
            map.children.insert(map.indexOf(QLatin1String("steps")), start);
        }
        return map;
    }

    YamlNode encode(const WorkedExample& example)
    {
        const Flow* flow = findByName(m_design.flows, example.run.flow.text);
        m_targets = flow && example.endsAt ? TargetIndex(*flow) : TargetIndex();
        WorkedExample spelt = example;
        // An ending that is in another flow keeps at least its label.
        for (const Flow& other : m_design.flows) {
            if (example.endsAt && &other != flow && findById(other.steps, example.endsAt->step))
                spelt.endsAt = Target{.lost = targetLabel(other, *example.endsAt)};
        }
        YamlNode map = fieldsOf(spelt);
        map.spread = true;
        return map;
    }

    const Design& m_design;
    TargetIndex m_targets;
};

} // namespace

QByteArray writeDesign(const Design& design)
{
    QByteArray text = emitYaml(DesignWriter(design).document()).toUtf8();
    // A comment under the version line. Not translated, so that the output does not vary with the language.
    if (hasHiddenValues(design))
        text.insert(text.indexOf('\n') + 1, "# This file holds values that are hidden from the player.\n");
    return text;
}

} // namespace clockmaker
