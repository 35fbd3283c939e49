#pragma once

#include "editor/campaign/panels/panel_card.h"

namespace clockmaker::campaign {

/// The map with its legend, over the player's own picture if the project has one.
PanelCard* newMapPanel(CampaignController& controller, const QString& title);
/// Every pair's level, with this turn's changes and those that are still pending.
PanelCard* newMatrixPanel(CampaignController& controller, const QString& title);
/// A line for each party: its envoys, where they stand, and its bans.
PanelCard* newEnvoyPanel(CampaignController& controller, const QString& title);
/// What is due, and then the news of the displayed turn, each item with its "why".
PanelCard* newDispatchPanel(CampaignController& controller, const QString& title);
/// Charts the levels of the chosen pairs, the page's trends, or its log.
PanelCard* newHistoryPanel(CampaignController& controller, const QString& title);
/// Each side under a heading, with a card for each of its commanders.
QWidget* newHitSheetsPanel(CampaignController& controller);
/// The stages of the page's turn, with the buttons for the next stage and the next turn.
QWidget* newStagePanel(CampaignController& controller);

} // namespace clockmaker::campaign
