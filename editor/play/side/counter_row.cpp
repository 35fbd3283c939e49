#include "editor/play/side/counter_row.h"

#include "core/render/theme/painting.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/game/value_change.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/plain_text.h"

#include <QMouseEvent>
#include <QPainter>

namespace clockmaker {

/// A short range as a row of boxes, with the present one filled. A click moves the marker.
class CounterBoxes : public QWidget {
public:
    CounterBoxes(const scene::Counter& counter, ValueTaker take) : m_counter(counter), m_take(std::move(take))
    {
        setCursor(Qt::PointingHandCursor);
        followTheme(this, [this](const Theme& theme) { setFixedHeight(theme.scaled(22)); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        for (std::size_t index = 0; index < m_counter.boxes.size(); ++index) {
            const bool isPresent = m_counter.boxes[index] == m_counter.value.number;
            paintBox(painter, boxAt(index), Theme::chipRadius, isPresent ? theme.accent.ink : theme.header);
            paintLine(painter, boxAt(index), QString::number(m_counter.boxes[index]),
                      theme.font(TextRole::Badge), isPresent ? theme.onAccent : theme.secondaryText,
                      Qt::AlignHCenter);
        }
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        const auto found = std::ranges::find_if(m_counter.boxes, [&](const std::int64_t& box) {
            return boxAt(static_cast<std::size_t>(&box - m_counter.boxes.data())).contains(event->pos());
        });
        if (event->button() == Qt::LeftButton && found != m_counter.boxes.end() &&
            *found != m_counter.value.number)
            m_take(std::to_string(*found));
    }

private:
    QRect boxAt(std::size_t index) const
    {
        constexpr int between = 3;
        const auto edge = [this](std::size_t box) {
            return static_cast<int>(box) * (width() + between) / static_cast<int>(m_counter.boxes.size());
        };
        return {edge(index), 0, edge(index + 1) - edge(index) - between, height()};
    }

    const scene::Counter& m_counter;
    ValueTaker m_take;
};

CounterRow::CounterRow(const scene::ValueColumn& column, bool isLarge, QWidget* parent)
    : QWidget(parent), m_counter{column, {}},
      m_isLarge(isLarge && column.kind == scene::ValueColumn::Kind::Number),
      m_value(new Button(QString(), Button::Look::Flat)), m_remark(new Label({}, TextRole::Secondary, this)),
      m_less(newStepper(-1)), m_more(newStepper(1)),
      m_boxes(new CounterBoxes(m_counter, [this](const std::string& value) { set(value); }))
{
    const QString title = toQt(column.title);
    m_value->setAccessibleDescription(title);
    setPlainToolTip(m_value, tr("Correct %1").arg(title));
    connect(m_value, &Button::clicked, this, [this] {
        askForChange(m_value, m_value->rect(), m_counter.column, m_counter.value,
                     [this](const std::string& value) { set(value); });
    });
    Label* name = paragraph(title, TextRole::Strong);
    m_remark->setVisible(m_isLarge);
    if (m_isLarge) {
        m_value->setLook(Button::Look::Link);
        setLayout(vbox(
            {name, hbox({m_value, Space{2}, m_remark, Stretch{}, m_less, m_more}, Theme::gap - 2), m_boxes},
            2));
    } else {
        setLayout(
            vbox({hbox({{name, 1}, m_value, m_less, m_more}, Theme::smallGap), m_boxes}, Theme::smallGap));
    }
}

Button* CounterRow::newStepper(int step)
{
    const QString text =
        (step < 0 ? tr("Take one from %1") : tr("Add one to %1")).arg(toQt(m_counter.column.title));
    auto* stepper = new Button(text, Button::Look::Icon, step < 0 ? "minus" : "plus");
    stepper->setLook(Button::Look::Outline);
    stepper->setRole(m_isLarge ? TextRole::PanelTitle : TextRole::Secondary);
    connect(stepper, &Button::clicked, this,
            [this, step] { set(std::to_string(m_counter.value.number.value_or(0) + step)); });
    return stepper;
}

bool CounterRow::isFor(const scene::Counter& counter) const
{
    return counter.column.title == m_counter.column.title && counter.column.kind == m_counter.column.kind;
}

void CounterRow::present(const scene::Counter& counter)
{
    if (counter == m_counter)
        return;
    m_counter = counter;
    const bool isNumber = counter.column.kind == scene::ValueColumn::Kind::Number && counter.value.number;
    const TextRole figures = m_isLarge ? TextRole::Title : TextRole::RowStrong;
    m_value->setText(toQt(counter.value.text));
    m_value->setRole(isNumber ? figures : TextRole::Control);
    m_value->setTone(counter.value.isChanged ? Tone::Caution : Tone::Plain);
    if (!m_isLarge)
        m_value->setLook(counter.value.isChanged ? Button::Look::Tinted : Button::Look::Flat);
    if (counter.column.kind == scene::ValueColumn::Kind::YesNo)
        m_value->setIconName(counter.value.number == 1 ? QStringLiteral("tick") : QString());
    m_value->setEnabled(!counter.value.isUnseen);
    m_remark->setText(toQt(counter.remark));
    m_less->setVisible(isNumber);
    m_more->setVisible(isNumber);
    m_boxes->setVisible(!counter.boxes.empty());
    m_boxes->update();
}

} // namespace clockmaker
