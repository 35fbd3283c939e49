#include "editor/kit/widgets/label.h"

#include "core/render/theme/measured_texts.h"
#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"

#include <QEvent>
#include <QPainter>

namespace clockmaker {
namespace {

Tone usualTone(TextRole role)
{
    const bool quiet = role == TextRole::Secondary || role == TextRole::Caption || role == TextRole::Section;
    return quiet ? Tone::Secondary : Tone::Plain;
}

} // namespace

Label::Label(const QString& text, TextRole role, QWidget* parent) : Label(text, role, usualTone(role), parent)
{}

Label::Label(const QString& text, TextRole role, Tone tone, QWidget* parent)
    : QLabel(parent), m_role(role), m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    restyle();
}

void Label::setRole(TextRole role)
{
    if (std::exchange(m_role, role) != role)
        restyle();
}

void Label::setTone(Tone tone)
{
    if (std::exchange(m_tone, tone) != tone)
        restyle();
}

void Label::setTextOrHide(const QString& text)
{
    setText(text);
    setVisible(!text.isEmpty());
}

void Label::setElided(bool elided)
{
    m_elided = elided;
    updateGeometry();
}

QSize Label::sizeHint() const
{
    if (!m_elided)
        return QLabel::sizeHint();
    return QSize(textWidth(text(), font()), fontMetrics().height()).grownBy(contentsMargins());
}

QSize Label::minimumSizeHint() const
{
    return m_elided ? QSize(0, sizeHint().height()) : QLabel::minimumSizeHint();
}

int Label::heightForWidth(int width) const
{
    if (!wordWrap() || !contentsMargins().isNull() || margin() != 0 || indent() > 0 || minimumHeight() > 0)
        return QLabel::heightForWidth(width);
    static MeasuredTexts<int> heights;
    return heights.of(text(), font(), [&] { return QLabel::heightForWidth(width); }, {width, 0});
}

void Label::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        restyle();
    QLabel::changeEvent(event);
}

void Label::paintEvent(QPaintEvent* event)
{
    if (!m_elided) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    paintLine(painter, contentsRect(), text(), font(), palette().color(QPalette::WindowText),
              alignment() & Qt::AlignHorizontal_Mask);
}

void Label::restyle()
{
    const Theme& theme = currentTheme();
    setFont(theme.font(m_role));
    QPalette colours;
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text}) {
        colours.setColor(role, theme.swatch(m_tone).ink);
        colours.setColor(QPalette::Disabled, role, theme.disabledText);
    }
    setPalette(colours);
}

Label* paragraph(const QString& text, TextRole role, QWidget* parent)
{
    auto* label = new Label(text, role, parent);
    label->setWordWrap(true);
    return label;
}

Label* paragraph(const QString& text, TextRole role, Tone tone)
{
    Label* label = paragraph(text, role);
    label->setTone(tone);
    return label;
}

Label* elidedLabel(const QString& text, TextRole role, std::optional<Tone> tone)
{
    auto* label = new Label(text, role, tone.value_or(usualTone(role)));
    label->setElided(true);
    return label;
}

QWidget* captioned(const QString& caption, QWidget* field)
{
    (field->focusProxy() ? field->focusProxy() : field)->setAccessibleName(caption);
    // The stretch keeps the field at the top when a neighbour is taller.
    return widgetWith(vbox({elidedLabel(caption, TextRole::Caption), field, Stretch{0}}, Theme::smallGap));
}

} // namespace clockmaker
