#include "app/window/main_window.h"

#include "app/window/file_dialogs.h"
#include "app/window/import_controller.h"
#include "app/window/preferences.h"
#include "app/window/project_page.h"
#include "app/window/rail.h"
#include "core/formats/export/export.h"
#include "core/storage/backups.h"
#include "core/storage/user_folder.h"
#include "editor/design/canvas/canvas.h"
#include "editor/design/tools/command_palette.h"
#include "editor/gallery/gallery.h"
#include "editor/gallery/recent_projects.h"
#include "editor/gallery/starters.h"
#include "editor/help/about_box.h"
#include "editor/help/help_window.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/keyboard_focus.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/mode.h"
#include "editor/kit/widgets/plain_text.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>

namespace clockmaker {
namespace {

constexpr QLatin1String geometrySetting("window/geometry");
/// Room for the title bar and borders, whose size is not known until the window is shown.
constexpr QMargins windowFrame(4, 40, 4, 4);

} // namespace

MainWindow::MainWindow()
    : m_preferences(new Preferences(this)), m_pages(new QStackedWidget), m_gallery(new Gallery),
      m_imports(new ImportController(*this)), m_needProject(new QActionGroup(this))
{
    connect(m_preferences, &Preferences::restartWanted, this, &MainWindow::restart);
    m_pages->addWidget(m_gallery);
    connect(m_gallery, &Gallery::fileChosen, this, &MainWindow::open);
    connect(m_gallery, &Gallery::emptyDesignRequested, this, &MainWindow::openEmptyDesign);
    connect(m_gallery, &Gallery::discardRequested, this, &MainWindow::discard);
    connect(m_gallery, &Gallery::browseRequested, this, &MainWindow::browse);
    connect(m_gallery, &Gallery::importRequested, m_imports, [this] { m_imports->importFiles(); });
    new QShortcut(QKeySequence::Paste, m_gallery, m_imports, &ImportController::importClipboard);

    QAction* home = addAction(themedIcon("logo"), tr("Projects and examples"), QKeySequence("Alt+Home"), this,
                              &MainWindow::showGallery);
    QAction* help = addAction(themedIcon("help"), tr("Help"), Qt::Key_F1, this, &MainWindow::showHelp);
    QMenu* menu = newMenu();
    menu->insertAction(menu->actions().first(), home);
    addActions(menu->actions());
    m_rail = new Rail(home, help, menu);

    setLayout(hbox({m_rail, {m_pages, 1}}, 0));

    // With large fonts the panels shrink, rather than push the window off the screen.
    setMinimumSize(960, 560);
    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray()))
        resize(screen()->availableSize().shrunkBy(windowFrame).boundedTo({1600, 960}));
    refreshTitle();
}

MainWindow::~MainWindow()
{
    delete std::exchange(m_page, nullptr);
}

void MainWindow::open(const QString& file)
{
    if (m_page && resolvedPath(file) == m_page->project().path())
        m_pages->setCurrentWidget(m_page);
    else if (ImportController::needsImport(file))
        m_imports->importFiles({file});
    else
        adopt([&file] { return OpenProject::open(file); }, file);
}

bool MainWindow::openEmptyDesign()
{
    return adopt([] { return OpenProject::create(emptyDesign()); });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // A field commits what was typed in it when it loses focus.
    setFocus();
    event->setAccepted(!m_page || mayCloseProject(this, m_page->project()));
    if (auto* help = findChild<HelpWindow*>(); help && event->isAccepted())
        help->close();
    remember();
    QSettings().setValue(geometrySetting, saveGeometry());
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return focusNextInReadingOrder(this, next);
}

QMenu* MainWindow::newMenu()
{
    auto* menu = new QMenu(this);
    menu->addAction(themedIcon("plus"), tr("New design"), QKeySequence::New, this,
                    &MainWindow::openEmptyDesign);
    menu->addAction(themedIcon("folder"), tr("Open…"), QKeySequence::Open, this, &MainWindow::browse);
    menu->addMenu(newRecentMenu());
    menu->addAction(themedIcon("import"), tr("Import…"), QKeySequence("Ctrl+I"), this,
                    [this] { m_imports->importFiles(); });
    menu->addAction(themedIcon("paste"), tr("Import from the clipboard…"), QKeySequence("Ctrl+Shift+V"),
                    m_imports, &ImportController::importClipboard);
    menu->addSeparator();
    addProjectCommands(menu);
    menu->addSeparator();
    menu->addAction(themedIcon("command"), tr("Find a command or step…"), QKeySequence("Ctrl+K"), this,
                    &MainWindow::showPalette);
    m_preferences->addMenusTo(menu);
    menu->addSeparator();
    menu->addAction(themedIcon("help"), tr("Keys and steps"), QKeySequence("Shift+F1"), this,
                    [this] { helpWindow()->presentKeys(); });
    menu->addAction(themedIcon("info"), tr("About Clockmaker"), this, [this] { showAboutBox(this); });
    menu->addAction(themedIcon("close"), tr("Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);
    return menu;
}

QMenu* MainWindow::newRecentMenu()
{
    constexpr qsizetype mostListed = 10;
    auto* menu = new QMenu(tr("Open recent"), this);
    menu->setIcon(themedIcon("clock"));
    menu->setToolTipsVisible(true);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        remember();
        for (const RecentProject& project : recentProjects().mid(0, mostListed))
            menu->addAction(plainMenuText(project.title), this, [this, path = project.path] { open(path); })
                ->setToolTip(plainToolTip(project.path));
        if (menu->isEmpty())
            menu->addAction(tr("None yet"))->setEnabled(false);
    });
    return menu;
}

void MainWindow::addProjectCommands(QMenu* menu)
{
    m_needProject->setEnabled(false);
    const auto offer = [this](QMenu* in, const QString& iconName, const QString& text,
                              const std::function<void(QWidget*, OpenProject&)>& command) {
        return m_needProject->addAction(in->addAction(themedIcon(iconName), text, this, [this, command] {
            setFocus();
            command(this, m_page->project());
        }));
    };
    offer(menu, "tick", tr("Save now"), [](QWidget* window, OpenProject& project) {
        if (!project.isNamed())
            saveProjectAs(window, project);
        else if (!project.flush())
            project.document().tell(tr("Saved. Every change is saved as you make it."));
    })->setShortcut(QKeySequence::Save);
    offer(menu, "save", tr("Save as…"), saveProjectAs)->setShortcut(QKeySequence("Ctrl+Shift+S"));
    m_saveCopy = offer(menu, "copy", tr("Save a copy…"), saveProjectCopy);
    offer(menu, "export", tr("Export as text…"), exportProjectText);
    QMenu* formats = menu->addMenu(themedIcon("export"), tr("Export to another program"));
    for (const exporting::FormatInfo& format : exporting::allFormats())
        offer(formats, "export", tr("Export: %1…").arg(format.title),
              [format](QWidget* window, OpenProject& project) { exportProjectAs(window, project, format); });
    offer(menu, "history", tr("Restore a backup…"), [this](QWidget* window, OpenProject& project) {
        if (const QString backup = askBackupToOpen(window, project.path()); !backup.isEmpty())
            openCopyOf(backup);
    });
}

bool MainWindow::adopt(const std::function<OpenProject::Opened()>& opening, const QString& file)
{
    setFocus();
    if (m_page && !mayCloseProject(this, m_page->project()))
        return false;
    OpenProject::Opened opened = opening();
    if (!opened) {
        refuse(opened.error(), file);
        return false;
    }
    remember();
    m_gallery->showRefusal({});
    m_openedFrom = file;
    setPage(new ProjectPage(std::move(*opened), m_saveCopy));
    return true;
}

void MainWindow::setPage(ProjectPage* page)
{
    delete std::exchange(m_page, page);
    m_rail->setModes(page ? page->modeActions() : QList<QAction*>());
    m_needProject->setEnabled(page != nullptr);
    refreshTitle();
    if (!page)
        return;

    m_pages->setCurrentIndex(m_pages->addWidget(m_page));
    addActions(m_page->modeActions());
    connect(m_page, &ProjectPage::wanted, this, [this] { m_pages->setCurrentWidget(m_page); });
    connect(&m_page->project().document(), &Document::changed, m_page, [this] { refreshTitle(); });
    connect(&m_page->project(), &OpenProject::pathChanged, m_page, [this] { remember(); });
    connect(m_page->findChild<Canvas*>(), &Canvas::importRequested, m_imports,
            &ImportController::importClipboard);
    m_page->mode()->setFocus();
    remember();
}

void MainWindow::discard(const QString& path, const QString& title)
{
    if (!confirm(this, {.title = tr("Delete a project"),
                        .text = tr("Move “%1” to the wastebasket, with all its games?").arg(title),
                        .yes = tr("Move to the wastebasket"),
                        .no = tr("Cancel")}))
        return;
    if (m_page && m_page->project().path() == path) {
        m_openedFrom.clear();
        setPage(nullptr);
    }
    const Failure failure = discardProject(path);
    m_gallery->showRefusal(failure ? failure->toString() : QString());
    m_gallery->listRecent();
}

void MainWindow::refuse(const OpenError& error, const QString& file)
{
    const QString backup = file.isEmpty() ? QString() : lastSoundBackup(file);
    showGallery();
    if (error.cause == OpenError::Cause::InUse)
        m_gallery->showRefusal(error.toString(), tr("Open a copy"), [this, file] { openCopyOf(file); });
    else if (error.cause != OpenError::Cause::Newer && !backup.isEmpty())
        m_gallery->showRefusal(error.toString(), tr("Open its last backup"),
                               [this, backup] { openCopyOf(backup); });
    else
        m_gallery->showRefusal(error.toString());
}

void MainWindow::openCopyOf(const QString& path)
{
    adopt([&path] { return OpenProject::openCopy(path); });
}

void MainWindow::browse()
{
    if (const QString file = askProjectToOpen(this); !file.isEmpty())
        open(file);
}

void MainWindow::showGallery()
{
    remember();
    m_pages->setCurrentWidget(m_gallery);
}

void MainWindow::showPalette()
{
    auto* commands = new CommandPalette(this, m_page ? &m_page->project().document() : nullptr);
    connect(commands, &CommandPalette::placeChosen, this, [this] { m_page->showMode("design"); });
    commands->show();
}

HelpWindow* MainWindow::helpWindow()
{
    auto* made = findChild<HelpWindow*>({}, Qt::FindDirectChildrenOnly);
    return made ? made : new HelpWindow(this);
}

void MainWindow::showHelp()
{
    helpWindow()->present(m_page && m_page->isVisible() ? m_page->manualPage() : "README.md");
}

void MainWindow::restart()
{
    if (!close())
        return;
    // An untouched copy is removed as it closes, so it must be made again.
    const bool isKept = m_page && !m_page->project().isUntouched();
    emit closedToRestart(isKept ? m_page->project().path() : m_openedFrom);
}

void MainWindow::remember() const
{
    if (m_page && !m_page->project().isUntouched())
        rememberProject(m_page->project().path(), m_page->project().document().design().title);
}

void MainWindow::refreshTitle()
{
    // Qt takes "[*]" for a placeholder unless it is doubled.
    setWindowTitle(m_page ? QString(m_page->project().document().design().title).replace("[*]", "[*][*]")
                          : QString());
}

} // namespace clockmaker
