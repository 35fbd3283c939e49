#pragma once

#include "core/game/dashboard/set_up.h"
#include "editor/kit/game/value_fields.h"
#include "editor/kit/widgets/dialog.h"

class QGridLayout;
class QHBoxLayout;
class QLineEdit;
class QStackedWidget;
class QTableWidget;

namespace clockmaker {
class InlineMessage;
class ModeTabs;
class OpenGame;
} // namespace clockmaker

namespace clockmaker::campaign {

/// Begins a game with the player's own parties, opening levels and house rules. The design stays as it is.
class NewCampaignDialog : public Dialog {
    Q_OBJECT

public:
    explicit NewCampaignDialog(OpenGame& game, QWidget* parent = nullptr);

    /// Stays open, and says why, if the set-up is refused.
    void accept() override;

private:
    void addPage(const QString& title, const QString& advice, QWidget* page);
    void addPartyPages(QHBoxLayout& top);
    void listParties(QGridLayout& grid);
    QWidget* newColourButton(int party);
    QTableWidget* addTiesPage();
    void fillTies(QTableWidget& table);
    void fillTie(QTableWidget& table, int first, int second);
    void addSettingsPage();

    OpenGame& m_game;
    PageValues m_opening;
    SetUp m_setUp;
    QLineEdit* m_name;
    ModeTabs* m_tabs;
    QStackedWidget* m_pages;
    SettingFields m_settings;
    FormValues m_values; ///< Unset if there are no settings.
    InlineMessage* m_refusal;
};

} // namespace clockmaker::campaign
