#include "editor/kit/fields/form_page.h"

#include "editor/kit/fields/form.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"

#include <QHideEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace clockmaker {

FormPage::FormPage(Document& document, const Section::Shape& shape, const Section::Builder& build,
                   QColor Theme::* ground, Qt::Edges hairlines, int widest, QWidget* parent)
    : Surface(ground, hairlines, parent)
{
    auto* content = new QWidget;
    QScrollArea* area = scrolling(content);
    Form(document, this).add(area);

    const auto shapeInSight = [this, shape] { return m_shown ? u'+' + shape() : QString(); };
    const auto buildInSight = [this, area, build](Form& form) {
        area->verticalScrollBar()->setValue(0);
        if (m_shown)
            build(form);
    };
    m_section = new Section(document, shapeInSight, buildInSight, content);

    content->setLayout(vbox({m_section, Stretch{}}, Theme::gap, padding(widest == 0 ? 0 : Theme::gutter)));
    // The page decides the width, and the fields shrink to fit.
    content->setMinimumWidth(1);
    if (widest == 0)
        return;
    followTheme(this,
                [content, widest](const Theme& theme) { content->setMaximumWidth(theme.scaled(widest)); });
    area->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
}

void FormPage::showEvent(QShowEvent* /*event*/)
{
    m_shown = true;
    m_section->refresh();
}

void FormPage::hideEvent(QHideEvent* event)
{
    // A window that is only minimised keeps its place in the form. The fields go at the next edit, since
    // hiding may be the first step of being destroyed.
    m_shown = event->spontaneous();
}

} // namespace clockmaker
