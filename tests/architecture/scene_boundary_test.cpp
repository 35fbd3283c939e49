#include "tests/architecture/product_sources.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

/// A game has to run where there is no compiler, no wording and little of Qt; and views only draw its scene.
class SceneBoundaryTest : public QObject {
    Q_OBJECT

    using Sources = std::map<QString, QString>;

    static bool isIn(const QString& path, const QStringList& folders)
    {
        return std::ranges::any_of(folders,
                                   [&path](const QString& folder) { return path.startsWith(folder); });
    }

    static QStringList includesOf(const QString& text)
    {
        static const QRegularExpression include("^ *# *include *[\"<]([^\">]+)",
                                                QRegularExpression::MultilineOption);
        QStringList headers;
        for (const QRegularExpressionMatch& match : include.globalMatch(text))
            headers << match.captured(1);
        return headers;
    }

    static bool isPortable(const QString& file)
    {
        return file.startsWith("core/game/") && !isIn(file, {"core/game/script/", "core/game/chances/",
                                                             "core/game/dashboard/", "core/game/report/"});
    }

    static bool mayInclude(const QString& file, const QString& header)
    {
        static const QStringList containers{"QByteArray", "QHash",   "QList",      "QMap",
                                            "QSet",       "QString", "QStringList"};
        static const QStringList storage{"QJsonArray", "QJsonDocument", "QJsonObject", "QJsonValue",
                                         "QtEndian"};
        if (header.startsWith(u'Q'))
            return containers.contains(header) ||
                   (storage.contains(header) && isIn(file, {"core/game/journal/", "core/game/snapshot/"}));
        // A template is only split into its pieces, with no name resolved.
        return header == "core/expression/text_template.h" || header == "core/expression/type.h" ||
               !isIn(header, {"core/wording/", "core/analysis/", "core/expression/", "core/compile/query.h",
                              "core/game/chances/", "core/game/dashboard/", "core/game/report/", "gmp"});
    }

    static QStringList faultsOfGame(const Sources& sources)
    {
        static const QRegularExpression forbidden(
            R"(\b(Wording|NameScope|compileQuery|QRegularExpression|QTextBoundaryFinder|QLocale)\b)");
        QStringList faults;
        for (const auto& [file, text] : sources) {
            // The portable code reads the script's headers.
            if (!isPortable(file) &&
                !(file.section(u'/', 0, -2) == "core/game/script" && file.endsWith("script.h")))
                continue;
            for (const QString& header : includesOf(text)) {
                if (!mayInclude(file, header))
                    faults << file + " includes " + header;
            }
            if (const QRegularExpressionMatch match = forbidden.match(text); match.hasMatch())
                faults << file + " uses " + match.captured();
        }
        return faults;
    }

private slots:
    void theGameNeedsOnlyItsScript()
    {
        const QStringList faults = faultsOfGame(clockmaker::testing::productSources());
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void eachBreachIsCaught()
    {
        for (const char* text : {"#include \"core/wording/titles.h\"", "#include \"core/compile/query.h\"",
                                 "#include <QTimer>", "#include <QJsonArray>", "QLocale().toString(1);"}) {
            QVERIFY2(!faultsOfGame({{"core/game/scene/part.cpp", text}}).isEmpty(), text);
            QVERIFY2(faultsOfGame({{"core/game/script/part.cpp", text}}).isEmpty(), text);
        }
    }

    void viewsDoNotSeeWhatTheSceneIsBuiltFrom()
    {
        QStringList faults;
        for (const auto& [file, text] : clockmaker::testing::productSources()) {
            for (const QString& header : file.startsWith("core/") ? QStringList() : includesOf(text)) {
                if (header == "core/game/scene/moment.h" || header == "core/game/scene/parts.h")
                    faults << file + " includes " + header;
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

CLOCKMAKER_TEST(SceneBoundaryTest)
#include "scene_boundary_test.moc"
