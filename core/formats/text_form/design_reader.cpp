#include "core/formats/text_form/design_reader.h"

#include "core/base/tr.h"
#include "core/formats/text_form/target_index.h"
#include "core/formats/text_form/version_1.h"
#include "core/formats/text_form/yaml_keys.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"
#include "core/model/schema.h"

#include <limits>

namespace clockmaker {
namespace {

/// Far beyond any canvas, and small enough that no sum of coordinates overflows.
constexpr int farthestCoordinate = 100'000'000;

template <class T>
QStringList allNamesOf()
{
    constexpr auto names = namesOf(schema::Of<T>{});
    return {names.begin(), names.end()};
}

/// Whether the document gives a part, or a name of a list, the name `true` or `false`.
bool namesTrueOrFalse(const YamlNode& node, bool isName = false)
{
    if (!node.isCollection())
        return isName && (node.text == u"true" || node.text == u"false");
    return std::ranges::any_of(node.children, [&](const YamlNode& child) {
        return namesTrueOrFalse(child, node.isList() ? isName
                                                     : child.key == u"name" || child.key == u"names" ||
                                                           child.key == u"as");
    });
}

TargetSpelling spellingOf(const YamlNode& node)
{
    if (!node.isCollection())
        return {.label = textOfNode(node)};
    YamlKeys keys(node);
    const YamlNode* lost = keys.take("lost");
    TargetSpelling spelling{.lost = lost != nullptr};
    if (const YamlNode* label = lost ? lost : keys.take("step"))
        spelling.label = textOfNode(*label);
    if (const YamlNode* number = keys.take("step number"))
        spelling.stepNumber = integerOfNode(*number, 1, maxYamlNodes);
    if (const YamlNode* number = keys.take("row number"))
        spelling.rowNumber = integerOfNode(*number, 1, maxYamlNodes);
    keys.finish();
    return spelling;
}

/// Fills a design from YAML by its schema. Each overload of decode() beside the general one is a short form.
/// It throws Error, which designFromYaml() catches.
class DesignReader {
public:
    DesignReader(int version, SourceLines& lines) : m_version(version), m_lines(lines) {}

    Design read(const YamlNode& document, const UseDesign& use)
    {
        m_lines.byId = {0}; // Ids begin at 1.
        YamlKeys keys(document);
        keys.take("clockmaker");
        m_namesTrueOrFalse = namesTrueOrFalse(document);
        Design design;
        takeFields(keys, design);
        keys.finish();
        if (m_version == 1)
            upgradeFromVersion1(design);
        design.lastId = static_cast<std::uint32_t>(m_lines.byId.size()) - 1;
        for (const YamlNode& source : std::as_const(m_sources)) {
            if (const Failure failure = use(design, textOfNode(source)))
                refuseNode(source, Tr::tr("“%1” cannot be used: %2").arg(source.text, failure->toString()));
            m_lines.byId.resize(design.lastId + 1, source.line);
        }
        resolveEndings(design);
        return design;
    }

private:
    template <class T>
    void takeFields(YamlKeys& keys, T& value)
    {
        describe(schema::Of<T>{}, [&](auto key, auto member) {
            auto& field = value.*member;
            using Field = std::remove_cvref_t<decltype(field)>;
            if constexpr (std::is_same_v<decltype(key), schema::Flat>) {
                takeFields(keys, field);
            } else if constexpr (!schema::isA<Field, Id>) {
                // In version 1, a record's key of either name is one of its columns.
                if (m_version == 1 && std::is_same_v<T, Record> &&
                    (key == std::string_view("on map") || key == std::string_view("face picture")))
                    return;
                if (const YamlNode* node = keys.take(key))
                    decode(*node, field);
                if constexpr (schema::isA<Field, std::variant>)
                    std::visit([&](auto& held) { takeFields(keys, held); }, field);
            }
        });
    }

    /// Gives a part its id, if it has one, and reads its keys.
    template <class T>
    YamlKeys readPart(const YamlNode& node, T& value)
    {
        YamlKeys keys(node);
        if constexpr (requires { value.id; })
            identify(value.id, node);
        takeFields(keys, value);
        return keys;
    }

    template <class Tag>
    void identify(Id<Tag>& id, const YamlNode& node)
    {
        id.value = static_cast<std::uint32_t>(m_lines.byId.size());
        m_lines.byId << node.line;
    }

    template <class T>
    T decoded(const YamlNode& node)
    {
        T value{};
        decode(node, value);
        return value;
    }

    template <class T>
    void decodeList(const YamlNode& node, QList<T>& list)
    {
        list = {};
        for (const YamlNode& item : itemsOfNode(node))
            list.append(decoded<T>(item));
    }

    template <class T>
    void decode(const YamlNode& node, T& value)
    {
        if constexpr (std::is_same_v<T, bool>) {
            value = yesOrNoOfNode(node);
        } else if constexpr (std::is_integral_v<T>) {
            constexpr auto most = std::min<std::uint64_t>(std::numeric_limits<T>::max(), INT64_MAX);
            value = static_cast<T>(integerOfNode(node, std::numeric_limits<T>::min(), most));
        } else if constexpr (std::is_floating_point_v<T>) {
            value = static_cast<T>(realOfNode(node));
        } else if constexpr (std::is_enum_v<T> || schema::isA<T, std::variant>) {
            const auto named = schema::fromName<T>(textOfNode(node).toLower());
            if (!named)
                refuseWord(node, allNamesOf<T>());
            value = *named;
        } else if constexpr (schema::isA<T, Written>) {
            value.text = textOfNode(node);
        } else if constexpr (schema::isA<T, std::optional>) {
            const bool isNone = !node.isCollection() && node.text.isEmpty();
            value = isNone ? T() : T(decoded<typename T::value_type>(node));
        } else if constexpr (schema::isA<T, Shared>) {
            value = decoded<std::remove_cvref_t<decltype(*value)>>(node);
        } else if constexpr (schema::isA<T, QList>) {
            decodeList(node, value);
        } else {
            value = T{};
            readPart(node, value).finish();
        }
    }

    /// `{key: value, …}`, or the general list.
    template <class T>
    void decodePairs(const YamlNode& node, QList<T>& pairs)
    {
        if (!node.isMap())
            return decodeList(node, pairs);
        for (const YamlNode& value : node.children) {
            auto& [name, given] = pairs.emplaceBack();
            name.text = value.key.toString();
            decode(value, given);
        }
    }

    QList<int> coordinates(const YamlNode& node, qsizetype count)
    {
        if (!node.isList() || std::ssize(node.children) != count)
            refuseNode(node,
                       Tr::tr("“%1”: Expected a list of %2 numbers.").arg(node.key, QString::number(count)));
        QList<int> numbers;
        for (const YamlNode& item : node.children)
            numbers << static_cast<int>(integerOfNode(item, -farthestCoordinate, farthestCoordinate));
        return numbers;
    }

    void decode(const YamlNode& node, QString& text) { text = textOfNode(node); }
    void decode(const YamlNode& node, QList<Argument>& arguments) { decodePairs(node, arguments); }
    void decode(const YamlNode& node, QList<Cell>& cells) { decodePairs(node, cells); }
    void decode(const YamlNode& node, QList<AnswerWeight>& odds) { decodePairs(node, odds); }

    /// A YAML 1.1 library writes a bare `yes` or `no` back as `true` or `false`.
    void decode(const YamlNode& node, Expression& expression)
    {
        expression.text = textOfNode(node);
        if (node.plain && !m_namesTrueOrFalse && (node.text == u"true" || node.text == u"false"))
            expression.text = node.text == u"true" ? "yes" : "no";
    }

    /// Words that are empty print nothing, so only a key with no value at all stands for none.
    void decode(const YamlNode& node, std::optional<Text>& words)
    {
        if (node.kind != YamlNode::Kind::Nothing)
            words = decoded<Text>(node);
    }

    void decode(const YamlNode& node, QByteArray& bytes)
    {
        const auto result = QByteArray::fromBase64Encoding(
            textOfNode(node).simplified().remove(u' ').toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
        if (!result)
            refuseNode(node, Tr::tr("“%1”: Expected a file’s bytes in Base64.").arg(node.key));
        bytes = *result;
    }

    void decode(const YamlNode& node, QPoint& point)
    {
        const QList<int> numbers = coordinates(node, 2);
        point = {numbers[0], numbers[1]};
    }

    void decode(const YamlNode& node, QRect& area)
    {
        const QList<int> numbers = coordinates(node, 4);
        area = {numbers[0], numbers[1], numbers[2], numbers[3]};
    }

    void decode(const YamlNode& node, QList<GivenAnswer>& answers)
    {
        if (!node.isMap())
            return decodeList(node, answers);
        for (const YamlNode& question : node.children) {
            for (const YamlNode& answer : itemsOfNode(question))
                answers.append(GivenAnswer{{question.key.toString()}, {textOfNode(answer)}});
        }
    }

    void decode(const YamlNode& node, QList<UsedDesign>& uses)
    {
        for (const YamlNode& item : itemsOfNode(node)) {
            if (item.isCollection())
                uses << decoded<UsedDesign>(item);
            else
                m_sources << item;
        }
    }

    void decode(const YamlNode& node, ValueType& type)
    {
        if (node.isCollection())
            return decode<ValueType>(node, type);
        if (const auto kind = schema::fromName<ValueType::Kind>(textOfNode(node)))
            type = {*kind};
        else if (!node.text.isEmpty())
            type = {ValueType::Kind::OneOf, {textOfNode(node)}};
    }

    /// The name that is its first member, or the general map.
    template <class T>
    void decodeNameOrMap(const YamlNode& node, T& value)
    {
        value = {{node.text.toString()}};
        if (node.isCollection())
            readPart(node, value).finish();
    }

    void decode(const YamlNode& node, Subject& subject) { decodeNameOrMap(node, subject); }
    void decode(const YamlNode& node, Wait& wait) { decodeNameOrMap(node, wait); }

    void decode(const YamlNode& node, Record& record)
    {
        const QList<YamlNode> cells = readPart(node, record).rest();
        decodePairs({.kind = YamlNode::Kind::Map, .children = cells}, record.cells);
    }

    /// A lone `[]` is a row with no cells, but a blank in a flat list is a cell.
    void decode(const YamlNode& node, QList<QList<Literal>>& rows)
    {
        for (const YamlNode& row : itemsOfNode(node))
            rows << (row.isList() ? decoded<QList<Literal>>(row) : QList{decoded<Literal>(row)});
    }

    void decode(const YamlNode& node, Priority& priority)
    {
        YamlKeys keys(node);
        const YamlNode* ranking = nullptr;
        for (const char* name : namesOf(schema::Of<Priority::Kind>{})) {
            if (!ranking)
                ranking = keys.take(name);
        }
        if (!ranking)
            refuseNode(
                node,
                Tr::tr("A priority needs one of the keys %1.").arg(allNamesOf<Priority::Kind>().join(", ")));
        priority = {schema::fromName<Priority::Kind>(ranking->key.toString()).value()};
        const bool isJudged = priority.kind == Priority::Kind::Judged;
        if (const YamlNode* value = isJudged ? keys.take("value") : ranking)
            decode(*value, priority.value);
        if (const YamlNode* label = isJudged ? ranking : keys.take("label"))
            decode(*label, priority.label);
        if (const YamlNode* paper = keys.take("paper"))
            decode(*paper, priority.paper);
        keys.finish();
    }

    /// Spells the effect out in the general form, with its verb as its kind, and reads that.
    void decode(const YamlNode& node, Effect& effect)
    {
        if (const auto bare = schema::fromName<Effect::Operation>(node.text.toString());
            bare && !hasFields(*bare)) {
            effect = {*bare};
            return;
        }
        QList<YamlNode> entries(node.children.begin(), node.children.end());
        if (const YamlNode* start = node.find("start")) {
            entries[start - node.children.data()].key = u"run";
            entries << YamlNode{.kind = YamlNode::Kind::Scalar, .text = u"yes", .key = u"alongside"};
        }
        for (qsizetype index = 0; index < entries.size(); ++index) {
            const YamlNode verb = entries[index];
            const auto operation = schema::fromName<Effect::Operation>(verb.key.toString());
            if (!operation)
                continue;
            if (!hasFields(*operation)) {
                if (verb.kind != YamlNode::Kind::Nothing && !yesOrNoOfNode(verb))
                    refuseWord(verb, {"yes"});
                entries.removeAt(index);
            }
            effect.operation = *operation;
            YamlNode general = node;
            general.children = entries;
            return readPart(general, effect).finish();
        }
        refuseNode(node, Tr::tr("An effect needs one of the keys %1.")
                             .arg((allNamesOf<Effect::Operation>() << "start").join(", ")));
    }

    /// Until resolve(), a target's step is the position of its node in m_targets, from 1.
    void decode(const YamlNode& node, Target& target)
    {
        m_targets << node;
        target = {StepId{static_cast<std::uint32_t>(m_targets.size())}};
    }

    void decode(const YamlNode& node, std::optional<Target>& target)
    {
        if (node.kind != YamlNode::Kind::Nothing)
            target = decoded<Target>(node);
    }

    void resolve(Target& target, const TargetIndex& index) const
    {
        if (target.step)
            target = index.find(spellingOf(m_targets[target.step.value - 1]));
    }

    void resolveEndings(Design& design) const
    {
        QHash<QString, TargetIndex> indexes;
        for (WorkedExample& example : design.workedExamples) {
            if (!example.endsAt)
                continue;
            const QString& name = example.run.flow.text;
            if (!indexes.contains(name)) {
                const Flow* flow = findByName(std::as_const(design.flows), name);
                indexes.insert(name, flow ? TargetIndex(*flow) : TargetIndex());
            }
            resolve(*example.endsAt, indexes[name]);
        }
    }

    void decode(const YamlNode& node, Jump& jump)
    {
        if (node.isCollection())
            readPart(node, jump).finish();
        else
            decode(node, jump.to);
    }

    void decode(const YamlNode& node, QList<Row>& rows)
    {
        rows.reserve(std::ssize(itemsOfNode(node)));
        for (const YamlNode& item : itemsOfNode(node)) {
            Row row{.letter = letterAt(rows.size())};
            readPart(item, row).finish();
            rows << row;
        }
    }

    void decode(const YamlNode& node, Step& step)
    {
        YamlKeys keys = readPart(node, step);
        if (kindInfo(step.kind()).hasOneRow && !keys.take("rows")) {
            Row row{.letter = letterAt(0), .exit = std::exchange(step.exit, {})};
            identify(row.id, node);
            if (const YamlNode* outcomes = keys.take("outcomes"))
                decode(*outcomes, row.outcomes);
            step.rows << row;
        }
        keys.finish();
    }

    void decode(const YamlNode& node, Flow& flow)
    {
        YamlKeys keys = readPart(node, flow);
        const YamlNode* start = keys.take("start");
        keys.finish();
        const TargetIndex index(flow);
        for (Step& step : flow.steps)
            forEachJump(step, [&](Jump& jump) { resolve(jump.to, index); });
        if (!start) {
            flow.start = flow.steps.value(0).id;
            return;
        }
        const TargetSpelling spelling = spellingOf(*start);
        const Target first = index.find(spelling);
        if (!first.lost.isEmpty() || first.row)
            refuseNode(*start, Tr::tr("The flow has no step “%1” to start at.").arg(spelling.label));
        flow.start = first.step;
    }

    int m_version;
    SourceLines& m_lines;
    bool m_namesTrueOrFalse = false;
    QList<YamlNode> m_targets;
    QList<YamlNode> m_sources; ///< The entries of `uses` that name a design still to be copied in.
};

} // namespace

Result<Design> designFromYaml(const YamlNode& document, int version, const UseDesign& use, SourceLines& lines)
{
    try {
        return DesignReader(version, lines).read(document, use);
    } catch (const Error& error) {
        return error;
    }
}

} // namespace clockmaker
