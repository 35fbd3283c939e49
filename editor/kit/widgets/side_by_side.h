#pragma once

#include <QSplitter>

namespace clockmaker {

/// A panel beside a page. The panel starts at its least width and can be dragged wider, and the user's
/// settings keep its width.
class SideBySide : public QSplitter {
    Q_OBJECT

public:
    /// `key` is the stable name of the width in the settings. `side` is the panel's side: left or right.
    SideBySide(const QString& key, QWidget* panel, Qt::Edge side, QWidget* page, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* m_panel;
    int m_wanted; ///< The width that it was last dragged to.
};

} // namespace clockmaker
