#pragma once

#include <QList>
#include <QString>

#include <algorithm>

namespace clockmaker {

/// A YAML value to be written.
struct YamlValue {
    enum class Kind { Scalar, List, Map };

    Kind kind = Kind::Scalar;
    QString text;              ///< For a scalar.
    QString key;               ///< Its key, if its parent is a map.
    QList<YamlValue> children; ///< For a list or a map.
    bool spread = false;       ///< Written on several lines even if it would fit on one.
    bool plain = false;        ///< A scalar that is written without quotes.

    static YamlValue scalar(QString value) { return {.text = std::move(value)}; }
    static YamlValue plainScalar(QString value) { return {.text = std::move(value), .plain = true}; }
    static YamlValue list() { return {.kind = Kind::List}; }
    static YamlValue map() { return {.kind = Kind::Map}; }

    bool isList() const { return kind == Kind::List; }
    bool isMap() const { return kind == Kind::Map; }
    bool isCollection() const { return kind != Kind::Scalar; }

    void add(QString name, YamlValue value)
    {
        value.key = std::move(name);
        children.append(std::move(value));
    }

    /// The position of a key in a map, or -1.
    qsizetype indexOf(const QString& name) const
    {
        const auto found = std::ranges::find(children, name, &YamlValue::key);
        return found == children.end() ? -1 : found - children.begin();
    }
};

/// Writes a map in Clockmaker's canonical YAML layout. Text that a YAML 1.1 or 1.2 library would turn into
/// another value is quoted.
QString emitYaml(const YamlValue& map);

} // namespace clockmaker
