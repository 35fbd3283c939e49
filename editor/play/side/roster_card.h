#pragma once

#include "core/engine/value.h"
#include "editor/kit/widgets/card.h"

namespace clockmaker {

class LineList;
class PictureView;
class SectionHeading;
struct PlayScene;

/// A summary of a sheet or a deck: its first records with their notable values, or its piles.
class RosterCard : public Card {
    Q_OBJECT

public:
    explicit RosterCard(QWidget* parent = nullptr);

    /// Lists at most `mostLines` records.
    void present(const PlayScene& scene, int table, qsizetype mostLines);

signals:
    /// Asks for the whole sheet, at a record or at none.
    void opened(int table, clockmaker::engine::Value record);

private:
    SectionHeading* m_heading;
    LineList* m_lines;
    PictureView* m_back;
    int m_table = 0;
};

} // namespace clockmaker
