#include "app/window/language.h"
#include "editor/kit/widgets/label.h"
#include "tests/support/test_registry.h"
#include "tests/window/tour.h"

#include <QScrollArea>
#include <QSettings>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr int slack = 2;

/// Whether it sticks out of its parent where no scroll bar leads.
bool sticksOut(const QWidget* widget)
{
    const QWidget* parent = widget->parentWidget();
    const auto* area = qobject_cast<const QAbstractScrollArea*>(parent->parentWidget());
    if (area && area->viewport() == parent)
        return area->inherits("QScrollArea") && area->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff &&
               widget->width() > parent->width() + slack;
    return parent->layout() &&
           !parent->rect().adjusted(-slack, -slack, slack, slack).contains(widget->geometry());
}

/// A label that is meant to end in "…" asks for no width.
bool cutsItsWords(const QWidget* widget)
{
    if (const auto* label = qobject_cast<const Label*>(widget); label && !label->text().isEmpty()) {
        return label->wordWrap() ? label->heightForWidth(label->width()) > label->height() + slack
                                 : label->minimumSizeHint().width() > label->width() + slack;
    }
    const bool isControl = widget->inherits("QAbstractButton") && !widget->inherits("QToolButton");
    if (const int wrapped = widget->heightForWidth(widget->width()); isControl && wrapped > 0)
        return wrapped > widget->height() + slack;
    return isControl && (widget->sizeHint().width() > widget->width() + slack ||
                         widget->sizeHint().height() > widget->height() + (3 * slack));
}

QStringList clipped(WindowDriver& user)
{
    QStringList faults;
    const QWidget* window = user.front();
    if (window->width() > 1366 || window->height() > 768)
        faults << "larger than the screen: " + describe(window);
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != window)
            continue;
        if (sticksOut(widget))
            faults << "sticks out: " + describe(widget);
        else if (cutsItsWords(widget))
            faults << "cut short: " + describe(widget);
    }
    return faults;
}

void expectNoClipping(const QString& language, int typeSize)
{
    installLanguage(language);
    QSettings().setValue("appearance/type", typeSize);
    QSettings().setValue("appearance/theme", typeSize > 100 ? "dark" : "light");
    const QStringList faults = faultsOnTour(clipped);
    for (const QString& fault : faults)
        qWarning().noquote() << fault;
    QCOMPARE(faults.size(), 0);
}

} // namespace

/// At 1366x768.
class ClippingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        QSettings().clear();
        installNeutralLanguage();
    }

    // German is first because the kinds of step keep the titles that they are first given, and its are
    // longest.
    void germanFits_data() { addLegsOfTour(); }
    void germanFits() { expectNoClipping("de", 100); }

    void frenchFits_data() { addLegsOfTour(); }
    void frenchFits() { expectNoClipping("fr", 100); }

    void theLargestTypeFits_data() { addLegsOfTour(); }
    void theLargestTypeFits() { expectNoClipping("en", 150); }
};

CLOCKMAKER_TEST(ClippingTest)
#include "clipping_test.moc"
