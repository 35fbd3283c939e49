#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QRegularExpression>

/// Two types of one name in one namespace link without complaint, and then share each other's destructors.
class TypeNamesTest : public QObject {
    Q_OBJECT

private slots:
    void noTwoHeadersDefineTheSameType()
    {
        const QRegularExpression scope("^namespace ([\\w:]+) ", QRegularExpression::MultilineOption);
        const QRegularExpression type("^(?:struct|class|enum class) (\\w+)(?: final)? (?::[^;{]*)?\\{",
                                      QRegularExpression::MultilineOption);
        QHash<QString, QString> definedIn;
        QStringList clashes;
        for (const char* layer : {"/core", "/editor", "/app"}) {
            QDirIterator headers(CLOCKMAKER_SOURCE_DIR + QString(layer), {"*.h"}, QDir::Files,
                                 QDirIterator::Subdirectories);
            while (headers.hasNext()) {
                QFile header(headers.next());
                QVERIFY(header.open(QIODevice::ReadOnly));
                const QString text = QString::fromUtf8(header.readAll());
                for (const QRegularExpressionMatch& match : type.globalMatch(text)) {
                    const qsizetype opened = text.lastIndexOf(scope, match.capturedStart());
                    const QString name = scope.match(text, opened).captured(1) + "::" + match.captured(1);
                    if (definedIn.contains(name))
                        clashes << name + " in " + definedIn[name] + " and " + header.fileName();
                    definedIn.insert(name, header.fileName());
                }
            }
        }
        QVERIFY(definedIn.contains("clockmaker::engine::Machine"));
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join(u'\n')));
    }
};

CLOCKMAKER_TEST(TypeNamesTest)
#include "type_names_test.moc"
