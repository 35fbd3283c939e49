#include "tests/support/test_registry.h"
#include "tests/window/tour.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>

using namespace clockmaker::testing;

/// Every test runs the models under Qt's tester; see model_testers.h. This one shows that none escapes it.
class ItemModelsTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfViewHasItsModelTested_data()
    {
        QTest::addColumn<QString>("leg");
        QTest::addColumn<QString>("example");
        QTest::addColumn<QStringList>("views");
        QTest::newRow("design") << "flows" << "pitfalls" << QStringList{"clockmaker::FormGrid"};
        QTest::newRow("play") << "play" << "fort-defence"
                              << QStringList{"clockmaker::LineList", "clockmaker::SheetTable",
                                             "clockmaker::RosterTable"};
    }

    void eachKindOfViewHasItsModelTested()
    {
        QFETCH(QStringList, views);
        faultsOnTour([&views](WindowDriver& user) {
            for (const QAbstractItemView* view : user.window().findChildren<QAbstractItemView*>()) {
                if (view->model() && view->model()->findChild<QAbstractItemModelTester*>())
                    views.removeAll(view->metaObject()->className());
            }
            return QStringList();
        });
        QCOMPARE(views, QStringList());
    }
};

CLOCKMAKER_TEST(ItemModelsTest)
#include "item_models_test.moc"
