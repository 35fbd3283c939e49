#pragma once

#include "editor/odds/odds_report.h"

#include <QWidget>

class QMenu;
class QProgressBar;
class QSpinBox;
class QVBoxLayout;

namespace clockmaker {

class Button;
class Chip;

/// Says how a report was worked out, what was cut off and what was assumed, and offers its runs to play.
class MethodCards : public QWidget {
    Q_OBJECT

public:
    explicit MethodCards(QWidget* parent = nullptr);

    void showReport(const OddsReport& report);
    /// The displayed report stays until the first estimate of the next arrives.
    void showWorking();
    void showStopped();
    void setRunNumber(std::int64_t number);

signals:
    void cancelRequested();
    /// Asks to compute the odds again, with another seed if `freshDice`.
    void repeatRequested(bool freshDice);
    /// Asks for the run with this number; or, with an outcome, the first from there on that reaches it.
    void runRequested(std::int64_t number, const QString& outcome);
    /// Asks for a choice of answers to fix a question at, under `area` of this widget.
    void answersRequested(const clockmaker::Name& question, const QRect& area);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitRunRow();
    QWidget* newMethodCard();
    void listMethods(const OddsReport& report);
    void listAssumptions(const OddsReport& report);
    QWidget* newAssumptionLine(const odds::Assumption& assumption);
    void setWorking(bool working);

    Chip* m_method;
    QProgressBar* m_progress;
    Button* m_cancel;
    Button* m_again;
    bool m_isStopped = false;
    QVBoxLayout* m_methodLines;
    QVBoxLayout* m_assumptionLines;
    std::optional<QList<odds::Assumption>> m_assumptions; ///< Those listed. Nothing while there are no odds.
    QWidget* m_runRow;
    QSpinBox* m_runNumber;
    Button* m_open;
    Button* m_find;
    QMenu* m_outcomes;
};

} // namespace clockmaker
