#pragma once

#include "editor/kit/game/value_fields.h"

namespace clockmaker {

class Button;
class InlineMessage;
class Label;
class OpenGame;

/// The page for a new game's name and settings, with the designer's note on setting up the table.
class SetUpPage : public QWidget {
    Q_OBJECT

public:
    explicit SetUpPage(OpenGame& game, QWidget* parent = nullptr);

    /// Fills it in from the current design.
    void prepare();
    void showRefusal(const QString& message);

signals:
    /// A game has begun, or the player has returned to the current one.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void begin();

    OpenGame& m_game;
    Label* m_title;
    Label* m_summary;
    Label* m_note;
    Label* m_credit;
    QWidget* m_form;
    InlineMessage* m_message;
    Button* m_begin;
    Button* m_back;
    SettingFields m_settings;
    FormValues m_values; ///< The game's name, and then the settings.
};

} // namespace clockmaker
