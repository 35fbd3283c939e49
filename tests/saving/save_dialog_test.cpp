#include "core/storage/file_writing.h"
#include "editor/kit/widgets/file_choice.h"
#include "tests/support/file_choice.h"
#include "tests/support/test_registry.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTimer>

using namespace clockmaker;
using namespace clockmaker::testing;

class SaveDialogTest : public QObject {
    Q_OBJECT

    /// Types a name. If a question follows, it notes it, and agrees or else presses Enter and types "other".
    QString saveAs(const QString& name, const SaveRequest& request, bool agrees = false)
    {
        QWidget window;
        m_questions.clear();
        QTimer watch;
        watch.callOnTimeout([&] {
            if (auto* box = window.findChild<QMessageBox*>(); box && box->isVisible()) {
                m_questions << box->text();
                willChooseFile(window, m_folder.filePath("other"));
                if (agrees)
                    QTest::mouseClick(box->button(QMessageBox::Yes), Qt::LeftButton);
                else
                    QTest::keyClick(box, Qt::Key_Return);
            }
        });
        watch.start(20);
        willChooseFile(window, m_folder.filePath(name));
        return QDir(m_folder.path()).relativeFilePath(askWhereToSave(&window, request));
    }

private slots:
    void aNameGetsItsEndingUnlessItHasOne_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("battle") << "battle.yaml";
        QTest::newRow("Battle v1.2") << "Battle v1.2.yaml";
        QTest::newRow("battle.") << "battle.yaml";
        QTest::newRow("battle.YML") << "battle.YML";
        QTest::newRow("battle.clockmaker") << "battle.clockmaker.yaml";
    }

    void aNameGetsItsEndingUnlessItHasOne()
    {
        QFETCH(QString, expected);
        QCOMPARE(saveAs(QTest::currentDataTag(), {.kinds = {{"Designs", {"yaml", "yml"}}}}), expected);
        QCOMPARE(m_questions, QStringList());
    }

    void theQuestionIsAboutTheNameWithItsEndingAndEnterSaysNo()
    {
        const SaveRequest request{.kinds = {{"PDF", {"pdf"}}}};
        writeFileBytes(m_folder.filePath("taken.pdf"), "good");
        for (const char* name : {"taken", "taken.pdf"}) {
            QCOMPARE(saveAs(name, request), "other.pdf");
            QCOMPARE(m_questions, QStringList{"“taken.pdf” exists already. Replace it?"});
        }
        QCOMPARE(saveAs("taken", request, true), "taken.pdf");
    }

    void everyFileOfASetIsAskedAbout()
    {
        writeFileBytes(m_folder.filePath("aid-2.png"), "good");
        const auto pages = [](const QString& path) { return QStringList{path, path.chopped(4) + "-2.png"}; };
        QCOMPARE(saveAs("aid", {.kinds = {{"PNG", {"png"}}}, .filesFor = pages}), "other.png");
        QVERIFY(m_questions.value(0).contains("aid-2.png"));
    }

private:
    QTemporaryDir m_folder;
    QStringList m_questions;
};

CLOCKMAKER_TEST(SaveDialogTest)
#include "save_dialog_test.moc"
