#include "core/dice/throwing.h"
#include "core/expression/parser.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;

class ThrowingTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheFacesThrown_data()
    {
        using Rolls = QList<std::int64_t>;
        QTest::addColumn<Rolls>("faces");
        QTest::addColumn<int>("result");
        QTest::newRow("4d6dl1") << Rolls{3, 1, 6, 2} << 11;
        QTest::newRow("3d6kl2") << Rolls{3, 1, 6} << 4;
        QTest::newRow("2d6ro=1") << Rolls{1, 1, 5} << 6;
        QTest::newRow("2d6!") << Rolls{6, 6, 2, 3} << 17;
        QTest::newRow("d666") << Rolls{3, 5, 1} << 351;
        QTest::newRow("4d10cs<=2") << Rolls{1, 10, 2, 3} << 2;
    }

    void readsTheFacesThrown()
    {
        QFETCH(QList<std::int64_t>, faces);
        QFETCH(int, result);
        const dice::Term term = parseExpression(QTest::currentDataTag())->term;
        const std::span<const std::int64_t> all(faces.constData(), faces.size());
        QCOMPARE(dice::resultOfFaces(term, all), result);
        QVERIFY(!dice::resultOfFaces(term, all.first(all.size() - 1)));
    }

    void zeroIsTenOrAHundred()
    {
        QCOMPARE(dice::faceAsRead({.sides = 10}, 0), 10);
        QCOMPARE(dice::faceAsRead({.sides = 100}, 0), 100);
        QVERIFY(!dice::faceAsRead({.sides = 6}, 0) && !dice::faceAsRead({.sides = 6}, 7));
    }

    void aSeedRepeatsAndItsStreamsDiffer()
    {
        const auto thrown = [](std::uint64_t stream) {
            dice::Generator generator(7, stream);
            return dice::roll({.count = 5, .sides = 1'000'000}, generator);
        };
        QCOMPARE(thrown(1), thrown(1));
        QVERIFY(thrown(1) != thrown(2));
    }
};

CLOCKMAKER_TEST(ThrowingTest)
#include "throwing_test.moc"
