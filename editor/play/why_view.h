#pragma once

#include "core/game/narration/passage.h"

#include <QWidget>

class QVBoxLayout;

namespace clockmaker {

/// Why some passages came out as they did: their dice, modifiers, conditions and changes, each passage with a
/// link to its row.
class WhyView : public QWidget {
    Q_OBJECT

public:
    explicit WhyView(QWidget* parent = nullptr);

    /// Newest first. With `inFull`, their texts too.
    void present(const game::Story& story, const QList<qsizetype>& passages, bool inFull);

signals:
    void ruleRequested(const clockmaker::Place& place);
    /// Asks to save the play from this passage on as a worked example.
    void exampleRequested(const clockmaker::game::Passage& passage);

private:
    void addPassage(const game::Passage& passage, const QList<game::Reason>& why, bool inFull);
    void addReason(const game::Reason& reason);

    QVBoxLayout* m_column;
};

} // namespace clockmaker
