#pragma once

#include "core/render/diagram/diagram_marks.h"

#include <QWidget>

#include <memory>

class QTimer;

namespace clockmaker {

class Document;
class Label;

/// A switch for the canvas. While it is on, it works out in the background how often each step and row of the
/// flow on show is reached, afresh after each edit, and says by which method.
class ReachSwitch : public QWidget {
    Q_OBJECT

public:
    explicit ReachSwitch(Document& document, QWidget* parent = nullptr);
    ~ReachSwitch() override;

signals:
    /// Empty when there is nothing to shade.
    void shadingChanged(const clockmaker::ReachShading& shading);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Work;

    void restart();
    void start();

    Document& m_document;
    QAction* m_switch;
    Label* m_caption;
    QTimer* m_pause;
    std::unique_ptr<Work> m_work;
};

} // namespace clockmaker
