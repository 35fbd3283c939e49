#pragma once

#include "editor/print/page_editor.h"
#include "tests/support/window_driver.h"

namespace clockmaker::testing {

/// A design of one flow, `sentry`: a question, which leads to a table or to a roll.
Design sentryDesign();

/// The window in Print mode, showing a whole page of a chart.
class ChartDriver : public WindowDriver {
public:
    explicit ChartDriver(const Design& design = sentryDesign());

    /// Goes to Print mode.
    void showChart();
    /// Waits until the preview shows the design as it now is.
    void waitForPages();
    print::PageEditor& editor() const { return *m_editor; }

    /// The first that hold `part`. They end the test run if there are none.
    print::ShownWords words(const QString& part) const;
    print::ShownBox boxWith(const QString& part) const;
    bool prints(const QString& part) const;
    /// How many arrows begin or end on the box.
    int arrowsAt(const print::PageArea& box) const;

    /// In the viewport.
    QPoint middleOf(const print::PageArea& where) const { return editor().inView(where).center().toPoint(); }
    /// Near the foot of the first page, where the chart leaves room.
    QPoint spareRoom() const;

    void clickOn(const QString& part) { click(editor().viewport(), middleOf(words(part))); }
    void openWords(const QString& part) { doubleClick(editor().viewport(), middleOf(words(part))); }
    void openMenuOn(const QString& part);
    void dragTo(const QString& part, QPoint to) { drag(editor().viewport(), middleOf(words(part)), to); }
    void choose(const QString& button, const QString& entry);

private:
    print::PageEditor* m_editor = nullptr;
};

} // namespace clockmaker::testing
