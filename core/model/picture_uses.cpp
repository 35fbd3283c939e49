#include "core/model/picture_uses.h"

#include "core/model/lookup.h"
#include "core/model/paper.h"

namespace clockmaker {
namespace {

template <class SharedPaper>
void visitPagePictures(SharedPaper& shared, const Place& place, const auto& visit)
{
    if (shared->items.isEmpty())
        return;
    Paper paper = *shared;
    for (PageItem& item : paper.items)
        visit(item.picture, place);
    if constexpr (!std::is_const_v<SharedPaper>)
        shared = std::move(paper);
}

/// Calls `visit` with each field that can name a picture, and its place. The design may be const.
void visitPictureNames(auto& design, const auto& visit)
{
    visit(design.picture, Place{});
    visitPagePictures(design.paper, {}, visit);
    for (auto& sheet : design.sheets) {
        visit(sheet.picture, Place{.item = sheet.id});
        for (auto& record : sheet.records)
            visit(record.picture, Place{.item = sheet.id});
    }
    for (auto& deck : design.decks) {
        visit(deck.backPicture, Place{.item = deck.id});
        for (auto& card : deck.cards)
            visit(card.picture, Place{.item = deck.id});
    }
    for (auto& flow : design.flows) {
        visitPagePictures(flow.paper, {.flow = flow.id}, visit);
        for (auto& step : flow.steps)
            visit(step.picture, Place{.flow = flow.id, .step = step.id});
    }
}

} // namespace

QList<PictureUse> pictureUses(const Design& design)
{
    QList<PictureUse> uses;
    visitPictureNames(design, [&uses](const Name& name, const Place& place) {
        if (!name.isEmpty())
            uses.append({name.text, place});
    });
    return uses;
}

QSet<QString> shownPictures(const Design& design)
{
    QSet<QString> names;
    for (const PictureUse& use : pictureUses(design))
        names.insert(use.name);
    return names;
}

QByteArray pictureData(const Design& design, const Name& name)
{
    const Picture* picture = name.isEmpty() ? nullptr : findByName(design.pictures, name.text);
    return picture ? picture->data : QByteArray();
}

void redirectPictures(Design& design, const QHash<QString, QString>& names)
{
    if (!names.isEmpty())
        visitPictureNames(design,
                          [&names](Name& name, const Place&) { name = {names.value(name.text, name.text)}; });
}

} // namespace clockmaker
