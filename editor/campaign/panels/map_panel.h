#pragma once

#include "editor/campaign/panels/panel_card.h"

namespace clockmaker::campaign {

class MapView;

/// The map with its legend, over the player's own picture if the project has one.
class MapPanel : public PanelCard {
    Q_OBJECT

public:
    MapPanel(CampaignController& controller, const QString& title);

    /// Stores a copy in the project, scaled down if it is large.
    Failure usePicture(const QString& path);

private:
    void offerChoices(QPoint at);
    void keepPicture(const QByteArray& bytes);
    void returnToRing();

    CampaignController& m_controller;
    MapView* m_view;
};

} // namespace clockmaker::campaign
