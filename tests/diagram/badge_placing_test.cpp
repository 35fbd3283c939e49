#include "core/render/diagram/badge_placing.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;

class BadgePlacingTest : public QObject {
    Q_OBJECT

private slots:
    void aBadgeSlidesOffAnArrowheadAndStaysOverItsBox()
    {
        const QRectF room(0, 20, 200, 80);
        const QRectF badge(110, 4, 80, 20);
        const auto head = [](qreal x) { return QRectF(x - 8, 12, 16, 8); };
        QCOMPARE(slidClear(badge, {head(50)}, room), badge);
        QCOMPARE(slidClear(badge, {head(106)}, room).left(), 114.0);
        QCOMPARE(slidClear(badge, {head(130)}, room).right(), 122.0);
        QCOMPARE(slidClear(badge, {head(180), head(110)}, room).right(), 102.0);
        QCOMPARE(slidClear(badge, {head(60), head(140)}, room), badge);
    }
};

CLOCKMAKER_TEST(BadgePlacingTest)
#include "badge_placing_test.moc"
