#pragma once

#include "tests/support/panel_driver.h"

namespace clockmaker::testing {

/// A designer who cannot program, at a new project in the real window. All typing goes through this class,
/// and the test fails if it is given more than a number, dice, a range of faces or a name.
///
/// Fields are those of the inspector, or of the data page that is on show. `nth` is as for PanelDriver.
class PickingDesigner {
public:
    PickingDesigner();

    static bool mayType(const QString& typed);

    const Design& design() { return m_window.design(); }
    bool shows(const QString& words) const { return m_window.shows(words); }
    void screenshot(const QString& name) const { m_window.screenshot(name); }

    /// `command` is a line of the menu "Add a part".
    void addPart(const QString& command, const QString& title);
    /// Clicks it in the list of parts. For a flow, the inspector then shows the flow's own settings.
    void openPart(const QString& title);
    /// The selected row leads to it, unless it leads somewhere already.
    void addStep(const QString& kind, const QString& title);
    /// Clicks it on the chart.
    void selectStep(const QString& label);
    void selectRow(int row);

    void click(const QString& name, int nth = 0);
    void chooseFromMenu(const QString& button, const QString& line);
    /// Into whatever has the keyboard, which must be called `field`.
    void type(const QString& field, const QString& typed);
    void fill(const QString& field, const QString& typed, int nth = 0);
    /// Down one column of the step's rows.
    void fillRows(const QString& heading, const QStringList& cells);
    /// Pastes lines of cells, as a spreadsheet gives them, by the page's button.
    void paste(const QList<QStringList>& lines);
    /// Words for the player. Each `{value}` in them is inserted with the field's picker.
    void write(const QString& field, const QString& words);

    /// Opens a picker, and in each list that it shows searches for some words and takes the best match.
    void pick(const QString& field, const QStringList& searches, int nth = 0);
    /// The same, in a picker that has opened by itself.
    void answer(const QStringList& searches);
    void create(const QString& field, const QString& creator, const QString& name, int nth = 0);
    /// Clicks a button that asks for a name, and gives it.
    void add(const QString& button, const QString& name);

    /// On the map that is on show, with the mouse. `point` is in the widget.
    void placeSpace(const QString& name, QPoint point);
    void linkSpaces(const QString& first, const QString& second);

    /// What the checker finds, one a line.
    QString findings();
    /// Clicks "Try it".
    void tryIt();
    /// Keys, as WindowDriver takes them. Only in Play.
    void play(const QString& keys);

private:
    PanelDriver panel();

    WindowDriver m_window;
};

} // namespace clockmaker::testing
