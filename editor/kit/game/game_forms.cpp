#include "editor/kit/game/game_forms.h"

#include "core/base/tr.h"
#include "core/game/face_down.h"
#include "core/model/lookup.h"
#include "editor/document/open_game.h"

namespace clockmaker {

void askForNewRecord(InlineForm& form, OpenGame& game, int table,
                     const QHash<ItemId, engine::Value>& suggested)
{
    const game::Position& position = game.game()->position();
    const TableSymbol& sheet = position.symbols().tables[table];
    const engine::Value record = position.cells(table).size();
    QList<FormField> fields{{Tr::tr("Name"), {}}};
    QList<game::SetTo> shown;
    QList<game::Amendment> unseen;
    for (const ValueSymbol& column : sheet.columns) {
        const FormField field = fieldFor(position, column, suggested.value(column.id, column.initial));
        // Whether it is hidden cannot be told until the record exists.
        if (column.hiddenWhen.isEmpty()) {
            fields << field;
            shown.append({column.id, {fieldFor(position, column, column.initial).value}, sheet.id, record});
        } else if (suggested.contains(column.id)) {
            unseen << game::SetTo{column.id, {field.value}, sheet.id, record};
        }
    }
    form.ask(Tr::tr("Add to %1").arg(sheet.title), fields, Tr::tr("Add"),
             [&game, shown, unseen, id = sheet.id](QStringList given) {
                 const QList<game::Amendment> added{game::NewRecord{id, given.takeFirst()}};
                 return game.play(game::Correction{added + changedValues(shown, given) + unseen});
             });
}

void askToCorrectRecord(InlineForm& form, OpenGame& game, int table, engine::Value record,
                        const QString& name)
{
    const game::Position& position = game.game()->position();
    const TableSymbol& sheet = position.symbols().tables[table];
    const bool hasName = position.layout(table).of < 0;
    QList<FormField> fields(hasName ? 1 : 0, {Tr::tr("Name"), name});
    QList<game::SetTo> cells;
    for (const ValueSymbol& column : sheet.columns) {
        if (game::isUnseen(position, column, table, record))
            continue;
        fields << fieldFor(position, column, position.valueOf(column, table, record));
        cells.append({column.id, {fields.last().value}, sheet.id, record});
    }
    form.ask(Tr::tr("Correct %1").arg(name), fields, Tr::tr("Correct"),
             [&game, cells, hasName, name, record, id = sheet.id](QStringList given) {
                 QList<game::Amendment> amendments;
                 if (const QString newName = hasName ? given.takeFirst() : name; newName != name)
                     amendments << game::RenameRecord{id, record, newName};
                 amendments << changedValues(cells, given);
                 return amendments.isEmpty() ? Failure() : game.play(game::Correction{amendments});
             });
}

} // namespace clockmaker
