#pragma once

#include "core/storage/project_contents.h"

#include <QWidget>

namespace clockmaker {

class InlineForm;
class InlineMessage;
class OpenGame;

/// The messages above the card: a refusal, word of a rewind, and the offer of an edited
/// design.
class Notices : public QWidget {
    Q_OBJECT

public:
    Notices(OpenGame& game, InlineForm& form, QWidget* parent = nullptr);

    /// Also puts away what was last told.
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
    GameId m_declinedIn; ///< The game in which the player has kept his old rules, until the next edit.
};

} // namespace clockmaker
