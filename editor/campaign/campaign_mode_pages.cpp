// What Campaign mode shows: its tabs, the chosen page, the top bar and the cards that lie over the page.

#include "editor/campaign/campaign_bar.h"
#include "editor/campaign/campaign_mode.h"
#include "editor/campaign/forms/dashboard_editor.h"
#include "editor/campaign/page_view.h"
#include "editor/campaign/prompt_card.h"
#include "editor/campaign/welcome_page.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/answer_bar.h"
#include "editor/kit/game/game_menu.h"
#include "editor/kit/game/inline_form.h"
#include "editor/kit/game/sheet_view.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/mode_tabs.h"

#include <QEvent>
#include <QStackedLayout>

namespace clockmaker::campaign {

void CampaignMode::turnToPage(qsizetype index)
{
    m_page = index;
    m_game.project().setViewState("campaign/page", QString::number(index));
    present();
}

void CampaignMode::present()
{
    if (!isVisible())
        return;
    m_table->setEnabled(!m_game.isAutoplaying());
    presentTabs();
    presentPage();
    presentPrompt();
    presentBar();
    m_games->present();
    m_chronicle->setEnabled(m_game.game() != nullptr);
    m_editor->showPage(pages().value(std::min(m_page, pages().size() - 1)).id);
    QStringList notice;
    if (m_game.isBehindDesign())
        notice << tr("The design has been edited since this campaign last took its rules.")
               << m_game.game()->strandedBy(m_game.designToAdopt());
    m_notice->showMessage(notice.join(u' '), Tone::Caution);
}

void CampaignMode::presentTabs()
{
    QStringList titles;
    for (const DashboardPage& page : pages())
        titles << displayName(page);
    if (!titles.isEmpty() && m_game.game() && !m_game.game()->position().symbols().tables.isEmpty())
        titles << tr("Sheets");
    m_page = std::clamp<qsizetype>(m_page, 0, std::max<qsizetype>(0, titles.size() - 1));
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setTitles(titles);
    m_tabs->setCurrentIndex(static_cast<int>(m_page));
    m_tabs->setVisible(m_game.game() || m_arrange->isChecked());
}

void CampaignMode::presentPage()
{
    const game::Game* game = m_game.game();
    const bool wantsView = game && m_page < pages().size();
    const ViewKey viewKey = wantsView ? ViewKey{pages()[m_page], m_game.id(), &game->compiled()} : ViewKey{};
    if (std::exchange(m_viewKey, viewKey) != viewKey && m_view) {
        // One of the view's own buttons may be the caller.
        m_stack->removeWidget(m_view);
        m_view->controller().blockSignals(true);
        m_view->hide();
        std::exchange(m_view, nullptr)->deleteLater();
    }
    if (m_view) {
        m_view->controller().follow();
    } else if (wantsView) {
        m_view = new PageView(m_game, *m_form, viewKey.page);
        m_stack->setCurrentIndex(m_stack->addWidget(m_view));
        connect(&m_view->controller(), &CampaignController::changed, this, [this] {
            m_form->dismiss();
            presentBar();
            placeCards();
        });
    } else if (game && !pages().isEmpty()) {
        m_sheets->present();
        m_stack->setCurrentWidget(m_sheetsPage);
    } else {
        m_welcome->present(m_game.project().document().design(), game != nullptr);
        m_stack->setCurrentWidget(m_welcome);
    }
}

void CampaignMode::presentBar()
{
    if (!isVisible())
        return;
    m_bar->present(m_view, m_stepwise->isChecked());
    const QUndoStack* edits = m_game.project().document().undoStack();
    undoAction()->setEnabled(m_arrange->isChecked() ? edits->canUndo() : m_game.canUndo());
    redoAction()->setEnabled(m_arrange->isChecked() ? edits->canRedo() : m_game.canRedo());
}

void CampaignMode::presentPrompt()
{
    bool asks = false;
    if (const game::Game* game = m_game.game(); game && !pages().isEmpty()) {
        const engine::Request& request = game->position().request;
        const bool paused = std::ranges::count(game->position().state().frames,
                                               engine::Frame::Status::Faulted, &engine::Frame::status) > 0;
        asks = m_game.isAutoplaying() || paused || request.isForPlayer() ||
               (request.wantsAnswer() && m_stepwise->isChecked());
        if (asks)
            m_prompt->present(m_game.currentScene());
    }
    const bool hadKeys = m_prompt->isAncestorOf(focusWidget());
    m_prompt->setEnabled(asks);
    placeCards();
    const bool isCorrecting = m_sheets->isAncestorOf(focusWidget()) && m_game.hasOnlyCorrected();
    if (m_prompt->isVisible() && !m_arrange->isChecked() && !isCorrecting)
        (m_prompt->answerBar()->field() ? m_prompt->answerBar()->field() : m_prompt)->setFocus();
    else if (hadKeys)
        setFocus();
}

/// The form, or else the prompt, lies over the lower right corner, where it hides least. The prompt is no
/// wider than a side panel, and crosses to the left if it would hide a commander whom it names.
void CampaignMode::placeCards()
{
    m_prompt->setVisible(m_prompt->isEnabled() && m_form->isHidden() &&
                         (!m_view || m_view->controller().isPresent()));
    const QRect room = m_table->geometry().marginsRemoved(padding(Theme::gutter));
    const auto cornerFor = [&room](const QWidget* card, int across) {
        const int height =
            card->hasHeightForWidth() ? card->heightForWidth(across) : card->sizeHint().height();
        QRect area(0, 0, across, std::min(room.height(), height));
        area.moveBottomRight(room.bottomRight());
        return area;
    };
    if (!m_form->isHidden()) {
        m_form->setGeometry(cornerFor(m_form, std::min(room.width(), currentTheme().scaled(600))));
        m_form->raise();
    }
    if (m_prompt->isHidden())
        return;
    const int across = std::min(room.width(), std::max(room.width() / 4, currentTheme().scaled(336)));
    m_prompt->fit({across, room.height()});
    const QRect right = cornerFor(m_prompt, across);
    const QRect left = right.translated(room.left() - right.left(), 0);
    const auto hiddenBy = [this](const QRect& area) {
        return m_view->commandersUnder({m_view->mapFrom(this, area.topLeft()), area.size()},
                                       m_prompt->accessibleDescription());
    };
    m_prompt->setGeometry(m_view && hiddenBy(left) < hiddenBy(right) ? left : right);
    m_prompt->raise();
}

void CampaignMode::resizeEvent(QResizeEvent* /*event*/)
{
    placeCards();
}

bool CampaignMode::eventFilter(QObject* watched, QEvent* event)
{
    const bool formCameOrWent =
        watched == m_form && (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent);
    if (formCameOrWent || event->type() == QEvent::LayoutRequest)
        placeCards();
    return false;
}

} // namespace clockmaker::campaign
