#pragma once

#include "core/formats/text_form/yaml_parser.h"

#include <QStringList>
#include <QVarLengthArray>

/// Reading values of an expected shape. Everything here throws an Error with the node's line and column.
namespace clockmaker {

[[noreturn]] void refuseNode(const YamlNode& node, const QString& message);

/// Refuses a word that is none of `allowed`, and lists them.
[[noreturn]] void refuseWord(const YamlNode& node, const QStringList& allowed);

QString textOfNode(const YamlNode& node);
bool yesOrNoOfNode(const YamlNode& node);
std::int64_t integerOfNode(const YamlNode& node, std::int64_t least, std::int64_t most);
double realOfNode(const YamlNode& node);

/// The items of a list. Any other value is a list of one, and nothing is a list of none.
std::span<const YamlNode> itemsOfNode(const YamlNode& node);

/// Reads the values of a map by key, and tracks which keys have not been read.
class YamlKeys {
public:
    explicit YamlKeys(const YamlNode& map);

    /// The value under this key, or null.
    const YamlNode* take(const char* key);
    /// The values that have not been taken.
    QList<YamlNode> rest() const;
    /// Refuses the first key that has not been taken.
    void finish() const;

private:
    const YamlNode& m_map;
    QVarLengthArray<const char*, 32> m_asked;
    QVarLengthArray<const YamlNode*, 32> m_taken;
};

} // namespace clockmaker
