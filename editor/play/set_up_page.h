#pragma once

#include "editor/kit/game/value_form.h"

namespace clockmaker {

class Button;
class InlineMessage;
class Label;
class OpenGame;

/// Where a new game gets its name and its settings, under the designer's word on how to set the table.
class SetUpPage : public QWidget {
    Q_OBJECT

public:
    explicit SetUpPage(OpenGame& game, QWidget* parent = nullptr);

    /// Fills it in from the present design.
    void prepare();
    void showRefusal(const QString& message);

signals:
    /// A game has begun, or the player has gone back to the one in hand.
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
    ValueForm* m_form;
    InlineMessage* m_message;
    Button* m_begin;
    Button* m_back;
    QList<ItemId> m_settings;
    QStringList m_designed; ///< The form's values as the design has them, after the name.
};

} // namespace clockmaker
