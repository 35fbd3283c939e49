#pragma once

#include "core/game/narration/passage.h"
#include "core/scene/route.h"
#include "editor/kit/widgets/card.h"

class QActionGroup;
class QStackedWidget;

namespace clockmaker {

class InlineForm;
class Label;
class OpenGame;
class OverviewChart;
class SheetView;
class WhyView;
struct Design;
namespace scene {
struct Scene;
}

/// Under the card, one at a time: the chart with the path lit, the reasons, the sheets, and after a rewind
/// what to put back.
class LowerPanel : public Card {
    Q_OBJECT

public:
    LowerPanel(OpenGame& game, InlineForm& form, QWidget* parent = nullptr);

    void present(const scene::Scene& scene);
    void showWhy(const game::Story& story, qsizetype index);
    void showSheet(int table, engine::Value record);
    QAction* whyAction() const { return m_whyTab; }
    WhyView* whyView() const { return m_why; }

    bool hasHeightForWidth() const override { return false; }
    QSize sizeHint() const override;
    /// The chart gives way to a long card altogether, but a page that the player has asked for does not.
    QSize minimumSizeHint() const override;

signals:
    /// The keyboard should go back to the card.
    void keysReleased();
    /// A different page is shown, and needs present() to be called.
    void pageChanged();
    void ruleRequested(const clockmaker::Place& place);

private:
    QAction* addTab(const QString& title, const QKeySequence& key);
    void turnTo(QAction* tab);
    void presentPutBack();
    void presentChart(const Design& design, const scene::Route& route);

    OpenGame& m_game;
    QActionGroup* m_tabs;
    QAction* m_chartTab;
    QAction* m_whyTab;
    QAction* m_sheetTab;
    QAction* m_putBackTab;
    QStackedWidget* m_pages;
    OverviewChart* m_chart;
    WhyView* m_why;
    SheetView* m_sheets;
    Label* m_putBack;
    QWidget* m_legend;
    bool m_yieldsToChoices = false; ///< The card has choices, which must not be pushed out of view.
    FlowId m_flow;
};

} // namespace clockmaker
