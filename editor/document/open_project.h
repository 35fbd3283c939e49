#pragma once

#include "core/storage/project_contents.h"
#include "editor/document/document.h"

#include <QHash>

namespace clockmaker {

class Autosave;
class ProjectFile;

/// A project that is open in a window: its document, games and named versions, and the file that keeps them.
/// Every change is saved at once, off the interface thread. What cannot be saved is kept and tried again.
class OpenProject : public QObject {
    Q_OBJECT

public:
    enum class SaveState { Saved, Saving, Failed };
    using Opened = Result<std::unique_ptr<OpenProject>, OpenError>;

    /// A new, unnamed project in the user's data folder; see unnamedProjects().
    static Opened create(const Design& design);
    /// Opens a project. For a file in the text form or `example:NAME`, creates one with a copy of the design.
    static Opened open(const QString& file);
    /// An unnamed copy of a project, which is left as it is: how a backup is restored (see listBackups()),
    /// and how a project that is open elsewhere can be looked at.
    static Opened openCopy(const QString& path);

    /// Waits for any save in progress. Call flush() first, to offer Save a Copy if it fails.
    ~OpenProject() override;

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }

    QString path() const;
    /// False while it lives in the user's data folder.
    bool isNamed() const;
    /// Returns true for an unnamed project made by create() that has not been edited or played since. Closing
    /// it removes its file, so do not list it as recent.
    bool isUntouched() const { return m_untouched; }

    SaveState saveState() const;
    /// Why the last attempt failed, as a sentence. It lasts until one succeeds.
    QString saveFailure() const;
    /// Tries again now. It also does so by itself at every change, and every few seconds.
    void retrySave();
    /// Waits until everything is on the disk, or says why it is not.
    Failure flush();
    /// Writes all of the project, saved or not, to another file, which it replaces. If the project's own file
    /// can no longer be read, the copy lacks the games and versions not opened since, and the document says
    /// so.
    Failure saveCopy(const QString& target);
    /// The same, and then continues in that file. An unnamed project is moved there.
    Failure saveAs(const QString& target);

    /// The last played comes first.
    const QList<GameInfo>& games() const { return m_games; }
    Result<game::GameRecord> loadGame(GameId id);
    GameId addGame(const game::GameRecord& record);
    /// Stores the game's name, its head, and its new revisions and entries.
    void saveGame(GameId id, const game::GameRecord& record);
    void removeGame(GameId id);

    /// The newest comes first.
    const QList<VersionInfo>& versions() const { return m_versions; }
    /// Saves the current design as a named version.
    VersionId addVersion(const QString& name);
    Result<Design> loadVersion(VersionId id);
    /// Makes it the current design, as one step of undo.
    Failure restoreVersion(VersionId id);
    void removeVersion(VersionId id);

    /// The window's saved state, under keys such as "window/mode" and "play/game". Empty if never set.
    QString viewState(const QString& key) const { return m_view.value(key); }
    void setViewState(const QString& key, const QString& value);

signals:
    void saveStateChanged();
    void pathChanged();
    void versionsChanged();

private:
    OpenProject(std::unique_ptr<ProjectFile> file, const ProjectOverview& overview);

    static Opened openFile(const QString& path);
    void save(ProjectWrite write);
    QList<ProjectWrite> contentsInMemory() const;

    Document m_document;
    std::unique_ptr<Autosave> m_autosave;
    QList<GameInfo> m_games;
    QList<VersionInfo> m_versions;
    ViewState m_view;
    /// The current state of those that have been opened or created, whether or not it is saved yet.
    QHash<GameId, game::GameRecord> m_gameRecords;
    QHash<VersionId, Design> m_versionDesigns;
    GameId m_nextGame;
    VersionId m_nextVersion;
    bool m_untouched = false;
};

} // namespace clockmaker
