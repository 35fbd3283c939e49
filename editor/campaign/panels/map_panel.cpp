#include "editor/campaign/panels/map_panel.h"

#include "editor/campaign/panels/looks.h"
#include "editor/campaign/panels/map_view.h"
#include "editor/document/open_game.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/file_choice.h"

#include <QBuffer>
#include <QImageReader>
#include <QMenu>

#include <algorithm>

namespace clockmaker::campaign {
namespace {

constexpr auto pictureKey = "campaign/map picture";
constexpr int largestPictureSide = 1600;

/// Reads only what usePicture() writes. An untrusted SVG could name other files, and a huge image fill
/// memory.
QImage keptPicture(QByteArray bytes)
{
    const bool isPng = bytes.startsWith("\x89PNG");
    if (!isPng && !bytes.startsWith("\xFF\xD8"))
        return {};
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, isPng ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    return size.isValid() && std::max(size.width(), size.height()) <= largestPictureSide ? reader.read()
                                                                                         : QImage();
}

QWidgetList keysOfMap(CampaignController& controller)
{
    constexpr Value mostLevels = 12;
    const LevelScale scale = controller.relations().scale;
    QWidgetList keys;
    for (Value level = scale.least; level <= std::min(scale.most, scale.least + mostLevels - 1); ++level) {
        keys << new LegendKey(
            scale.describe(level), 20,
            [grade = scale.grade(level)](QPainter& painter, const Theme& theme, const QRectF& area) {
                paintLink(painter, theme, {area.left(), area.center().y(), area.right(), area.center().y()},
                          grade);
            });
    }
    if (controller.page().find(Role::Exposed))
        keys << new LegendKey(MapPanel::tr("Exposed flank"), "warning", Tone::Trouble);
    if (controller.page().find(Role::Supported))
        keys << new LegendKey(MapPanel::tr("Allied support"), "link", Tone::Accent);
    return keys;
}

} // namespace

MapPanel::MapPanel(CampaignController& controller, const QString& title)
    : PanelCard(title, 400), m_controller(controller), m_view(new MapView(controller))
{
    auto* more = new Button(tr("Picture and places"), Button::Look::Icon, "edit");
    heading().addControl(more);
    connect(more, &Button::clicked, this, [this, more] { offerChoices(pointUnder(more)); });
    add({{m_view, 1}, legendOf(keysOfMap(controller))});
    m_view->setPicture(keptPicture(
        QByteArray::fromBase64(controller.openGame().project().viewState(pictureKey).toLatin1())));
}

Failure MapPanel::usePicture(const QString& path)
{
    constexpr int quality = 88;
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    QImage picture = reader.read();
    if (picture.isNull())
        return Error{tr("This cannot be read as a picture: %1").arg(reader.errorString()), path};
    if (std::max(picture.width(), picture.height()) > largestPictureSide)
        picture = picture.scaled(largestPictureSide, largestPictureSide, Qt::KeepAspectRatio,
                                 Qt::SmoothTransformation);
    QBuffer kept;
    if (!(picture.hasAlphaChannel() ? picture.save(&kept, "PNG") : picture.save(&kept, "JPEG", quality)))
        return Error{tr("This picture cannot be kept in the project."), path};
    keepPicture(kept.data());
    return {};
}

void MapPanel::keepPicture(const QByteArray& bytes)
{
    m_controller.openGame().project().setViewState(pictureKey, QString::fromLatin1(bytes.toBase64()));
    m_view->setPicture(keptPicture(bytes));
}

void MapPanel::offerChoices(QPoint at)
{
    QMenu* menu = temporaryMenu(this);
    const auto choosePicture = [this] {
        const QString path = askFileToOpen(this, tr("Choose a picture for the map"),
                                           tr("Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.svg)"));
        if (const Failure failure = path.isEmpty() ? Failure() : usePicture(path))
            emit m_controller.openGame().told(failure->toString());
    };
    menu->addAction(tr("Use a picture of your own…"), this, choosePicture, Qt::QueuedConnection);
    menu->addAction(tr("Take the picture away"), this, [this] { keepPicture({}); })
        ->setEnabled(m_view->hasPicture());
    const bool anyMoved =
        std::ranges::any_of(m_controller.relations().parties,
                            [](const Relations::Party& party) { return party.spot.has_value(); });
    menu->addAction(tr("Put them back in a ring"), this, &MapPanel::returnToRing)
        ->setEnabled(anyMoved && m_controller.isPresent());
    menu->popup(at);
}

void MapPanel::returnToRing()
{
    QList<game::Amendment> amendments;
    for (const Relations::Party& party : m_controller.relations().parties) {
        for (const Role place : {Role::PartyX, Role::PartyY}) {
            if (party.spot && m_controller.page().find(place))
                amendments << m_controller.pageValues().change(place, party.record, "0");
        }
    }
    m_controller.correct(amendments);
}

} // namespace clockmaker::campaign
