#include "core/analysis/space_placing.h"
#include "core/edits/maps.h"
#include "core/render/map/space_map.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace clockmaker;

class SpaceMapTest : public QObject {
    Q_OBJECT

private slots:
    void noTwoSpacesArePlacedAlikeAndNoneIsMoved()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 60; ++round) {
            Design design;
            const ItemId map = addMap(design, "Roads");
            const int count = 2 + random.bounded(40);
            for (int space = 0; space < count; ++space) {
                Record record{.id = design.newId<ItemId>(), .name = QString::number(space)};
                if (round % 2 == 1 && random.bounded(4) == 0)
                    record.position = QPoint(space * 70, random.bounded(400));
                design.sheets[1].records << record;
            }
            for (int link = random.bounded(2 * count); link > 0; --link)
                linkSpaces(design, map, QString::number(random.bounded(count)),
                           QString::number(random.bounded(count)));

            const QList<QPoint> positions = spacePositions(design, design.sheets[1]);
            for (int space = 0; space < count; ++space) {
                QCOMPARE(positions[space],
                         design.sheets[1].records[space].position.value_or(positions[space]));
                for (int other = 0; other < space; ++other)
                    QVERIFY((positions[space] - positions[other]).manhattanLength() >= 45);
            }
        }
    }

    void neighboursInALargeLatticeArePlacedSideBySide()
    {
        constexpr int side = 32;
        Design design;
        addMap(design, "Roads");
        for (int space = 0; space < side * side; ++space) {
            const QString name = QString::number(space);
            design.sheets[1].records << Record{.id = design.newId<ItemId>(), .name = name};
            if (space % side > 0)
                design.sheets[0].records << Record{.first = {name}, .second = {QString::number(space - 1)}};
            if (space >= side)
                design.sheets[0].records
                    << Record{.first = {name}, .second = {QString::number(space - side)}};
        }
        const SpaceMap map = spaceMapOf(design, design.sheets[0]);
        QCOMPARE(map.links.size(), 2 * side * (side - 1));
        for (const SpaceMap::Link& link : map.links)
            QVERIFY(map.lineOf(link).length() < 2 * spacePitch.x());
    }

    void aSpaceTakesItsLinksWithIt()
    {
        Design design;
        const ItemId map = addMap(design, "Roads");
        const ItemId link = linkSpaces(design, map, "Ash", "Elm");
        QCOMPARE(linkSpaces(design, map, "elm", "ASH"), link);
        QVERIFY(!linkSpaces(design, map, "Ash", "ash"));
        const ItemId kept = linkSpaces(design, map, "Elm", "Oak");
        removeFromMap(design, map, design.sheets[1].records.first().id);
        QCOMPARE(design.sheets[0].records.size(), 1);
        QCOMPARE(design.sheets[0].records.first().id, kept);
    }
};

CLOCKMAKER_TEST(SpaceMapTest)
#include "space_map_test.moc"
