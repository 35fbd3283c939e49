#pragma once

#include "editor/campaign/panels/panel_card.h"

namespace clockmaker::campaign {

/// What is due, and then the news of the displayed turn, each item with its "why".
PanelCard* newDispatchPanel(CampaignController& controller, const QString& title);
/// Charts the levels of the chosen pairs, the page's trends, or its log.
PanelCard* newHistoryPanel(CampaignController& controller, const QString& title);
/// Each side under a heading, with a card for each of its commanders.
QWidget* newHitSheetsPanel(CampaignController& controller);
/// The stages of the page's turn, with the buttons for the next stage and the next turn.
QWidget* newStagePanel(CampaignController& controller);

} // namespace clockmaker::campaign
