#pragma once

#include "core/game/journal/entry.h"
#include "core/game/position.h"
#include "core/scene/form.h"
#include "editor/kit/fields/picker_options.h"

namespace clockmaker {

FormField fieldFor(const scene::Form::Field& field);
/// A field that takes the literal of a setting, variable, parameter or column.
FormField fieldFor(const game::Position& position, const ValueSymbol& symbol, engine::Value value);

/// `values` are in the order of `now`. Gives an amendment for each that differs from the one there.
QList<game::Amendment> changedValues(const QList<game::SetTo>& now, const QStringList& values);

/// The settings that a player may choose before a game: all but the hidden ones.
struct SettingFields {
    enum class HouseRules { Marked, Unmarked };

    QList<game::SetTo> settings;
    QList<FormField> fields; ///< One for each setting, with the designer's value.

    /// Those of `values`, one for each field, that differ from the designer's.
    QList<game::Amendment> changes(const QStringList& values) const
    {
        return changedValues(settings, values);
    }
};

SettingFields settingFieldsOf(const game::Position& opening, SettingFields::HouseRules houseRules);

} // namespace clockmaker
