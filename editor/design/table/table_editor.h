#pragma once

#include "editor/kit/fields/form_page.h"

namespace clockmaker {

/// A view of the flow that shows the selected Roll step as a grid, and otherwise lists the flow's tables.
class TableEditor : public FormPage {
    Q_OBJECT

public:
    explicit TableEditor(Document& document, QWidget* parent = nullptr);
};

} // namespace clockmaker
