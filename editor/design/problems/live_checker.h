#pragma once

#include "core/analysis/checker/finding.h"
#include "editor/document/newest_job.h"

#include <QTimer>

namespace clockmaker {

class Document;

/// Checks the document on another thread after each pause in editing, and gives it the problems.
/// An edit cancels the check that is running, so only the newest is ever reported.
class LiveChecker : public QObject {
    Q_OBJECT

public:
    explicit LiveChecker(Document& document, QObject* parent = nullptr);

    const QList<Finding>& findings() const { return m_findings; }
    /// Whether the findings are of the design as it is now. Only then are their fixes safe.
    bool isUpToDate() const { return m_upToDate; }

signals:
    void outdated();
    void checked();

private:
    void start();

    Document& m_document;
    QTimer m_pause;
    NewestJob<QList<Finding>> m_job;
    QList<Finding> m_findings;
    bool m_upToDate = false;
};

} // namespace clockmaker
