#pragma once

namespace clockmaker {

/// The type of a value. Lists are numbered as in the design, and tables are its sheets and then its decks.
struct Type {
    enum class Kind {
        Unknown, ///< The type of an expression whose error has been reported. Fits any type.
        None,    ///< Of `none` itself.
        Number,
        YesNo,
        Text,
        Name,   ///< `index` is the list's.
        Record, ///< `index` is the table's.
    };

    Kind kind = Kind::Unknown;
    int index = -1;

    bool operator==(const Type&) const = default;
};

inline constexpr Type numberType{Type::Kind::Number};
inline constexpr Type yesNoType{Type::Kind::YesNo};
inline constexpr Type textType{Type::Kind::Text};
/// A hint that fits any type, and makes what is quoted a record and not a text.
inline constexpr Type anyRecordType{Type::Kind::Unknown, 0};

constexpr Type recordType(int table)
{
    return table < 0 ? Type{} : Type{Type::Kind::Record, table};
}

/// Whether a value of type `actual` can stand where `expected` is wanted.
constexpr bool fits(Type actual, Type expected)
{
    return actual == expected || actual.kind == Type::Kind::Unknown || actual.kind == Type::Kind::None ||
           expected.kind == Type::Kind::Unknown;
}

} // namespace clockmaker
