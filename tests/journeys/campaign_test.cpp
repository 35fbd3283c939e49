#include "app/window/toast.h"
#include "core/model/lookup.h"
#include "editor/campaign/campaign_mode.h"
#include "editor/campaign/page_view.h"
#include "editor/campaign/panels/map_view.h"
#include "editor/document/open_game.h"
#include "editor/kit/charts/chart_view.h"
#include "editor/kit/game/game_exports.h"
#include "editor/kit/game/sheet_model.h"
#include "editor/kit/widgets/button.h"
#include "tests/support/file_choice.h"
#include "tests/support/game_play.h"
#include "tests/support/hotspots.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QBuffer>
#include <QComboBox>
#include <QFile>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QSpinBox>
#include <QTableWidget>

using namespace clockmaker;
using campaign::MapView;
using campaign::PageView;
using testing::hotspotSaying;
using testing::WindowDriver;

constexpr auto matrixName = "Levels of every pair";
constexpr auto envoysName = "Envoys of every party";

class CampaignTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { m_user.reset(); }

    void tenTurnsWithABattleArePlayedAndReopened()
    {
        beginCampaign("six-nations");
        // No diplomat is active in the first turn, so this war lasts and offers a battle whatever the dice
        // do.
        pressSpot(matrixName, "Borath and Corvane");
        pressSpot(matrixName, "Borath and Corvane");
        m_user->click("6 At war");
        QVERIFY(holds("level_of(Borath, Corvane) = 6"));
        m_user->click("Run negotiations");
        waitForTheProgram();
        QVERIFY(holds("turn = 1 and any(nations where presses != none)"));

        fightABattle();
        m_user->click("Nations");
        const QList<Button*> buttons = m_user->window().findChildren<Button*>();
        const auto topmost = std::ranges::find_if(
            buttons, [](const Button* each) { return each->isVisible() && each->text() == "why"; });
        QVERIFY(topmost != buttons.end());
        QVERIFY2((*topmost)->accessibleDescription().contains("defeats"),
                 qPrintable((*topmost)->accessibleDescription()));
        for (int turn = 2; turn <= 10; ++turn) {
            m_user->click("Run negotiations");
            waitForTheProgram();
        }
        QVERIFY(m_user->shows("Summer 1706"));
        m_user->screenshot("campaign");
        m_user->click("why");
        m_user->screenshot("campaign-why");
        const engine::State before = position().state();

        m_user->reopen();
        m_user->click("Campaign");
        QVERIFY(m_user->shows("Summer 1706"));
        QVERIFY(position().state() == before);
        QTRY_COMPARE(m_user->find<ChartView>()->chart().series.first().points.size(), 11);

        m_user->click("The turn before");
        QVERIFY(m_user->shows("Spring 1706"));
        m_user->find<QSlider>()->setFocus();
        m_user->press("Left, Left");
        QCOMPARE(controller().pageValues().turn(), 7);
        m_user->screenshot("campaign-past");
        m_user->click("Rewind to here");
        QCOMPARE(position().turn(), 7);
    }

    void thePanelsNameWhatTheyShow()
    {
        beginCampaign("six-nations");
        pressSpot(matrixName, "Donnerstaag and Eskmark");
        QCOMPARE(m_user->find<QComboBox>("What to chart")->currentText(), "Donnerstaag–Eskmark");
        m_user->screenshot("campaign-one-pair");
        pressSpot(matrixName, "Borath and Corvane");
        QCOMPARE(m_user->find<QComboBox>("What to chart")->currentText(), "Levels of two pairs");

        m_user->click("Sheets");
        const QAbstractItemModel* sheet =
            m_user->window().findChild<campaign::CampaignMode*>()->findChild<SheetModel*>();
        QList<QColor> swatches;
        for (int column = 0; column < sheet->columnCount(); ++column) {
            if (const QVariant swatch = sheet->index(0, column).data(Qt::DecorationRole); swatch.isValid())
                swatches << swatch.value<QColor>();
        }
        QCOMPARE(swatches, QList{QColor(0x1d, 0x5b, 0xa6)});
        m_user->screenshot("campaign-sheets");
    }

    void theDialogRefusesADuplicateAndMakesTwentyNations()
    {
        openMode("six-nations");
        m_user->screenshot("campaign-welcome");
        m_user->click("New campaign…");
        m_user->fill("Name 2", "Arder");
        m_user->click("Begin the campaign");
        QVERIFY(m_user->shows("The name “Arder” is used twice."));
        QVERIFY(m_user->project().games().isEmpty());
        m_user->fill("Name 2", "<b>Bor & Co");
        m_user->find<QSpinBox>()->setFocus();
        m_user->press("Ctrl+A");
        m_user->type("20\t");
        m_user->click("Begin the campaign");
        QVERIFY(holds("count(nations) = 20 and count(diplomats) = 60"));
        for (int turn = 1; turn <= 3; ++turn) {
            m_user->click("Run negotiations");
            waitForTheProgram();
        }
        QCOMPARE(position().turn(), 3);
        QTRY_VERIFY(hotspotSaying(m_user->find<MapView>(), "<b>Bor & Co").area.isValid());
        m_user->screenshot("campaign-twenty");
    }

    void theOpeningLevelsFollowThePartiesAndHoldBothWays()
    {
        openMode("six-nations");
        m_user->click("New campaign…");
        m_user->fill("Name 2", "Bree");
        m_user->click("Opening levels");
        auto* levels = m_user->find<QTableWidget>();
        QCOMPARE(levels->horizontalHeaderItem(1)->text(), "Bree");
        m_user->click(levels->viewport(), levels->visualItemRect(levels->item(1, 0)).center());
        m_user->type("5\n");
        QCOMPARE(levels->item(0, 1)->text(), "5");
        m_user->find<QSpinBox>()->setValue(3);
        QCOMPARE(levels->rowCount(), 3);
        m_user->click("Begin the campaign");
        QVERIFY(holds("count(nations) = 3 and level_of(Arder, Borath) = 5"));
    }

    void aPlayerGivesOrdersAndRollsHisOwnDice()
    {
        openMode("six-nations");
        m_user->click("New campaign…");
        m_user->find<QComboBox>("Played by 1")->setFocus();
        m_user->press("Down");
        m_user->click("Begin the campaign");
        m_user->click("More for this campaign");
        m_user->click("Step by step, or with real dice");

        pressSpot(envoysName, "Arder's ambassador");
        m_user->press("Down, Right, Return");
        QVERIFY(holds("\"Arder's ambassador\".court = Corvane"));
        pressSpot(envoysName, "You play Arder");
        m_user->press("Down, Right, Return");
        QVERIFY(holds("level_of(Arder, Borath) = 1 and coming(relations(Arder, Borath).level) = 6"));
        QVERIFY(hotspotSaying(m_user->find(matrixName), "Arder and Borath")
                    .explanation.contains("It will be 6 At war"));

        // He wants nothing of the other four, and then throws 01 for Borath's wish towards Donnerstaag.
        m_user->press("2, 2, 2, 2");
        QCOMPARE(position().request.kind, engine::Request::Kind::Chance);
        m_user->screenshot("campaign-step-by-step");
        m_user->type("01");
        QVERIFY(holds("\"Borath's ambassador\".court = Donnerstaag"));
        m_user->click("Roll the rest");
        waitForTheProgram();
        QVERIFY(holds("level_of(Arder, Borath) = 6"));
    }

    void aStoredPictureThatNamesAFileIsNotShown()
    {
        beginCampaign("six-nations");
        const auto isShown = [this](const QByteArray& bytes) {
            m_user->project().setViewState("campaign/map picture", QString::fromLatin1(bytes.toBase64()));
            m_user->reopen();
            return m_user->find<MapView>()->hasPicture();
        };
        const auto png = [](int width) {
            QBuffer bytes;
            QImage picture(width, 2, QImage::Format_RGB32);
            picture.fill(Qt::darkGreen);
            picture.save(&bytes, "PNG");
            return bytes.data();
        };
        QVERIFY(isShown(png(1600)));
        QVERIFY(!isShown("<svg width='9' height='9'><image href='map.png'/></svg>"));
    }

    void aNationIsMovedOverThePlayersPictureAndTheGameIsExported()
    {
        beginCampaign("six-nations");
        auto* map = m_user->find<MapView>();
        QImage picture(800, 600, QImage::Format_RGB32);
        picture.fill(Qt::darkGreen);
        QVERIFY(picture.save(m_user->path("map.png")));
        const auto use = [this](const QString& path) {
            testing::willChooseFile(m_user->window(), path);
            m_user->click("Picture and places");
            m_user->click("Use a picture of your own…");
        };
        use(m_user->project().path());
        QVERIFY(m_user->shows("cannot be used as a picture"));
        QVERIFY(!map->hasPicture());
        use(m_user->path("map.png"));
        QVERIFY(m_user->find<MapView>()->hasPicture());
        m_user->drag(map, hotspotSaying(map, "Arder").area.center(), map->rect().center());
        QVERIFY(holds("abs(Arder.map_x - 500) < 30 and abs(Arder.map_y - 500) < 30"));

        m_user->click("Run negotiations");
        waitForTheProgram();
        m_user->window().findChild<GameExports*>()->writeReport(GameExports::ReportKind::Chronicle,
                                                                m_user->path("chronicle.md"));
        QTRY_VERIFY(QFile::exists(m_user->path("chronicle.md")));
        m_user->reopen();
        m_user->click("Campaign");
        QVERIFY(m_user->find<MapView>()->hasPicture());
    }

    void theFormForANewRecordShowsNoHiddenColumn()
    {
        openMode("hit-sheets");
        m_user->document().edit("Hide", [](Design& design) {
            findByName(design.sheets, "units")->columns
                << Variable{{.id = design.newId<ItemId>(), .name = "nerve"}, {}, {"7"}, {}, {}, {"yes"}};
        });
        m_user->click("New campaign…");
        m_user->click("Begin the campaign");
        m_user->click("On my table");
        pressSpot("Duke of Largo", "Correct this sheet");
        m_user->click("Add a unit…");
        QVERIFY(m_user->find("Stands fled"));
        QVERIFY(!m_user->find("Nerve"));
        m_user->fill("Name", "Militia\n");
        QVERIFY(holds("count(units where commander = \"Duke of Largo\" and nerve = 7) = 12"));
    }

    void theHitSheetsBookAMeleeAndAnArmyIsEditedInPlace()
    {
        beginCampaign("hit-sheets");
        m_user->click("On my table");
        pressSpot("Duke of Largo", "Largo's 1st cuirassiers");
        m_user->press("Down, Right, Right, Return");
        QVERIFY(holds("\"Duke of Largo\".hits + \"Lord Buffo\".hits = 5 and sum(units, rallying) = 1"));
        for (const char* hit : {"+1 fire", "+1 morale", "+1 melee won", "+4 melee lost", "+4 melee lost"})
            m_user->click(hit);
        m_user->click("Next sub-cycle");
        m_user->click("Next sub-cycle");
        const engine::Value points =
            position().state().tables.front().cell(0, engine::RecordTable::FirstOwn + 1);
        m_user->click("Spend a point");
        QVERIFY(holds(QString("sub_cycle = 3 and Attackers.points = %1").arg(points - 1)));
        m_user->screenshot("hit-sheets");

        pressSpot("Duke of Largo", "Correct this sheet");
        m_user->click("Add a unit…");
        m_user->fill("Name", "Largo's dragoons\n");
        QVERIFY(m_user->shows("already taken"));
        m_user->screenshot("hit-sheets-form");
        m_user->fill("Name", "Militia\n");
        QVERIFY(holds("count(units where commander = \"Duke of Largo\") = 12"));
        m_user->click("End bound");
        QVERIFY(holds("turn = 2 and \"Duke of Largo\".hits < 4"));
        QCOMPARE(m_user->find<ChartView>()->chart().series.first().points.size(), 1);
        QScrollBar* bar = m_user->find<PageView>()->findChild<QScrollArea*>()->verticalScrollBar();
        bar->setValue(bar->maximum());
        m_user->screenshot("hit-sheets-reports");
    }

    void anotherDesignIsGivenAPanelInTheWindow()
    {
        m_user = std::make_unique<WindowDriver>(
            testing::designFromText("sheets:\n"
                                    "  - {name: clans, records: [{name: Ash}, {name: Elm}]}\n"
                                    "  - {name: feuds, kind: symmetric, of: clans, columns: [{name: heat, "
                                    "value: 2, least: 0, most: 3}]}\n"));
        m_user->click("Campaign");
        m_user->click("Arrange the dashboard");
        m_user->click("Add a page");
        m_user->click("Add a panel");
        m_user->click("Relations");
        for (const auto& [role, part] : {std::pair("Sheet of parties", "Clans"),
                                         {"Sheet of pairs", "Feuds"},
                                         {"Level of a pair", "Heat"}}) {
            m_user->click(m_user->find<QComboBox>(role));
            m_user->click(part);
        }
        QCOMPARE(m_user->design().dashboard->pages.first().roles.size(), 3);
        m_user->click("New campaign…");
        m_user->click("Begin the campaign");
        m_user->screenshot("campaign-arrange");
        QCOMPARE(hotspotSaying(m_user->find(matrixName), "Ash and Elm").explanation, "Ash and Elm: 2.");
    }

private:
    void openMode(const QString& example)
    {
        m_user = std::make_unique<WindowDriver>(testing::exampleDesign(example));
        m_user->click("Campaign");
    }

    void beginCampaign(const QString& example)
    {
        openMode(example);
        m_user->click("New campaign…");
        m_user->click("Begin the campaign");
    }

    /// The attacker's right division takes heavy losses, and the attackers withdraw.
    void fightABattle()
    {
        const bool battlesShareALine = holds("count(nations where presses != none) > 2");
        m_user->click("Settle");
        if (battlesShareALine)
            m_user->press("Down, Right");
        m_user->click("Fight it with hit sheets");
        m_user->click("On my table");
        m_user->click("Begin the battle");
        for (int melee = 0; melee < 10; ++melee)
            m_user->click("+4 melee lost");
        m_user->screenshot("campaign-battle");
        m_user->click("End bound");
        QVERIFY(holds("turn = 1 and turn(bound) = 2"));
        const auto* news = m_user->window().findChild<Toast*>();
        QVERIFY(news->isVisible());
        QCOMPARE(news->accessibleName().contains("×"), holds("any(units where run_off > 1)"));
        m_user->screenshot("campaign-bound");
        m_user->click("Nations");
        QVERIFY(!news->isVisible());
        m_user->click("Hit sheets");
        m_user->click("Withdraw");
        QVERIFY(holds("not battle_on and sum(nations, battles_won) = 1 and sum(units, run_off) > 0"));
    }

    void pressSpot(const QString& panel, const QString& words)
    {
        QWidget* view = m_user->find(panel);
        QVERIFY(view);
        const QRect area = hotspotSaying(view, words).area;
        QVERIFY2(area.isValid(), qPrintable(words));
        m_user->click(view, area.center());
    }

    void waitForTheProgram() { QTRY_VERIFY_WITH_TIMEOUT(!controller().openGame().isAutoplaying(), 60'000); }
    campaign::CampaignController& controller() { return m_user->find<PageView>()->controller(); }
    const game::Position& position() { return controller().openGame().game()->position(); }
    bool holds(const QString& condition)
    {
        return testing::valueIn(*controller().openGame().game(), condition) == "yes";
    }

    std::unique_ptr<WindowDriver> m_user;
};

CLOCKMAKER_TEST(CampaignTest)
#include "campaign_test.moc"
