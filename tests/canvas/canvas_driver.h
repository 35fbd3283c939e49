#pragma once

#include "core/model/lookup.h"
#include "editor/design/canvas/canvas_state.h"
#include "tests/support/canvas_area.h"

#include <QApplication>
#include <QTest>

namespace clockmaker::testing {

/// A canvas in a window of its own, worked by real mouse and key events. Places are named as "15" or "15c".
class CanvasDriver {
public:
    explicit CanvasDriver(const Design& design) : document(design)
    {
        QObject::connect(&document, &Document::told, &canvas,
                         [this](const QString& message) { told = message; });
        canvas.resize(1300, 740);
        canvas.show();
        canvas.activateWindow();
        canvas.setFocus();
        QVERIFY(QTest::qWaitForWindowActive(&canvas));
    }

    const Flow& flow() const { return *document.flow(); }
    const Step& step(const QString& label) const { return *findStepByLabel(flow(), label); }
    QString selected() const
    {
        return targetLabel(flow(), {document.selection().step(), document.selection().row});
    }

    /// Where a row's jumps lead, such as "2 3b".
    QString jumpsOf(const QString& place) const
    {
        const Target from = findTarget(flow(), place);
        const Step& owner = *findById(flow().steps, from.step);
        QStringList labels;
        for (const Jump& jump :
             allJumps(effectiveExit(owner, from.row ? *findById(owner.rows, from.row) : owner.rows[0])))
            labels << targetLabel(flow(), jump.to);
        return labels.join(u' ');
    }

    QPoint at(const QString& place)
    {
        const Target target = findTarget(flow(), place);
        const QRect area = areaOnCanvas(canvas, target.step, target.row);
        return {area.left() + (area.width() / 3), area.center().y()};
    }

    void click(QPoint point, Qt::KeyboardModifiers keys = {})
    {
        QTest::mouseClick(&canvas, Qt::LeftButton, keys, point);
    }
    void beginDrag(QPoint from, QPoint to)
    {
        QTest::mousePress(&canvas, Qt::LeftButton, {}, from);
        QTest::mouseMove(&canvas, (from + to) / 2);
        QTest::mouseMove(&canvas, to);
    }
    void drop(QPoint point, Qt::KeyboardModifiers keys = {})
    {
        QTest::mouseRelease(&canvas, Qt::LeftButton, keys, point);
    }
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys = {})
    {
        beginDrag(from, to);
        drop(to, keys);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers keys = {})
    {
        QTest::keyClick(canvas.windowHandle(), key, keys);
    }
    /// A tab and a line end stand for their keys.
    void type(const QString& text)
    {
        for (const QChar letter : text) {
            if (letter == u'\t' || letter == u'\n')
                press(letter == u'\t' ? Qt::Key_Tab : Qt::Key_Return);
            else
                QTest::keyClick(canvas.windowHandle(), letter.toLatin1());
        }
    }

    Document document;
    Canvas canvas{document};
    QString told;
};

} // namespace clockmaker::testing
