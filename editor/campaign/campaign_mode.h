#pragma once

#include "core/game/journal/game_record.h"
#include "core/model/dashboard.h"
#include "core/storage/project_contents.h"
#include "editor/kit/widgets/mode.h"

class QStackedLayout;

namespace clockmaker {
class GameExports;
class GameMenu;
class InlineForm;
class InlineMessage;
class ModeTabs;
class OpenGame;
class SheetView;
struct CompiledDesign;
} // namespace clockmaker

namespace clockmaker::campaign {

class CampaignBar;
class DashboardEditor;
class PageView;
class PromptCard;
class WelcomePage;

/// The current game, on the pages of its design's dashboard and a last one of all its sheets.
class CampaignMode : public Mode {
    Q_OBJECT

public:
    explicit CampaignMode(OpenGame& game, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOut();
    void connectParts();
    void showMenu(QPoint at);
    void askForNewCampaign();
    const QList<DashboardPage>& pages() const;

    void followGame();
    bool rollOn();
    void followClock();
    void tellNews(game::EntryId since);

    void turnToPage(qsizetype index);
    void present();
    void presentTabs();
    void presentPage();
    void presentBar();
    void presentPrompt();
    void placeCards();

    OpenGame& m_game;
    QAction* m_newCampaign;
    QAction* m_arrange;
    QAction* m_stepwise;
    QAction* m_chronicle;
    GameExports* m_exports;
    QWidget* m_table;
    QStackedLayout* m_stack;
    InlineForm* m_form;
    PromptCard* m_prompt;
    InlineMessage* m_notice;
    WelcomePage* m_welcome;
    QWidget* m_sheetsPage;
    SheetView* m_sheets;
    DashboardEditor* m_editor;
    GameMenu* m_games;
    CampaignBar* m_bar;
    ModeTabs* m_tabs;

    /// What the page view was built for. It is rebuilt when any of this changes.
    struct ViewKey {
        DashboardPage page;
        GameId game;
        const CompiledDesign* compiled = nullptr;

        bool operator==(const ViewKey&) const = default;
    };
    PageView* m_view = nullptr;
    ViewKey m_viewKey;
    qsizetype m_page = 0; ///< The index after the dashboard's pages is the sheets page.

    GameId m_followed;
    int m_clock = 0;            ///< The active clock when the game last changed.
    qsizetype m_entries = 0;    ///< The number of entries at that time.
    game::EntryId m_untoldFrom; ///< The first entry whose news has not been shown.
};

} // namespace clockmaker::campaign
