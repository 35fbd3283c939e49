#include "core/edits/destinations.h"
#include "editor/design/outline/flow_text_editor.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QLineEdit>
#include <QSignalSpy>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr const char* weather = R"(
flows:
  - name: main
    steps:
      - {step: 1, kind: roll, dice: d6, text: "See {#2}.", rows: [{faces: 1-6}], go: 2}
      - {step: 2, kind: say, end: yes}
)";

/// Types over the fields of a line, from the left, and keeps it.
void typeOver(Document& document, FlowTextLine::Kind kind, qsizetype step, const QStringList& texts)
{
    QWidget view;
    auto* editor = new FlowTextEditor(document, {kind, step, document.flow()->steps[step].id}, &view);
    const QList<QLineEdit*> fields = editor->findChildren<QLineEdit*>();
    for (qsizetype index = 0; index < texts.size(); ++index)
        fields.at(index)->setText(texts[index]);
    editor->finish(true);
}

} // namespace

class FlowTextEditorTest : public QObject {
    Q_OBJECT

private slots:
    void aNumberAndATitleAreOneEdit()
    {
        Document document(designFromText(weather));
        typeOver(document, FlowTextLine::Kind::Heading, 1, {"7", "Rain"});
        QCOMPARE(document.flow()->steps[0].text.text, "See {#7}.");
        QCOMPARE(document.flow()->steps[1].title, "Rain");
        QCOMPARE(document.undoStack()->count(), 1);
    }

    void aTakenNumberChangesNothing()
    {
        Document document(designFromText(weather));
        const QSignalSpy told(&document, &Document::told);
        typeOver(document, FlowTextLine::Kind::Heading, 1, {"1", "Rain"});
        QCOMPARE(told.size(), 1);
        QCOMPARE(document.undoStack()->count(), 0);
    }

    void theDiceAndTheSharedExitAreTheStepsOwn()
    {
        Document document(designFromText(weather));
        typeOver(document, FlowTextLine::Kind::Paragraph, 0, {"d8"});
        typeOver(document, FlowTextLine::Kind::SharedExit, 0, {"1, end"});
        const Step& step = document.flow()->steps[0];
        QCOMPARE(std::get<RollRule>(step.rule).dice.text, "d8");
        QCOMPARE(destinationsOf(*document.flow(), step.exit), "1, end");
    }
};

CLOCKMAKER_TEST(FlowTextEditorTest)
#include "flow_text_editor_test.moc"
