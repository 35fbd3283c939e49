#include "core/analysis/checker/checker.h"
#include "core/edits/embedding.h"
#include "core/edits/excerpt.h"
#include "core/edits/merge.h"
#include "core/edits/pictures.h"
#include "core/edits/search.h"
#include "core/model/picture_uses.h"
#include "core/render/picture/picture.h"
#include "core/render/print/aids/booklet.h"
#include "core/storage/file_writing.h"
#include "core/storage/project_file.h"
#include "core/storage/sql.h"
#include "editor/document/document.h"
#include "tests/pictures/sample_pictures.h"
#include "tests/support/command_run.h"
#include "tests/support/game_play.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

Design flowShowing(const QByteArray& flow, const QByteArray& picture)
{
    return designWith("flows: [{name: " + flow +
                          ", steps: [{step: 1, kind: say, text: Look., picture: fort, end: yes}]}]",
                      {{"fort", picture}});
}

QByteArray lastStepsPicture(const Design& design)
{
    return pictureData(design, design.flows.last().steps.last().picture);
}

} // namespace

class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    void equalBytesAreAddedOnceAndOthersGetAFreeName()
    {
        Design design = flowShowing("a", m_red);
        QCOMPARE(addPicture(design, {{.name = "other"}, m_red}).text, "fort");
        QCOMPARE(addPicture(design, {{.name = "fort"}, m_blue}).text, "fort-2");
        QCOMPARE(design.pictures.size(), 2);
    }

    void aDesignHasRoomForWhatItsTextFormCanHold()
    {
        const Design design = flowShowing("a", QByteArray(19'999'000, 'x'));
        QCOMPARE(errorOf(checkRoomFor(design, {{}, m_red})), "");
        QVERIFY(errorOf(checkRoomFor(design, {{}, noisyPng()})).contains("20 MB"));
        QCOMPARE(errorOf(readDesign(writeDesign(design))), "");
    }

    void anotherDesignsPicturesNeedRoomToo()
    {
        const Design host = flowShowing("a", QByteArray(10'500'000, 'x'));
        Design guest = flowShowing("b", QByteArray(10'500'000, 'y'));
        QVERIFY(errorOf(checkRoomForPicturesOf(host, guest)).contains("20 MB"));
        QCOMPARE(errorOf(checkRoomForPicturesOf(host, host)), "");

        const QTemporaryDir folder;
        QCOMPARE(errorOf(writeFileBytes(folder.filePath("a.yaml"), writeDesign(host))), "");
        QCOMPARE(errorOf(writeFileBytes(folder.filePath("b.yaml"), writeDesign(guest))), "");
        QVERIFY(errorOf(readDesign("clockmaker: 2\nuses: [a.yaml, b.yaml]", folder.filePath("c.yaml")))
                    .contains("20 MB"));
        QVERIFY(runClockmaker({"import", folder.filePath("a.yaml"), folder.filePath("b.yaml"), "-o",
                               folder.filePath("both.yaml")})
                    .err.contains("20 MB"));

        guest.flows.clear();
        QCOMPARE(errorOf(checkRoomForPicturesOf(host, guest)), "");
    }

    void printingSaysWhichPictureIsTooSlowToDraw()
    {
        const Design design =
            flowShowing("a", svgWith(QByteArray("<rect width='10' height='10'/>").repeated(5000)));
        const QString remarks = print::compose({design}).value_or(print::Booklet()).remarks.join(u' ');
        QVERIFY2(remarks.contains("“fort”") && remarks.contains("too many shapes"), qPrintable(remarks));
    }

    void aPictureLeavesWithItsLastUseAndUndoBringsItBack()
    {
        Document document(flowShowing("a", m_red));
        document.edit("Head", [](Design& design) { design.picture = {"fort"}; });
        document.edit("Delete", [](Design& design) { design.flows.clear(); });
        QCOMPARE(document.design().pictures.size(), 1);
        document.edit("No head", [](Design& design) { design.picture = {}; });
        QVERIFY(document.design().pictures.isEmpty());
        document.undoStack()->undo();
        QCOMPARE(pictureData(document.design(), document.design().picture), m_red);
    }

    void theTextFormEndsWithThePicturesInShortLines()
    {
        const QByteArray text = writeDesign(flowShowing("a", noisyPng()));
        QVERIFY(text.indexOf("\npictures:") > text.indexOf("\nflows:"));
        QVERIFY(
            std::ranges::all_of(text.split('\n'), [](const QByteArray& line) { return line.size() < 120; }));
        QCOMPARE(lastStepsPicture(*readDesign(text)), noisyPng());
    }

    void pastedMergedAndUsedStepsKeepTheirPicturesWhenNamesClash()
    {
        const Design guest = flowShowing("b", m_blue);
        const Design host = flowShowing("a", m_red);
        Design pasted = host;
        const QByteArray copied =
            writeDesign(excerptOf(guest, guest.flows[0].id, {{guest.flows[0].steps[0].id}, {}}));
        for (int time = 0; time < 2; ++time)
            pasteExcerpt(pasted, host.flows[0].id, *readExcerpt(copied), {});
        Design merged = host;
        mergeDesign(merged, guest);
        Design user = host;
        for (int time = 0; time < 2; ++time)
            embedDesign(user, guest, "guest");
        for (const Design& design : {pasted, merged, user}) {
            QCOMPARE(lastStepsPicture(design), m_blue);
            QCOMPARE(pictureData(design, design.flows[0].steps[0].picture), m_red);
            QCOMPARE(design.pictures.size(), 2);
        }
        removeEmbeddedDesign(user, "guest");
        QVERIFY(user == host);
    }

    void replacingWordsLeavesAPictureInPlace()
    {
        Design design = flowShowing("a", m_red);
        replaceInDesign(design, {.text = "fort", .inRules = true}, "castle");
        QCOMPARE(lastStepsPicture(design), m_red);
    }

    void aProjectHoldsAPictureOnceForAsLongAsAnythingHasIt()
    {
        const QString path = m_folder.filePath("a.clockmaker");
        const auto stored = [&path] { return sql::Database(path).integer("SELECT count(*) FROM pictures"); };
        const Design design = flowShowing("a", noisyPng());
        QList<ProjectWrite> writes{writeOfDesign(design), writeOfGame({1}, gameOf(design).record())};
        for (std::uint32_t number = 1; number <= 20; ++number) {
            Design version = design;
            version.title = QString::number(number);
            writes << VersionWrite{{{number}, version.title, QDateTime::currentDateTimeUtc()}, version};
        }
        QCOMPARE(errorOf(ProjectFile::create(path, writes)), "");
        QVERIFY(QFileInfo(path).size() < 2 * noisyPng().size());

        const ProjectFile::Opened opened = ProjectFile::open(path, ProjectFile::Access::Write);
        ProjectFile& file = **opened;
        QVERIFY(file.overview()->design == design);
        Design bare = design;
        bare.pictures.clear();
        QCOMPARE(errorOf(file.write({DesignWrite{difference(design, bare), design.lastId}})), "");
        QCOMPARE(lastStepsPicture(*file.version({7})), noisyPng());
        for (std::uint32_t number = 1; number <= 20; ++number)
            QCOMPARE(errorOf(file.write({VersionRemoval{{number}}})), "");
        QCOMPARE(lastStepsPicture(file.game({1})->revisions.first()), noisyPng());
        QCOMPARE(errorOf(file.write({GameRemoval{{1}}})), "");
        QCOMPARE(stored(), 0);
    }

    void anEmptyPictureCanBeSaved()
    {
        const QString path = m_folder.filePath("empty.clockmaker");
        const Design design = flowShowing("a", {});
        QCOMPARE(errorOf(ProjectFile::create(path, {writeOfDesign(design)})), "");
        QVERIFY(ProjectFile::load(path, ProjectFile::Access::Read)->overview.design == design);
    }

    void theCheckerReportsAMissingOrDamagedPicture()
    {
        const auto findingsIn = [](const Design& design) {
            return check(design, {.checkPicture = checkPicture});
        };
        QVERIFY(findingsIn(flowShowing("a", m_red)).isEmpty());
        Design design = flowShowing("a", m_red.first(50));
        QVERIFY(
            findingsIn(design).value(0).problem.message.contains("“fort” cannot be shown. It is damaged"));
        design.pictures.clear();
        const Finding missing = findingsIn(design).value(0);
        QCOMPARE(missing.headline, "There is no picture called “fort”.");
        QVERIFY(missing.problem.place.step == design.flows[0].steps[0].id);
        missing.fixes.first().apply(design);
        QVERIFY(findingsIn(design).isEmpty());
    }

    void picturesAreGreyOnBlackAndWhitePages()
    {
        const Design design = designWith("picture: fort\nflows: [{name: a, steps: [{step: 1, text: Look.}]}]",
                                         {{"fort", m_red}});
        for (const bool savesInk : {false, true}) {
            PrintSettings settings;
            settings.blackAndWhite = savesInk;
            QCOMPARE(print::compose({design, settings}).value_or(print::Booklet()).isGrey, savesInk);
        }
    }

    void aPictureOnAHundredStepsIsInAPdfOnce()
    {
        QByteArray steps;
        for (int label = 1; label <= 100; ++label)
            steps += "{step: " + QByteArray::number(label) + ", kind: say, text: Look., picture: fort},";
        const QString path = m_folder.filePath("book.yaml");
        const QString pdf = m_folder.filePath("book.pdf");
        QCOMPARE(
            errorOf(writeFileBytes(path, writeDesign(designWith("flows: [{name: a, steps: [" + steps + "]}]",
                                                                {{"fort", m_red}})))),
            "");
        const CommandRun run = runClockmaker({"print", path, "--as", "book", "-o", pdf});
        QFile file(pdf);
        QVERIFY2(file.open(QIODevice::ReadOnly), qPrintable(run.err));
        QCOMPARE(file.readAll().count("/Subtype /Image"), 1);
    }

private:
    QByteArray m_red = plainPng(Qt::red);
    QByteArray m_blue = plainPng(Qt::blue);
    QTemporaryDir m_folder;
};

CLOCKMAKER_TEST(KeepingTest)
#include "keeping_test.moc"
