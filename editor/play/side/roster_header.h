#pragma once

#include <QHeaderView>

namespace clockmaker {

class SheetModel;

/// The headings of a narrow table: level, in one or two lines, or else slanted over the empty corner above
/// the names.
class RosterHeader : public QHeaderView {
    Q_OBJECT

public:
    explicit RosterHeader(const SheetModel& sheet, QWidget* parent = nullptr);

    /// The least width of a column with this heading.
    static int widthFor(const QString& title, bool isSlanted);
    /// Call it once the columns have their widths.
    void arrange(bool isSlanted);

    QSize sizeHint() const override { return {0, m_height}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList linesOf(int section) const;

    const SheetModel& m_sheet;
    bool m_isSlanted = false;
    int m_height = 0;
};

} // namespace clockmaker
