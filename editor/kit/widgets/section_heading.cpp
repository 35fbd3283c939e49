#include "editor/kit/widgets/section_heading.h"

#include <QHBoxLayout>

namespace clockmaker {

SectionHeading::SectionHeading(const QString& title, TextRole role, QWidget* parent)
    : QWidget(parent), m_row(new QHBoxLayout(this)), m_title(new Label(title, role)),
      m_remark(new Label({}, TextRole::Secondary))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_title->setElided(true);
    m_remark->setElided(true);
    m_row->setContentsMargins({});
    m_row->setSpacing(Theme::gap);
    m_row->addWidget(m_title);
    m_row->addWidget(m_remark);
    m_row->addStretch(1);
}

void SectionHeading::addControl(QWidget* control)
{
    m_row->addWidget(control);
}

} // namespace clockmaker
