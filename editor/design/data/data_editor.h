#pragma once

#include "editor/kit/fields/form_page.h"

namespace clockmaker {

/// The page of Selection::item, whatever kind of part it is; with no item, the design's own page.
class DataEditor : public FormPage {
    Q_OBJECT

public:
    explicit DataEditor(Document& document, QWidget* parent = nullptr);
};

} // namespace clockmaker
