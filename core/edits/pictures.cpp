#include "core/edits/pictures.h"

#include "core/base/tr.h"
#include "core/model/naming.h"
#include "core/model/picture_uses.h"

namespace clockmaker {
namespace {

Failure checkRoomForAll(const Design& design, const QList<Picture>& added)
{
    constexpr qsizetype maxMegabytes = 20;
    QSet<QByteArray> held;
    qsizetype bytes = 0;
    for (const Picture& picture : design.pictures) {
        held << picture.data;
        bytes += picture.data.size();
    }
    const qsizetype before = bytes;
    for (const Picture& picture : added) {
        if (!held.contains(picture.data))
            bytes += picture.data.size();
        held << picture.data;
    }
    if (bytes == before || bytes <= maxMegabytes * 1'000'000)
        return {};
    return Error{Tr::tr("A design can hold %1 MB of pictures. Remove one, or choose a smaller one.")
                     .arg(maxMegabytes)};
}

} // namespace

Name addPicture(Design& design, Picture picture)
{
    QStringList taken;
    for (const Picture& other : std::as_const(design.pictures)) {
        if (other.data == picture.data)
            return {other.name};
        taken << other.name;
    }
    picture.id = design.newId<ItemId>();
    picture.name = uniqueName(picture.name.isEmpty() ? "picture" : picture.name, taken, u'-');
    design.pictures << picture;
    return {picture.name};
}

Failure checkRoomFor(const Design& design, const Picture& picture)
{
    return checkRoomForAll(design, {picture});
}

Failure checkRoomForPicturesOf(const Design& host, const Design& guest)
{
    const QSet<QString> shown = shownPictures(guest);
    QList<Picture> pictures = guest.pictures;
    pictures.removeIf([&shown](const Picture& picture) { return !shown.contains(picture.name); });
    return checkRoomForAll(host, pictures);
}

void adoptPictures(Design& host, Design& guest)
{
    const QSet<QString> shown = shownPictures(guest);
    QHash<QString, QString> names;
    for (const Picture& picture : std::exchange(guest.pictures, {})) {
        if (shown.contains(picture.name))
            names.insert(picture.name, addPicture(host, picture).text);
    }
    redirectPictures(guest, names);
}

void removeAbandonedPictures(Design& design, const Design& before)
{
    if (design.pictures.isEmpty())
        return;
    const QSet<QString> abandoned = shownPictures(before) - shownPictures(design);
    if (!abandoned.isEmpty())
        design.pictures.removeIf([&abandoned](const Picture& each) { return abandoned.contains(each.name); });
}

} // namespace clockmaker
