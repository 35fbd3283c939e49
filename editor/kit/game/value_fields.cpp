#include "editor/kit/game/value_fields.h"

#include "core/base/tr.h"
#include "core/game/flow_form.h"
#include "core/model/lookup.h"
#include "editor/kit/game/scene_text.h"

namespace clockmaker {

FormField fieldFor(const scene::Form::Field& field)
{
    FormField shown{toQt(field.caption), toQt(field.value)};
    for (const scene::Form::Choice& choice : field.choices)
        shown.choices << FormField::Choice{toQt(choice.label), toQt(choice.value)};
    return shown;
}

FormField fieldFor(const game::Position& position, const ValueSymbol& symbol, engine::Value value)
{
    return fieldFor(game::valueField(position, symbol, value));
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
