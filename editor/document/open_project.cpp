#include "editor/document/open_project.h"

#include "core/model/lookup.h"
#include "core/storage/design_source.h"
#include "core/storage/user_folder.h"
#include "editor/document/autosave.h"

#include <QFile>

namespace clockmaker {

OpenProject::OpenProject(std::unique_ptr<ProjectFile> file, const ProjectOverview& overview)
    : m_document(overview.design), m_autosave(std::make_unique<Autosave>(std::move(file))),
      m_games(overview.games), m_versions(overview.versions), m_view(overview.view),
      m_nextGame(unusedId(m_games)), m_nextVersion(unusedId(m_versions))
{
    connect(&m_document, &Document::changed, this,
            [this](const Change& change) { save(DesignWrite{change, m_document.design().lastId}); });
    connect(m_autosave.get(), &Autosave::stateChanged, this, &OpenProject::saveStateChanged);
}

OpenProject::~OpenProject()
{
    const QString file = path();
    m_autosave.reset();
    if (m_untouched)
        QFile::remove(file);
}

OpenProject::Opened OpenProject::openFile(const QString& path)
{
    auto project = ProjectFile::load(path, ProjectFile::Access::Write);
    if (!project)
        return project.error();
    return std::unique_ptr<OpenProject>(new OpenProject(std::move(project->file), project->overview));
}

OpenProject::Opened OpenProject::create(const Design& design)
{
    const QString path = newUnnamedProjectPath(design.title);
    if (const Failure failure = ProjectFile::create(path, {writeOfDesign(design)}))
        return OpenError{*failure};
    Opened project = openFile(path);
    if (project)
        (*project)->m_untouched = true;
    return project;
}

OpenProject::Opened OpenProject::open(const QString& file)
{
    if (kindOfSource(file) == DesignSource::Kind::Project)
        return openFile(file);
    const Result<DesignSource> source = loadDesign(file);
    if (!source)
        return OpenError{source.error()};
    return create(source->design);
}

OpenProject::Opened OpenProject::openCopy(const QString& path)
{
    const auto original = ProjectFile::load(path, ProjectFile::Access::Read);
    if (!original)
        return original.error();
    const QString copy = newUnnamedProjectPath(original->overview.design.title);
    if (const Failure failure = original->file->copyTo(copy))
        return OpenError{*failure};
    return openFile(copy);
}

QString OpenProject::path() const
{
    return m_autosave->path();
}

bool OpenProject::isNamed() const
{
    return !isUnnamedProject(path());
}

OpenProject::SaveState OpenProject::saveState() const
{
    if (m_autosave->failure())
        return SaveState::Failed;
    return m_autosave->unsaved().isEmpty() ? SaveState::Saved : SaveState::Saving;
}

QString OpenProject::saveFailure() const
{
    return m_autosave->failure().value_or(Error{}).message;
}

void OpenProject::retrySave()
{
    m_autosave->start();
}

Failure OpenProject::flush()
{
    return m_autosave->flush();
}

void OpenProject::save(ProjectWrite write)
{
    m_untouched = m_untouched && std::holds_alternative<ViewWrite>(write);
    m_autosave->enqueue(std::move(write));
}

QList<ProjectWrite> OpenProject::contentsInMemory() const
{
    QList<ProjectWrite> contents{writeOfDesign(m_document.design())};
    for (const GameInfo& info : m_games) {
        if (m_gameRecords.contains(info.id))
            contents << GameWrite{info.id, info.played, m_gameRecords.value(info.id)};
    }
    for (const VersionInfo& info : m_versions) {
        if (m_versionDesigns.contains(info.id))
            contents << VersionWrite{info, m_versionDesigns.value(info.id)};
    }
    for (auto entry = m_view.cbegin(); entry != m_view.cend(); ++entry)
        contents << ViewWrite{entry.key(), entry.value()};
    return contents;
}

Failure OpenProject::saveCopy(const QString& target)
{
    if (resolvedPath(target) == path())
        return Error{tr("This is the project's own file. Choose another name."), target};
    const ProjectFile& file = m_autosave->idleFile();
    if (file.isIntact())
        return file.copyTo(target, m_autosave->unsaved());

    if (Failure failure = ProjectFile::create(target, contentsInMemory()))
        return failure;
    const qsizetype lacking =
        m_games.size() - m_gameRecords.size() + m_versions.size() - m_versionDesigns.size();
    if (lacking > 0)
        m_document.tell(
            tr("The old file can no longer be read, so the copy lacks %n saved game(s) or version(s). "
               "They are in the project's backups.",
               nullptr, static_cast<int>(lacking)));
    return {};
}

Failure OpenProject::saveAs(const QString& target)
{
    const QString before = path();
    if (resolvedPath(target) == before)
        return flush();
    const bool isWhole = m_autosave->idleFile().isIntact() || (m_gameRecords.size() == m_games.size() &&
                                                               m_versionDesigns.size() == m_versions.size());
    if (Failure failure = saveCopy(target))
        return failure;
    auto saved = ProjectFile::load(target, ProjectFile::Access::Write);
    if (!saved)
        return saved.error().asError();
    const ProjectOverview& overview = saved->overview;

    // A commit syncs the folder. Until then, a power cut could take the new name as well as the old file.
    const bool isDurable = !saved->file->write({});
    m_games = overview.games;
    m_versions = overview.versions;
    m_view = overview.view;
    m_nextGame = std::max(m_nextGame, unusedId(m_games));
    m_nextVersion = std::max(m_nextVersion, unusedId(m_versions));
    m_untouched = false;
    m_autosave->moveTo(std::move(saved->file));
    // The design may have taken the ids of the one that it replaced, and undo must not bring its own back.
    const bool hasNewIds = overview.design != m_document.design();
    m_document.edit({}, [&overview](Design& design) { design = overview.design; });
    if (hasNewIds) {
        m_document.undoStack()->clear();
        m_versionDesigns.clear();
    }
    if (isWhole && isDurable && isUnnamedProject(before))
        QFile::remove(before);
    emit pathChanged();
    emit versionsChanged();
    return {};
}

Result<game::GameRecord> OpenProject::loadGame(GameId id)
{
    if (!findById(std::as_const(m_games), id))
        return Error{tr("The project has no such game.")};
    if (!m_gameRecords.contains(id)) {
        const auto record = m_autosave->idleFile().game(id);
        if (!record)
            return record.error().asError();
        m_gameRecords.insert(id, *record);
    }
    return m_gameRecords.value(id);
}

GameId OpenProject::addGame(const game::GameRecord& record)
{
    const GameId id{m_nextGame.value++};
    const GameWrite whole = writeOfGame(id, record);
    m_games.prepend({id, record.name, whole.played, record.entries.size()});
    m_gameRecords.insert(id, whole.rest);
    save(whole);
    return id;
}

void OpenProject::saveGame(GameId id, const game::GameRecord& record)
{
    const int position = indexOfId(m_games, id);
    if (position < 0 || (!m_gameRecords.contains(id) && !loadGame(id)))
        return;
    game::GameRecord& kept = m_gameRecords[id];
    const GameWrite gain = writeOfGame(id, record, kept.revisions.size(), kept.entries.size());
    const bool renamed = kept.name != record.name;
    if (!renamed && kept.head == record.head && gain.rest.entries.isEmpty() && gain.rest.revisions.isEmpty())
        return;
    kept.name = record.name;
    kept.head = record.head;
    kept.revisions += gain.rest.revisions;
    kept.entries += gain.rest.entries;
    m_games.removeAt(position);
    m_games.prepend({id, record.name, gain.played, kept.entries.size()});
    save(gain);
}

void OpenProject::removeGame(GameId id)
{
    if (m_games.removeIf([id](const GameInfo& info) { return info.id == id; }) == 0)
        return;
    m_gameRecords.remove(id);
    save(GameRemoval{id});
}

VersionId OpenProject::addVersion(const QString& name)
{
    const VersionInfo info{{m_nextVersion.value++}, name, QDateTime::currentDateTimeUtc()};
    m_versions.prepend(info);
    m_versionDesigns.insert(info.id, m_document.design());
    save(VersionWrite{info, m_document.design()});
    emit versionsChanged();
    return info.id;
}

Result<Design> OpenProject::loadVersion(VersionId id)
{
    if (!findById(std::as_const(m_versions), id))
        return Error{tr("The project has no such version.")};
    if (!m_versionDesigns.contains(id)) {
        const auto design = m_autosave->idleFile().version(id);
        if (!design)
            return design.error().asError();
        m_versionDesigns.insert(id, *design);
    }
    return m_versionDesigns.value(id);
}

Failure OpenProject::restoreVersion(VersionId id)
{
    const Result<Design> version = loadVersion(id);
    if (!version)
        return version.error();
    m_document.edit(tr("Restore “%1”").arg(findById(std::as_const(m_versions), id)->name),
                    [&version](Design& design) { design = *version; });
    return {};
}

void OpenProject::removeVersion(VersionId id)
{
    if (m_versions.removeIf([id](const VersionInfo& info) { return info.id == id; }) == 0)
        return;
    m_versionDesigns.remove(id);
    save(VersionRemoval{id});
    emit versionsChanged();
}

void OpenProject::setViewState(const QString& key, const QString& value)
{
    if (m_view.value(key) == value)
        return;
    m_view.insert(key, value);
    save(ViewWrite{key, value});
}

} // namespace clockmaker
