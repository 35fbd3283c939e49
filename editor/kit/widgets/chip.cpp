#include "editor/kit/widgets/chip.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"

#include <QPainter>

namespace clockmaker {
namespace {

constexpr int chipPadding = 5;
constexpr int chipIcon = 13;

} // namespace

Chip::Chip(const QString& text, Tone tone, const QString& iconName, QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setContent(text, tone, iconName);
}

void Chip::setContent(const QString& text, Tone tone, const QString& iconName)
{
    m_text = text;
    m_tone = tone;
    m_iconName = iconName;
    setAccessibleName(text);
    updateGeometry();
    update();
}

QSize Chip::sizeHint() const
{
    const Theme& theme = currentTheme();
    int content = textWidth(m_text, theme.font(TextRole::Badge));
    if (!m_iconName.isEmpty())
        content += theme.scaled(chipIcon) + (m_text.isEmpty() ? 0 : Theme::smallGap);
    return {std::clamp(content + 2 * chipPadding, theme.scaled(24), theme.scaled(220)), theme.scaled(19)};
}

void Chip::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    const Swatch swatch = theme.swatch(m_tone);
    QPainter painter(this);
    paintBox(painter, rect(), Theme::chipRadius, swatch.tint);
    QRect rest = rect().adjusted(chipPadding, 0, -chipPadding, 0);
    if (!m_iconName.isEmpty()) {
        const int side = theme.scaled(chipIcon);
        const int left = m_text.isEmpty() ? (width() - side) / 2 : rest.left();
        paintIcon(painter, m_iconName, QRect(left, 0, side, height()), swatch.ink);
        rest.setLeft(left + side + Theme::smallGap);
    }
    paintLine(painter, rest, m_text, theme.font(TextRole::Badge), swatch.ink, Qt::AlignHCenter);
}

Glyph::Glyph(QString iconName, Tone tone, int pixels, QWidget* parent)
    : QWidget(parent), m_iconName(std::move(iconName)), m_tone(tone), m_pixels(pixels)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Glyph::setIcon(const QString& name, Tone tone)
{
    m_iconName = name;
    m_tone = tone;
    update();
}

QSize Glyph::sizeHint() const
{
    const int side = currentTheme().scaled(m_pixels);
    return {side, side};
}

void Glyph::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!m_iconName.isEmpty())
        paintIcon(painter, m_iconName, rect(), currentTheme().swatch(m_tone).ink);
}

} // namespace clockmaker
