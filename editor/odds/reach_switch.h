#pragma once

#include "core/render/diagram/diagram_marks.h"
#include "editor/document/newest_job.h"

#include <QWidget>

class QTimer;

namespace clockmaker {

namespace odds {
struct Experiment;
struct Odds;
} // namespace odds

class Document;
class Label;

/// A switch for the canvas. While it is on, it computes in the background, after each edit, how often each
/// step and row of the displayed flow is reached, and says by which method.
class ReachSwitch : public QWidget {
    Q_OBJECT

public:
    explicit ReachSwitch(Document& document, QWidget* parent = nullptr);

signals:
    /// Empty when there is nothing to shade.
    void shadingChanged(const clockmaker::ReachShading& shading);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Reach {
        ReachShading shading;
        QString caption;
        QString details;
    };

    static Reach reachOf(const odds::Experiment& experiment, const odds::Odds& found);
    void showReach(const Reach& reach);
    void restart();
    void start();

    Document& m_document;
    QAction* m_switch;
    Label* m_caption;
    QTimer* m_pause;
    FlowId m_flow;
    bool m_isBehind = false;
    NewestJob<Reach> m_job;
};

} // namespace clockmaker
