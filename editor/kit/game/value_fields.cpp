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
        found.settings << symbol.id;
    }
    return found;
}

QList<game::Amendment> SettingFields::changes(const QStringList& values) const
{
    QList<game::Amendment> changed;
    for (qsizetype index = 0; index < values.size(); ++index) {
        if (values[index] != fields[index].value)
            changed << game::SetTo{.item = settings[index], .value = {values[index]}};
    }
    return changed;
}

} // namespace clockmaker
