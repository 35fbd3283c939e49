#include "core/edits/cells.h"
#include "core/edits/lookup_axes.h"
#include "core/edits/maps.h"
#include "core/edits/parts.h"
#include "core/formats/import/pasting/lookup_paste.h"
#include "core/formats/import/pasting/record_paste.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>

using namespace clockmaker;

class PastingTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatSpreadsheetsCopy()
    {
        QCOMPARE(*readCellBlock("a\t\"two\nlines\"\t\r\n\"say \"\"hi\"\"\"\t6\" range\t\"Old\" Guard\r\n"),
                 (CellBlock{{"a", "two\nlines", ""}, {"say \"hi\"", "6\" range", "\"Old\" Guard"}}));
        QVERIFY(!readCellBlock("\r\n"));
        QVERIFY(readCellBlock(QString("a\n").repeated(5001)).error().message.contains("too much"));
    }

    void anyCellsSurviveCopyingAndPasting()
    {
        QRandomGenerator random(3);
        const QString letters = "ab\"\t\n ";
        for (int round = 0; round < 500; ++round) {
            CellBlock cells(1 + random.bounded(3), QStringList(1 + random.bounded(3), QString()));
            for (QStringList& line : cells) {
                for (QString& cell : line) {
                    for (int length = random.bounded(6); length > 0; --length)
                        cell += letters[random.bounded(6)];
                    cell = cell.trimmed();
                }
            }
            cells.last().last() += u'z';
            QCOMPARE(*readCellBlock(cellBlockText(cells)), cells);
        }
    }

    void aHeaderMakesColumnsAndLaterFindsThem()
    {
        Design design;
        const ItemId id = addPart(design, PartKind::Sheet, "Units").item;
        pasteRecords(design, id,
                     *readCellBlock("Unit\tMen\tVeteran\tCry\nFoot\t1,200\tTRUE\tHo\nFoot\t8\t\t"), {});
        const Sheet made = design.sheets.first();
        QCOMPARE(made.columns.size(), 3);
        QCOMPARE(made.columns[0].type.kind, ValueType::Kind::Number);
        QCOMPARE(made.columns[1].type.kind, ValueType::Kind::YesNo);
        QCOMPARE(made.columns[2].type.kind, ValueType::Kind::Text);
        QCOMPARE(cellOf(made.records[0], "men").text, "1200");
        QCOMPARE(made.records[1].name, "Foot 2");

        pasteRecords(design, id, *readCellBlock("Men\tName\nlots\tfoot 2\n3\tHorse"), {});
        const QList<Record> records = design.sheets.first().records;
        QCOMPARE(records.size(), 3);
        QCOMPARE(records[0], made.records[0]);
        QCOMPARE(cellOf(records[1], "men").text, "lots");
        QCOMPARE(records[2].name, "Horse");
    }

    void cardsHaveCopiesAndLinksMakeTheirSpaces()
    {
        Design design;
        pasteRecords(design, addPart(design, PartKind::Deck, "Orders").item,
                     *readCellBlock("Card\tCopies\tMoves\nCharge\t3\t2"), {});
        QCOMPARE(design.decks.first().cards.first().copies.text, "3");
        QCOMPARE(design.decks.first().columns.size(), 1);

        const QStringList remarks = pasteRecords(
            design, addMap(design, "Roads"),
            *readCellBlock("From\tTo\tDays\nAsh\tElm\t2\nElm\tElm\t1\nElm\tAsh\t4\nElm\tOak\t1"), {});
        QCOMPARE(remarks.size(), 1);
        QCOMPARE(design.sheets[1].records.size(), 3);
        QCOMPARE(design.sheets[0].records.size(), 2);
        QCOMPARE(cellOf(design.sheets[0].records[0], "days").text, "4");
    }

    void aChartGivesALookupItsAxes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("columns");
        QTest::addColumn<int>("lists");
        QTest::newRow("titled") << "Odds \\ Chaos\t1–3\t4+\nlow\t10\t25\nhigh\t50\t75" << 2 << 1;
        QTest::newRow("no corner") << "wet\tdry\n1\t10\t25\n2\t50\t75" << 2 << 1;
        QTest::newRow("one axis") << "Range\tHit\n1-3\t10\n4+\t50" << 0 << 0;
        QTest::newRow("no header") << "low\t10\nhigh\t50" << 0 << 1;
    }

    void aChartGivesALookupItsAxes()
    {
        QFETCH(QString, text);
        QFETCH(int, columns);
        QFETCH(int, lists);
        Design design;
        pasteLookup(design, addPart(design, PartKind::Lookup, "Target").item, *readCellBlock(text), {});
        const LookupTable& lookup = design.lookups.first();
        QCOMPARE(lookup.rows.size(), 2);
        QCOMPARE(lookup.columns.size(), columns);
        QCOMPARE(lookup.cells[1][0].text, "50");
        QCOMPARE(design.lists.size(), lists);
        QVERIFY(axisKind(design, lookup.rows));
    }

    void cellsFollowTheirHeadings()
    {
        LookupTable lookup;
        lookup.rows = {{"a"}, {"b"}};
        lookup.cells = {{{"1"}}, {{"2"}}};
        setHeadings(lookup, LookupAxis::Rows, {"c", "b", "a"});
        setHeadings(lookup, LookupAxis::Columns, {"yes", "no"});
        removeHeading(lookup, LookupAxis::Rows, 0);
        QCOMPARE(lookup.cells, (QList<QList<Literal>>{{{"2"}, {}}, {{"1"}, {}}}));
    }
};

CLOCKMAKER_TEST(PastingTest)
#include "pasting_test.moc"
