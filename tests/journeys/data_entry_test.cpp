#include "core/edits/cells.h"
#include "core/edits/known_values.h"
#include "core/edits/parts.h"
#include "core/formats/import/pasting/cell_block.h"
#include "core/model/lookup.h"
#include "editor/design/data/data_editor.h"
#include "editor/design/data/map_editor.h"
#include "editor/gallery/starters.h"
#include "editor/kit/widgets/current_theme.h"
#include "tests/support/file_choice.h"
#include "tests/support/panel_driver.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QClipboard>
#include <QPainter>
#include <QTableView>

using namespace clockmaker;
using namespace clockmaker::testing;

/// Sheets, decks, look-ups and maps are filled in with the mouse, the keys and the clipboard.
class DataEntryTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_user = std::make_unique<WindowDriver>(emptyDesign());
        m_user->press("Ctrl+1");
    }

    void cleanup() { m_user.reset(); }

    void aRosterIsPastedCorrectedAndCopiedBack()
    {
        open(PartKind::Sheet, "Units");
        m_user->click(page().field("Records"));
        paste("Unit\tMen\tVeteran\r\nFoot\t12\tTRUE\r\nHorse\t6\tFALSE\r\n");
        QCOMPARE(sheet().records.size(), 2);
        QCOMPARE(sheet().columns.size(), 2);

        page().clickCell("Records", 1, "Veteran");
        QCOMPARE(cellOf(sheet().records[1], "veteran").text, "yes");
        m_user->press("Space");
        QCOMPARE(cellOf(sheet().records[1], "veteran").text, "no");

        const Sheet before = sheet();
        page().clickCell("Records", 1, "Men");
        paste("7\tx\nmany\t\n");
        QVERIFY(m_user->shows("Row 3, Men: “many” does not fit here."));
        QCOMPARE(cellOf(sheet().records[2], "men").text, "many");
        look("sheet");
        m_user->press("Ctrl+Z");
        QCOMPARE(sheet(), before);

        auto* grid = qobject_cast<QTableView*>(page().field("Records"));
        const auto middleOf = [grid](int row, int column) {
            return grid->visualRect(grid->model()->index(row, column)).center();
        };
        m_user->drag(grid->viewport(), middleOf(0, 1), middleOf(1, 2));
        m_user->press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "12\tyes\n6\tno\n");
        m_user->press("Delete");
        QVERIFY(sheet().records[0].cells.isEmpty());
        m_user->press("Ctrl+Z, Ctrl+A, Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(),
                 "Name\tMen\tVeteran\tNote\nFoot\t12\tyes\t\nHorse\t6\tno\t\n");
        m_user->press("Ctrl+V");
        QCOMPARE(sheet(), before);
    }

    void pastedNamesOfOtherPartsGiveTheirColumnsAType()
    {
        m_user->document().edit("Add", [](Design& design) {
            design.lists << NameList{{.id = design.newId<ItemId>(), .name = "moods"}, {"calm", "angry"}};
        });
        open(PartKind::Sheet, "Rooms");
        m_user->click(page().field("Records"));
        paste("Hall\nCrypt\n");
        open(PartKind::Sheet, "Monsters");
        m_user->click(page().field("Records"));
        paste("Name\tLair\tMood\tAt night\tLoot\nOrc\tcrypt\tangry\tangry\tHall\nRat\t\tCalm\t\tgold\n");
        const Sheet monsters = m_user->design().sheets.last();
        QStringList types;
        for (const Variable& column : monsters.columns)
            types << typeLabel(m_user->design(), column.type);
        QCOMPARE(types, (QStringList{"One of Rooms", "One of Moods", "Text", "Text"}));
        QCOMPARE(cellOf(monsters.records[0], "lair").text, "Crypt");
    }

    void enterFinishesARecordsName()
    {
        open(PartKind::Sheet, "Units");
        page().click("Add a record");
        m_user->type("Foot\n");
        QCOMPARE(sheet().records.first().name, "Foot");
        QCOMPARE(QApplication::focusWidget(), page().field("Records"));
    }

    void aNewColumnHasTheFocus()
    {
        open(PartKind::Sheet, "Units");
        page().click("Add a column");
        m_user->type("Morale\n");
        QTRY_COMPARE(QApplication::focusWidget(), page().field("Holds"));
        page().click("Pending changes");
        page().pick("If pending changes clash", "highest");
        page().click("Rules can change the order of its records");
        QCOMPARE(sheet().columns.first().clash, Variable::Clash::Most);
        QVERIFY(sheet().ordered);
        look("column");
    }

    void aNewPhaseHasTheFocus()
    {
        open(PartKind::Clock, "Turn");
        page().click("Add a phase");
        m_user->type("Movement");
        QCOMPARE(m_user->design().clocks.first().phases.first().title, "Movement");
    }

    void pairsArePastedByTheirHeadings()
    {
        open(PartKind::Sheet, "Nations");
        pasteByButton("Arder\nBorath\nCorvane\n");
        open(PartKind::Sheet, "Relations");
        page().pick("It holds", "same both ways");
        page().pick("Pairs of", "Nations");
        page().click("Add a column");
        m_user->type("Level\n");
        page().clickCell("Level", 0, "Borath");
        paste("\tCorvane\tArder\nBorath\t5\t2\n");
        QCOMPARE(cellOf(PairFinder().find(sheet(), {"Corvane", "Borath", {}}), "level").text, "5");
        QCOMPARE(cellOf(PairFinder().find(sheet(), {"Arder", "Borath", {}}), "level").text, "2");
        QCOMPARE(sheet().records.size(), 2);
    }

    void aPairGridFollowsItsSheet()
    {
        open(PartKind::Sheet, "Nations");
        pasteByButton("Arder\nBorath\nCorvane\n");
        open(PartKind::Sheet, "Relations");
        page().pick("It holds", "same both ways");
        page().pick("Pairs of", "Nations");
        page().click("Add a column");
        m_user->type("Level\n");
        const auto shown = [this](int row, int column) {
            m_user->press("Ctrl+A, Ctrl+C");
            return readCellBlock(QApplication::clipboard()->text())->at(row + 1).at(column + 1);
        };
        page().clickCell("Level", 0, "Borath");
        paste("5\n");
        QCOMPARE(shown(1, 0), "5");

        // It is a column's title and a row's heading too.
        paste("Borath\n");
        QCOMPARE(sheet().records.size(), 3);
        QCOMPARE(shown(2, 0), "Borath");
        m_user->press("Ctrl+Z");
        QCOMPARE(shown(1, 0), "5");
        m_user->document().edit(
            {}, [this](Design& design) { findById(design.sheets, m_part)->kind = Sheet::Kind::Directed; });
        page().clickCell("Level", 0, "Borath");
        m_user->press("Escape");
        QCOMPARE(shown(0, 1), "5");
        QVERIFY(shown(1, 0) != "5");
    }

    void aValueThatIsAColumnsTitleFillsItsRange()
    {
        open(PartKind::Deck, "Orders");
        pasteByButton("Name\tCopies\tTroops\nAsh\t2\t1\nElm\t3\t2\n");
        const auto cards = [this] { return m_user->design().decks.first().cards; };
        auto* grid = qobject_cast<QTableView*>(page().field("Cards"));
        const auto middleOf = [grid](int row, int column) {
            return grid->visualRect(grid->model()->index(row, column)).center();
        };
        m_user->drag(grid->viewport(), middleOf(0, 3), middleOf(1, 3));
        paste("Troops");
        QCOMPARE(cards()[0].note, "Troops");
        QCOMPARE(cards()[1].note, "Troops");
        QCOMPARE(cellOf(cards()[0], "troops").text, "1");

        m_user->press("Ctrl+A, Delete");
        QCOMPARE(cards()[1], (Record{.id = cards()[1].id, .name = "Elm"}));
    }

    void aLoneLineIsNoHeader()
    {
        open(PartKind::Sheet, "Words");
        pasteByButton("Name\tNote\n");
        QCOMPARE(sheet().records.value(0).name, "Name");
    }

    void aPastedNameIsFollowedByItsUses()
    {
        openMap();
        pasteByButton("Ash\tElm\nElm\tOak\n");
        const Sheet before = sheet();
        m_user->document().reveal({.item = findByName(m_user->design().sheets, sheet().of.text)->id});
        page().clickCell("Records", 0, "Name");
        paste("Ash Fell\nElmham\n");
        QCOMPARE(sheet().records[0].first.text, "Ash Fell");
        QCOMPARE(sheet().records[0].second.text, "Elmham");
        QCOMPARE(sheet().records[1].first.text, "Elmham");
        m_user->press("Ctrl+Z");
        QCOMPARE(sheet(), before);
        QCOMPARE(m_user->design().sheets.last().records[0].name, "Ash");

        page().clickCell("Records", 0, "Name");
        paste("Oak\nAsh\nElm\n");
        QCOMPARE(m_user->design().sheets.last().records[0].name, "Oak");
        QCOMPARE(sheet(), before);
    }

    void oneEndOfALinkIsPasted()
    {
        openMap();
        pasteByButton("From\tTo\tDays\nAsh\tElm\t2\nElm\tOak\t3\n");
        const auto pasteOn = [this](int row, const QString& column, const QString& text) {
            page().clickCell("Links", row, column);
            paste(text + u'\n');
        };
        Sheet expected = sheet();
        pasteOn(0, "To", "oak");
        QCOMPARE(sheet().records[0].second.text, "Oak");
        expected.records[0].second = {"Oak"};
        QCOMPARE(sheet(), expected);
        pasteOn(1, "From", "Yew");
        expected.records[1].first = {"Yew"};
        QCOMPARE(sheet(), expected);
        QCOMPARE(m_user->design().sheets.last().records.last().name, "Yew");
        pasteOn(0, "To", "Ash");
        QCOMPARE(sheet(), expected);
        QVERIFY(m_user->shows("A link joins two different spaces"));
    }

    void aDeckHasBacksAndFaceDownPiles()
    {
        open(PartKind::Deck, "Orders");
        pasteByButton("Card\tCopies\tSuit\nCharge\t3\tred\nHold\t1\tblack\n");
        page().click("Suit  ·  Text");
        page().click("On the back of the card");
        page().click("Face down: Discard");
        const Deck deck = m_user->design().decks.first();
        QCOMPARE(deck.cards.size(), 2);
        QVERIFY(deck.columns.first().onBack);
        QCOMPARE(deck.faceDown, QList<Name>{{"discard"}});
        look("deck");
    }

    void aLookupIsPastedWhole()
    {
        open(PartKind::Lookup, "Target");
        look("lookup-empty");
        pasteByButton(
            "Likelihood \\ Chaos\t1-3\t4-6\t7+\nunlikely\t10\t25\t50\neven\t25\t\t75\nlikely\t50\t75\t90\n");
        QVERIFY(m_user->shows("Row 2, Column 2: This cell is empty"));
        QCOMPARE(m_user->design().lists.first().names, (QStringList{"unlikely", "even", "likely"}));
        look("lookup");
        page().fillCell("Chart", 2, "Column 2", "50");
        QCOMPARE(m_user->design().lookups.first().cells[1][1].text, "50");
        QCOMPARE(m_user->design().lookups.first().columnTitle, "Chaos");
    }

    void aLookupIsPickedAndTyped()
    {
        open(PartKind::Lookup, "Cover");
        page().pick("Rows go by", "open, woods");
        page().pick("Columns go by", "Ranges");
        page().fillCell("Chart", 0, "Column 3", "7-9");
        page().click("Add a column");
        m_user->type("10+\n1\n2\n");
        const LookupTable lookup = m_user->design().lookups.first();
        QCOMPARE(lookup.columns, (QList<Literal>{{"1-3"}, {"4-6"}, {"7-9"}, {"10+"}}));
        QCOMPARE(lookup.cells[1][3].text, "2");
        QCOMPARE(m_user->design().lists.size(), 1);
    }

    void aTriggerGetsItsFlow()
    {
        open(PartKind::Trigger, "Rout");
        page().create("Run", "New flow", "Flee");
        page().click("Only once in a game");
        QCOMPARE(m_user->design().triggers.first().flow.text, m_user->design().flows.last().name);
        QVERIFY(m_user->design().triggers.first().once);
        look("trigger");
    }

    void aMapIsDrawnWithTheMouse()
    {
        MapEditor* map = openMap();
        look("map-empty");
        const QPoint ash(120, 100);
        const QPoint elm(340, 80);
        const QPoint oak(260, 230);
        for (const auto& [name, point] : {std::pair("Ash\n", ash), {"Elm\n", elm}, {"Oak\n", oak}}) {
            m_user->doubleClick(map, point);
            m_user->type(name);
        }
        m_user->drag(map, ash, elm);
        m_user->drag(map, oak, elm);
        QCOMPARE(sheet().records.size(), 2);
        QCOMPARE(map->toWidget(map->map().spaces[0].centre), ash);

        page().create("A way costs", "New column", "Days");
        m_user->click(map, (ash + elm) / 2);
        page().fill("Days", "3");
        QCOMPARE(cellOf(PairFinder().find(sheet(), {"Elm", "Ash", {}}), "days").text, "3");
        look("map");

        m_user->drag(map, oak, oak + QPoint(200, 20));
        QCOMPARE(map->toWidget(map->map().spaces[2].centre), oak + QPoint(200, 20));
        m_user->doubleClick(map, elm);
        m_user->type("Elmham\n");
        QCOMPARE(sheet().records.first().second.text, "Elmham");
        m_user->press("Delete");
        QVERIFY(sheet().records.isEmpty());
        m_user->press("Ctrl+Z");
        QCOMPARE(map->map().links.size(), 2);
    }

    void aSpaceThatIsRemovedInItsGridTakesItsLinks()
    {
        openMap();
        pasteByButton("Ash\tElm\nElm\tOak\nOak\tAsh\n");
        m_user->document().reveal({.item = findByName(m_user->design().sheets, sheet().of.text)->id});
        page().clickCell("Records", 0, "Name");
        m_user->press("Escape");
        page().click("More for this row");
        m_user->click("Remove “Ash”");
        QCOMPARE(sheet().records.size(), 1);
        QVERIFY(!m_user->shows("is still used"));
        m_user->press("Ctrl+Z");
        QCOMPARE(sheet().records.size(), 3);
    }

    void aMapIsDrawnWithTheKeys()
    {
        MapEditor* map = openMap();
        page().click("Add a space");
        m_user->type("Ash\n");
        m_user->press("N");
        m_user->type("Elm\n");
        const QPointF before = map->map().spaces[1].centre;
        m_user->press("Shift+Down, Shift+Down, L, Left, Return");
        QCOMPARE(map->map().spaces[1].centre, before + QPointF(0, 20));
        QCOMPARE(sheet().records.size(), 1);
        m_user->press("Delete");
        QVERIFY(sheet().records.isEmpty());
        QCOMPARE(map->map().spaces.size(), 2);
    }

    void aPastedMapIsLaidOutAndGetsAPicture()
    {
        MapEditor* map = openMap();
        pasteByButton(
            "From\tTo\tDays\tRough\nArdmouth\tAldwick\t1\t\nArdmouth\tAshby\t1\t\nAshby\tAldwick\t2\t\n"
            "Aldwick\tCrossways\t2\t\nAshby\tFordham\t1\t\nFordham\tCrossways\t3\t\nCrossways\tElm\t2\tx\n"
            "Crossways\tDrax\t2\tx\nElm\tDrax\t1\t\nCrossways\tCalder\t2\t\n");
        QCOMPARE(map->map().spaces.size(), 8);
        page().pick("A way costs", "Days");
        m_user->click(map, map->toWidget(map->map().lineOf(map->map().links[6]).center()));
        look("map-pasted");

        QImage land(700, 500, QImage::Format_RGB32);
        land.fill(QColor(170, 200, 220));
        QPainter(&land).fillRect(40, 40, 600, 400, QColor(190, 210, 150));
        QVERIFY(land.save(m_user->path("land.png")));
        willChooseFile(m_user->window(), m_user->path("land.png"));
        page().click("Picture…");
        QTRY_COMPARE(map->map().pictureArea().size().toSize(), land.size());
        look("map-picture");
    }

    void aThousandSpacesCanBeEdited()
    {
        MapEditor* map = openMap();
        QString links;
        for (int space = 0; space < 1000; ++space) {
            for (const int other : {space % 40 > 0 ? space - 1 : -1, space - 40}) {
                if (other >= 0)
                    links += QString("Hex %1\tHex %2\n").arg(space).arg(other);
            }
        }
        pasteByButton(links);
        QCOMPARE(map->map().spaces.size(), 1000);
        m_user->click(map, map->toWidget(map->map().spaces[500].centre));
        look("map-large");
        m_user->press("Delete");
        QCOMPARE(map->map().spaces.size(), 999);
    }

private:
    PanelDriver page() { return {*m_user, m_user->find<DataEditor>()}; }
    Sheet sheet() { return *findById(m_user->design().sheets, m_part); }

    void open(PartKind kind, const QString& title)
    {
        m_user->document().edit({}, [&](Design& design) { m_part = addPart(design, kind, title).item; });
        m_user->document().reveal({.item = m_part});
        QTRY_VERIFY(m_user->find<DataEditor>());
    }

    MapEditor* openMap()
    {
        PanelDriver(*m_user, &m_user->window()).chooseFromMenu("Add a part", "Add a map");
        m_user->type("Roads\n");
        m_part = m_user->document().selection().item;
        return qobject_cast<MapEditor*>(page().field("Map"));
    }

    void paste(const QString& text)
    {
        QApplication::clipboard()->setText(text);
        m_user->press("Ctrl+V");
    }

    void pasteByButton(const QString& text)
    {
        QApplication::clipboard()->setText(text);
        page().click("Paste");
    }

    void look(const QString& name)
    {
        if (!qEnvironmentVariableIsSet("CLOCKMAKER_SCREENSHOTS"))
            return;
        for (const Theme& theme : {Theme::dark(), Theme::light()}) {
            applyTheme(theme);
            QTest::qWait(50);
            m_user->screenshot("data-" + name + (theme.isDark ? "-dark" : ""));
        }
    }

    std::unique_ptr<WindowDriver> m_user;
    ItemId m_part;
};

CLOCKMAKER_TEST(DataEntryTest)
#include "data_entry_test.moc"
