#pragma once

#include "core/scene/progress.h"

#include <QWidget>

class QMenu;
class QVBoxLayout;

namespace clockmaker {

class InlineForm;
class Label;
class OpenGame;
class SectionHeading;
class TrailCard;

/// The open trails, one of them chosen, with the commands that start, rename, merge and close them.
class TrailList : public QWidget {
    Q_OBJECT

public:
    TrailList(OpenGame& game, InlineForm& form, QWidget* parent = nullptr);

    void present(const scene::Progress& progress);
    /// Chooses the next trail down, or up.
    void chooseBeside(int direction);
    /// Returns null unless one trail of several is chosen.
    QWidget* chosenCard() const;

signals:
    void chosen(clockmaker::engine::TrailId trail);

private:
    void presentCards();
    void choose(engine::TrailId trail);
    void askNew();
    void askName();
    void askMerge();

    OpenGame& m_game;
    InlineForm& m_form;
    SectionHeading* m_heading;
    QVBoxLayout* m_column;
    Label* m_beyond;
    QMenu* m_menu;
    QAction* m_new;
    QAction* m_rename;
    QAction* m_merge;
    QAction* m_close;
    QAction* m_closeAll;
    QWidget* m_closeAllButton;
    QWidget* m_mergeButton;
    QWidget* m_menuButton; ///< For a lone trail, which has no card to hold it.
    QList<TrailCard*> m_cards;
    scene::Progress m_progress;
};

} // namespace clockmaker
