#include "app/window/project_page.h"

#include "app/window/design_mode.h"
#include "app/window/toast.h"
#include "app/window/top_bar.h"
#include "editor/campaign/campaign_mode.h"
#include "editor/document/open_game.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/layout.h"
#include "editor/odds/odds_mode.h"
#include "editor/play/play_mode.h"
#include "editor/print/print_mode.h"

#include <QActionGroup>
#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QStackedWidget>

namespace clockmaker {
namespace {

/// Leaves the text field that has the keyboard, so that it commits. The keyboard then returns to it, or, if
/// it has closed, to the view that it was in.
void finishTyping()
{
    QWidget* field = QApplication::focusWidget();
    if (!qobject_cast<QLineEdit*>(field) && !qobject_cast<QPlainTextEdit*>(field))
        return;
    QList<QPointer<QWidget>> outward;
    for (QWidget* widget = field; widget; widget = widget->parentWidget())
        outward << widget;
    field->window()->setFocus();
    const auto heir = std::ranges::find_if(outward, [](const QWidget* widget) {
        return widget && widget->isVisible() && widget->focusPolicy() != Qt::NoFocus;
    });
    if (heir != outward.end())
        (*heir)->setFocus();
}

/// Neither the toolbar nor the menu takes the focus, so an editor may still be open on what is about to
/// change.
void moveInHistory(QAction* undoOrRedo)
{
    finishTyping();
    undoOrRedo->trigger();
}

} // namespace

ProjectPage::ProjectPage(std::unique_ptr<OpenProject> project, QAction* saveCopy, QWidget* parent)
    : QWidget(parent), m_project(std::move(project)), m_game(std::make_unique<OpenGame>(*m_project, this)),
      m_modes(new QStackedWidget), m_modeActions(new QActionGroup(this)),
      m_undo(addAction(themedIcon("undo"), tr("Undo"), this, [this] { moveInHistory(currentUndo()); })),
      m_redo(addAction(themedIcon("redo"), tr("Redo"), this, [this] { moveInHistory(currentRedo()); })),
      m_designUndo(m_project->document().undoStack()->createUndoAction(this, tr("Undo:"))),
      m_designRedo(m_project->document().undoStack()->createRedoAction(this, tr("Redo:")))
{
    m_undo->setShortcut(QKeySequence::Undo);
    m_redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    m_modeActions->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);

    auto* bar = new TopBar(*m_project, m_undo, m_redo);
    connect(bar, &TopBar::titleClicked, this, [this] {
        showMode("design");
        m_project->document().reveal({});
    });
    setLayout(vbox({bar, newSaveBanner(saveCopy), {m_modes, 1}}, 0));
    connect(&m_project->document(), &Document::told, new Toast(this), &Toast::showMessage);

    auto* design = new DesignMode(*m_project);
    auto* play = new PlayMode(*m_game);
    connect(design, &DesignMode::trialRequested, play, &PlayMode::tryFrom);
    QList<QAction*> history{m_designUndo, m_designRedo};
    for (Mode* made : QList<Mode*>{design, play, new campaign::CampaignMode(*m_game), new OddsMode(*m_game),
                                   new PrintMode(*m_game)}) {
        bar->addMode(made);
        addMode(made);
        history << made->undoAction() << made->redoAction();
    }
    history.removeAll(nullptr);
    for (const QAction* action : std::as_const(history))
        connect(action, &QAction::changed, m_modeActions, [this] { refreshActions(); });
    if (Mode* last = findMode(m_project->viewState("window/mode")))
        m_modes->setCurrentWidget(last);
    refreshActions();
}

ProjectPage::~ProjectPage()
{
    // The panels refer to the project, so they must go first. Hiding lets a field commit what was typed.
    hide();
    // With these go the connections by which an undo action would refresh a half-destroyed page.
    delete m_modeActions;
    delete m_modes;
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

Mode* ProjectPage::mode() const
{
    return static_cast<Mode*>(m_modes->currentWidget());
}

QString ProjectPage::manualPage() const
{
    static const QHash<QString, QString> pages{{"design", "designing.md"},
                                               {"play", "playing.md"},
                                               {"campaign", "campaigns.md"},
                                               {"odds", "odds.md"},
                                               {"print", "printing.md"}};
    return pages.value(mode()->key());
}

void ProjectPage::showMode(const QString& key)
{
    Mode* next = findMode(key);
    if (!next)
        return;
    if (next != mode()) {
        m_modes->setCurrentWidget(next);
        m_project->setViewState("window/mode", key);
    }
    emit wanted();
    if (!next->isAncestorOf(focusWidget()))
        next->setFocus();
    refreshActions();
}

QList<QAction*> ProjectPage::modeActions() const
{
    return m_modeActions->actions();
}

void ProjectPage::showEvent(QShowEvent* /*event*/)
{
    refreshActions();
}

void ProjectPage::hideEvent(QHideEvent* /*event*/)
{
    refreshActions();
}

QWidget* ProjectPage::newSaveBanner(QAction* saveCopy)
{
    auto* banner = new InlineMessage;
    banner->setObjectName("saveBanner");
    banner->addControl(newButton(tr("Try again"), m_project.get(), &OpenProject::retrySave));
    banner->addControl(new Button(saveCopy));
    const auto refresh = [this, banner] {
        const QString cause = m_project->saveFailure();
        banner->showMessage(cause.isEmpty() ? cause : tr("Your latest changes are not saved. %1").arg(cause));
    };
    connect(m_project.get(), &OpenProject::saveStateChanged, banner, refresh);
    refresh();
    return banner;
}

void ProjectPage::addMode(Mode* added)
{
    const int number = m_modes->addWidget(added) + 1;
    connect(added, &Mode::modeRequested, this, &ProjectPage::showMode);

    QAction* action = m_modeActions->addAction(themedIcon(added->key()), added->title());
    action->setCheckable(true);
    action->setShortcut(QKeySequence(QString("Ctrl+%1").arg(number)));
    action->setToolTip(
        tr("%1 (%2)").arg(added->title(), action->shortcut().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, added] { showMode(added->key()); });
}

Mode* ProjectPage::findMode(const QString& key) const
{
    // An empty name would match any child.
    return key.isEmpty() ? nullptr : m_modes->findChild<Mode*>(key, Qt::FindDirectChildrenOnly);
}

QAction* ProjectPage::currentUndo() const
{
    return mode()->undoAction() ? mode()->undoAction() : m_designUndo;
}

QAction* ProjectPage::currentRedo() const
{
    return mode()->redoAction() ? mode()->redoAction() : m_designRedo;
}

void ProjectPage::refreshActions()
{
    for (const auto& [shown, real] : {std::pair(m_undo, currentUndo()), std::pair(m_redo, currentRedo())}) {
        shown->setEnabled(real->isEnabled());
        shown->setToolTip(real->isEnabled() ? real->text() : shown->text());
    }
    modeActions().at(m_modes->currentIndex())->setChecked(!isHidden());
}

} // namespace clockmaker
