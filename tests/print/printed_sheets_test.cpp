#include "core/model/lookup.h"
#include "tests/print/printed.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class PrintedSheetsTest : public QObject {
    Q_OBJECT

    using Aid = PrintSettings::Aid;

    static print::Booklet sheetsOf(const Design& design)
    {
        return bookletOf(design, {.aids = {Aid::Sheets}});
    }

private slots:
    void everyEnvoyHasACardOnOnePage()
    {
        const Design design = exampleDesign("six-nations");
        const print::Booklet sheets = sheetsOf(design);
        const Sheet& diplomats = *findByName(design.sheets, "diplomats");
        const QString page = wordsOn(sheets.pages.front());
        for (const Record& envoy : diplomats.records) {
            QVERIFY2(page.contains(envoy.name), qPrintable(envoy.name));
            QCOMPARE(wordsIn(sheets).count(envoy.name), 1);
        }
        QCOMPARE(page.count("Turn of arrival"), diplomats.records.size());
        QCOMPARE(page.count("Barred until turn:"), 6);
        QCOMPARE(wordsIn(sheets).count("Barred until turn"), 6);
        QVERIFY(page.contains("D8 Court Borath Corvane Donnerstaag Eskmark Fenwold Influence"));
    }

    void anEnvoyWithNoPartyIsNotLost()
    {
        Design design = exampleDesign("six-nations");
        findByName(design.sheets, "diplomats")->records
            << Record{.id = design.newId<ItemId>(), .name = "The exile"};
        QVERIFY(wordsIn(sheetsOf(design)).contains("The exile"));
    }

    void aBlankSheetSaysHowItsCellsStart()
    {
        const Design design = designFromText(
            "clockmaker: 1\nsheets:\n  - name: crew\n    columns:\n      - {name: pay, value: 111}\n"
            "      - {name: rum, value: 3}\n    records:\n      - {name: Anna, rum: 44}\n      - {name: "
            "Bert}\n"
            "flows:\n  - name: main\n    steps:\n      - step: 1\n        kind: say\n        end: yes\n"
            "        effects:\n          - {set: Anna.pay, to: 2}\n          - {set: Anna.rum, to: 2}\n");
        const QString words = wordsIn(sheetsOf(design));
        QVERIFY2(words.contains("At first: Pay: 111 Name Pay Rum at first Rum Anna 44 Bert 3"),
                 qPrintable(words));
        QVERIFY(wordsIn(sheetsOf(exampleDesign("six-nations"))).contains("Level at first"));
    }

    void aRosterHasSpareLinesAndATableOfFactsHasNone()
    {
        const auto lines = [](const QString& effects) {
            const Design design = designFromText(
                "sheets: [{name: crew, columns: [{name: hurt, type: yes/no}], records: [{name: Anna}]}]\n"
                "flows: [{name: main, steps: [{step: 1, end: yes, effects: [" +
                effects + "]}]}]\n");
            const auto isTickBox = [](const print::Panel& panel) {
                return panel.area.width() == panel.area.height();
            };
            return std::ranges::count_if(marksOn<print::Panel>(sheetsOf(design).pages.front()), isTickBox);
        };
        QCOMPARE(lines(""), 1);
        QCOMPARE(lines("{set: Anna.hurt, to: yes}"), 4);
        QCOMPARE(lines("{add record: crew}"), 9);
    }

    void aMapThatSaysEverythingHasNoListOfLinks()
    {
        const QString words = wordsIn(sheetsOf(exampleDesign("insurgents")));
        QVERIFY(words.contains("Map: Roads") && words.contains("count the links") &&
                !words.contains("Between"));
    }

    void aDesignThatWaitsGetsATurnTrackAndAListOfTrails()
    {
        const QString words = wordsIn(sheetsOf(exampleDesign("paragraph-battle")));
        QVERIFY(words.contains("Moves 1 2 3") && words.contains("Trails that wait"));
    }

    void unitsThatAreOnHitSheetsNeedNoRoster()
    {
        Design design = exampleDesign("hit-sheets");
        Sheet& units = *findByName(design.sheets, "units");
        const QString unit = units.records.first().name;
        units.columns.emplace_back().name = "motto";
        QVERIFY(wordsIn(sheetsOf(design)).contains(unit));
        QVERIFY(!wordsIn(sheetsOf(exampleDesign("hit-sheets"))).contains(unit));
    }

    void aVastDesignIsCutShortWithARemark()
    {
        Design design;
        for (int deck = 0; deck < 300; ++deck) {
            design.decks << Deck{.cards = {{.name = "Ace", .copies = {"1000"}}}};
            design.decks.last().name = QString("deck%1").arg(deck);
        }
        const print::Booklet cards = bookletOf(design, {.aids = {Aid::Cards}});
        QCOMPARE(cards.pages.size(), 334U);
        QVERIFY(cards.remarks.join(u' ').contains("000 cards are printed."));
    }
};

CLOCKMAKER_TEST(PrintedSheetsTest)
#include "printed_sheets_test.moc"
