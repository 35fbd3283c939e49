#pragma once

#include "core/analysis/replay/worked_example_replay.h"
#include "core/model/ids.h"
#include "editor/document/newest_job.h"
#include "editor/kit/widgets/inline_message.h"

namespace clockmaker {

class Document;

/// Says whether a worked example passes. It replays it on another thread after each edit.
class ExampleVerdict : public InlineMessage {
    Q_OBJECT

public:
    ExampleVerdict(Document& document, ItemId example, QWidget* parent = nullptr);

private:
    void replay();
    void report(const ExampleReplay& result);

    Document& m_document;
    ItemId m_example;
    NewestJob<ExampleReplay> m_replay;
};

} // namespace clockmaker
