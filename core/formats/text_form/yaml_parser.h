#pragma once

#include "core/base/result.h"

#include <memory_resource>
#include <span>

namespace clockmaker {

/// A YAML value that has been read. Every scalar is kept as text: the schema says what it means.
struct YamlNode {
    enum class Kind : std::uint8_t { Nothing, Scalar, List, Map };

    Kind kind = Kind::Nothing;
    bool plain = false; ///< A scalar without quotes.
    int line = 0;       ///< From 1. The line of its key, if it has one.
    int column = 0;
    QStringView text;                   ///< For a scalar.
    QStringView key;                    ///< Its key, if its parent is a map.
    std::span<const YamlNode> children; ///< For a list or a map.

    bool isList() const { return kind == Kind::List; }
    bool isMap() const { return kind == Kind::Map; }
    bool isCollection() const { return isList() || isMap(); }
    /// The value under a key of a map, or null.
    const YamlNode* find(const char* name) const;
};

inline constexpr int maxYamlDepth = 40;
/// Counted with every alias expanded.
inline constexpr qsizetype maxYamlNodes = 2'000'000;

/// Holds the nodes and texts of a document in a few large blocks. Millions of small ones would fragment the
/// heap when they were freed, and slow every later allocation.
using YamlMemory = std::pmr::monotonic_buffer_resource;

/// Reads one YAML document, in UTF-8. Refuses a key that a map has twice, and whatever is past the limits.
/// The result points into `memory`.
Result<YamlNode> parseYaml(const QByteArray& text, YamlMemory& memory);

} // namespace clockmaker
