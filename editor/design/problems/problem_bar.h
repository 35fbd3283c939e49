#pragma once

#include "editor/design/problems/live_checker.h"

#include <QWidget>

class QHBoxLayout;

namespace clockmaker {

class Button;
class ProblemList;

/// The bar at the bottom of Design mode. It keeps the document checked, and shows one problem with its fixes:
/// that of the selected step, or else the most severe. Its count opens the full list.
class ProblemBar : public QWidget {
    Q_OBJECT

public:
    explicit ProblemBar(Document& document, QWidget* parent = nullptr);

    const LiveChecker& checker() const { return m_checker; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Sentence;

    void addCommands();
    void takeFindings();
    void followFlow();
    void followSelection();
    void goTo(int index);
    void showFinding(int index);
    void showFixes();
    void showList(bool shown);

    Document& m_document;
    LiveChecker m_checker;
    ProblemList* m_list;
    QWidget* m_strip;
    Button* m_count;
    Sentence* m_sentence;
    QHBoxLayout* m_fixes;
    QAction* m_listAction = nullptr;
    int m_shown = -1; ///< An index into the checker's findings.
    Problem m_shownProblem;
};

} // namespace clockmaker
