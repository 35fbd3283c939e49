#pragma once

#include "core/game/dashboard/set_up.h"
#include "editor/kit/widgets/dialog.h"

class QHBoxLayout;
class QLineEdit;
class QStackedWidget;

namespace clockmaker {
class InlineMessage;
class ModeTabs;
class OpenGame;
class ValueForm;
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
    void addSettingsPage();

    OpenGame& m_game;
    Reading m_opening;
    SetUp m_setUp;
    QLineEdit* m_name;
    ModeTabs* m_tabs;
    QStackedWidget* m_pages;
    ValueForm* m_settings = nullptr;
    QList<game::SetTo> m_designed; ///< Each setting on the form, as the design has it.
    InlineMessage* m_refusal;
};

} // namespace clockmaker::campaign
