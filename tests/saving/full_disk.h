#pragma once

#include <QtGlobal>

#include <sys/resource.h>

#include <csignal>

namespace clockmaker::testing {

/// While it lives no file can grow past a size: a write is cut short, and the next fails, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(qint64 largestFile)
    {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit full{static_cast<rlim_t>(largestFile), m_before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

} // namespace clockmaker::testing
