#include "editor/kit/widgets/section_heading.h"

namespace clockmaker {

SectionHeading::SectionHeading(const QString& title, TextRole role, QWidget* parent)
    : QWidget(parent), m_title(elidedLabel(title, role)), m_remark(elidedLabel({}, TextRole::Secondary)),
      m_row(hbox({m_title, m_remark, Stretch{}}))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLayout(m_row);
}

} // namespace clockmaker
