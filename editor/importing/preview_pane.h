#pragma once

#include "core/model/design.h"

#include <QWidget>

class QComboBox;
class QScrollArea;

namespace clockmaker {

/// What was understood: a flow as the canvas will draw it, or a sheet as a table.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    explicit PreviewPane(QWidget* parent = nullptr);

    /// Keeps showing the part at the same index in the list.
    void setDesign(const Design& design);

private:
    void showPart(int index);

    Design m_design;
    QComboBox* m_parts;
    QScrollArea* m_area;
};

} // namespace clockmaker
