#include "core/formats/text_form/yaml_keys.h"

#include "core/base/tr.h"

#include <cmath>
#include <cstdint>

namespace clockmaker {

using std::int64_t; // lupdate would take its "std" for the class of the function.
namespace {

/// Refuses a node with `expected`, a sentence, after the name of its key.
[[noreturn]] void refuseShape(const YamlNode& node, const QString& expected)
{
    refuseNode(node, node.key.isEmpty() ? expected : Tr::tr("“%1”: %2").arg(node.key, expected));
}

} // namespace

void refuseNode(const YamlNode& node, const QString& message)
{
    throw Error{message, {}, node.line, node.column};
}

void refuseWord(const YamlNode& node, const QStringList& allowed)
{
    refuseShape(node, Tr::tr("Expected one of %1, not “%2”.").arg(allowed.join(", "), node.text));
}

QString textOfNode(const YamlNode& node)
{
    if (node.isCollection())
        refuseShape(node,
                    Tr::tr("Expected text, not a list or a map. Put quotes round text that holds a colon "
                           "or begins with a brace or a bracket."));
    return node.text.toString();
}

bool yesOrNoOfNode(const YamlNode& node)
{
    const QString word = node.text.toString().toLower();
    if (word == "yes" || word == "true")
        return true;
    if (word != "no" && word != "false")
        refuseWord(node, {"yes", "no"});
    return false;
}

int64_t integerOfNode(const YamlNode& node, int64_t least, int64_t most)
{
    bool isNumber = false;
    const std::int64_t number = node.text.toLongLong(&isNumber);
    if (!isNumber)
        refuseShape(node, Tr::tr("Expected a whole number, not “%1”.").arg(node.text));
    if (number < least || number > most)
        refuseShape(node, Tr::tr("Expected a number from %1 to %2.").arg(least).arg(most));
    return number;
}

double realOfNode(const YamlNode& node)
{
    bool isNumber = false;
    const double number = node.text.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        refuseShape(node, Tr::tr("Expected a number, not “%1”.").arg(node.text));
    return number;
}

std::span<const YamlNode> itemsOfNode(const YamlNode& node)
{
    return node.isList() || node.kind == YamlNode::Kind::Nothing ? node.children : std::span(&node, 1);
}

YamlKeys::YamlKeys(const YamlNode& map) : m_map(map)
{
    if (!map.isMap() && map.kind != YamlNode::Kind::Nothing)
        refuseShape(map, Tr::tr("Expected keys with values, as in “key: value”."));
}

const YamlNode* YamlKeys::take(const char* key)
{
    m_asked << key;
    const YamlNode* value = m_map.find(key);
    if (value)
        m_taken << value;
    return value;
}

QList<YamlNode> YamlKeys::rest() const
{
    QList<YamlNode> values;
    for (const YamlNode& value : m_map.children) {
        if (!m_taken.contains(&value))
            values << value;
    }
    return values;
}

void YamlKeys::finish() const
{
    const QList<YamlNode> unknown = rest();
    if (unknown.isEmpty())
        return;
    const YamlNode& node = unknown.first();
    if (node.kind == YamlNode::Kind::Nothing)
        refuseNode(node, Tr::tr("Unknown key “%1”. Between braces, put quotes round text that holds a comma.")
                             .arg(node.key));
    QStringList known(m_asked.cbegin(), m_asked.cend());
    known.removeDuplicates();
    refuseNode(node, Tr::tr("Unknown key “%1”. The keys here are: %2.").arg(node.key, known.join(", ")));
}

} // namespace clockmaker
