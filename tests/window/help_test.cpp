#include "editor/gallery/starters.h"
#include "editor/help/manual.h"
#include "editor/help/manual_view.h"
#include "editor/kit/widgets/result_list.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QScrollBar>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

bool leadsSomewhere(const Manual& manual, const ManualPage& from, const QString& link)
{
    const QUrl address(link.startsWith(u'#') ? from.file + link : link);
    const ManualPage* page = manual.pageAt(address);
    if (!page || !address.hasFragment())
        return page != nullptr;
    QTextDocument document;
    readMarkdown(document, page->markdown);
    return headingsByAnchor(document).contains(address.fragment());
}

void clickLink(WindowDriver& user, const QString& words)
{
    auto* view = user.find<ManualView>();
    QTextCursor found = view->document()->find(words);
    QVERIFY(found.charFormat().isAnchor());
    found.setPosition(found.selectionStart() + 2);
    view->setTextCursor(found);
    user.click(view->viewport(), view->cursorRect(found).center());
}

} // namespace

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void theContentsListEveryPage()
    {
        const Manual manual;
        const QStringList files = QDir(CLOCKMAKER_SOURCE_DIR "/docs").entryList({"*.md"});
        for (const QString& file : files)
            QVERIFY2(manual.pageAt(file), qPrintable(file));
        QCOMPARE(manual.pages().size(), files.size());
    }

    void everyLinkAndPictureResolves()
    {
        const Manual manual;
        QStringList broken;
        int links = 0;
        for (const ManualPage& page : manual.pages()) {
            QTextDocument document;
            readMarkdown(document, page.markdown);
            for (const QTextFormat& format : document.allFormats()) {
                const QString picture = format.toImageFormat().name();
                const QString link = format.toCharFormat().anchorHref();
                links += link.isEmpty() ? 0 : 1;
                if (!picture.isEmpty() && Manual::pictureAt(picture).isNull())
                    broken << page.file + ": " + picture;
                if (!link.isEmpty() && !leadsSomewhere(manual, page, link))
                    broken << page.file + ": " + link;
            }
        }
        QVERIFY(links > manual.pages().size());
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(u'\n')));
    }

    void noPageScrollsSideways()
    {
        const Manual manual;
        ManualView view(manual);
        view.show();
        for (const int width : {700, 850}) {
            view.resize(width, 600);
            for (const ManualPage& page : manual.pages()) {
                view.visit(QUrl(page.file));
                QCoreApplication::processEvents();
                QVERIFY2(view.horizontalScrollBar()->maximum() == 0, qPrintable(page.file));
            }
        }
    }

    void nothingOutsideTheManualIsShown()
    {
        const QTemporaryDir folder;
        QImage red(4, 4, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(folder.filePath("red.png")));
        const QString outside = QUrl::fromLocalFile(folder.filePath("red.png")).toString();
        Manual manual;
        manual.setPage(
            {"own.md", "Own", {}, QString("![a](%1) ![b](%2)").arg(outside, folder.filePath("red.png"))});
        ManualView view(manual);
        view.visit(QUrl("own.md"));
        view.show();
        for (const QString& name : {outside, folder.filePath("red.png"), QString("../icons/logo.svg")}) {
            QCOMPARE(view.document()->resource(QTextDocument::ImageResource, name).value<QImage>().width(),
                     1);
            emit view.anchorClicked(name);
            QCOMPARE(view.address(), QUrl("own.md"));
        }
    }

    void f1OpensThePageOfTheMode()
    {
        WindowDriver user(emptyDesign());
        for (const auto& [keys, page] : {std::pair("Ctrl+1", "designing.md"),
                                         {"Ctrl+2", "playing.md"},
                                         {"Ctrl+3", "campaigns.md"},
                                         {"Ctrl+4", "odds.md"},
                                         {"Ctrl+5", "printing.md"},
                                         {"Alt+Home", "README.md"}}) {
            user.press(keys);
            user.press("F1");
            QCOMPARE(user.find<ManualView>()->address(), QUrl(page));
            user.click("Close");
        }
    }

    void linksContentsAndSearchLeadOnAndBackReturns()
    {
        WindowDriver user;
        user.press("F1");
        const auto* view = user.find<ManualView>();
        clickLink(user, "The command line");
        QCOMPARE(view->address(), QUrl("command-line.md"));
        user.click("Steps and data");
        QCOMPARE(view->address(), QUrl("steps.md"));
        user.click("Back");
        user.click("Back");
        QCOMPARE(view->address(), QUrl("README.md"));
        QVERIFY(view->verticalScrollBar()->value() > 0);
        user.click("Forward");

        user.fill("Search the manual", "dice tables\n");
        QCOMPARE(view->address(), QUrl("steps.md#dice-tables"));
        QVERIFY(view->verticalScrollBar()->value() > 0);
        user.screenshot("help-search");
        user.fill("Search the manual", "zyzzyva\n");
        QVERIFY(user.shows("0 passage"));
    }

    void theKeysOfWhatIsOnShowAreListed()
    {
        WindowDriver user(emptyDesign());
        user.press("Shift+F1");
        const QString text = user.find<ManualView>()->toPlainText();
        QVERIFY(text.contains("Obeys the first line whose condition holds."));
        QVERIFY(text.contains("Ctrl+K\nFind a command or step"));
        QVERIFY(text.contains("F5\nTry it"));
        user.click("Steps and data");
        user.fill("Search the manual", "Ctrl+K\n");
        const auto* found = user.find<ResultList>();
        QVERIFY(found->count() > 0);
        QCOMPARE(found->line(0).above, "Keys and steps: Keys");
    }

    void aboutGivesTheCreditsAndTheLicence()
    {
        WindowDriver user;
        user.press("F10");
        user.click("About Clockmaker");
        QVERIFY(user.shows("model-translated"));
        user.click("Licence");
        QVERIFY(user.find<QPlainTextEdit>()->toPlainText().contains("GNU GENERAL PUBLIC LICENSE"));
    }
};

CLOCKMAKER_TEST(HelpTest)
#include "help_test.moc"
