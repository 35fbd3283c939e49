#include "core/compile/compiled_design.h"
#include "core/edits/destinations.h"
#include "core/edits/embedding.h"
#include "core/edits/parts.h"
#include "core/edits/renumber.h"
#include "core/edits/search.h"
#include "core/model/design_strings.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"
#include "editor/document/open_project.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>

#include <rapidcheck.h>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// Makes one edit, of a kind and in a place that its seed settles.
class RandomEdit {
public:
    explicit RandomEdit(std::uint32_t seed) : m_random(seed) {}

    void applyTo(Document& document)
    {
        const auto compiled = document.compiled();
        const QString mergeKey = below(3) == 0 ? "typing" : "";
        document.edit(
            "Edit",
            [&](Design& design) {
                if (design.flows.isEmpty() || below(3) == 0)
                    editPart(design, *compiled);
                else
                    editFlow(design, Flow(anyOf(design.flows)));
            },
            mergeKey);
    }

private:
    int below(qsizetype count) { return m_random.bounded(static_cast<int>(count)); }

    template <class T>
    T anyOf(const QList<T>& list)
    {
        return list.isEmpty() ? T{} : list.at(below(list.size()));
    }

    QString anyText()
    {
        return anyOf<QString>({"", "7", "d6 +", "enemy", "<b>&\"'", "Größe\n{#3}", "null", " x "});
    }

    void editPart(Design& design, const CompiledDesign& compiled)
    {
        const Referent part = anyOf(partsOf(design)).part;
        switch (below(7)) {
        case 0: addPart(design, static_cast<PartKind>(below(12)), anyText()); break;
        case 1: removePart(design, part); break;
        case 2: movePart(design, part, below(5) - 2); break;
        case 3:
            if (const Result<Design> result = retitled(compiled, part, anyText()))
                design = *result;
            break;
        case 4: replaceInDesign(design, {.text = "enemy", .inRules = below(2) == 0}, anyText()); break;
        case 5: embedDesign(design, designFromText("variables: [{name: fog}]"), "weather"); break;
        default:
            editEachString(design, [this](QString& text, const StringSite&) {
                if (below(100) == 0)
                    text = anyText();
            });
        }
    }

    void editFlow(Design& design, const Flow& flow)
    {
        const Step step = anyOf(flow.steps);
        switch (step.id ? below(7) : 0) {
        case 0: addStep(design, flow.id, newStep(static_cast<StepKind>(below(allStepKinds.size())))); break;
        case 1: removeSteps(design, flow.id, {step.id}); break;
        case 2: addRow(design, flow.id, step.id, {.label = anyText()}, below(3) - 1); break;
        case 3: removeRow(design, flow.id, step.id, anyOf(step.rows).id); break;
        case 4:
            setDestinations(design, flow.id, step.id, anyOf(step.rows).id, QString::number(below(30)));
            break;
        case 5: renumberSteps(design, flow.id, shuffledOrder(flow, m_random.generate())); break;
        default: findStep(design, flow.id, step.id)->position = QPoint(below(900) - 300, below(900));
        }
    }

    QRandomGenerator m_random;
};

std::unique_ptr<OpenProject> openedOrFail(OpenProject::Opened opened)
{
    if (!opened)
        RC_FAIL(opened.error().toString().toStdString());
    return std::move(*opened);
}

} // namespace

class AnyEditsTest : public QObject {
    Q_OBJECT

private slots:
    void undoToTheOriginalAndReopenEqual()
    {
        const Design original = exampleDesign("paragraph-battle");
        QVERIFY(rc::check([&original] {
            const auto seeds =
                *rc::gen::scale(0.25, rc::gen::container<std::vector<std::uint32_t>>(
                                          rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>())));
            std::unique_ptr<OpenProject> project = openedOrFail(OpenProject::create(original));
            Document& document = project->document();
            QUndoStack& history = *document.undoStack();
            project->addVersion("So that the file is kept");
            for (const std::uint32_t seed : seeds) {
                if (seed % 8 == 0)
                    history.undo();
                else
                    RandomEdit(seed).applyTo(document);
            }
            const Design edited = document.design();
            const int top = history.index();
            history.setIndex(0);
            RC_ASSERT(document.design() == original);
            history.setIndex(top);
            RC_ASSERT(document.design() == edited);

            const QString path = project->path();
            project.reset();
            RC_ASSERT(openedOrFail(OpenProject::open(path))->document().design() == edited);
        }));
    }
};

CLOCKMAKER_TEST(AnyEditsTest)
#include "any_edits_test.moc"
