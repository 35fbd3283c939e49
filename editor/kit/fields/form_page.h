#pragma once

#include "editor/kit/fields/section.h"
#include "editor/kit/widgets/surface.h"

namespace clockmaker {

/// A scrolling form that follows the selection. While hidden it has no fields, so it does not slow edits.
class FormPage : public Surface {
    Q_OBJECT

public:
    /// `widest` limits the form's width in unscaled pixels; zero lets it fill the page.
    FormPage(Document& document, const Section::Shape& shape, const Section::Builder& build,
             QColor Theme::* ground, Qt::Edges hairlines, int widest, QWidget* parent);

    void focusFirstField() { m_section->focusFirstField(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    bool m_shown = false;
    Section* m_section = nullptr;
};

} // namespace clockmaker
