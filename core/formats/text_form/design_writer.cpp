#include "core/expression/functions.h"
#include "core/expression/name_scope.h"
#include "core/formats/text_form/target_index.h"
#include "core/formats/text_form/text_form.h"
#include "core/formats/text_form/yaml_emitter.h"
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
bool keepsOrderWhenSorted(const YamlValue& map)
{
    const auto sortsAsText = [](const YamlValue& entry) {
        return entry.key.size() == 1 ? entry.key.front().isLetterOrNumber()
                                     : !entry.key.isEmpty() && entry.key.front().isLetter();
    };
    return map.children.size() < 2 || (std::ranges::all_of(map.children, sortsAsText) &&
                                       std::ranges::is_sorted(map.children, {}, &YamlValue::key));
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

    YamlValue document()
    {
        YamlValue map = YamlValue::map();
        map.add("clockmaker", encode(textFormVersion));
        addFields(map, m_design, Design{});
        return map;
    }

private:
    template <class T>
    void addFields(YamlValue& map, const T& value, const T& defaults)
    {
        describe(schema::Of<T>{}, [&](auto key, auto member) {
            const auto& field = value.*member;
            using Field = std::remove_cvref_t<decltype(field)>;
            if constexpr (std::is_same_v<decltype(key), schema::Flat>) {
                addFields(map, field, defaults.*member);
            } else if constexpr (schema::isA<Field, std::variant>) {
                map.add(key, YamlValue::scalar(schema::nameOf(field)));
                std::visit([&]<class Held>(const Held& held) { addFields(map, held, Held{}); }, field);
            } else if constexpr (!schema::isA<Field, Id>) {
                if (!(field == defaults.*member))
                    map.add(key, encode(field));
            }
        });
    }

    template <class T>
    YamlValue fieldsOf(const T& value, const T& defaults = {})
    {
        YamlValue map = YamlValue::map();
        addFields(map, value, defaults);
        return map;
    }

    template <class T>
    YamlValue listOf(const QList<T>& items)
    {
        YamlValue list = YamlValue::list();
        for (const T& item : items)
            list.children.append(encode(item));
        return list;
    }

    template <class T>
    YamlValue encode(const T& value)
    {
        if constexpr (std::is_same_v<T, bool>)
            return YamlValue::plainScalar(value ? "yes" : "no");
        else if constexpr (std::is_integral_v<T>)
            return YamlValue::scalar(QString::number(value));
        else if constexpr (std::is_floating_point_v<T>)
            return YamlValue::plainScalar(QString::number(value, 'g', QLocale::FloatingPointShortest));
        else if constexpr (std::is_enum_v<T>)
            return YamlValue::scalar(schema::nameOf(value));
        else if constexpr (schema::isA<T, Written>)
            return YamlValue::scalar(value.text);
        else if constexpr (schema::isA<T, std::optional>)
            return value ? encode(*value) : YamlValue::scalar({});
        else if constexpr (schema::isA<T, Shared>)
            return encode(*value);
        else if constexpr (schema::isA<T, QList>)
            return listOf(value);
        else
            return fieldsOf(value);
    }

    template <class T>
    YamlValue oneOrList(const QList<T>& items)
    {
        return items.size() == 1 ? encode(items.first()) : listOf(items);
    }

    /// `{key: value, …}`, unless a key comes twice.
    template <class T, class Key, class Value>
    YamlValue pairsOf(const QList<T>& pairs, Key T::* key, Value T::* value)
    {
        YamlValue map = YamlValue::map();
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

    YamlValue encode(const QString& text) { return YamlValue::scalar(text); }
    YamlValue encode(const QByteArray& bytes)
    {
        constexpr qsizetype bytesInLine = 75;
        QByteArrayList lines;
        for (qsizetype start = 0; start < bytes.size(); start += bytesInLine)
            lines << bytes.mid(start, bytesInLine).toBase64();
        return encode(QString::fromLatin1(lines.join('\n')));
    }
    YamlValue encode(const QPoint& point) { return listOf<int>({point.x(), point.y()}); }
    YamlValue encode(const QRect& area)
    {
        return listOf<int>({area.x(), area.y(), area.width(), area.height()});
    }
    YamlValue encode(const QList<Faces>& faces) { return oneOrList(faces); }
    YamlValue encode(const QList<Jump>& jumps) { return oneOrList(jumps); }
    YamlValue encode(const QList<Wait>& waits) { return oneOrList(waits); }
    YamlValue encode(const QList<Cell>& cells) { return pairsOf(cells, &Cell::column, &Cell::value); }

    /// The order of the values is that of their dice and questions.
    YamlValue encode(const QList<Argument>& arguments)
    {
        const YamlValue map = pairsOf(arguments, &Argument::name, &Argument::value);
        const auto rollsOrAsks = [this](const Argument& argument) {
            const auto syntax = NameScope(m_design).resolve(argument.value.text);
            return syntax && anyPart(*syntax, mayRollOrAsk);
        };
        const bool isSafe = keepsOrderWhenSorted(map) || std::ranges::count_if(arguments, rollsOrAsks) < 2;
        return isSafe ? map : listOf(arguments);
    }

    /// The order of the answers decides which of them a seed gives.
    YamlValue encode(const QList<AnswerWeight>& odds)
    {
        const YamlValue map = pairsOf(odds, &AnswerWeight::answer, &AnswerWeight::weight);
        return keepsOrderWhenSorted(map) ? map : listOf(odds);
    }

    YamlValue encode(const QList<GivenAnswer>& answers)
    {
        YamlValue map = YamlValue::map();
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

    YamlValue encode(const ValueType& type)
    {
        if (type.kind != ValueType::Kind::OneOf)
            return type.of.isEmpty() ? encode(type.kind) : fieldsOf(type);
        const bool ambiguous = type.of.isEmpty() || schema::fromName<ValueType::Kind>(type.of.text);
        return ambiguous ? fieldsOf(type) : encode(type.of);
    }

    YamlValue encode(const Record& record)
    {
        YamlValue map = fieldsOf(record);
        const qsizetype at = map.indexOf("cells");
        if (at < 0 || !map.children[at].isMap())
            return map;
        const YamlValue cells = map.children[at];
        bool clashes = false;
        describe(schema::Of<Record>{},
                 [&](const char* key, auto /*member*/) { clashes = clashes || cells.indexOf(key) >= 0; });
        if (!clashes)
            map.children = map.children.first(at) + cells.children + map.children.sliced(at + 1);
        return map;
    }

    YamlValue encode(const QList<QList<Literal>>& rows)
    {
        const bool isFlat =
            std::ranges::all_of(rows, [](const QList<Literal>& row) { return row.size() == 1; });
        YamlValue list = YamlValue::list();
        for (const QList<Literal>& row : rows)
            list.children.append(isFlat ? encode(row.first()) : listOf(row));
        return list;
    }

    YamlValue encode(const Priority& priority)
    {
        const bool isJudged = priority.kind == Priority::Kind::Judged;
        YamlValue map = fieldsOf(isJudged ? Priority{.value = priority.value, .paper = priority.paper}
                                          : Priority{.label = priority.label, .paper = priority.paper});
        map.children.prepend(encode(isJudged ? priority.label : priority.value.text));
        map.children.first().key = schema::nameOf(priority.kind);
        return map;
    }

    YamlValue encode(const Effect& effect)
    {
        YamlValue map = fieldsOf(effect);
        YamlValue verb = map.children.takeFirst();
        const bool isBare = !hasFields(effect.operation);
        if (isBare && map.children.isEmpty())
            return verb;
        if (map.children.isEmpty() || map.children.first().key != verb.text)
            map.children.prepend(
                {.kind = verb.kind, .text = isBare ? "yes" : "", .key = verb.text, .plain = isBare});
        if (const qsizetype alongside = map.indexOf("alongside"); alongside >= 0) {
            map.children.removeAt(alongside);
            map.children.first().key = "start";
        }
        return map;
    }

    YamlValue encode(const Target& target)
    {
        const TargetSpelling spelling = m_targets.spell(target);
        if (!spelling.lost && spelling.stepNumber == 0 && spelling.rowNumber == 0)
            return encode(spelling.label);
        YamlValue map = YamlValue::map();
        map.add(spelling.lost ? "lost" : "step", encode(spelling.label));
        if (spelling.stepNumber > 0)
            map.add("step number", encode(spelling.stepNumber));
        if (spelling.rowNumber > 0)
            map.add("row number", encode(spelling.rowNumber));
        return map;
    }

    YamlValue encode(const Jump& jump)
    {
        const YamlValue target = encode(jump.to);
        if (!target.isMap() && jump == Jump{jump.to})
            return target;
        // Defaults with another target, so that an empty one is written too.
        return fieldsOf(jump, Jump{.to = {.lost = jump.to.lost + u'?'}});
    }

    YamlValue encode(const Wait& wait)
    {
        return !wait.event.isEmpty() && wait == Wait{wait.event} ? encode(wait.event) : fieldsOf(wait);
    }

    YamlValue encode(const QList<Row>& rows)
    {
        YamlValue list = YamlValue::list();
        for (const Row& row : rows)
            list.children.append(fieldsOf(row, Row{.letter = letterAt(list.children.size())}));
        return list;
    }

    YamlValue encode(const Step& step)
    {
        const bool hasOneRow = kindInfo(step.kind()).hasOneRow;
        const Row row = step.rows.value(0);
        const Row bare{.id = row.id, .letter = letterAt(0), .outcomes = row.outcomes, .exit = row.exit};
        const bool folds = hasOneRow && step.rows.size() == 1 && step.exit.isEmpty() && row == bare;

        Step defaults;
        if (hasOneRow)
            defaults.rows = folds ? step.rows : QList<Row>{Row{}};
        YamlValue map = fieldsOf(step, defaults);
        if (folds) {
            const qsizetype end = map.children.size() - (step.position ? 1 : 0);
            const YamlValue own = fieldsOf(row, Row{.letter = row.letter});
            map.children = map.children.first(end) + own.children + map.children.sliced(end);
        }
        map.spread = true;
        return map;
    }

    YamlValue encode(const Flow& flow)
    {
        m_targets = TargetIndex(flow);
        YamlValue map = fieldsOf(flow);
        if (!flow.steps.isEmpty() && flow.start != flow.steps.first().id) {
            YamlValue start = encode(Target{flow.start});
            start.key = "start";
            map.children.insert(map.indexOf("steps"), start);
        }
        return map;
    }

    YamlValue encode(const WorkedExample& example)
    {
        const Flow* flow = findByName(m_design.flows, example.run.flow.text);
        m_targets = flow && example.endsAt ? TargetIndex(*flow) : TargetIndex();
        WorkedExample spelt = example;
        // An ending that is in another flow keeps at least its label.
        for (const Flow& other : m_design.flows) {
            if (example.endsAt && &other != flow && findById(other.steps, example.endsAt->step))
                spelt.endsAt = Target{.lost = targetLabel(other, *example.endsAt)};
        }
        YamlValue map = fieldsOf(spelt);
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
