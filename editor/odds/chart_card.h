#pragma once

#include "editor/kit/widgets/card.h"
#include "editor/odds/report_chart.h"

class QComboBox;

namespace clockmaker {

class Button;
class ChartView;
class InlineMessage;
class Label;
class PairGrid;
class SectionHeading;

/// A report's chart, under its title and its answer in words.
class ChartCard : public Card {
    Q_OBJECT

public:
    explicit ChartCard(QWidget* parent = nullptr);

    void showReport(const OddsReport& report);
    ChartView& view() const { return *m_view; }

private:
    void draw();

    OddsReport m_report;
    SectionHeading* m_heading;
    QComboBox* m_accumulation;
    Button* m_export;
    InlineMessage* m_error;
    Label* m_headline;
    PairGrid* m_grid;
    ChartView* m_view;
};

} // namespace clockmaker
