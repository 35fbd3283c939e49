#include "tests/window/tour.h"

#include "core/edits/maps.h"
#include "core/edits/parts.h"
#include "core/edits/pictures.h"
#include "core/formats/import/pasting/lookup_paste.h"
#include "core/formats/import/pasting/record_paste.h"
#include "core/steps/step_kind.h"
#include "editor/kit/fields/picture_choice.h"
#include "editor/kit/game/sheet_model.h"
#include "editor/kit/widgets/dialog.h"
#include "editor/kit/widgets/mode_tabs.h"
#include "editor/play/side/roster_table.h"
#include "editor/print/page_editor.h"
#include "tests/pictures/sample_pictures.h"
#include "tests/support/scripted_play.h"

#include <QAbstractButton>
#include <QAction>
#include <QRegularExpression>
#include <QTest>
#include <QTimer>

namespace clockmaker::testing {
namespace {

class Tour {
public:
    Tour(const QString& example, Inspection inspect)
        : m_user(exampleDesign(example)), m_inspect(std::move(inspect))
    {}

    QStringList faults() const { return m_faults; }

    void dialogs()
    {
        for (const auto& [context, text] : {std::pair("MainWindow", "About Clockmaker"),
                                            {"MainWindow", "Import…"},
                                            {"MainWindow", "Restore a backup…"},
                                            {"MainWindow", "Help"},
                                            {"DesignTools", "Use another design…"},
                                            {"DesignTools", "Versions of the design…"}}) {
            // Some run an event loop of their own.
            bool done = false;
            QTimer::singleShot(0, &m_user.window(), [this, &done, name = QString(text)] {
                QTRY_VERIFY(qobject_cast<Dialog*>(m_user.front()));
                lookAtEachTab(name);
                m_user.front()->close();
                done = true;
            });
            trigger(context, text);
            QTRY_VERIFY(done);
        }
        m_user.press("Alt+Home");
        look("gallery");
    }

    void flows()
    {
        look("flow");
        for (const QString keys : {"Alt+2", "Alt+3", "Alt+1", "Ctrl+F"}) {
            m_user.press(keys);
            look(keys);
        }
        QSet<std::size_t> kinds;
        const Design design = m_user.design();
        for (const Flow& flow : design.flows) {
            for (const Step& step : flow.steps) {
                if (step.rows.isEmpty() || kinds.contains(step.rule.index()))
                    continue;
                kinds << step.rule.index();
                m_user.document().reveal({flow.id, step.id, step.rows.first().id});
                look(QString("step of kind %1").arg(step.rule.index()));
                if (std::holds_alternative<RollRule>(step.rule)) {
                    m_user.press("Alt+3");
                    lookAtEachTab("table");
                    m_user.press("Alt+1");
                }
            }
        }
    }

    void parts()
    {
        const auto lookAtFirst = [this](const QString& name, const auto& parts) {
            if (parts.isEmpty())
                return;
            m_user.document().reveal({.item = parts.first().id});
            look(name);
        };
        const Design design = m_user.design();
        m_user.document().reveal({});
        look("design");
        lookAtFirst("list", design.lists);
        lookAtFirst("setting", design.settings);
        lookAtFirst("variable", design.variables);
        lookAtFirst("formula", design.formulas);
        lookAtFirst("sheet", design.sheets);
        lookAtFirst("deck", design.decks);
        lookAtFirst("question", design.questions);
        lookAtFirst("event", design.events);
        lookAtFirst("clock", design.clocks);
        lookAtFirst("action", design.actions);
        lookAtFirst("worked example", design.workedExamples);
    }

    /// The pages of a look-up, a trigger and a map, which are added to the example.
    void charts()
    {
        QList<std::pair<QString, ItemId>> added;
        m_user.document().edit({}, [&added](Design& design) {
            added = {{"look-up", addPart(design, PartKind::Lookup, "Target").item},
                     {"trigger", addPart(design, PartKind::Trigger, "Rout").item},
                     {"map", addMap(design, "Roads")}};
            pasteLookup(design, added[0].second, {{"", "1-3", "4+"}, {"low", "1", "2"}}, {});
            pasteRecords(design, added[2].second, {{"From", "To", "Days"}, {"Ash", "Elm", "3"}}, {});
        });
        for (const auto& [name, item] : std::as_const(added)) {
            m_user.document().reveal({.item = item});
            look(name);
        }
    }

    void play()
    {
        int move = 0;
        for (const QString keys : {"Ctrl+2", "Return", "Return", "W", "Return", "S", "Ctrl+F"}) {
            m_user.press(keys);
            look(QString("move %1").arg(++move));
        }
    }

    /// In the fort: a deck, an action for a record, a roster with a dead man, and a list.
    void skirmish()
    {
        m_user.press("Ctrl+2, Return");
        look("deck");
        m_user.press("A");
        look("actions");
        m_user.press("1");
        look("records");
        m_user.press("5");
        look("dead man");
        QVERIFY(
            std::ranges::any_of(m_user.window().findChildren<RosterTable*>(), [](const RosterTable* table) {
                return table->isVisible() && table->model()->rowCount() == 5 && table->sheet().rowAt(4).isOut;
            }));
        m_user.press("2, 1");
        look("list");
        QVERIFY(m_user.find<QAbstractButton>("An enemy leader is in range"));
        m_user.press("9");
        look("wrong key");
        m_user.press("1");
        look("order");
    }

    void campaign()
    {
        m_user.press("Ctrl+3");
        look("welcome");
        trigger("campaign::CampaignMode", "New campaign…");
        QTRY_VERIFY(qobject_cast<Dialog*>(m_user.front()));
        lookAtEachTab("set-up");
        static_cast<Dialog*>(m_user.front())->accept();
        lookAtEachTab("page");
        trigger("campaign::CampaignMode", "Arrange the dashboard");
        look("arranging");
    }

    void odds()
    {
        m_user.press("Ctrl+4");
        lookAtEachTab("view", 400);
    }

    void print()
    {
        m_user.press("Ctrl+5");
        QTRY_VERIFY_WITH_TIMEOUT(m_user.window().findChild<print::PageEditor*>()->isEditable(), 60'000);
        look("print", 800);
    }

    void pictures()
    {
        m_user.document().edit({}, [](Design& design) {
            design.picture = addPicture(design, {{.name = "fort"}, plainPng(Qt::darkGreen)});
        });
        QTimer::singleShot(0, &m_user.window(), [this] {
            QTRY_VERIFY(qobject_cast<Dialog*>(m_user.front()));
            look("choice");
            m_user.front()->close();
        });
        QVERIFY(!askForPicture(m_user.document(), &m_user.window()));
    }

private:
    void trigger(const QByteArray& context, const char* source)
    {
        const QString text = QCoreApplication::translate("clockmaker::" + context, source);
        const auto actions = m_user.window().findChildren<QAction*>();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        QVERIFY2(action != actions.end(), source);
        (*action)->trigger();
    }

    void look(const QString& screen, int milliseconds = 20)
    {
        QTest::qWait(milliseconds);
        // A change of size reaches each enclosing layout in a round of its own.
        for (int round = 0; round < 12; ++round)
            QCoreApplication::processEvents();
        static const QRegularExpression unsafe(R"(\W+)");
        m_user.screenshot(QString("%1 %2 %3")
                              .arg(QTest::currentTestFunction(), QTest::currentDataTag(), screen)
                              .replace(unsafe, "-"));
        for (const QString& fault : m_inspect(m_user)) {
            if (!m_known.contains(fault))
                m_faults << screen + ": " + fault;
            m_known << fault;
        }
    }

    void lookAtEachTab(const QString& screen, int milliseconds = 20)
    {
        QCoreApplication::processEvents();
        auto* tabs = m_user.find<ModeTabs>();
        for (int index = 0; index < (tabs ? tabs->count() : 1); ++index) {
            if (tabs)
                tabs->setCurrentIndex(index);
            look(screen + u' ' + QString::number(index + 1), milliseconds);
        }
    }

    WindowDriver m_user;
    Inspection m_inspect;
    QStringList m_faults;
    QSet<QString> m_known;
};

const QHash<QString, void (Tour::*)()> legsOfTour{
    {"dialogs", &Tour::dialogs},  {"flows", &Tour::flows},       {"parts", &Tour::parts},
    {"play", &Tour::play},        {"campaign", &Tour::campaign}, {"odds", &Tour::odds},
    {"print", &Tour::print},      {"charts", &Tour::charts},     {"pictures", &Tour::pictures},
    {"skirmish", &Tour::skirmish}};

} // namespace

void addLegsOfTour()
{
    QTest::addColumn<QString>("leg");
    QTest::addColumn<QString>("example");
    for (const auto& [leg, example] : {std::pair("dialogs", "first-steps"),
                                       {"flows", "paragraph-battle"},
                                       {"flows", "fort-defence"},
                                       {"flows", "pitfalls"},
                                       {"parts", "paragraph-battle"},
                                       {"parts", "fort-defence"},
                                       {"charts", "first-steps"},
                                       {"play", "paragraph-battle"},
                                       {"play", "fort-defence"},
                                       {"play", "card-rival"},
                                       {"play", "insurgents"},
                                       {"play", "oracle"},
                                       {"skirmish", "fort-defence"},
                                       {"campaign", "six-nations"},
                                       {"campaign", "hit-sheets"},
                                       {"odds", "frontier-patrol"},
                                       {"print", "first-steps"},
                                       {"pictures", "first-steps"}})
        QTest::addRow("%s-%s", leg, example) << QString(leg) << QString(example);
}

QStringList faultsOnTour(const Inspection& inspect)
{
    QFETCH(QString, leg);
    QFETCH(QString, example);
    Tour tour(example, inspect);
    std::invoke(legsOfTour.value(leg), tour);
    return tour.faults();
}

QString describe(const QWidget* widget)
{
    const auto classOf = [](const QWidget* one) {
        return QString(one->metaObject()->className()).section("::", -1);
    };
    const QString name =
        widget->accessibleName().isEmpty() ? widget->property("text").toString() : widget->accessibleName();
    QStringList around;
    for (const QWidget* outer = widget->parentWidget(); outer && around.size() < 3;
         outer = outer->parentWidget()) {
        if (!classOf(outer).startsWith(u'Q'))
            around << classOf(outer);
    }
    return QString("%1 “%2” in %3").arg(classOf(widget), name.left(40), around.join(" < "));
}

} // namespace clockmaker::testing
