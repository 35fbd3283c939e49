#include "core/formats/text_form/examples.h"
#include "core/model/lookup.h"
#include "editor/design/problems/problem_bar.h"
#include "editor/design/problems/problem_list.h"
#include "editor/document/document.h"
#include "editor/kit/widgets/current_theme.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QPushButton>
#include <QSignalSpy>
#include <QVBoxLayout>

using namespace clockmaker;

class ProblemBarTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        applyTheme(Theme::light());
        m_document = std::make_unique<Document>(*loadExample("pitfalls"));
        m_window = std::make_unique<QWidget>();
        m_bar = new ProblemBar(*m_document);
        auto* column = new QVBoxLayout(m_window.get());
        column->setSizeConstraint(QLayout::SetNoConstraint);
        column->addStretch();
        column->addWidget(m_bar);
        m_window->resize(1366, 768);
        m_window->show();
        QTRY_VERIFY_WITH_TIMEOUT(m_bar->checker().isUpToDate(), patience);
    }

    void cleanup() { m_window.reset(); }

    void aFixIsOneStepOfUndo()
    {
        QVERIFY(button("7 problems"));
        QTest::mouseClick(button("Change 6–10 to 9–10"), Qt::LeftButton);
        QCOMPARE(m_document->design().flows[0].steps[0].rows[2].faces[0].text, "9-10");
        QTRY_COMPARE_WITH_TIMEOUT(m_document->problems().size(), 6, patience);
        m_document->undoStack()->undo();
        QTRY_COMPARE_WITH_TIMEOUT(m_document->problems().size(), 7, patience);
    }

    void theListLeadsToEachPlace()
    {
        auto* list = m_bar->findChild<ProblemList*>();
        QTest::mouseClick(button("7 problems"), Qt::LeftButton);
        QVERIFY(list->isVisible());
        QTest::keyClick(list, Qt::Key_Down);
        QCOMPARE(m_document->flow()->name, "long-range-sam");
        QVERIFY(button("Take the nearest row"));

        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(3, 0)).center());
        const Selection& selection = m_document->selection();
        QCOMPARE(targetLabel(*m_document->flow(), {selection.step(), selection.row}), "4e");
        QTest::keyClick(list, Qt::Key_Escape);
        QVERIFY(!list->isVisible());
    }

    void tellsOfTheSelectedStep()
    {
        const Flow& contest = *findByName(m_document->design().flows, "contest");
        m_document->select({contest.id, {contest.start}});
        QVERIFY(m_bar->findChild<QWidget*>("problemSentence")
                    ->accessibleName()
                    .startsWith("In step 1, a roll of 8 or 10"));
    }

    void tellsOfTheFlowOnShow()
    {
        m_document->select({findByName(m_document->design().flows, "shadowed")->id});
        QVERIFY(m_bar->findChild<QWidget*>("problemSentence")
                    ->accessibleName()
                    .startsWith("In step 4, row c is never taken"));
    }

    void namesTheStepOnce_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("opening");
        QTest::newRow("the checker names it")
            << "{step: 3, effects: [{set: men, to: 6 / men}], end: yes}" << "In step 3, ";
        QTest::newRow("the compiler does not")
            << "{step: 3, effects: [{set: men, to: horses}], end: yes}" << "F, step 3";
    }

    void namesTheStepOnce()
    {
        QFETCH(QString, step);
        QFETCH(QString, opening);
        const Design design =
            testing::designFromText("variables: [{name: men}]\nflows: [{name: f, steps: [" + step + "]}]");
        m_document->edit("Replace", [&design](Design& edited) { edited = design; });
        QTRY_VERIFY_WITH_TIMEOUT(m_bar->checker().isUpToDate(), patience);
        const QString sentence = m_bar->findChild<QWidget*>("problemSentence")->accessibleName();
        QVERIFY2(sentence.startsWith(opening) && sentence.count("step 3") == 1, qPrintable(sentence));
    }

    void reportsOnlyTheNewestDesign()
    {
        QSignalSpy checks(&m_bar->checker(), &LiveChecker::checked);
        while (!m_document->design().flows.isEmpty())
            m_document->edit("Delete", [](Design& design) {
                design.flows.removeLast();
                design.actions.clear();
                design.workedExamples.clear();
            });
        QVERIFY(!m_bar->checker().isUpToDate());
        QTRY_VERIFY_WITH_TIMEOUT(button("No problems"), patience);
        QCOMPARE(checks.size(), 1);
    }

    void aFixWaitsForAFreshCheck()
    {
        m_document->edit("Retitle", [](Design& design) { design.title = "Other"; });
        QVERIFY(!button("Change 6–10 to 9–10")->isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(button("Change 6–10 to 9–10")->isEnabled(), patience);
    }

private:
    static constexpr int patience = 60'000;

    QPushButton* button(const QString& text) const
    {
        for (QPushButton* each : m_bar->findChildren<QPushButton*>()) {
            if (each->isVisible() && each->text() == text)
                return each;
        }
        return nullptr;
    }

    std::unique_ptr<Document> m_document;
    std::unique_ptr<QWidget> m_window;
    ProblemBar* m_bar = nullptr;
};

CLOCKMAKER_TEST(ProblemBarTest)
#include "problem_bar_test.moc"
