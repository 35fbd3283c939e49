#include "core/base/text_file.h"
#include "core/render/print/aids/booklet.h"
#include "editor/print/printing.h"
#include "tests/saving/print_service.h"
#include "tests/support/results.h"
#include "tests/support/tangled_flow.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QPrintDialog>
#include <QPrinter>
#include <QProcess>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTimer>

using namespace clockmaker;
using namespace clockmaker::testing;

class PrintingTest : public QObject {
    Q_OBJECT

    /// The numbers at the feet of its pages: "3 1".
    static QString pagesIn(const QByteArray& pdf)
    {
        QProcess reader;
        reader.start("pdftotext", {"-", "-"});
        reader.write(pdf);
        reader.closeWriteChannel();
        reader.waitForFinished();
        QStringList numbers;
        const QString text = QString::fromUtf8(reader.readAllStandardOutput());
        for (const QRegularExpressionMatch& match : QRegularExpression(R"(Page (\d+) of)").globalMatch(text))
            numbers << match.captured(1);
        return numbers.join(u' ');
    }

    /// Sets the controls of Qt's dialog, which are given as "name=value", and prints.
    void printWith(const QStringList& choices)
    {
        QTimer::singleShot(0, this, [this, choices] {
            auto* dialog = m_user->window().findChild<QPrintDialog*>();
            for (const QString& choice : choices) {
                auto* control = dialog->findChild<QWidget*>(choice.section(u'=', 0, 0));
                control->metaObject()->userProperty().write(control, choice.section(u'=', 1));
            }
            QTimer::singleShot(0, dialog, [dialog] {
                if (auto* refusal = dialog->findChild<QMessageBox*>()) {
                    refusal->reject();
                    dialog->reject();
                }
            });
            dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        });
        m_user->window().findChild<QWidget*>("print")->actions().last()->trigger();
    }

private slots:
    void initTestCase()
    {
        m_service = std::make_unique<PrintService>();
        m_user = std::make_unique<WindowDriver>(tangledFlow(120, 1));
        m_user->click("Print");
        QTRY_VERIFY_WITH_TIMEOUT(m_user->shows("Page 1 of"), 120'000);
    }

    void cleanupTestCase()
    {
        m_user.reset();
        m_service.reset();
    }

    void eachChoiceIsAppliedOnce_data()
    {
        QTest::addColumn<QString>("choices");
        QTest::addColumn<QString>("pages");
        QTest::addColumn<QString>("options");
        const QString range = "printRange=1 from=2 to=4 ";
        const QString list = "pagesRadioButton=1 pagesLineEdit=1,3-4 ";
        QTest::newRow("range") << range << "2 3 4" << "";
        QTest::newRow("list") << list << "1 3 4" << "";
        QTest::newRow("reversed") << list + "reverse=1" << "4 3 1" << "";
        QTest::newRow("even, reversed") << range + "pageSetCombo=Even\u00a0Pages reverse=1" << "4 2" << "";
        QTest::newRow("collated") << range + "copies=2 collate=1" << "2 3 4" << "Collate=true copies=2";
        QTest::newRow("uncollated") << range + "copies=2 collate=0" << "2 3 4" << "Collate=false copies=2";
    }

    void eachChoiceIsAppliedOnce()
    {
        QFETCH(QString, choices);
        printWith(choices.split(u' ', Qt::SkipEmptyParts).replaceInStrings("\u00a0", " "));
        QTRY_VERIFY_WITH_TIMEOUT(m_user->shows("have been sent"), 60'000);
        const QList<PrintService::Job> jobs = m_service->takeJobs();
        QCOMPARE(jobs.size(), 1);
        QTEST(pagesIn(jobs[0].document), "pages");
        QStringList options;
        for (const QString name : {"Collate", "copies", "outputorder", "page-ranges", "page-set"}) {
            if (jobs[0].options.contains(name))
                options << name + u'=' + jobs[0].options[name].toLower();
        }
        QTEST(options.join(u' '), "options");
        QCOMPARE(jobs[0].options["media"], "A4");
    }

    void printingToAFileMakesTheCopiesItself()
    {
        const QString path = m_user->path("printed.pdf");
        printWith({"printers=Print to File (PDF)", "filename=" + path, "printRange=1", "from=1", "to=2",
                   "reverse=1", "copies=2", "collate=1"});
        QTRY_VERIFY_WITH_TIMEOUT(m_user->shows("Saved as"), 60'000);
        QCOMPARE(pagesIn(*readFileBytes(path)), "2 1 2 1");
        QVERIFY(m_service->takeJobs().isEmpty());
    }

    void aRefusedJobIsReportedWithItsCause()
    {
        m_service->setRefusing(true);
        printWith({"printRange=1"});
        QTRY_VERIFY_WITH_TIMEOUT(m_user->shows("did not take the pages: Out to lunch."), 60'000);
        m_service->setRefusing(false);
    }

    void pagesThatAreNotThereMakeNoJob()
    {
        printWith({"pagesRadioButton=1", "pagesLineEdit=900"});
        QTRY_VERIFY(m_user->shows("No page is among those chosen"));
        QVERIFY(m_service->takeJobs().isEmpty());
    }

    void cancelSendsNothing()
    {
        const print::Booklet booklet = *print::compose({tangledFlow(20, 1), {}});
        for (const double when : {0.0, 1.0}) {
            {
                QPrinter printer(QPrinter::HighResolution);
                QCOMPARE(printer.printerName(), "StandIn");
                QCOMPARE(errorOf(print::sendToPrinter(booklet, printer,
                                                      [when](double done) { return done < when; })),
                         "Cancelled.");
            }
            QVERIFY(m_service->takeJobs().isEmpty());
        }
    }

    void theWindowSaysCancelledOnlyIfNothingWasSent()
    {
        printWith({});
        if (QWidget* cancel = m_user->find("Cancel"))
            m_user->click(cancel);
        QTRY_VERIFY_WITH_TIMEOUT(m_user->shows("Cancelled.") || m_user->shows("have been sent"), 60'000);
        QCOMPARE(m_service->takeJobs().isEmpty(), m_user->shows("Cancelled."));
    }

private:
    std::unique_ptr<PrintService> m_service;
    std::unique_ptr<WindowDriver> m_user;
};

CLOCKMAKER_TEST(PrintingTest)
#include "printing_test.moc"
