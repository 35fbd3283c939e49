#pragma once

#include "editor/campaign/desk.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/section_heading.h"

namespace clockmaker::campaign {

/// A card with a heading, whose contents reach its edges.
class PanelCard : public Card {
    Q_OBJECT

public:
    /// `leastHeight` is in unscaled pixels, and is also its row's share of the page.
    PanelCard(const QString& title, int leastHeight, QWidget* parent = nullptr);

    SectionHeading& heading() const { return *m_heading; }

    /// The page shares its height out by the least heights, whatever the contents would like.
    QSize sizeHint() const override { return minimumSize(); }
    bool hasHeightForWidth() const override { return false; }

private:
    SectionHeading* m_heading;
};

/// Shows any past turn on the desk's panels.
QWidget* turnSlider(Desk& desk);

} // namespace clockmaker::campaign
