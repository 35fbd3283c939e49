#include "core/edits/maps.h"

#include "core/analysis/space_placing.h"
#include "core/base/tr.h"
#include "core/edits/cells.h"
#include "core/edits/parts.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"

namespace clockmaker {
namespace {

Sheet* editedSpaces(Design& design, ItemId links)
{
    const Sheet* sheet = findById(design.sheets, links);
    const Sheet* spaces = sheet ? spacesOf(design, *sheet) : nullptr;
    return spaces ? findById(design.sheets, spaces->id) : nullptr;
}

bool namesSpace(const QString& written, const QString& name)
{
    return written.compare(name, Qt::CaseInsensitive) == 0;
}

/// The name as the sheet spells it.
QString spaceCalled(Design& design, Sheet& spaces, const QString& name)
{
    for (const Record& space : std::as_const(spaces.records)) {
        if (namesSpace(name, space.name))
            return space.name;
    }
    spaces.records << Record{.id = design.newId<ItemId>(), .name = name};
    return name;
}

} // namespace

ItemId addMap(Design& design, const QString& title)
{
    const ItemId links = addPart(design, PartKind::Sheet, title).item;
    addPart(design, PartKind::Sheet, Tr::tr("Spaces"));
    Sheet& sheet = *findById(design.sheets, links);
    sheet.kind = Sheet::Kind::Links;
    sheet.of = {design.sheets.last().name};
    return links;
}

const Sheet* spacesOf(const Design& design, const Sheet& links)
{
    const Sheet* spaces = findByName(design.sheets, links.of.text);
    return spaces && spaces->kind == Sheet::Kind::Plain ? spaces : nullptr;
}

void pinSpaces(Design& design, ItemId links)
{
    Sheet* spaces = editedSpaces(design, links);
    const QList<QPoint> positions = spaces ? spacePositions(design, *spaces) : QList<QPoint>();
    for (qsizetype index = 0; index < positions.size(); ++index)
        spaces->records[index].position = positions[index];
}

ItemId addSpace(Design& design, ItemId links, QPoint position)
{
    pinSpaces(design, links);
    Sheet* spaces = editedSpaces(design, links);
    if (!spaces)
        return {};
    QStringList taken;
    for (const Record& space : std::as_const(spaces->records))
        taken << space.name;
    spaces->records << Record{.id = design.newId<ItemId>(),
                              .name = uniqueName(Tr::tr("Space %1").arg(taken.size() + 1), taken, u' '),
                              .position = position};
    return spaces->records.last().id;
}

void moveSpace(Design& design, ItemId links, ItemId space, QPoint position)
{
    pinSpaces(design, links);
    Sheet* spaces = editedSpaces(design, links);
    if (Record* record = spaces ? findById(spaces->records, space) : nullptr)
        record->position = position;
}

ItemId linkSpaces(Design& design, ItemId links, const QString& first, const QString& second)
{
    Sheet* spaces = editedSpaces(design, links);
    if (!spaces || first.isEmpty() || second.isEmpty() || namesSpace(first, second))
        return {};
    Sheet& sheet = *findById(design.sheets, links);
    const qsizetype index = indexOfPair(sheet, {first, second, {}});
    if (index == sheet.records.size())
        sheet.records << Record{.id = design.newId<ItemId>(),
                                .first = {spaceCalled(design, *spaces, first)},
                                .second = {spaceCalled(design, *spaces, second)}};
    return sheet.records[index].id;
}

QList<ItemId> sheetsPairing(const Design& design, ItemId record)
{
    const auto home = std::ranges::find_if(
        design.sheets, [record](const Sheet& sheet) { return findById(sheet.records, record) != nullptr; });
    QList<ItemId> pairing;
    for (const Sheet& sheet : design.sheets) {
        if (home != design.sheets.end() && sheet.kind != Sheet::Kind::Plain && sheet.of.text == home->name)
            pairing << sheet.id;
    }
    return pairing;
}

void removeWithPairs(Design& design, ItemId record)
{
    const QList<ItemId> pairing = sheetsPairing(design, record);
    QString name;
    for (Sheet& sheet : design.sheets) {
        if (const qsizetype index = indexOfId(sheet.records, record); index >= 0)
            name = sheet.records.takeAt(index).name;
    }
    for (Sheet& sheet : design.sheets) {
        if (!pairing.contains(sheet.id))
            continue;
        sheet.records.removeIf([&name](const Record& pair) {
            return namesSpace(pair.first.text, name) || namesSpace(pair.second.text, name);
        });
    }
}

void removeFromMap(Design& design, ItemId links, ItemId part)
{
    pinSpaces(design, links);
    removeWithPairs(design, part);
}

void setMapPicture(Design& design, ItemId links, const Name& picture)
{
    if (Sheet* spaces = editedSpaces(design, links))
        spaces->picture = picture;
}

} // namespace clockmaker
