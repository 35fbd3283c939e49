#include "editor/kit/game/value_fields.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"

namespace clockmaker {

FormField fieldFor(const game::Position& position, const ValueSymbol& symbol, engine::Value value)
{
    const ValueContext words = position.words();
    FormField field{symbol.title, literalOf(words, symbol.type, value).text};
    QList<engine::Value> possible = possibleValues(words, symbol.type);
    if (symbol.type.kind == Type::Kind::Record)
        possible << engine::none;
    if (!possible.isEmpty() && !possible.contains(value))
        possible << value;
    for (const engine::Value each : possible)
        field.choices << FormField::Choice{position.display(symbol.type, each),
                                           literalOf(words, symbol.type, each).text};
    return field;
}

SettingFields settingFieldsOf(const game::Position& opening, SettingFields::HouseRules houseRules)
{
    SettingFields found;
    for (const ValueSymbol& symbol : opening.symbols().globals) {
        const Variable* setting = findById(opening.design().settings, symbol.id);
        if (!setting || opening.hides(symbol))
            continue;
        FormField& field = found.fields.emplaceBack(fieldFor(opening, symbol, symbol.initial));
        field.note = setting->note;
        if (setting->houseRule && houseRules == SettingFields::HouseRules::Marked)
            field.caption = Tr::tr("%1 (house rule)").arg(field.caption);
        found.settings.append({symbol.id, {field.value}});
    }
    return found;
}

QList<game::Amendment> changedValues(const QList<game::SetTo>& now, const QStringList& values)
{
    QList<game::Amendment> changed;
    for (qsizetype index = 0; index < values.size(); ++index) {
        game::SetTo set = now[index];
        if (std::exchange(set.value.text, values[index]) != values[index])
            changed << set;
    }
    return changed;
}

} // namespace clockmaker
