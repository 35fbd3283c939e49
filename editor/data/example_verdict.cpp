#include "editor/data/example_verdict.h"

#include "core/compile/compiler.h"
#include "core/model/lookup.h"
#include "editor/document/document.h"

#include <QtConcurrentRun>

namespace clockmaker {

ExampleVerdict::ExampleVerdict(Document& document, ItemId example, QWidget* parent)
    : InlineMessage(parent), m_document(document), m_example(example)
{
    connect(&m_replay, &QFutureWatcherBase::finished, this, &ExampleVerdict::report);
    connect(&document, &Document::changed, this, &ExampleVerdict::replay);
    replay();
}

void ExampleVerdict::replay()
{
    const int index = indexOfId(m_document.design().workedExamples, m_example);
    m_outdated = m_running;
    if (m_running || index < 0)
        return;
    m_running = true;
    m_replay.setFuture(QtConcurrent::run([design = m_document.design(), index] {
        return replayWorkedExample(*compile(design, Detail::Path), index);
    }));
}

void ExampleVerdict::report()
{
    m_running = false;
    if (m_outdated)
        replay();
    else if (const ExampleReplay result = m_replay.result(); result.passed)
        showMessage(tr("It passes."), Tone::Good);
    else
        showMessage(tr("It fails. %1").arg(result.message), Tone::Trouble);
}

} // namespace clockmaker
