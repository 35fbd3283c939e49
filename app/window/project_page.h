#pragma once

#include <QWidget>

#include <memory>

class QActionGroup;
class QStackedWidget;

namespace clockmaker {

class Mode;
class OpenGame;
class OpenProject;

/// All that the window shows of an open project: the top bar, the "not saved" banner and the modes.
class ProjectPage : public QWidget {
    Q_OBJECT

public:
    ProjectPage(std::unique_ptr<OpenProject> project, QAction* saveCopy, QWidget* parent = nullptr);
    ~ProjectPage() override;

    OpenProject& project() const { return *m_project; }
    Mode* mode() const;
    /// The file of the manual that describes the current mode.
    QString manualPage() const;
    /// Does nothing when no mode has this key.
    void showMode(const QString& key);
    /// One for each mode, checked while it is shown.
    QList<QAction*> modeActions() const;

signals:
    /// A mode was requested, so the page should be shown.
    void wanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* newSaveBanner(QAction* saveCopy);
    void addMode(Mode* added);
    Mode* findMode(const QString& key) const;
    QAction* currentUndo() const;
    QAction* currentRedo() const;
    void refreshActions();

    std::unique_ptr<OpenProject> m_project;
    std::unique_ptr<OpenGame> m_game;
    QStackedWidget* m_modes;
    QActionGroup* m_modeActions;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_designUndo;
    QAction* m_designRedo;
};

} // namespace clockmaker
