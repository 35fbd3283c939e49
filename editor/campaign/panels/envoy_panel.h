#pragma once

#include "core/game/dashboard/embassies.h"
#include "editor/campaign/hotspot_view.h"
#include "editor/campaign/panels/panel_card.h"

namespace clockmaker::campaign {

/// A line for each party: its envoys, where they stand, and its bans.
class EnvoyTable : public HotspotView {
    Q_OBJECT

public:
    explicit EnvoyTable(CampaignController& controller, QWidget* parent = nullptr);

protected:
    void draw(QPainter& painter, const Theme& theme) override;

private:
    void present();
    void drawParty(QPainter& painter, const Theme& theme, const QRect& cell, const Embassy& embassy);
    void drawEnvoy(QPainter& painter, const Theme& theme, QRect cell, const Envoy& envoy);
    void drawBans(QPainter& painter, const Theme& theme, QRect cell, const Embassy& embassy);
    QString explain(const Envoy& envoy) const;
    Press menuFor(Role sheet, Role actions, Value record);

    QList<Embassy> m_embassies;
    QStringList m_ranks; ///< The rank of each column.
    Value m_smallestDie = 0;
};

class EnvoyPanel : public PanelCard {
    Q_OBJECT

public:
    EnvoyPanel(CampaignController& controller, const QString& title);
};

} // namespace clockmaker::campaign
