#pragma once

#include "core/base/result.h"

#include <QList>

namespace clockmaker {

/// A YAML value. Every scalar is kept as text: the schema says what it means.
struct YamlNode {
    enum class Kind { Nothing, Scalar, List, Map };

    Kind kind = Kind::Nothing;
    QString text;             ///< For a scalar.
    QString key;              ///< Its key, if its parent is a map.
    QList<YamlNode> children; ///< For a list or a map.
    int line = 0;             ///< From 1. The line of its key, if it has one.
    int column = 0;
    bool spread = false; ///< Written on several lines even if it would fit on one.
    bool plain = false;  ///< A scalar that was read without quotes, or is to be written without them.

    static YamlNode scalar(QString value) { return {.kind = Kind::Scalar, .text = std::move(value)}; }
    static YamlNode plainScalar(QString value)
    {
        return {.kind = Kind::Scalar, .text = std::move(value), .plain = true};
    }
    static YamlNode list() { return {.kind = Kind::List}; }
    static YamlNode map() { return {.kind = Kind::Map}; }

    bool isList() const { return kind == Kind::List; }
    bool isMap() const { return kind == Kind::Map; }
    bool isCollection() const { return isList() || isMap(); }

    void add(QString name, YamlNode value)
    {
        value.key = std::move(name);
        children.append(std::move(value));
    }

    /// The position of a key in a map, or -1.
    qsizetype indexOf(QLatin1String name) const
    {
        for (qsizetype index = 0; index < children.size(); ++index) {
            if (children[index].key == name)
                return index;
        }
        return -1;
    }
};

inline constexpr int maxYamlDepth = 40;
/// Counted with every alias expanded.
inline constexpr qsizetype maxYamlNodes = 2'000'000;

/// Reads one YAML document, in UTF-8, or in UTF-16 with a byte order mark. Refuses a key that a map has
/// twice, and whatever is past the limits.
Result<YamlNode> parseYaml(const QByteArray& text);

/// Writes a map in Clockmaker's canonical YAML layout. Text that a YAML 1.1 or 1.2 library would turn into
/// another value is quoted.
QString emitYaml(const YamlNode& map);

} // namespace clockmaker
