#include "core/render/picture/picture.h"
#include "core/render/picture/picture_file.h"
#include "editor/campaign/panels/looks.h"
#include "editor/campaign/panels/map_view.h"
#include "editor/campaign/panels/panels.h"
#include "editor/document/open_game.h"
#include "editor/kit/fields/picture_choice.h"
#include "editor/kit/widgets/button.h"

#include <QMenu>

#include <algorithm>

namespace clockmaker::campaign {
namespace {

constexpr auto pictureKey = "campaign/map picture";

QImage keptPicture(const QByteArray& bytes)
{
    return pictureImage(bytes, pictureSize(bytes).toSize());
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
        keys << new LegendKey(MapView::tr("Exposed flank"), "warning", Tone::Trouble);
    if (controller.page().find(Role::Supported))
        keys << new LegendKey(MapView::tr("Allied support"), "link", Tone::Accent);
    return keys;
}

void returnToRing(CampaignController& controller)
{
    QList<game::Amendment> amendments;
    for (const Relations::Party& party : controller.relations().parties) {
        for (const Role place : {Role::PartyX, Role::PartyY}) {
            if (party.spot && controller.page().find(place))
                amendments << controller.pageValues().change(place, party.record, "0");
        }
    }
    controller.correct(amendments);
}

QMenu* newMapMenu(CampaignController& controller, MapView* view)
{
    const auto keep = [&controller, view](const QByteArray& bytes) {
        controller.openGame().project().setViewState(pictureKey, QString::fromLatin1(bytes.toBase64()));
        view->setPicture(keptPicture(bytes));
    };
    const auto choose = [&controller, view, keep] {
        const QString path = askForPictureFile(view);
        if (path.isEmpty())
            return;
        if (const Result<Picture> picture = readPicture(path))
            keep(picture->data);
        else
            emit controller.openGame().told(picture.error().message);
    };
    const bool anyMoved = std::ranges::any_of(controller.relations().parties,
                                              [](const auto& party) { return party.spot.has_value(); });
    QMenu* menu = temporaryMenu(view);
    menu->addAction(MapView::tr("Use a picture of your own…"), view, choose, Qt::QueuedConnection);
    menu->addAction(MapView::tr("Take the picture away"), view, [keep] { keep({}); })
        ->setEnabled(view->hasPicture());
    menu->addAction(MapView::tr("Put them back in a ring"), view, [&controller] { returnToRing(controller); })
        ->setEnabled(anyMoved && controller.isPresent());
    return menu;
}

} // namespace

PanelCard* newMapPanel(CampaignController& controller, const QString& title)
{
    auto* view = new MapView(controller);
    view->setPicture(keptPicture(
        QByteArray::fromBase64(controller.openGame().project().viewState(pictureKey).toLatin1())));
    auto* more = new Button(MapView::tr("Picture and places"), Button::Look::Icon, "edit");
    QObject::connect(more, &Button::clicked, view,
                     [&controller, view, more] { newMapMenu(controller, view)->popup(pointUnder(more)); });
    auto* card = new PanelCard(title, 400);
    card->heading().addControl(more);
    card->add({{view, 1}, legendOf(keysOfMap(controller))});
    return card;
}

} // namespace clockmaker::campaign
