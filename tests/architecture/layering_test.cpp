#include "tests/architecture/product_sources.h"
#include "tests/support/test_registry.h"

#include <QLibraryInfo>
#include <QRegularExpression>

namespace {

bool startsWithAny(const QString& path, const QStringList& prefixes)
{
    return std::ranges::any_of(prefixes, [&path](const QString& prefix) { return path.startsWith(prefix); });
}

QString folderOf(const QString& path, int depth)
{
    return path.section(u'/', depth, depth);
}

/// Whether the header is one of a Qt module's, such as "QPainter" or "QtGui/qpainter.h" of "QtGui".
bool isOfModule(const QString& header, const QStringList& modules)
{
    const QDir headers(QLibraryInfo::path(QLibraryInfo::HeadersPath));
    return std::ranges::any_of(modules, [&](const QString& module) {
        return folderOf(header, 0) == module || headers.exists(module + u'/' + header);
    });
}

QString brokenCoreRule(const QString& file, const QString& header)
{
    static const QStringList order{"base",       "dice",    "engine",  "scene",    "model", "steps",
                                   "expression", "compile", "wording", "analysis", "game",  "odds",
                                   "edits",      "formats", "storage", "render"};
    static const QStringList plain{"core/dice/", "core/engine/", "core/scene/"};
    static const QStringList exchange{"core/formats/import/", "core/formats/export/"};
    const qsizetype rank = order.indexOf(folderOf(file, 1));
    const bool isOfCore = header.startsWith("core/");
    if (rank < 0)
        return "its folder has no place in the order of core";
    if (isOfCore && order.indexOf(folderOf(header, 1)) > rank)
        return "a folder of core includes only those before it: " + order.join(", ");
    if (startsWithAny(file, plain) &&
        (header.startsWith(u'Q') ||
         (isOfCore && !startsWithAny(header, plain) && header != "core/base/overloaded.h")))
        return "dice, engine and scene use no Qt";
    if (file.startsWith("core/formats/") && startsWithAny(header, exchange) &&
        folderOf(header, 2) != folderOf(file, 2))
        return "import and export share only the text form";
    if (isOfModule(header, {"QtWidgets", "QtPrintSupport"}))
        return "core has no widgets";
    if (!file.startsWith("core/render/") && isOfModule(header, {"QtGui", "QtSvg"}))
        return "only render uses QtGui";
    return {};
}

QString brokenEditorRule(const QString& file, const QString& header)
{
    const auto panelOf = [](const QString& path) {
        return path.section(u'/', 1, path.startsWith("editor/design/") ? 2 : 1);
    };
    if (!header.startsWith("editor/") || header.startsWith("editor/document/") ||
        panelOf(header) == panelOf(file))
        return {};
    if (file.startsWith("editor/document/"))
        return "the document comes before the kit and the panels";
    return header.startsWith("editor/kit/") ? "" : "a panel is included only by the application";
}

/// The rule that `file` breaks by including `header`, or nothing.
QString brokenRule(const QString& file, const QString& header)
{
    static const QStringList layers{"core", "editor", "app", "tests"};
    if (header.contains(".."))
        return "includes are written from the root";
    if (layers.indexOf(folderOf(header, 0)) > layers.indexOf(folderOf(file, 0)))
        return "includes run from app to editor to core";
    if (!file.startsWith("core/storage/") &&
        startsWithAny(header, {"sqlite3", "QSql", "QtSql", "core/storage/sql.h", "core/storage/tables.h"}))
        return "only storage has SQL";
    if (file.startsWith("core/"))
        return brokenCoreRule(file, header);
    return file.startsWith("editor/") ? brokenEditorRule(file, header) : QString();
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
        for (const auto& [file, header] : {std::pair("core/model/step.h", "editor/document/document.h"),
                                           {"core/engine/machine.h", "core/model/step.h"},
                                           {"core/dice/term.h", "QString"},
                                           {"core/game/game.cpp", "sqlite3.h"},
                                           {"core/formats/import/source.cpp", "core/storage/design_source.h"},
                                           {"core/novel/thing.h", "QString"},
                                           {"core/formats/export/graph.cpp", "core/formats/import/import.h"},
                                           {"core/formats/import/import.cpp", "core/formats/export/export.h"},
                                           {"core/render/theme/theme.h", "QWidget"},
                                           {"core/wording/wording.h", "QColor"},
                                           {"editor/document/document.h", "editor/kit/widgets/button.h"},
                                           {"editor/kit/game/card.h", "editor/play/play_mode.h"},
                                           {"editor/play/view.cpp", "editor/design/canvas/canvas.h"},
                                           {"editor/design/data/page.cpp", "editor/design/canvas/canvas.h"}})
            QVERIFY2(!brokenRule(file, header).isEmpty(), file);
    }
};

CLOCKMAKER_TEST(LayeringTest)
#include "layering_test.moc"
