#include "core/compile/compiler.h"
#include "core/game/game.h"
#include "core/model/lookup.h"
#include "tests/import/imported.h"
#include "tests/print/printed.h"
#include "tests/support/scripted_play.h"
#include "tests/support/tangled_flow.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

using namespace clockmaker;
using namespace clockmaker::testing;

class AidsTest : public QObject {
    Q_OBJECT

    using Aid = PrintSettings::Aid;

    static QString bookOf(const Design& design, PrintSettings settings = {})
    {
        settings.aids = {Aid::Book};
        return wordsIn(bookletOf(design, settings));
    }

private slots:
    void theExamplesMeetTheirPageCounts()
    {
        const Design battle = exampleDesign("paragraph-battle");
        QCOMPARE(bookletOf(battle, {.aids = {Aid::Overview}}).pages.size(), 1U);
        QVERIFY(bookletOf(battle, {.flow = {"battle"}}).pages.size() <= 2);
        QCOMPARE(bookletOf(exampleDesign("fort-defence"), {.flow = {"legionnaire"}}).pages.size(), 1U);
    }

    void oneFlowBringsOnlyWhatItUses()
    {
        const QString tree = bookOf(exampleDesign("fort-defence"), {.flow = {"legionnaire"}});
        QVERIFY(tree.contains("Is he next to a ladder or a hook?"));
        QVERIFY(!tree.contains("Is an enemy leader in range?"));
        QVERIFY(tree.contains("test from that line on"));
        QVERIFY(!tree.contains("Bold man"));
    }

    void aShortAidGrowsToItsPage()
    {
        const Design design =
            designFromText("flows: [{name: watch, steps: [{step: 1, text: Halt, end: yes}]}]");
        QCOMPARE(bookletOf(design, {.aids = {Aid::Book}}).scale * 12, 12.0);
        QCOMPARE(bookletOf(design, {.aids = {Aid::Book}, .typeSize = 6}).scale * 12, 10.0);
    }

    void anArticlesWordsArePrintedOnce()
    {
        const Design design = importOfBytes("Sentry\n\n1. Is he awake?\na. If no, go to 2.\n"
                                            "b. If yes and he is armed, he fires (70%).\nc. He runs.\n\n"
                                            "2. Throw D6. 1-3 He snores, go to 1. 4-6 He stirs.\n")
                                  ->design;
        const QString book = squeezed(bookOf(design));
        for (const char* phrase :
             {"Sentry", "If no,", "he is armed", "70%", "He runs", "He snores", "go to 2"})
            QVERIFY2(book.count(squeezed(phrase)) == 1, phrase);
        const QString chart = squeezed(wordsIn(bookletOf(design)));
        for (const char* phrase : {"Sentry", "armed", "70%", "He runs", "He snores"})
            QVERIFY2(chart.count(squeezed(phrase), Qt::CaseInsensitive) == 1,
                     qPrintable(phrase + (": " + chart)));
    }

    void wordsThatOnlyResembleATestOrAJumpHideNeither()
    {
        const Design design =
            designFromText("flows: [{name: rout, steps: [{step: 2, kind: check, end: yes, rows: [\n"
                           "  {label: Flee, percent: 50, text: Lose 50% of the men.}, {text: The wheels turn "
                           "to 2, go: 2}]}]}]");
        const QString words = bookOf(design);
        QVERIFY(words.contains("50% of the time") && words.contains("The wheels turn to 2"));
    }

    void combatResultsAreLookedUpByTheRoll()
    {
        const Design design =
            importOfBytes("d6,1:1,2:1\n1 or less,AE,AR\n2-3,AR,AR\n4,AR,DR\n5+,DR,DR\n")->design;
        QVERIFY(squeezed(wordsIn(bookletOf(design, {.aids = {Aid::Tables}})))
                    .contains(squeezed("D6 1:1 2:1 1 or less AE AR 2–3 AR AR 4 AR DR 5+ DR DR")));
    }

    void longResultsGoInTheCellsToo()
    {
        const Design design = designFromText(R"(
variables: [{name: odds}, {name: losses}]
flows:
  - name: combat
    steps:
      - {step: 1, kind: roll, dice: d6, column: odds, columns: [1, 2], end: yes, rows: [
          {label: Attacker falls back, faces: [1-4, 1-2], text: Retreat two hexes.},
          {label: Defender is eliminated, faces: [5, otherwise]},
          {label: Exchange of losses, faces: [otherwise, ""]}]}
)");
        const QString words = squeezed(wordsIn(bookletOf(design, {.aids = {Aid::Tables}})));
        for (const char* wanted :
             {"1–2 Attacker falls back Attacker falls back", "3–4 Attacker falls back Defender is eliminated",
              "Otherwise Exchange of losses Defender is eliminated", "Retreat two hexes"})
            QVERIFY2(words.count(squeezed(wanted)) == 1, qPrintable(wanted + (": " + words)));
    }

    void aTableThatIsAWholeFlowHasItsKey()
    {
        const Design design =
            importOfBytes("Die | 1:1 | 2:1\n-|-|-\n1-3 | X | X\n4-6 | X | D\n\nX destroys.\n")->design;
        QVERIFY(wordsIn(bookletOf(design, {.aids = {Aid::Tables}})).contains("X destroys."));
    }

    void aBroadGridRunsAcrossThePage()
    {
        const QByteArray row = QByteArray(",AR").repeated(6) + QByteArray(",DE").repeated(6) + '\n';
        QByteArray text = "d20";
        for (int odds = 1; odds <= 12; ++odds)
            text += ',' + QByteArray::number(odds) + ":1";
        const PrintSettings settings{.aids = {Aid::Tables}};
        const print::Booklet booklet =
            bookletOf(importOfBytes(text + "\n1-10" + row + "11-20" + row)->design, settings);
        QCOMPARE(layoutFaults(booklet, settings), "");
        QCOMPARE(placeOf(booklet.pages[0], "12:1").y(), placeOf(booklet.pages[0], "2:1").y());
        QCOMPARE(wordsIn(booklet).count("12:1"), 1);
    }

    void aDeckComesWithItsHandling()
    {
        Design design =
            designFromText("decks:\n"
                           "  - {name: orders, piles: [stock, spent, held], cards: [{name: Charge}]}\n"
                           "  - {name: omens, cards: [{name: Raven}]}\n"
                           "flows:\n"
                           "  - name: bot\n"
                           "    steps:\n"
                           "      - {step: 1, kind: draw, deck: orders, rows: [{label: Obey}], go: 2}\n"
                           "      - {step: 2, kind: draw, deck: orders, rows: [{label: Obey}], end: yes}\n");
        const QString usual = "Draw the top card of the stock pile, and put it on the spent pile. "
                              "When the stock pile is empty, shuffle the spent pile to replace it.";
        const auto times = [&design](Aid aid, const QString& words) {
            return squeezed(wordsIn(bookletOf(design, {.aids = {aid}}))).count(squeezed(words));
        };
        for (const Aid aid : {Aid::Book, Aid::Tables}) {
            QCOMPARE(times(aid, "Orders: Before play, shuffle all the cards into the stock pile. " + usual),
                     1);
            QCOMPARE(times(aid, "Omens"), 0);
        }
        Step& second = design.flows[0].steps[1];
        std::get<DrawRule>(second.rule).to = {"held"};
        second.rows[0].fallback = true;
        QCOMPARE(times(Aid::Book, "Bot, step 1: " + usual), 1);
        QCOMPARE(times(Aid::Book, "Bot, step 2: Draw the top card of the stock pile, and put it on the "
                                  "held pile. Do not refill the stock pile when it is empty."),
                 1);
    }

    void aStepsOwnQuestionIsNotReadOutUnderItsAnswers()
    {
        Design design =
            designFromText("questions: [{name: are_you_outnumbered, text: 'Are you outnumbered?'}]\n"
                           "flows:\n"
                           "  - name: ford\n"
                           "    steps:\n"
                           "      - step: 1\n"
                           "        text: Are you outnumbered?\n"
                           "        kind: check\n"
                           "        rows:\n"
                           "          - {label: 'If yes, fall back', when: are_you_outnumbered}\n"
                           "          - {label: If no, when: not are_you_outnumbered}\n"
                           "        end: yes\n");
        const auto readings = [&design] { return squeezed(bookOf(design)).count("theanswerto"); };
        QCOMPARE(readings(), 0);
        QVERIFY(!bookOf(design).contains("What the terms mean"));
        design.flows[0].steps[0].rows[1].label = "Yes";
        QCOMPARE(readings(), 1);
        design.flows[0].steps[0].text = {"Is it dark?"};
        QCOMPARE(readings(), 2);
    }

    void aRowsLabelStandsForATagThatIsACode()
    {
        Design design = exampleDesign("hit-sheets");
        const auto book = [&design] { return squeezed(wordsIn(bookletOf(design, {.aids = {Aid::Book}}))); };
        const QString labelled = book();
        QVERIFY(labelled.contains(squeezed("the outcome is “Five”")) && !labelled.contains("lt5"));
        findByName(design.flows, "threshold")->steps[0].rows[1].label = "Five";
        const QString ambiguous = book();
        QVERIFY(ambiguous.contains(squeezed("the outcome is “lt5”")) && ambiguous.contains("Outcome:lt5"));
    }

    void everyPageSaysWhatItIsPartOf()
    {
        Design design = exampleDesign("fort-defence");
        design.version = "2b";
        findByName(design.settings, "hesitation")->value = {"yes"};
        const print::Booklet booklet = bookletOf(design, {.aids = {Aid::Book}});
        for (std::size_t page = 0; page < booklet.pages.size(); ++page) {
            const QString folio = QString("Page %1 of %2").arg(page + 1).arg(booklet.pages.size());
            for (const QString& wanted :
                 QStringList{design.title, design.credit, "Version 2b", "2001", "Hesitation", folio})
                QVERIFY2(wordsOn(booklet.pages[page]).contains(wanted), qPrintable(wanted));
        }
    }

    void theBookGivesWaitsEffectsAndOddsInWords()
    {
        const Design design = exampleDesign("paragraph-battle");
        const QString words = bookOf(design);
        for (const char* wanted : {"Wait for Critical Point, then", "or, if sooner, wait 5 moves",
                                   "on a D6 of 1–2", "Subtract 1 from the enemy reserve.", "Legend"})
            QVERIFY2(words.contains(wanted), wanted);
        QVERIFY(!words.contains("(30%)"));
        QVERIFY(bookOf(design, {.odds = true}).contains("(30%) His left wing advances"));
    }

    void aLargeFlowIsSplitWhereFewLinksCross()
    {
        const print::Booklet booklet = bookletOf(tangledFlow(300, 5));
        QCOMPARE(layoutFaults(booklet), QString());
        QSet<StepId> steps;
        for (const print::Page& page : booklet.pages) {
            for (const print::BoxHandle& box : marksOn<print::BoxHandle>(page))
                steps << box.key.owner.step;
        }
        steps.remove({});
        QCOMPARE(steps.size(), 300);
        const qsizetype crossing = wordsIn(booklet).count(QRegularExpression("go to \\d+, page \\d+"));
        QVERIFY2(crossing > 0 && crossing < 200, qPrintable(QString::number(crossing)));
    }

    void blackAndWhiteUsesNoColour()
    {
        const print::Booklet booklet =
            bookletOf(exampleDesign("frontier-patrol"),
                      {.aids = {Aid::Chart, Aid::Tables, Aid::Cards}, .blackAndWhite = true});
        for (const print::Page& page : booklet.pages) {
            for (const print::Words& words : marksOn<print::Words>(page))
                QCOMPARE(words.colour.saturation(), 0);
            for (const print::Panel& panel : marksOn<print::Panel>(page))
                QVERIFY(!panel.fill.isValid() || panel.fill == Qt::white);
        }
    }

    void rulesThatTheSettingsSwitchOffAreMarkedOrGone()
    {
        Design design = designFromText(
            "clockmaker: 1\nsettings:\n  - {name: fog, type: yes/no}\nvariables:\n  - {name: hits}\n"
            "flows:\n  - name: main\n    steps:\n      - step: 1\n        kind: check\n        end: yes\n"
            "        rows:\n          - {label: Lost, when: hits > 1 and fog}\n"
            "          - {label: Hurt, when: hits > 1 or fog}\n          - {label: Well}\n");
        const QString tables = wordsIn(bookletOf(design, {.aids = {Aid::Tables}}));
        QVERIFY(!tables.contains("Lost") && tables.contains("Hurt"));
        QString words = bookOf(design);
        QVERIFY(words.contains("off Lost") && !words.contains("off Hurt") && !words.contains("off Well"));
        design.settings.first().value = {"yes"};
        words = bookOf(design);
        QVERIFY(!words.contains("off Lost") && !words.contains("off Hurt") && words.contains("off Well"));
    }

    void aNameIsASettingOnlyWhereNothingNearerHasIt()
    {
        const Design design = designFromText(
            "settings: [{name: fog, type: yes/no}]\n"
            "sheets: [{name: hills, columns: [{name: fog, type: yes/no}]}]\n"
            "flows:\n"
            "  - name: main\n"
            "    steps:\n"
            "      - {step: 1, kind: check, go: 2, rows: [{label: Lost, when: fog}]}\n"
            "      - {step: 2, kind: pick, among: hills, end: yes, rows: [{label: Veiled, when: fog}]}\n"
            "  - name: march\n"
            "    parameters: [{name: fog, type: yes/no}]\n"
            "    steps: [{step: 1, kind: check, end: yes, rows: [{label: Slow, when: fog}]}]\n");
        const QString words = wordsIn(bookletOf(design, {.aids = {Aid::Book}}));
        QVERIFY(words.contains("off Lost"));
        QVERIFY(words.contains("Veiled") && !words.contains("off Veiled"));
        QVERIFY(words.contains("Slow") && !words.contains("off Slow"));
    }

    void cardsArePokerSizedAndTheirBacksLineUp()
    {
        const print::Booklet booklet =
            bookletOf(exampleDesign("first-steps"), {.aids = {Aid::Tables, Aid::Cards}, .cardBacks = true});
        const auto first = std::ranges::find(booklet.pages, "Cards", &print::Page::title);
        const auto bordersOn = [](const print::Page& page) {
            QList<QRectF> borders;
            for (const print::Panel& panel : marksOn<print::Panel>(page)) {
                if (panel.radius == Theme::cardRadius)
                    borders << panel.area;
            }
            return borders;
        };
        qsizetype cards = 0;
        for (auto page = first; page != booklet.pages.end(); ++page) {
            if (marksOn<print::Stroke>(*page).size() < 8)
                continue;
            QCOMPARE((page - booklet.pages.begin()) % 2, 0);
            const QList<QRectF> faces = bordersOn(*page);
            const QList<QRectF> backs = bordersOn(*(page + 1));
            QCOMPARE(backs.size(), faces.size());
            for (qsizetype i = 0; i < faces.size(); ++i) {
                QCOMPARE((faces[i].center().x() + backs[i].center().x()) * booklet.scale,
                         booklet.size().width());
                QCOMPARE(faces[i].top(), backs[i].top());
            }
            if (faces.size() == 9)
                QCOMPARE((faces[4].topLeft() - faces[0].topLeft()) * booklet.scale * 25.4 / 72,
                         QPointF(63, 88));
            cards += faces.size();
        }
        QCOMPARE(cards, 10);
    }

    void sheetsAreBlankOrFilledInAndKeepTheirSecrets()
    {
        const Design design = designFromText(
            "clockmaker: 1\nsheets:\n  - name: crew\n    columns:\n      - {name: pay, value: 111}\n"
            "      - {name: loot, value: 555, hidden: \"yes\"}\n    records:\n      - {name: Anna}\n"
            "flows:\n  - name: main\n    steps:\n      - step: 1\n        kind: say\n        end: yes\n"
            "        effects:\n          - {set: Anna.pay, to: 222}\n");
        const auto played = game::Game::begin("Game", compile(design), 1);
        QVERIFY(played);
        const auto words = [&](PrintSettings::Filling filling) {
            return wordsIn(
                *print::compose({design, {.aids = {Aid::Sheets}, .filling = filling}, played->position()}));
        };
        const QString blank = words(PrintSettings::Filling::Blank);
        QVERIFY(blank.contains("Anna") && !blank.contains("Anna 111") && !blank.contains("555"));
        QVERIFY(words(PrintSettings::Filling::Opening).contains("Anna 111 ?"));
        QVERIFY(words(PrintSettings::Filling::Game).contains("Anna 222 ?"));
    }

    void aShortSheetEndsInLinesForNotes()
    {
        const print::Booklet sheets = bookletOf(exampleDesign("pitfalls"), {.aids = {Aid::Sheets}});
        QCOMPARE(sheets.pages.size(), 1U);
        QVERIFY(wordsIn(sheets).contains("Notes"));
    }

    void aFormulaIsDefinedByItsSummaryUnlessAllIsWanted()
    {
        const Design design = designFromText(
            "clockmaker: 1\nvariables: [{name: men}]\n"
            "formulas: [{name: files, value: men / 7, summary: One for each seven.}]\n"
            "flows: [{name: main, steps: [{step: 1, effects: [{set: men, to: files}], end: yes}]}]\n");
        const QString brief = bookOf(design);
        QVERIFY(brief.contains("One for each seven.") && !brief.contains("divided by 7"));
        QVERIFY(bookOf(design, {.bookkeeping = true}).contains("divided by 7"));
    }

    void aDashboardsRolesGiveHitSheetsAndNameTheLevels()
    {
        const Design battle = exampleDesign("hit-sheets");
        const QString sheets = wordsOn(bookletOf(battle, {.aids = {Aid::Sheets}}).pages.front());
        for (const Record& commander : findByName(battle.sheets, "commanders")->records)
            QVERIFY2(sheets.contains(commander.name), qPrintable(commander.name));
        QVERIFY(sheets.contains("Stands, in order of flight"));

        const QString campaign = wordsIn(bookletOf(exampleDesign("six-nations"), {.aids = {Aid::Sheets}}));
        QVERIFY(campaign.contains("6 At war") && campaign.contains("Diplomats") &&
                !campaign.contains("Across the map"));
    }

    void aRowThatIsJumpedToShowsItsLetterAndGoesOnItsCard()
    {
        const Design design = exampleDesign("frontier-patrol");
        const QString book = bookOf(design);
        QVERIFY(book.contains("go to 2a") && book.contains("(a) Stagecoach"));
        QVERIFY(squeezed(book).contains(squeezed("Note the result of D6 × 8 as “warriors”.")));
        QVERIFY(wordsIn(bookletOf(design, {.aids = {Aid::Cards}}))
                    .contains("Stagecoach Send the scout and D6 sections"));
    }

    void aBookletsCoverGivesThePageOfEachAid()
    {
        const print::Booklet booklet =
            bookletOf(exampleDesign("paragraph-battle"), {.aids = {Aid::Book, Aid::Overview, Aid::Cards}});
        const QString cover = wordsOn(booklet.pages.front());
        QVERIFY2(cover.contains(QRegularExpression("Overview \\D+ page 2 Book \\D+ page 3")),
                 qPrintable(cover));
        QCOMPARE(booklet.remarks, QStringList{"There are no cards to print."});
    }

    void composingReportsProgressAndCanBeCancelled()
    {
        const print::PrintRequest order{tangledFlow(40, 2), {.aids = {Aid::Chart, Aid::Book}}};
        QList<double> shares;
        QVERIFY(print::compose(order, [&shares](double share) { return !(shares << share).isEmpty(); }));
        QVERIFY(std::ranges::is_sorted(shares) && shares.last() > 0.99);
        QVERIFY(!print::compose(order, [](double share) { return share < 0.2; }));
    }
};

CLOCKMAKER_TEST(AidsTest)
#include "aids_test.moc"
