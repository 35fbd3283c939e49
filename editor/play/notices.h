#pragma once

#include "core/storage/project_contents.h"

#include <QWidget>

namespace clockmaker {

class InlineForm;
class InlineMessage;
class OpenGame;

/// The messages above the card: a refusal, a notice of a rewind, and the offer to use an edited design.
class Notices : public QWidget {
    Q_OBJECT

public:
    Notices(OpenGame& game, InlineForm& form, QWidget* parent = nullptr);

    /// Also clears the last message from tell().
    void present();
    void tell(const QString& message);

private:
    void askAdoption();

    OpenGame& m_game;
    InlineForm& m_form;
    InlineMessage* m_told;
    InlineMessage* m_rewound;
    InlineMessage* m_edited;
    QAction* m_fresh;
    QAction* m_adopt;
    GameId m_declinedIn; ///< The game in which the player declined the edited design. Reset by an edit.
};

} // namespace clockmaker
