#include "editor/kit/fields/picture_choice.h"

#include "core/base/tr.h"
#include "core/edits/pictures.h"
#include "core/render/picture/picture.h"
#include "core/render/picture/picture_file.h"
#include "editor/document/document.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/dialog.h"
#include "editor/kit/widgets/file_choice.h"

#include <QListWidget>

namespace clockmaker {
namespace {

std::optional<Picture> pictureFromFile(Document& document, QWidget* parent)
{
    const QString path = askForPictureFile(parent);
    if (path.isEmpty())
        return {};
    const Result<Picture> picture = readPicture(path);
    if (const Failure failure = picture ? checkRoomFor(document.design(), *picture) : picture.error()) {
        document.tell(failure->message);
        return {};
    }
    return *picture;
}

QListWidget* newPictureList(const QList<Picture>& pictures)
{
    auto* list = new QListWidget;
    list->setAccessibleName(Tr::tr("Pictures in this design"));
    const int side = currentTheme().scaled(56);
    list->setIconSize({side, side});
    for (const Picture& picture : pictures) {
        const QImage thumbnail = pictureImage(picture.data, list->iconSize() * list->devicePixelRatioF());
        list->addItem(new QListWidgetItem(QPixmap::fromImage(thumbnail), displayName(picture)));
    }
    list->setCurrentRow(0);
    return list;
}

} // namespace

std::optional<Picture> askForPicture(Document& document, QWidget* parent)
{
    // An edit made while a dialog is open could rebuild the form that `parent` is in.
    QWidget* window = parent ? parent->window() : nullptr;
    const QList<Picture> pictures = document.design().pictures;
    if (pictures.isEmpty())
        return pictureFromFile(document, window);

    constexpr int wantsFile = QDialog::Accepted + 1;
    Dialog dialog(window);
    dialog.setWindowTitle(Tr::tr("Choose a picture"));
    QListWidget* list = newPictureList(pictures);
    QObject::connect(list, &QListWidget::itemActivated, &dialog, &QDialog::accept);
    Button* file = newButton(
        Tr::tr("From a file…"), &dialog, [&dialog] { dialog.done(wantsFile); }, Button::Look::Outline,
        "folder");
    dialog.setContent({{list, 1},
                       hbox({file, Stretch{}, dialog.newRejectButton(Tr::tr("Cancel")),
                             dialog.newAcceptButton(Tr::tr("Use this picture"))})},
                      {460, 420});
    const int answer = dialog.exec();
    if (answer == wantsFile)
        return pictureFromFile(document, window);
    if (answer == QDialog::Accepted && list->currentRow() >= 0)
        return pictures[list->currentRow()];
    return {};
}

QString askForPictureFile(QWidget* parent)
{
    return askFileToOpen(parent, Tr::tr("Choose a picture"),
                         Tr::tr("Pictures (*.png *.jpg *.jpeg *.svg *.gif *.bmp);;All files (*)"));
}

} // namespace clockmaker
