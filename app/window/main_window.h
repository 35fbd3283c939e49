#pragma once

#include "editor/document/open_project.h"

#include <QWidget>

class QActionGroup;
class QMenu;
class QStackedWidget;

namespace clockmaker {

class Gallery;
class HelpWindow;
class ImportController;
class Preferences;
class ProjectPage;
class Rail;

/// The program's only window: the navigation rail, and beside it the gallery or the open project.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens a project; or a copy of a design in the text form or of `example:NAME`. If it cannot, the
    /// gallery says why, and whatever was open stays open. Any other file is offered for import.
    void open(const QString& file);
    /// Returns whether it was opened.
    bool openEmptyDesign();

    /// Null until a project is open.
    ProjectPage* page() const { return m_page; }

signals:
    /// The window has closed, and the program should start again on `file`, which may be empty.
    void closedToRestart(const QString& file);

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QMenu* newMenu();
    QMenu* newRecentMenu();
    void addProjectCommands(QMenu* menu);

    bool adopt(const std::function<OpenProject::Opened()>& opening, const QString& file = {});
    /// Closes the open project without asking, and shows `page`, which may be null.
    void setPage(ProjectPage* page);
    void discard(const QString& path, const QString& title);
    void refuse(const OpenError& error, const QString& file);
    void openCopyOf(const QString& path);
    void browse();
    void showGallery();
    void showPalette();
    HelpWindow* helpWindow();
    void showHelp();
    void restart();
    void remember() const;
    void refreshTitle();

    Preferences* m_preferences;
    QStackedWidget* m_pages;
    Gallery* m_gallery;
    ImportController* m_imports;
    Rail* m_rail = nullptr;
    ProjectPage* m_page = nullptr;
    QString m_openedFrom;
    QAction* m_saveCopy = nullptr;
    QActionGroup* m_needProject;
};

} // namespace clockmaker
