#include "tests/inspector/inspected_design.h"
#include "tests/support/test_registry.h"

#include <QClipboard>

using namespace clockmaker;
using namespace clockmaker::testing;

class EffectCardsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_window = std::make_unique<InspectedDesign>(R"(
variables: [{name: fuel}]
flows:
  - name: main
    steps:
      - step: 1
        kind: check
        rows:
          - {label: First, text: Flak., effects: [{add: 1, to: fuel}, {add: 2, to: fuel}, {add: 3, to: fuel}]}
          - {label: Second, text: Clear.}
        end: yes
)");
    }

    void cleanup()
    {
        m_window.reset();
        QGuiApplication::clipboard()->clear();
    }

    void typingGoesToTheEffectJustAdded()
    {
        PanelDriver inspector = m_window->inspect(0, 1);
        inspector.click("What the player reads");
        inspector.pick("Effect", "subtract");
        m_window->type("4");
        QCOMPARE(amounts(1), "-4");
        QCOMPARE(m_window->step(0).rows[1].text.text, "Clear.");
    }

    void anEffectIsAddedWithTheKeyboardAlone()
    {
        m_window->inspect(0, 1);
        m_window->press("Ctrl+E");
        m_window->type("add to\n5\t");
        m_window->press("Alt+Down");
        m_window->type("fuel\n");
        QVERIFY(m_window->step(0).rows[1].effects.value(0) == (Effect{AddAmount{{"5"}, {"fuel"}}}));
    }

    void keysMoveDuplicateAndRemoveAnEffect()
    {
        m_window->inspect(0, 0).click("Add 1 to the fuel");
        m_window->press("Alt+Down, Alt+Down, Alt+Up");
        QCOMPARE(amounts(0), "2 1 3");
        m_window->press("Ctrl+D");
        QCOMPARE(amounts(0), "2 1 1 3");
        m_window->press("Delete, Delete");
        QCOMPARE(amounts(0), "2 1");
        m_window->press("Ctrl+X, Ctrl+V, Ctrl+V");
        QCOMPARE(amounts(0), "2 1 1");
    }

    void anEffectIsCopiedToAnotherRow()
    {
        PanelDriver inspector = m_window->inspect(0, 0);
        inspector.click("More", 1);
        m_window->click("Copy");
        m_window->inspect(0, 1).pick("Effect", "paste");
        QCOMPARE(amounts(1), "2");
        QCOMPARE(amounts(0), "1 2 3");
    }

    void anEffectIsDraggedToAnotherPlace()
    {
        const PanelDriver inspector = m_window->inspect(0, 0);
        QWidget* last = inspector.field("Add 3 to the fuel");
        const QWidget* first = inspector.field("Add 1 to the fuel");
        m_window->drag(last, last->rect().center(), last->mapFromParent(first->geometry().center()));
        QCOMPARE(amounts(0), "3 1 2");
    }

private:
    QString amounts(int row)
    {
        QStringList all;
        for (const Effect& effect : m_window->step(0).rows[row].effects)
            all << std::get<AddAmount>(effect.operation).amount.text;
        return all.join(u' ');
    }

    std::unique_ptr<InspectedDesign> m_window;
};

CLOCKMAKER_TEST(EffectCardsTest)
#include "effect_cards_test.moc"
