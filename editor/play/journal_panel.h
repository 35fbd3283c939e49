#pragma once

#include "core/game/narration/passage.h"
#include "editor/kit/widgets/card.h"

#include <QPersistentModelIndex>

class QLineEdit;

namespace clockmaker {

class Button;
class InlineForm;
class LineList;
class OpenGame;
class SectionHeading;
class StoryReader;

/// The game so far, newest first. It takes notes, searches the whole game, and rewinds to any line.
class JournalPanel : public Card {
    Q_OBJECT

public:
    JournalPanel(OpenGame& game, InlineForm& form, QWidget* parent = nullptr);

    /// Also leaves the search.
    void present();
    void clearSelection();

signals:
    /// The player has asked for the reasons behind a passage.
    void picked(const clockmaker::game::Story& story, qsizetype index);
    /// The focus should return to the card.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showStory(const game::Story& story, qsizetype mostLines);
    void showWhole();
    void readWhole();
    void offerRewind(const QModelIndex& index);
    void rewindTo(const QModelIndex& index);
    void askNote();
    void focusList();
    void playOn(QKeyEvent& key);

    OpenGame& m_game;
    InlineForm& m_form;
    StoryReader* m_reader;
    SectionHeading* m_heading;
    QLineEdit* m_search;
    LineList* m_list;
    Button* m_rewind;
    Button* m_earlier;
    QWidget* m_footer = nullptr;
    QPersistentModelIndex m_offered;
    game::Story m_shown;                ///< The list's keys index it.
    std::optional<game::Story> m_whole; ///< From the first entry, until the game next changes.
    qsizetype m_mostLines = 0;
};

} // namespace clockmaker
