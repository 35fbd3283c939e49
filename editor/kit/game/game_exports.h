#pragma once

#include <QObject>

namespace clockmaker {

class OpenGame;
class StoryReader;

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
    StoryReader* m_reader;
};

} // namespace clockmaker
