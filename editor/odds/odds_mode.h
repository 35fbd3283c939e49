#pragma once

#include "editor/document/newest_job.h"
#include "editor/kit/widgets/mode.h"
#include "editor/odds/odds_report.h"

class QTabBar;
class QTimer;

namespace clockmaker {

class AnalysisForm;
class Button;
class ChartCard;
class DesignHistory;
class Document;
class MethodCards;
class OpenGame;
class PickerBox;
struct PickerOptions;

/// Odds mode: asks what is likely to happen, and charts the answer. It computes only while it is shown.
class OddsMode : public Mode {
    Q_OBJECT

public:
    explicit OddsMode(OpenGame& game, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct PlayedRun {
        std::int64_t number = 0;
        Result<game::Game> game;
    };

    QWidget* newSidePanel();
    void fillTopBar();

    void catchUp();
    void questionChanged();
    QList<OddsSource> sources() const;
    void start();
    void showReport(const OddsReport& report);
    void openRun(std::int64_t number, const QString& outcome);
    void playRun(const PlayedRun& run);

    PickerOptions savedAnalyses();
    void showSavedName();
    void save();
    void removeSaved();

    OpenGame& m_game;
    Document& m_document;
    DesignHistory* m_history;
    AnalysisForm* m_form;
    ChartCard* m_chart;
    MethodCards* m_method;
    QTabBar* m_views;
    PickerBox* m_saved = nullptr;
    Button* m_removeSaved = nullptr;
    QTimer* m_pause;
    OddsReport m_report;
    std::optional<game::Game> m_forecastFrom;
    Design m_kept;
    std::uint64_t m_seed = 1;
    std::optional<FlowId> m_flowFollowed; ///< The flow selected in Design when this was last shown.
    bool m_isBehind = true; ///< The report is not that of the current question, design and game.
    NewestJob<OddsReport> m_solving;
    NewestJob<PlayedRun> m_replaying;
};

} // namespace clockmaker
