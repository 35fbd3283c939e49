#include "core/analysis/paper/paper_stamps.h"
#include "core/compile/compiler.h"
#include "core/edits/rename.h"
#include "core/edits/search.h"
#include "core/formats/text_form/text_form.h"
#include "core/model/design_size.h"
#include "tests/paper/worded_design.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class PaperWordsTest : public QObject {
    Q_OBJECT

private slots:
    void everyOwnerTakesAnyWordsThroughTheTextForm()
    {
        using enum PaperOwner::Inner;
        Design design = worded();
        const QList<PaperOwner> owners{{},
                                       {{design.flows[1].id}},
                                       ownerIn(design, 3),
                                       ownerIn(design, 3, 0),
                                       {ownerIn(design, 0).place, Jump, 0},
                                       {ownerIn(design, 1).place, Modifier, 0},
                                       {ownerIn(design, 2).place, Priority, 0},
                                       {{.item = design.sheets[0].columns[0].id}}};
        const QStringList samples{"", "**Bold** first", "null", "yes", "{reach}: \"a\"", "two\nlines", "~"};
        for (const PaperOwner& owner : owners) {
            for (qsizetype index = 0; index < samples.size(); ++index) {
                const PaperAddress address{owner, allPaperSlots.at(static_cast<std::size_t>(index))};
                setPaperWords(design, address, Text{samples[index]});
                QVERIFY(paperWordsAt(design, address) == Text{samples[index]});
            }
        }
        const QByteArray text = writeDesign(design);
        const Result<Design> read = readDesign(text);
        QCOMPARE(errorOf(read), "");
        QCOMPARE(writeDesign(*read), text);
        QVERIFY(read->paper->title == Text());
        QVERIFY(read->flows[0].steps[0].rows[0].exit.jumps[0].paper->lead == Text{"**Bold** first"});
        QCOMPARE(staleWords(*read), "");
    }

    void resettingLeavesNoTrace()
    {
        const Design before = worded();
        Design design = before;
        const PaperAddress address{ownerIn(design, 1, 1), Paper::Slot::Result};
        setPaperWords(design, address, Text{"Hit"});
        setLeftOut(design, address.owner, true);
        setPaperWords(design, address, std::nullopt);
        setLeftOut(design, address.owner, false);
        setPaperWords(design, {{ownerIn(design, 1).place, PaperOwner::Inner::Modifier, 7}}, Text{"Lost"});
        QVERIFY(design == before);
    }

    void aPageItemHasOnlyItsText()
    {
        Design design = worded();
        setPaperWords(design, {{{.item = design.flows[0].paper->items[0].id}}}, Text{"Key"});
        QCOMPARE(design.flows[0].paper->items[0].text.text, "Key");
        QVERIFY(claimsOf(*design.flows[0].paper).isEmpty());
    }

    void columnsOfVersion1KeepTheirNames()
    {
        const Result<Design> design = readDesign(R"(clockmaker: 1
sheets:
  - name: stock
    columns: [{name: paper}, {name: picture}]
    records: [{name: Ream, paper: 500, picture: 2}]
)");
        QCOMPARE(errorOf(design), "");
        QCOMPARE(design->sheets[0].records[0].cells.size(), 2);
        QVERIFY(compile(*design)->problems.isEmpty());
        QVERIFY(*readDesign(writeDesign(*design)) == *design);
    }

    void namesFollowRenames()
    {
        Design design = worded();
        const PaperAddress address{ownerIn(design, 2, 0), Paper::Slot::Result};
        const QList<std::pair<Referent, QString>> renames{
            {{.item = design.settings[0].id}, "arc"},
            {{.step = design.flows[0].steps[1].id}, "20"},
            {{.flow = design.flows[0].id}, "turn"},
            {{.item = design.sheets[0].columns[0].id}, "hits"},
            {{.item = design.sheets[0].records[0].id}, "Old Bo"},
            {{.item = design.formulas[0].id}, "afraid"},
            {{.item = design.lists[0].id, .member = "rash"}, "very bold"}};
        setPaperWords(design, address, Text{R"({wounds} {(style = rash) and shaken} {"Arn".wounds})"});
        for (const auto& [part, name] : renames)
            design = *renamed(*compile(design), part, name);
        QCOMPARE(paperWordsAt(design, address).value_or(Text()).text,
                 R"({hits} {(style = "very bold") and afraid} {"Old Bo".hits})");
        const PageItem& note = design.flows[0].paper->items[0];
        QCOMPARE(note.text.text, "Within {arc} see {#20}");
        QCOMPARE(note.places[0].chart.text, "turn");
        QCOMPARE(design.flows[0].steps[0].paper->places[0].chart.text, "turn");
        QVERIFY(checkPaperWords(design).isEmpty());
    }

    void anUnknownNameIsAWarningAndTheCodeIsTheSame()
    {
        Design design = worded();
        setPaperWords(design, {ownerIn(design, 1), Paper::Slot::Lead}, Text{"{raech} {#9} {1 +} {d6}"});
        const QList<Finding> findings = checkPaperWords(design);
        QCOMPARE(findings.size(), 3);
        QVERIFY(findings[0].problem.message.contains("raech"));
        QVERIFY(findings[0].problem.place == ownerIn(design, 1).place);
        QVERIFY(!hasErrors(problemsOf(findings)));

        const auto with = compile(design);
        const auto without = compile(withoutPaper(design));
        QCOMPARE(with->problems.size(), without->problems.size());
        QCOMPARE(with->usages.size(), without->usages.size());
        QCOMPARE(with->program.code.size(), without->program.code.size());
        QCOMPARE(with->symbols.texts, without->symbols.texts);
    }

    void findAndReplaceCoversWordsButNotStamps()
    {
        Design design = worded();
        const QString stamp = paperOf(design, ownerIn(design, 0, 0))->stamp;
        QVERIFY(searchDesign(design, {.text = stamp}).isEmpty());
        QCOMPARE(replaceInDesign(design, {.text = stamp, .inRules = true}, "x"), 0);
        QCOMPARE(replaceInDesign(design, {.text = "near"}, "close"), 1);
        QVERIFY(paperOf(design, ownerIn(design, 0, 0))->when == Text{"close"});
    }

    void aGameIsPrintedWithThePresentWordsWhereItsRulesAreTheSame()
    {
        Design played = worded();
        Design present = played;
        const PaperOwner first = ownerIn(present, 0, 0);
        const PaperOwner last = ownerIn(present, 0, 3);
        setPaperWords(present, {first, Paper::Slot::Result}, Text{"shoot"});
        setPaperWords(present, {ownerIn(present, 0), Paper::Slot::Lead}, std::nullopt);
        present.flows[0].steps[0].rows[3].exit.waits[0].turns = {"5"};
        setPaperWords(present, {last, Paper::Slot::Next}, Text{"five turns"});
        editPaper(present, ownerIn(present, 0), [](Paper& paper) { paper.places[0].page = 3; });
        present = *renamed(*compile(present), {.flow = present.flows[0].id}, "turn");
        played.settings[0].value = {"6"};

        const Design printed = withPaperOf(present, played);
        QVERIFY(withoutPaper(printed) == withoutPaper(played));
        QVERIFY(paperOf(printed, first)->result == Text{"shoot"});
        QVERIFY(!paperOf(printed, first)->when);
        QVERIFY(paperOf(printed, ownerIn(printed, 0, 1))->when == Text{"far {reach}"});
        QVERIFY(paperOf(printed, last)->next == Text{"wait"});
        const Paper& ofStep = *printed.flows[0].steps[0].paper;
        QVERIFY(!ofStep.lead);
        QCOMPARE(ofStep.places[0].page, 3);
        QCOMPARE(ofStep.places[0].chart.text, "main");
    }

    void pageItemsHaveALimit()
    {
        Design design;
        design.paper = Paper{.items = QList<PageItem>(maxPageItems)};
        QCOMPARE(errorOf(checkSize(design)), "");
        design.flows.emplaceBack().paper = Paper{.items = {PageItem()}};
        QVERIFY(errorOf(checkSize(design)).contains("notes"));
    }
};

CLOCKMAKER_TEST(PaperWordsTest)
#include "paper_words_test.moc"
