#pragma once

#include "core/scene/pieces.h"

#include <QWidget>

namespace clockmaker {

class Button;
class CounterBoxes;
class Label;

/// One variable. A number has buttons that step it, and any value is changed by pressing it.
class CounterRow : public QWidget {
    Q_OBJECT

public:
    /// One that `isLarge` has its value on a line of its own.
    CounterRow(const scene::ValueColumn& column, bool isLarge, QWidget* parent = nullptr);

    /// Whether present() may be given this counter.
    bool isFor(const scene::Counter& counter) const;
    void present(const scene::Counter& counter);

signals:
    void valueSet(const clockmaker::scene::SetValue& move);

private:
    Button* newStepper(int step);
    void set(const std::string& value) { emit valueSet({m_counter.column.index, value}); }

    scene::Counter m_counter;
    bool m_isLarge;
    Button* m_value;
    Label* m_remark;
    Button* m_less;
    Button* m_more;
    CounterBoxes* m_boxes;
};

} // namespace clockmaker
