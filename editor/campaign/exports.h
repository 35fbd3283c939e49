#pragma once

#include <QObject>

namespace clockmaker {
class OpenGame;
class StoryReader;
} // namespace clockmaker

namespace clockmaker::campaign {

/// Writes the game in hand out, and says through OpenGame::told() how that went.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(OpenGame& game, QWidget* page);

    /// These ask where.
    void askForChronicle();
    void askForSheet(int table);

    /// As Markdown if the path ends in `.md`, and otherwise as HTML. A long campaign is read in the
    /// background.
    void writeChronicle(const QString& path);
    void writeSheet(int table, const QString& path);

private:
    void write(const QString& path, const QString& text);

    OpenGame& m_game;
    QWidget* m_page;
    StoryReader* m_reader;
};

} // namespace clockmaker::campaign
