#pragma once

#include "editor/campaign/campaign_controller.h"

#include <QWidget>

class QHBoxLayout;

namespace clockmaker::campaign {

/// One page of the dashboard: its panels in rows, which scroll if they do not fit.
class PageView : public QWidget {
    Q_OBJECT

public:
    PageView(OpenGame& game, InlineForm& form, const DashboardPage& page, QWidget* parent = nullptr);

    CampaignController& controller() { return *m_controller; }
    /// Whether one of its panels has the main button.
    bool hasMainButton() const { return m_hasMainButton; }
    /// Whether the player can see a list of dispatches without scrolling.
    bool showsDispatches() const;
    /// How many of the commanders who are named in some words have their cards partly in `area`.
    qsizetype commandersUnder(const QRect& area, const QString& namedIn) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitRows();
    QWidget* panelFor(const DashboardPanel& panel);

    CampaignController* m_controller;
    QList<QHBoxLayout*> m_rows;
    QWidget* m_dispatches = nullptr;
    bool m_hasMainButton = false;
    bool m_keepsRows = false;
    bool m_hasSlider = false;
};

} // namespace clockmaker::campaign
