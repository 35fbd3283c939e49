#include "core/formats/text_form/examples.h"
#include "core/model/lookup.h"
#include "tests/print/printed.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

using namespace clockmaker;
using namespace clockmaker::testing;

class PrintedCardsTest : public QObject {
    Q_OBJECT

    static print::Booklet cardsOf(const Design& design)
    {
        return bookletOf(design, {.aids = {PrintSettings::Aid::Cards}});
    }

    static Design omens()
    {
        return designFromText(R"(
decks:
  - name: omens
    columns: [{name: dire, type: yes/no}, {name: weight, value: 7}]
    cards: [{name: Raven, dire: yes}, {name: Dove, dire: no}]
flows:
  - name: augur
    steps:
      - {step: 1, kind: draw, deck: omens, end: yes, rows: [
          {when: card = Raven, text: The men take fright., outcomes: [bad-luck]}, {text: All is well.}]}
)");
    }

    static Name addPicture(Design& design, const QString& name)
    {
        Picture& picture = design.pictures.emplaceBack();
        picture.id = design.newId<ItemId>();
        picture.name = name;
        picture.data =
            "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9' id='" + name.toUtf8() + "'/>";
        return {name};
    }

private slots:
    void theCardThatNoRowNamesGetsTheLastRow()
    {
        const QString cards = wordsIn(cardsOf(exampleDesign("fort-defence")));
        QVERIFY2(cards.contains("Go to 3") && cards.contains("Go to 4"), qPrintable(cards.left(300)));
    }

    void aCardSaysOnlyWhatThePlayerNeeds()
    {
        Design design = omens();
        design.decks[0].columns[1].paper = Paper{.isLeftOut = true};
        const QString words = wordsIn(cardsOf(design));
        QVERIFY2(words.contains("Raven Dire The men take fright") && words.contains("Dove All is well"),
                 qPrintable(words));
        QVERIFY(!words.contains("luck") && !words.contains("Weight"));
        for (const QString& name : exampleNames())
            QVERIFY2(!wordsIn(cardsOf(exampleDesign(name))).contains(QRegularExpression(R"([\[{]|Outcome)")),
                     qPrintable(name));
    }

    void aCardHasTheDesignersWordsForPaper()
    {
        Design design = omens();
        design.flows[0].steps[0].rows[0].paper = Paper{.result = Text{"**Panic**, at once"}};
        const QString words = wordsIn(cardsOf(design));
        QVERIFY2(squeezed(words).contains("Panic,atonce") && !words.contains("fright"), qPrintable(words));
    }

    void picturesGoOnTheFaceAndOnEveryBack()
    {
        Design design = omens();
        QCOMPARE(cardsOf(design).pages.size(), 1U);
        design.decks[0].cards[0].picture = addPicture(design, "raven");
        design.decks[0].backPicture = addPicture(design, "moon");
        const print::Booklet booklet = cardsOf(design);
        QCOMPARE(layoutFaults(booklet), QString());
        const QList<print::PictureDrawing> faces = marksOn<print::PictureDrawing>(booklet.pages.at(0));
        const QList<print::PictureDrawing> backs = marksOn<print::PictureDrawing>(booklet.pages.at(1));
        QCOMPARE(faces.size(), 1);
        QCOMPARE(faces[0].data, design.pictures[0].data);
        QVERIFY(faces[0].area.bottom() < placeOf(booklet.pages[0], "Raven").y());
        QCOMPARE(backs.size(), 2);
        QCOMPARE(backs[0].data, design.pictures[1].data);
        QCOMPARE((faces[0].area.center().x() + backs[0].area.center().x()) * booklet.scale,
                 booklet.size().width());
    }
};

CLOCKMAKER_TEST(PrintedCardsTest)
#include "printed_cards_test.moc"
