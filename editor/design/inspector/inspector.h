#pragma once

#include "editor/kit/fields/form_page.h"

namespace clockmaker {

/// The panel beside the chart. It edits the selected step and its row, the selected note or group, or with
/// nothing selected the flow.
class Inspector : public FormPage {
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    void scrollRowIntoView();
    void addEffect();
};

} // namespace clockmaker
