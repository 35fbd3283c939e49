#pragma once

#include <QWidget>

class QHBoxLayout;

namespace clockmaker {

/// One page of the window, with a button on the rail and its own part of the top bar:
///
///     design's title | leading bar …… undo redo | saved | trailing bar
///
/// It lives as long as its project is open. An action added to it, or to a widget in it, has its shortcut
/// while the mode is on show, and is listed in the command palette.
class Mode : public QWidget {
    Q_OBJECT

public:
    /// `key` is the mode's stable name, and its icon's: "design", "play", "campaign", "odds", "print".
    Mode(const QString& key, QString title, QWidget* parent = nullptr);

    QString key() const { return objectName(); }
    QString title() const { return m_title; }

    /// The window moves these two into its top bar.
    QWidget* leadingBar() const { return m_leadingBar; }
    QWidget* trailingBar() const { return m_trailingBar; }

    /// The mode's own undo and redo actions. If null (the default), the design's history is used.
    QAction* undoAction() const { return m_undo; }
    QAction* redoAction() const { return m_redo; }

signals:
    /// Asks the window to show another mode.
    void modeRequested(const QString& key);

protected:
    QHBoxLayout* leadingRow() const;
    QHBoxLayout* trailingRow() const;
    /// Call it from the constructor. The window binds the keys.
    void setUndoActions(QAction* undo, QAction* redo);

    void paintEvent(QPaintEvent* event) override;

private:
    QString m_title;
    QWidget* m_leadingBar;
    QWidget* m_trailingBar;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
};

} // namespace clockmaker
