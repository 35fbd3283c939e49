#pragma once

#include <QTabBar>

namespace clockmaker {

/// A row of words as tall as the top bar, with the chosen one in the accent and underlined. Where room is
/// short they are cut, and then scroll.
class ModeTabs : public QTabBar {
    Q_OBJECT

public:
    explicit ModeTabs(const QString& accessibleName, QWidget* parent = nullptr);

    /// The titles are plain text. The current index is kept if it still exists, and no signal is emitted.
    void setTitles(const QStringList& titles);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString titleAt(int index) const;
};

} // namespace clockmaker
