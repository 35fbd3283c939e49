#pragma once

#include "editor/document/open_project.h"

#include <QWidget>

class QMenu;
class QStackedWidget;

namespace clockmaker {

class Gallery;
class ImportGateway;
class ProjectPage;
class Rail;

/// The program's one window: the rail, and beside it the gallery or the open project.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens a project; or a copy of a design in the text form or of `example:NAME`. If it cannot, the
    /// gallery says why, and whatever was open stays open. Any other file is offered for import.
    void open(const QString& file);
    void openEmptyDesign();

    /// Null until a project is open.
    ProjectPage* page() const { return m_page; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QMenu* newMenu();
    QMenu* newRecentMenu();
    void addProjectCommands(QMenu* menu);

    void adopt(const std::function<OpenProject::Opened()>& opening, const QString& file = {});
    void refuse(const OpenError& error, const QString& file);
    void openCopyOf(const QString& path);
    void browse();
    void showGallery();
    void showPalette();
    void remember() const;
    void refreshTitle();

    QStackedWidget* m_pages = nullptr;
    Gallery* m_gallery = nullptr;
    ImportGateway* m_imports = nullptr;
    Rail* m_rail = nullptr;
    ProjectPage* m_page = nullptr;
    QAction* m_saveCopy = nullptr;
    QList<QAction*> m_needProject;
};

} // namespace clockmaker
