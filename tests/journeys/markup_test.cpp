#include "core/formats/text_form/examples.h"
#include "core/model/design_strings.h"
#include "editor/document/open_game.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QMenu>
#include <QTabBar>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr QLatin1String markup("<img src=secret.png>");

/// The texts of a widget that Qt would read as HTML.
QStringList richTextsOf(const QWidget* widget)
{
    QStringList texts{widget->toolTip(), widget->whatsThis()};
    if (const auto* label = qobject_cast<const QLabel*>(widget);
        label && label->textFormat() != Qt::PlainText)
        texts << label->text();
    if (const auto* menu = qobject_cast<const QMenu*>(widget); menu && menu->toolTipsVisible()) {
        for (const QAction* action : menu->actions())
            texts << action->toolTip();
    }
    if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
        for (int tab = 0; tab < tabs->count(); ++tab)
            texts << tabs->tabToolTip(tab);
    }
    const auto* view = qobject_cast<const QAbstractItemView*>(widget);
    for (int row = 0; view && view->model() && row < view->model()->rowCount(); ++row) {
        for (int column = 0; view->model()->hasIndex(row, column); ++column)
            texts << view->model()->index(row, column).data(Qt::ToolTipRole).toString();
    }
    return texts;
}

} // namespace

/// Qt loads the pictures that HTML names, so a stranger's words must never be taken for it.
class MarkupTest : public QObject {
    Q_OBJECT

private slots:
    void noModeTakesADesignsWordsForHtml_data()
    {
        QTest::addColumn<QString>("example");
        QTest::newRow("paragraphs") << "frontier-patrol";
        QTest::newRow("campaign") << "hit-sheets";
    }

    void noModeTakesADesignsWordsForHtml()
    {
        QFETCH(QString, example);
        Design design = *loadExample(example);
        editEachString(design, [](QString& words, const StringSite& writing) {
            if (writing.kind == StringSite::Kind::Words || writing.kind == StringSite::Kind::Text)
                words.prepend(markup);
        });
        WindowDriver user(design);
        auto* game = user.window().findChild<OpenGame*>();
        QCOMPARE(errorOf(game->begin(markup)), "");
        game->autoplay(game::Autoplay::Reach::Step);
        user.document().select({.flow = design.flows[0].id, .steps = {design.flows[0].steps[0].id}});
        for (int mode = 1; mode <= 5; ++mode) {
            user.press(QString("Ctrl+%1").arg(mode));
            QVERIFY(user.window().windowTitle().contains(markup));
            for (const QWidget* widget : user.window().findChildren<QWidget*>())
                QCOMPARE(richTextsOf(widget).filter(markup), QStringList());
        }
    }
};

CLOCKMAKER_TEST(MarkupTest)
#include "markup_test.moc"
