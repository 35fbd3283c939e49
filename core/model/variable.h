#pragma once

#include "core/model/ids.h"
#include "core/model/paper_fwd.h"
#include "core/model/written.h"

#include <QList>
#include <QStringList>

#include <optional>

namespace clockmaker {

/// What every named part of a design has.
template <class IdType>
struct Named {
    IdType id;
    QString name;   ///< What rules and scripts call it.
    QString title;  ///< What people see; see displayName().
    QString note;   ///< The designer's note.
    QString origin; ///< The used design that it was copied from; empty for the design's own.
    Shared<Paper> paper{};

    bool operator==(const Named&) const = default;
};

using Item = Named<ItemId>;

/// `enemy_reserve` and `enemy-reserve` become "Enemy reserve".
QString humanised(const QString& name);

template <class IdType>
QString displayName(const Named<IdType>& part)
{
    return part.title.isEmpty() ? humanised(part.name) : part.title;
}

struct ValueType {
    enum class Kind { Number, YesNo, Text, OneOf };

    Kind kind = Kind::Number;
    Name of; ///< For OneOf: a list of names, a sheet or a deck.

    bool operator==(const ValueType&) const = default;
};

/// A named value: a setting, a variable, a parameter, a local, or a column of a sheet or deck.
struct Variable : Item {
    /// Which of several pending Sets lands.
    enum class Clash { Last, Most, Least };

    ValueType type;
    Literal value; ///< What it starts as.
    /// A number's range. It guides the checker and limits what a player may enter; only pending changes are
    /// held within it.
    std::optional<std::int64_t> least;
    std::optional<std::int64_t> most;
    Expression hidden;      ///< Hidden from the player while this holds. A column's can read its record.
    bool houseRule = false; ///< For a setting: the published rules lack this value.
    Clash clash = Clash::Last;
    bool onBack = false; ///< For a deck's column: it can be read while the card is face down.

    bool operator==(const Variable&) const = default;
};

/// An ordered list of names that a value can be one of. Earlier names compare as less.
struct NameList : Item {
    QStringList names;

    bool operator==(const NameList&) const = default;
};

struct Formula : Item {
    QList<Variable> parameters;
    Expression value;
    QString summary{}; ///< One sentence, which print gives in place of the value.

    bool operator==(const Formula&) const = default;
};

/// A value given to a parameter or a column.
struct Argument {
    Name name;
    Expression value;

    bool operator==(const Argument&) const = default;
};

} // namespace clockmaker
