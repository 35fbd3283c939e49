#pragma once

#include "editor/kit/game/whole_story.h"

#include <QObject>
#include <QPointer>
#include <QProgressDialog>

namespace clockmaker {

class OpenGame;

/// Exports the current game, and reports the result through OpenGame::told().
class GameExports : public QObject {
    Q_OBJECT

public:
    /// Every step of the game, or only the dispatches of its dashboard.
    enum class ReportKind { BattleReport, Chronicle };

    GameExports(OpenGame& game, QWidget* page);

    /// These ask for a path.
    void askForReport(ReportKind reportKind);
    void askForSheet(int table);

    /// As Markdown if the path ends in `.md`, and otherwise as HTML. The game is read in the background.
    void writeReport(ReportKind reportKind, const QString& path);

private:
    void write(const QString& path, const QString& text);

    OpenGame& m_game;
    QWidget* m_page;
    QPointer<QProgressDialog> m_progress;
    std::optional<NewestJob<game::Story>> m_reading;
};

} // namespace clockmaker
