#include "tests/architecture/product_sources.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

namespace {

/// What only some files may do, known by the words that it takes.
struct WritingRule {
    const char* words;
    QStringList allowedIn;
    const char* advice;
};

QString brokenWritingRule(const QString& file, const QString& text)
{
    static const QList<WritingRule> rules{
        {R"(QSaveFile|ofstream|\bfopen\b|O_CREAT|QFile::(copy|rename)|filesystem::(copy|rename))"
         R"(|^(?!.*[bB]uffer).*\b(WriteOnly|ReadWrite|Append)\b|(\.|->)save(Pdf|Png)?\((?![&)]|game))",
         {"core/storage/file_writing.cpp", "core/storage/project_lock.cpp"},
         "write files with replaceFiles()"},
        {R"(setOutputFileName|QPdfWriter \w+\((?!&)|[gG]enerator\.setFileName)",
         {"editor/print/printing.cpp"},
         "paint into a buffer, and write it with replaceFiles()"},
        {"QFileDialog",
         {"editor/kit/widgets/file_choice.cpp"},
         "ask with askWhereToSave() or askFileToOpen()"}};
    for (const WritingRule& rule : rules) {
        if (!rule.allowedIn.contains(file) &&
            text.contains(QRegularExpression(rule.words, QRegularExpression::MultilineOption)))
            return rule.advice;
    }
    return {};
}

} // namespace

class FileWritingRulesTest : public QObject {
    Q_OBJECT

private slots:
    void oneFunctionWritesAndOneDialogAsks()
    {
        QStringList faults;
        for (const auto& [file, text] : clockmaker::testing::productSources()) {
            if (const QString advice = brokenWritingRule(file, text); !advice.isEmpty())
                faults << file + ": " + advice;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void eachRuleCatchesItsFault()
    {
        for (const char* line :
             {"QSaveFile file(path);", "file.open(QIODevice::WriteOnly);", "image.save(path);",
              "QPdfWriter writer(path);", "QFileDialog::getSaveFileName(this);",
              "QFileDialog::getOpenFileName(this);"})
            QVERIFY2(!brokenWritingRule("editor/odds/table.cpp", line).isEmpty(), line);
    }
};

CLOCKMAKER_TEST(FileWritingRulesTest)
#include "file_writing_rules_test.moc"
