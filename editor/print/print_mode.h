#pragma once

#include "core/base/result.h"
#include "core/render/print/page/page.h"
#include "editor/document/newest_job.h"
#include "editor/kit/widgets/mode.h"

#include <QTimer>

#include <atomic>

class QProgressBar;

namespace clockmaker {

class Document;
class InlineMessage;
class Label;
class OpenGame;

namespace print {
class PageEditor;
}

/// The print settings beside a preview that follows them and the design, and on which the chart is edited.
class PrintMode : public Mode {
    Q_OBJECT

public:
    explicit PrintMode(OpenGame& game, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Pages = std::shared_ptr<const print::Booklet>;
    using Delivery = std::function<Failure(const print::Booklet&, const print::Progress&)>;

    void addEditingCommands();
    void addOutputCommands();
    QWidget* makeStatusBar();

    void markStale();
    void composePages();
    void showPages(const Pages& booklet);
    void showState();
    void cancel();

    void askToExport(const QString& ending);
    void askToPrint();
    void deliver(const QString& whenDone, Delivery delivery);
    void showDelivery(const Failure& failure);

    OpenGame& m_game;
    Document& m_document;
    print::PageEditor* m_preview;
    Pages m_pages; ///< As last composed. The preview may show a stand-in.
    InlineMessage* m_message;
    Label* m_status;
    Label* m_hint;
    QProgressBar* m_progress;
    QWidget* m_cancel = nullptr;
    QWidget* m_resume = nullptr;
    QList<QAction*> m_outputCommands;
    QTimer m_pause; ///< Debounces a burst of changes.
    bool m_stale = true;
    QString m_whenDone;
    bool m_isComposing = false;
    bool m_isDelivering = false;
    std::atomic<bool> m_deliveryCancelled = false;
    NewestJob<Pages> m_composing;
    NewestJob<Failure> m_delivering;
};

} // namespace clockmaker
