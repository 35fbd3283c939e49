#pragma once

#include <QTextBrowser>

namespace clockmaker {

class Manual;

/// Shows one page of the manual, in a column of readable width. It follows only links between its pages, and
/// keeps a history.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(const Manual& manual, QWidget* parent = nullptr);

    QUrl address() const { return m_visits.value(m_present).address; }
    /// Does nothing if there is no such page. Any `marked` words are highlighted, and the first is scrolled
    /// to.
    void visit(const QUrl& address, const QString& marked = {});

    bool canGoBack() const { return m_present > 0; }
    bool canGoForward() const { return m_present + 1 < m_visits.size(); }
    void backward() override;
    void forward() override;

    QVariant loadResource(int type, const QUrl& name) override;

signals:
    void moved();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Visit {
        QUrl address;
        QString marked;
        int scroll = 0;
    };

    void returnTo(qsizetype index);
    void setOutPage();
    void fitColumn();
    void markWords(const QString& words);
    void scrollToPassage();

    const Manual& m_manual;
    QList<Visit> m_visits;
    qsizetype m_present = -1;
};

} // namespace clockmaker
