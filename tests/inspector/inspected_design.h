#pragma once

#include "editor/design/inspector/inspector.h"
#include "editor/document/document.h"
#include "tests/support/panel_driver.h"
#include "tests/support/scripted_play.h"

#include <QApplication>
#include <QTest>

namespace clockmaker::testing {

/// A design open in Design mode, whose first flow is edited in the inspector.
class InspectedDesign : public WindowDriver {
public:
    explicit InspectedDesign(const char* text) : WindowDriver(designFromText(text)) { press("Ctrl+1"); }

    const Step& step(int index) { return design().flows[0].steps[index]; }

    PanelDriver inspect(int index, int row = -1)
    {
        document().reveal({design().flows[0].id, step(index).id, step(index).rows.value(row).id});
        return {*this, find<Inspector>()};
    }

    /// Types each in turn into the open picker, and takes the best match.
    void answer(const QStringList& typed)
    {
        for (const QString& words : typed) {
            QVERIFY2(QApplication::activePopupWidget(), qPrintable(words));
            type(words + u'\n');
        }
    }
};

inline QString focusedName()
{
    const QWidget* focused = QApplication::focusWidget();
    return focused ? focused->accessibleName() : QString();
}

} // namespace clockmaker::testing
