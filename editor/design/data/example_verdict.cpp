#include "editor/design/data/example_verdict.h"

#include "core/compile/compiler.h"
#include "core/model/lookup.h"
#include "editor/document/document.h"

namespace clockmaker {

ExampleVerdict::ExampleVerdict(Document& document, ItemId example, QWidget* parent)
    : InlineMessage(parent), m_document(document), m_example(example),
      m_replay([this](const ExampleReplay& result) { report(result); })
{
    connect(&document, &Document::changed, this, &ExampleVerdict::replay);
    replay();
}

void ExampleVerdict::replay()
{
    const int index = indexOfId(m_document.design().workedExamples, m_example);
    if (index < 0)
        return;
    m_replay.start([design = m_document.design(), index](QPromise<ExampleReplay>& promise) {
        promise.addResult(replayWorkedExample(*compile(design, Detail::Path), index));
    });
}

void ExampleVerdict::report(const ExampleReplay& result)
{
    if (result.passed)
        showMessage(tr("It passes."), Tone::Good);
    else
        showMessage(tr("It fails. %1").arg(result.message), Tone::Trouble);
}

} // namespace clockmaker
