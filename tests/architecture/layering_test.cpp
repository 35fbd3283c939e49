#include "tests/architecture/product_sources.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

namespace {

bool startsWithAny(const QString& path, const QStringList& prefixes)
{
    return std::ranges::any_of(prefixes, [&path](const QString& prefix) { return path.startsWith(prefix); });
}

/// The rule that `file` breaks by including `header`, or nothing.
QString brokenRule(const QString& file, const QString& header)
{
    static const QStringList layers{"core", "editor", "app", "tests"};
    static const QStringList plain{"core/dice/", "core/engine/"};
    static const QStringList sharedByPanels{"editor/document/", "editor/diagram/", "editor/widgets/",
                                            "editor/charts/",   "editor/fields/",  "editor/playing/"};
    const qsizetype layer = layers.indexOf(header.section(u'/', 0, 0));
    if (header.contains(".."))
        return "includes are written from the root";
    if (layer > layers.indexOf(file.section(u'/', 0, 0)))
        return "includes run from app to editor to core";
    if (startsWithAny(file, plain) &&
        (header.startsWith(u'Q') ||
         (layer >= 0 && !startsWithAny(header, plain) && header != "core/base/overloaded.h")))
        return "dice and engine know neither Qt nor the model";
    if (file.startsWith("editor/") && header.startsWith("editor/") &&
        !startsWithAny(header, sharedByPanels) && header.section(u'/', 1, 1) != file.section(u'/', 1, 1))
        return "panels do not include each other";
    if (!file.startsWith("core/storage/") &&
        startsWithAny(header, {"sqlite3", "QSql", "QtSql", "core/storage/sql.h", "core/storage/tables.h"}))
        return "only storage has SQL";
    return {};
}

} // namespace

class LayeringTest : public QObject {
    Q_OBJECT

private slots:
    void everyIncludeKeepsToTheLayers()
    {
        const QRegularExpression include("^ *# *include *[\"<]([^\">]+)",
                                         QRegularExpression::MultilineOption);
        QStringList faults;
        int includes = 0;
        for (const auto& [file, text] : clockmaker::testing::productSources()) {
            for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                ++includes;
                if (const QString rule = brokenRule(file, match.captured(1)); !rule.isEmpty())
                    faults << QString("%1 includes %2, but %3").arg(file, match.captured(1), rule);
            }
        }
        QVERIFY(includes > 0);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void eachRuleCatchesItsFault()
    {
        QVERIFY(!brokenRule("core/model/step.h", "editor/document/document.h").isEmpty());
        QVERIFY(!brokenRule("core/engine/machine.h", "core/model/step.h").isEmpty());
        QVERIFY(!brokenRule("core/dice/term.h", "QString").isEmpty());
        QVERIFY(!brokenRule("editor/play/view.cpp", "editor/design/canvas/canvas.h").isEmpty());
        QVERIFY(!brokenRule("core/game/game.cpp", "sqlite3.h").isEmpty());
    }
};

CLOCKMAKER_TEST(LayeringTest)
#include "layering_test.moc"
