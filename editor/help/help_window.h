#pragma once

#include "editor/help/manual.h"
#include "editor/kit/widgets/dialog.h"

class QLineEdit;
class QListWidget;

namespace clockmaker {

class Label;
class ManualView;
class ResultList;

/// The manual, with its contents and a search. It is not modal, so that a tutorial can be followed beside it.
class HelpWindow : public Dialog {
    Q_OBJECT

public:
    /// It lists the shortcuts of `window`.
    explicit HelpWindow(QWidget* window);

    /// Raises the window and opens a page, such as "odds.md", unless that is already shown.
    void present(const QString& file);
    /// Raises the window and opens the list of shortcuts.
    void presentKeys();

private:
    QWidget* newSidePanel();
    QWidget* newToolBar();
    void listContents();
    void search();
    void followView();

    Manual m_manual;
    QList<ManualSearchHit> m_passages;
    ManualView* m_view;
    QLineEdit* m_search;
    QListWidget* m_contents;
    ResultList* m_results;
    Label* m_tally;
    Label* m_title;
    QAction* m_back;
    QAction* m_forward;
};

} // namespace clockmaker
