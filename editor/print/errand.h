#pragma once

#include "editor/print/page/page.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace clockmaker::print {

/// Work on another thread that reports its progress and can be cancelled. The newest wins, and whatever is
/// cancelled gives no result.
template <class T>
class Errand {
public:
    static constexpr int steps = 1000;

    Errand() = default;
    Q_DISABLE_COPY_MOVE(Errand)
    ~Errand()
    {
        cancel();
        m_pool.waitForDone();
    }

    /// Tells of progress, from 0 to `steps`, and of the end.
    QFutureWatcher<T>& watcher() { return m_watcher; }
    bool isRunning() const { return m_watcher.isRunning() && !m_watcher.isCanceled(); }
    /// Once it has finished.
    std::optional<T> result() const
    {
        return m_watcher.isCanceled() ? std::nullopt : std::optional<T>(m_watcher.result());
    }

    void cancel() { m_watcher.cancel(); }
    void start(std::function<T(const Progress&)> work)
    {
        cancel();
        m_watcher.setFuture(QtConcurrent::run(&m_pool, [task = std::move(work)](QPromise<T>& promise) {
            promise.setProgressRange(0, steps);
            promise.addResult(task([&promise](double share) {
                promise.setProgressValue(qRound(share * steps));
                return !promise.isCanceled();
            }));
        }));
    }

private:
    QThreadPool m_pool;
    QFutureWatcher<T> m_watcher;
};

} // namespace clockmaker::print
