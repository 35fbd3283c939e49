#pragma once

#include "core/model/ids.h"
#include "core/replay/worked_example_replay.h"
#include "editor/widgets/inline_message.h"

#include <QFutureWatcher>

namespace clockmaker {

class Document;

/// Says whether a worked example passes. It replays it on another thread after each edit.
class ExampleVerdict : public InlineMessage {
    Q_OBJECT

public:
    ExampleVerdict(Document& document, ItemId example, QWidget* parent = nullptr);

private:
    void replay();
    void report();

    Document& m_document;
    ItemId m_example;
    QFutureWatcher<ExampleReplay> m_replay;
    bool m_running = false;
    bool m_outdated = false; ///< The design has changed since the running replay began.
};

} // namespace clockmaker
