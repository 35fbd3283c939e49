#include "core/formats/text_form/examples.h"
#include "core/model/lookup.h"
#include "tests/print/printed.h"
#include "tests/support/scripted_play.h"
#include "tests/support/tangled_flow.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>

using namespace clockmaker;
using namespace clockmaker::testing;

class ArrangementTest : public QObject {
    Q_OBJECT

    using Aid = PrintSettings::Aid;

    static Design placedAt(const QList<QPoint>& corners)
    {
        Design design = tangledFlow(static_cast<int>(corners.size()), 1);
        QList<Step>& steps = design.flows.first().steps;
        for (qsizetype i = 0; i < corners.size(); ++i) {
            steps[i].title = QString("Box%1").arg(i);
            steps[i].position = corners[i];
        }
        return design;
    }

    static void annotate(Design& design, Annotation::Kind kind, const QString& text, QRect area)
    {
        design.flows.first().annotations << Annotation{design.newId<ItemId>(), kind, text, area};
    }

private slots:
    void theDesignersOwnLayoutKeepsItsShape()
    {
        const Design design = placedAt({{400, 0}, {800, 400}, {0, 400}, {400, 800}});
        for (const Aid aid : {Aid::Chart, Aid::Overview}) {
            const print::Booklet booklet = bookletOf(design, {.aids = {aid}, .ownLayout = true});
            QCOMPARE(layoutFaults(booklet), QString());
            const auto box = [&](int i) { return placeOf(booklet.pages.front(), QString("Box%1").arg(i)); };
            QCOMPARE(box(1).y(), box(2).y());
            QVERIFY(box(0).y() < box(1).y() && box(1).y() < box(3).y());
            QVERIFY(box(2).x() < box(0).x() && box(0).x() < box(1).x());
            QVERIFY(std::abs(box(0).x() - box(3).x()) < 40);
            QVERIFY(!marksOn<print::Arrow>(booklet.pages.front()).isEmpty());
        }
    }

    void notesAndGroupsAreDrawnInPlaceOrGivenInWords()
    {
        Design design = placedAt({{0, 0}, {0, 400}, {500, 400}});
        annotate(design, Annotation::Kind::Note, "Mind the ford", {500, 0, 200, 80});
        annotate(design, Annotation::Kind::Group, "Second wave", {-20, 360, 1000, 500});
        const print::Page page = bookletOf(design, {.ownLayout = true}).pages.front();
        QVERIFY(placeOf(page, "Mind the ford").x() > placeOf(page, "Box0").x());
        QVERIFY(placeOf(page, "Mind the ford").y() < placeOf(page, "Second wave").y());
        QVERIFY(std::ranges::any_of(marksOn<print::Panel>(page), [&page](const print::Panel& frame) {
            const auto holds = [&](const char* text) { return frame.area.contains(placeOf(page, text)); };
            return holds("Second wave") && holds("Box1") && holds("Box2") && !holds("Box0");
        }));

        QVERIFY(!wordsIn(bookletOf(design)).contains("Mind the ford"));
        QVERIFY(wordsIn(bookletOf(design, {.notes = true})).contains("Mind the ford"));
        QVERIFY(wordsIn(bookletOf(design, {.aids = {Aid::Book}, .notes = true}))
                    .contains("Mind the ford Second wave: 2, 3."));
        QCOMPARE(wordsIn(bookletOf(design, {.ownLayout = true, .notes = true})).count("Mind the ford"), 1);
    }

    void anyOwnLayoutPrintsWholeWithoutOverlap()
    {
        for (std::uint32_t seed = 1; seed <= 12; ++seed) {
            QRandomGenerator dice(seed);
            const int reach = 100 << (seed % 6);
            const auto anywhere = [&] {
                return QPoint{dice.bounded(-reach, reach), dice.bounded(-reach, reach)};
            };
            QList<QPoint> corners(qsizetype{3} * seed);
            std::ranges::generate(corners, anywhere);
            Design design = placedAt(corners);
            annotate(design, Annotation::Kind::Note, QString("ю ").repeated(seed == 1 ? 3000 : 20),
                     {anywhere(), QSize(200, 90)});
            annotate(design, Annotation::Kind::Group, QString("ж ").repeated(seed == 2 ? 300 : 4),
                     {anywhere(), QSize(900, 700)});
            for (const Aid aid : {Aid::Chart, Aid::Overview}) {
                const PrintSettings settings{
                    .aids = {aid}, .paper = static_cast<PrintSettings::Paper>(seed % 4), .ownLayout = true};
                const print::Booklet booklet = bookletOf(design, settings);
                QCOMPARE(layoutFaults(booklet, settings), QString());
                const QString words = wordsIn(booklet);
                QCOMPARE(words.count("Box"), corners.size());
                QCOMPARE(words.count("ю"), seed == 1 ? 3000 : 20);
                QVERIFY(words.count("ж") >= (seed == 2 ? 300 : 4));
            }
        }
    }

    void everyExamplesOverviewIsOnePage()
    {
        for (const QString& name : exampleNames()) {
            const Design design = exampleDesign(name);
            const print::Booklet overview = bookletOf(design, {.aids = {Aid::Overview}});
            QVERIFY2(overview.pages.size() == 1, qPrintable(name));
            const QString words = squeezed(wordsIn(overview));
            for (const Flow& flow : design.flows)
                QVERIFY2(words.contains(squeezed(displayName(flow))), qPrintable(flow.name));
        }
    }

    void whatIsTooLongForTheHeadOrFootIsGivenWhole()
    {
        Design design = exampleDesign("paragraph-battle");
        QStringList wanted{"69:"};
        for (QString* text : {&design.title, &design.credit, &design.version}) {
            for (int word = 0; word < 80; ++word) {
                wanted << QString("word%1s").arg(wanted.size());
                *text += u' ' + wanted.last();
            }
        }
        for (int rule = 0; rule < 70; ++rule) {
            Variable setting = design.settings.first();
            setting.id = design.newId<ItemId>();
            setting.name = QString("rule_%1").arg(rule);
            setting.title = QString("Optional rule %1").arg(rule);
            setting.houseRule = true;
            design.settings << setting;
        }
        for (const QList<Aid>& aids : {QList{Aid::Overview}, QList{Aid::Overview, Aid::Sheets}}) {
            const print::Booklet booklet = bookletOf(design, {.aids = aids});
            QCOMPARE(layoutFaults(booklet), QString());
            const QString words = wordsIn(booklet);
            for (const QString& each : std::as_const(wanted))
                QVERIFY2(words.contains(each), qPrintable(each));
            const int page = booklet.destinations.value("colophon", {-1}).page;
            QVERIFY(words.contains(QString("House rules in force: see page %1.").arg(page + 1)));
            QVERIFY(wordsOn(booklet.pages.at(page)).contains("Optional rule 0"));
        }
    }
};

CLOCKMAKER_TEST(ArrangementTest)
#include "arrangement_test.moc"
