#pragma once

#include "core/game/offers.h"
#include "editor/kit/game/passage_labels.h"

namespace clockmaker {

struct PlayScene;

/// The text of the card in Play: the results of the last move, and then the pending request.
struct CardText {
    struct Result {
        PassageMark mark;
        QString headline;
        QString remark; ///< Whose it is, and its dice and changes.
        QString instruction;
        QByteArray picture{};
    };

    QString label; ///< The label of the step in the header.
    QString whose;
    Tone tone = Tone::Prose;
    QString badge;
    QString badgeIcon;

    QString omitted; ///< Says that the journal has more.
    QList<Result> results;
    QString title; ///< Empty when the results are all there is.
    QString instruction;
    QString question;
    QByteArray picture{};
    QList<game::PendingRollRow> rows; ///< The rows of the table that is being rolled on.
};

CardText cardTextOf(const PlayScene& scene, bool programIsPlaying);

} // namespace clockmaker
