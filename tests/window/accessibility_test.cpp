#include "editor/design/canvas/canvas.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/keyboard_focus.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/window/tour.h"

#include <QAbstractScrollArea>
#include <QAccessible>
#include <QApplication>
#include <QLineEdit>
#include <QPointer>
#include <QVBoxLayout>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

QString spoken(QWidget* widget, QAccessible::Text what)
{
    return QAccessible::queryAccessibleInterface(widget)->text(what);
}

/// Found without the layouts, as a check on tabStops().
QWidgetList controlsOf(const QWidget* window)
{
    QWidgetList controls = window->findChildren<QWidget*>();
    controls.removeIf([window](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != window ||
               widget->focusProxy() || (widget->focusPolicy() & Qt::TabFocus) == 0;
    });
    return controls;
}

bool lacksName(QWidget* control)
{
    // On Linux, Qt gives a combo box's value for its name.
    const QString name =
        control->inherits("QComboBox") ? control->accessibleName() : spoken(control, QAccessible::Name);
    return name.trimmed().isEmpty();
}

/// Whether `next` lies wholly above `last`, and not in a column further right.
bool goesBackwards(const QWidget* last, const QWidget* next)
{
    const QWidget* common = last;
    while (!common->isAncestorOf(next))
        common = common->parentWidget();
    // A card that lies over a page is read after it.
    for (const QWidget* outer = next; outer != common; outer = outer->parentWidget()) {
        if (outer->inherits("clockmaker::campaign::PromptCard"))
            return false;
    }
    const auto areaOf = [common](const QWidget* widget) {
        // What scrolls counts as lying where its area does.
        for (const QWidget* outer = widget; outer != common; outer = outer->parentWidget()) {
            if (qobject_cast<const QAbstractScrollArea*>(outer))
                widget = outer;
        }
        return QRect(widget->mapTo(common, QPoint()), widget->size());
    };
    const QRect from = areaOf(last);
    const QRect to = areaOf(next);
    const bool isAbove = to.bottom() < from.top();
    const bool isBeside = !isAbove && to.top() <= from.bottom();
    return (isAbove && to.left() <= from.left()) || (isBeside && to.right() < from.left());
}

/// The caret is a text field's sign.
bool showsFocus(QWidget* control)
{
    if (control->inherits("QLineEdit") || control->inherits("QPlainTextEdit"))
        return true;
    const QImage focused = control->grab().toImage();
    control->clearFocus();
    const QImage resting = control->grab().toImage();
    control->setFocus(Qt::TabFocusReason);
    return focused != resting;
}

QStringList keyboardFaults(WindowDriver& user)
{
    QWidget* window = user.front();
    QStringList faults;
    const QPointer<QWidget> restored(window->focusWidget());
    const QWidgetList controls = controlsOf(window);
    QWidgetList reached;
    if (restored)
        restored->clearFocus();
    tabStops(window).first()->setFocus(Qt::TabFocusReason);
    window->setAttribute(Qt::WA_KeyboardFocusChange);
    while (!reached.contains(window->focusWidget())) {
        QWidget* control = window->focusWidget();
        if (lacksName(control))
            faults << "no name: " + describe(control);
        if (!showsFocus(control))
            faults << "no sign of focus: " + describe(control);
        if (!reached.isEmpty() && goesBackwards(reached.last(), control))
            faults << "Tab goes back from " + describe(reached.last()) + " to " + describe(control);
        reached << control;
        // A page of the manual first goes through its links.
        for (int press = 0; press < 60 && window->focusWidget() == control; ++press)
            user.press("Tab");
    }
    if (window->focusWidget() != reached.first())
        return faults << "Tab is trapped at " + describe(window->focusWidget());
    for (QWidget* control : controlsOf(window)) {
        if (controls.contains(control) && !reached.contains(control))
            faults << "Tab misses " + describe(control);
    }
    if (restored)
        restored->setFocus();
    return faults;
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void tabVisitsEveryControlInOrderAndEachHasANameAndShowsFocus_data() { addLegsOfTour(); }
    void tabVisitsEveryControlInOrderAndEachHasANameAndShowsFocus()
    {
        const QStringList faults = faultsOnTour(keyboardFaults);
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

    void aFieldMadeLaterIsReachedWhereItStands()
    {
        QWidget window;
        auto* column = new QVBoxLayout(&window);
        const QWidgetList fields{new QLineEdit, new QLineEdit, new QLineEdit};
        column->addWidget(fields[2]);
        column->insertWidget(0, fields[0]);
        column->insertWidget(1, fields[1]);
        window.show();
        QCOMPARE(tabStops(&window), fields);
        fields[0]->setFocus();
        QVERIFY(focusNextInReadingOrder(&window, false));
        QCOMPARE(window.focusWidget(), fields[2]);
    }

    void aCardOfTheGalleryIsAButtonThatCanBePressed()
    {
        WindowDriver user;
        QAccessibleInterface* card = QAccessible::queryAccessibleInterface(user.find<Card>("Logic tree"));
        QCOMPARE(card->role(), QAccessible::Button);
        card->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(user.design().title, "Logic tree");
    }

    void theCanvasSaysWhatIsSelected()
    {
        WindowDriver user(
            designFromText("flows: [{name: watch, steps: [{step: 7, kind: say, title: Dawn, end: yes}]}]"));
        const Flow& flow = user.design().flows.first();
        user.document().reveal({flow.id, flow.steps.first().id});
        QVERIFY(spoken(user.find<Canvas>(), QAccessible::Description).contains("Dawn"));
    }
};

CLOCKMAKER_TEST(AccessibilityTest)
#include "accessibility_test.moc"
