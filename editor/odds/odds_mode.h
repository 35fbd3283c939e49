#pragma once

#include "editor/kit/widgets/mode.h"

#include <memory>

class QTabBar;
class QTimer;

namespace clockmaker {

class AnalysisForm;
class Button;
class ChartCard;
class DesignPast;
class Document;
class MethodCards;
class OpenGame;
class PickerBox;
struct OddsReport;
struct OddsSource;
struct Options;

/// Asks what is likely to happen, and draws the answer. It works only while it is on show.
class OddsMode : public Mode {
    Q_OBJECT

public:
    explicit OddsMode(OpenGame& game, QWidget* parent = nullptr);
    ~OddsMode() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Work;

    QWidget* newSidePanel();
    void fillTopBar();

    void catchUp();
    void questionChanged();
    QList<OddsSource> sources() const;
    void start();
    void showReport(const OddsReport& report);
    void openRun(std::int64_t number, const QString& outcome);

    Options savedAnalyses();
    void showSavedName();
    void save();
    void removeSaved();

    OpenGame& m_game;
    Document& m_document;
    DesignPast* m_past;
    AnalysisForm* m_form;
    ChartCard* m_chart;
    MethodCards* m_method;
    QTabBar* m_views;
    PickerBox* m_saved = nullptr;
    Button* m_removeSaved = nullptr;
    QTimer* m_pause;
    std::unique_ptr<Work> m_work;
};

} // namespace clockmaker
