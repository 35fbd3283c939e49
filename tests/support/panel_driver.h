#pragma once

#include "tests/support/window_driver.h"

namespace clockmaker::testing {

/// Works the forms of one panel of the window, as a user would. Where several fields have one name, `nth`
/// counts them from the top.
class PanelDriver {
public:
    PanelDriver(WindowDriver& window, QWidget* panel) : m_window(window), m_panel(panel) {}

    /// Ends the test run if there is none.
    QWidget* field(const QString& name, int nth = 0) const;

    void click(const QString& name, int nth = 0);
    void fill(const QString& name, const QString& text, int nth = 0);
    /// That of a field or button.
    void openPicker(const QString& name, int nth = 0);
    /// Opens it, types, and takes the best match.
    void pick(const QString& name, const QString& typed, int nth = 0);
    /// Opens it, takes the line that makes something new, and names that.
    void create(const QString& name, const QString& creator, const QString& words, int nth = 0);
    /// Takes a line of the menu of a button.
    void chooseFromMenu(const QString& name, const QString& line);
    /// Clicks the cell of a grid under a heading.
    void clickCell(const QString& grid, int row, const QString& heading);
    /// And then types over it, or picks in it, ending with Enter.
    void fillCell(const QString& grid, int row, const QString& heading, const QString& text);

private:
    WindowDriver& m_window;
    QWidget* m_panel;
};

} // namespace clockmaker::testing
