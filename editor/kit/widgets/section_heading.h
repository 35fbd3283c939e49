#pragma once

#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"

namespace clockmaker {

/// A title, secondary text beside it, and controls at the right: "Trails  3 open      New  Merge".
class SectionHeading : public QWidget {
    Q_OBJECT

public:
    explicit SectionHeading(const QString& title, TextRole role = TextRole::Strong,
                            QWidget* parent = nullptr);

    void setTitle(const QString& title) { m_title->setText(title); }
    void setRemark(const QString& remark) { m_remark->setText(remark); }
    void addControl(QWidget* control) { m_row->addWidget(control); }
    void addControls(BoxItems controls) { addItems(m_row, controls); }

private:
    Label* m_title;
    Label* m_remark;
    QHBoxLayout* m_row;
};

} // namespace clockmaker
