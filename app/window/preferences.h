#pragma once

#include <QObject>

class QMenu;

namespace clockmaker {

/// The user's theme, font size and language: their menus, and their stored settings.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// Applies the stored theme and font size, and then tracks changes to the desktop's theme.
    explicit Preferences(QWidget* window);

    /// The code of the chosen language. Any other value means the desktop's language.
    static QString language();

    void addMenusTo(QMenu* menu);

signals:
    /// The user has chosen another language, and wants to restart now.
    void restartWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void offerRestart();

    QWidget* m_window;
    QString m_languageAtStart;
};

} // namespace clockmaker
