#pragma once

#include "core/game/dashboard/armies.h"
#include "editor/campaign/desk.h"

#include <QWidget>

class QVBoxLayout;

namespace clockmaker {
class Button;
class SectionHeading;
} // namespace clockmaker

namespace clockmaker::campaign {

class CommanderCard;

/// Each side under a heading, with a card for each of its commanders.
class HitSheetsPanel : public QWidget {
    Q_OBJECT

public:
    explicit HitSheetsPanel(Desk& desk);

private:
    struct SideView {
        SectionHeading* heading = nullptr;
        QList<Button*> buttons;
        QList<CommanderCard*> cards;
    };

    void present();
    void rebuild(const QList<Army>& armies);
    void addLegend(SectionHeading& heading);

    Desk& m_desk;
    QVBoxLayout* m_column;
    QList<SideView> m_sides;
    /// Each side's record and number of cards. While these stay the same, so do the widgets and their focus.
    std::optional<QList<std::pair<Value, qsizetype>>> m_shape;
};

} // namespace clockmaker::campaign
