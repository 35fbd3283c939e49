#include "core/edits/rename.h"
#include "core/formats/export/sheet_csv.h"
#include "core/game/dashboard/armies.h"
#include "core/game/dashboard/dispatches.h"
#include "core/game/dashboard/embassies.h"
#include "core/game/dashboard/relations.h"
#include "core/model/design_strings.h"
#include "core/model/lookup.h"
#include "tests/campaign/campaign_fixture.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::campaign;

namespace {

/// The design with another name for every part that has one. It follows the compiler's usages as renamed()
/// does, but all in one pass, since hundreds of single renames would take a minute.
Design renamedThroughout(Design design)
{
    const auto nameFor = [](std::uint32_t id) { return QString("zz%1").arg(id); };
    const auto compiled = compile(design);
    QHash<const QString*, QMap<int, Usage>> bySource;
    for (const Usage& usage : compiled->usages) {
        if (usage.item || (usage.flow && usage.member.isEmpty()))
            bySource[usage.source].insert(-usage.span.start, usage);
    }
    QList<QMap<int, Usage>> uses;
    forEachString(compiled->design,
                  [&](const QString& text, const StringSite&) { uses << bySource.value(&text); });
    editEachString(design, [&](QString& text, const StringSite& where) {
        for (const QMap<int, Usage> lastFirst = uses.takeFirst(); const Usage& usage : lastFirst) {
            const QString name = nameFor(usage.item ? usage.item.value : usage.flow.value);
            text.replace(usage.span.start, usage.span.length,
                         usage.member.isEmpty() ? name : "zz" + usage.member);
        }
        const ItemId item = where.inner ? where.inner : where.place.item;
        if (where.key == u"names")
            text.prepend("zz");
        else if (where.kind == StringSite::Kind::Label && where.key == u"name" && !text.isEmpty() &&
                 where.place != Place{})
            text = nameFor(item ? item.value : where.place.flow.value);
    });
    return design;
}

/// Every number that the panels of every page show, after some turns.
QList<Value> figuresOf(const Design& design, int turns)
{
    const game::Game played = testing::campaignAfter(design, turns);
    QList<Value> figures;
    for (const DashboardPage& page : design.dashboard->pages) {
        Timeline timeline(page);
        timeline.follow(played);
        const auto now = timeline.pageValuesAt(timeline.present());
        figures << now->page().isWhollyBound()
                << dispatchesOf(page, timeline.storyAt(timeline.present())).size()
                << now->records(Role::Log).size() << now->number(Role::Stage);
        for (const Relations relations = relationsOf(*now, nullptr);
             const Relations::Tie& tie : relations.ties)
            figures << tie.level << tie.coming << tie.exposed << tie.supported;
        for (const Embassy& embassy : embassiesOf(*now)) {
            for (const Envoy& envoy : embassy.envoys)
                figures << envoy.die << envoy.influence << envoy.turns << envoy.rivals.size()
                        << embassy.bans.size();
        }
        for (const Army& army : armiesOf(*now)) {
            for (const Division& division : army.divisions)
                figures << division.hits << division.testsDue << division.inField << division.lines.size();
        }
        for (const Timeline::Sample& sample :
             timeline.samples(0, timeline.present(), QDeadlineTimer::Forever))
            figures << sample.levels << sample.trends;
    }
    return figures;
}

} // namespace

class DashboardTest : public QObject {
    Q_OBJECT

private slots:
    void everyPanelWorksOnceEverythingIsRenamed_data()
    {
        QTest::addColumn<QString>("example");
        QTest::newRow("six-nations") << "six-nations";
        QTest::newRow("hit-sheets") << "hit-sheets";
    }

    void everyPanelWorksOnceEverythingIsRenamed()
    {
        QFETCH(QString, example);
        const Design design = testing::exampleDesign(example);
        const Design other = renamedThroughout(design);
        QCOMPARE(compile(other)->problems.value(0).message, "");
        QVERIFY(bindingOf(other.dashboard->pages.last(), Role::Hits)->name.text.startsWith("zz"));
        const QList<Value> figures = figuresOf(design, 5);
        QCOMPARE(figures.first(), 1);
        QVERIFY(figures.size() > 20);
        QCOMPARE(figuresOf(other, 5), figures);
    }

    void theRenameCommandReachesTheBindings()
    {
        const ItemId level = findByName(findByName(m_design.sheets, "relations")->columns, "level")->id;
        const Result<Design> other = renamed(*compile(m_design), {.item = level}, "warmth");
        QVERIFY(other);
        QCOMPARE(bindingOf(other->dashboard->pages.first(), Role::Level)->name.text, "warmth");
        QCOMPARE(bindingOf(other->dashboard->pages.first(), Role::Trend)->value.text,
                 "count(relations where warmth = 6)");
    }

    void aUsedDesignBringsItsPage()
    {
        QCOMPARE(m_design.dashboard->pages.size(), 2);
        QCOMPARE(m_design.dashboard->pages.last().origin, "hit-sheets");
    }

    void aRoleThatIsWronglyBoundIsReportedAndLeftOut()
    {
        Design design = m_design;
        Dashboard dashboard = *design.dashboard;
        DashboardPage& page = dashboard.pages.first();
        std::ranges::find(page.roles, Role::Level, &RoleBinding::role)->name = {"neighbours"};
        design.dashboard = dashboard;
        const auto compiled = compile(design);
        QCOMPARE(compiled->problems.size(), 1);
        QCOMPARE(describePlace(design, compiled->problems.first().place), "Dashboard page “Nations”");
        QCOMPARE(BoundPage(compiled, page).lacking(DashboardPanel::Kind::Matrix),
                 QStringList{"Level of a pair"});
    }

    void aPastTurnReadsAsItDidWhenItEnded()
    {
        const game::Game shorter = testing::campaignAfter(m_design, 4);
        const game::Game longer = testing::campaignAfter(m_design, 9);
        Timeline then(m_design.dashboard->pages.first());
        Timeline now(m_design.dashboard->pages.first());
        then.follow(shorter);
        now.follow(longer);
        QCOMPARE(now.present(), 9);
        QCOMPARE(now.entryAt(4), shorter.record().head);
        QVERIFY(now.pageValuesAt(4)->position().state().tables == shorter.position().state().tables);
        const auto news = [&](const Timeline& timeline) {
            QStringList texts;
            for (const Dispatch& dispatch :
                 dispatchesOf(m_design.dashboard->pages.first(), timeline.storyAt(4)))
                texts << dispatch.text;
            return texts;
        };
        QVERIFY(!news(then).isEmpty());
        QCOMPARE(news(now), news(then));
    }

    void everyDispatchIsASentenceWithAWhy()
    {
        const game::Game played = testing::campaignAfter(m_design, 12);
        const game::Story story = played.story(played.line().first(), played.record().head);
        const QList<Dispatch> dispatches = dispatchesOf(m_design.dashboard->pages.first(), story);
        QVERIFY(dispatches.size() > 50);
        for (const Dispatch& dispatch : dispatches) {
            QVERIFY2(dispatch.text.endsWith(u'.') && !dispatch.text.contains(u'{'),
                     qPrintable(dispatch.text));
            const QString why = whyOf(dispatch, m_design, story).join(u'\n');
            QVERIFY2(!why.isEmpty(), qPrintable(dispatch.text));
            QVERIFY2(!why.contains("no → yes") && !why.contains("yes → no"), qPrintable(why));
            QVERIFY2(!dispatch.text.contains("closer") ||
                         (why.contains("Progress") && why.contains("The shift")),
                     qPrintable(why));
        }
    }

    void exportsKeepAPlayersWordsAsText()
    {
        const PageValues opening = testing::openingOf(m_design);
        SetUp setUp = setUpOf(opening);
        setUp.parties[0].name = "=SUM(A1), \"x\"";
        setUp.parties[1].name = "<b>*Bor*</b>;@x";
        const game::Game played = testing::campaignAfter(m_design, 2, *beginningOf(setUp, opening));
        const QStringList lines = sheetAsCsv(played.position(), 1).split("\r\n");
        QCOMPARE(lines.size(), 1 + 15 + 1);
        QVERIFY2(lines[1].startsWith("\"'=SUM(A1), \"\"x\"\"\",\"<b>*Bor*</b>;'@x\","), qPrintable(lines[1]));
        const game::Story story = played.story(played.line().first(), played.record().head);
        const QString html = chronicleOf(*m_design.dashboard, played, story, game::ReportFormat::Html);
        QVERIFY(html.contains("Summer 1704") && html.contains("&lt;b&gt;*Bor*") && !html.contains("<b>*"));
        QVERIFY(chronicleOf(*m_design.dashboard, played, story, game::ReportFormat::Markdown)
                    .contains("\\<b\\>\\*Bor"));
    }

private:
    const Design m_design = testing::exampleDesign("six-nations");
};

CLOCKMAKER_TEST(DashboardTest)
#include "dashboard_test.moc"
