#include "core/render/theme/painting.h"
#include "editor/kit/widgets/theme_style.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace clockmaker {
namespace {

bool isIn(const QStyleOption& option, QStyle::StateFlag state)
{
    return option.state.testFlag(state);
}

QColor controlInk(const Theme& theme, const QStyleOption& option)
{
    return isIn(option, QStyle::State_Enabled) ? theme.text : theme.disabledText;
}

void drawField(QPainter& painter, const Theme& theme, const QStyleOption& option, bool showsFocus = true)
{
    const bool enabled = isIn(option, QStyle::State_Enabled);
    const bool focused = showsFocus && isIn(option, QStyle::State_HasFocus);
    const QColor resting = enabled ? theme.edge : theme.hairline;
    paintBox(painter, option.rect, Theme::controlRadius, enabled ? theme.card : theme.panel,
             focused ? theme.accent.ink : resting, focused ? 2 : 1);
}

void drawHover(QPainter& painter, const Theme& theme, const QStyleOption& option)
{
    for (const auto state : {QStyle::State_MouseOver, QStyle::State_Sunken, QStyle::State_On}) {
        if (isIn(option, state) && isIn(option, QStyle::State_Enabled))
            paintBox(painter, option.rect, Theme::controlRadius, theme.hover);
    }
}

void drawChevron(QPainter& painter, const Theme& theme, const QStyleOption& option, const QRect& area,
                 const QString& direction)
{
    QRectF square(0, 0, theme.scaled(13), theme.scaled(13));
    square.moveCenter(QRectF(area).center());
    paintIcon(painter, "chevron-" + direction, square, controlInk(theme, option));
}

void drawIndicator(QPainter& painter, const Theme& theme, const QStyleOption& option, bool round)
{
    const QRectF area = option.rect;
    const double radius = round ? area.width() / 2 : Theme::chipRadius;
    if (!isIn(option, QStyle::State_On) && !isIn(option, QStyle::State_NoChange)) {
        paintBox(painter, area, radius, theme.card, theme.arrow);
        return;
    }
    const QColor ink = isIn(option, QStyle::State_Enabled) ? theme.accent.ink : theme.disabledText;
    paintBox(painter, area, radius, round ? theme.card : ink, ink, round ? area.width() / 3 : 1);
    if (!round)
        paintIcon(painter, isIn(option, QStyle::State_On) ? "tick" : "minus", area.adjusted(1, 1, -1, -1),
                  theme.onAccent);
}

void drawMenuItem(QPainter& painter, const Theme& theme, const QStyleOptionMenuItem& item)
{
    const QRect area = item.rect;
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        if (item.text.isEmpty())
            painter.fillRect(area.x(), area.center().y(), area.width(), 1, theme.hairline);
        else
            paintLine(painter, area.adjusted(Theme::gap, 0, 0, 0), item.text, theme.font(TextRole::Section),
                      theme.secondaryText);
        return;
    }
    const bool enabled = isIn(item, QStyle::State_Enabled);
    if (enabled && isIn(item, QStyle::State_Selected))
        paintBox(painter, area, Theme::chipRadius, theme.accent.tint);
    const int side = theme.iconSize();
    const QRect mark(area.x() + Theme::gap, area.y() + (area.height() - side) / 2, side, side);
    if (item.checked)
        paintIcon(painter, "tick", mark, theme.accent.ink);
    else
        item.icon.paint(&painter, mark, Qt::AlignCenter, enabled ? QIcon::Normal : QIcon::Disabled);

    const QRect words = area.adjusted(side + 2 * Theme::gap, 0, -Theme::gap, 0);
    painter.setFont(item.font);
    painter.setPen(controlInk(theme, item));
    painter.drawText(words, Qt::AlignVCenter | Qt::TextHideMnemonic | Qt::TextSingleLine,
                     item.text.section(u'\t', 0, 0));
    paintLine(painter, words, item.text.section(u'\t', 1), theme.font(TextRole::Secondary),
              enabled ? theme.secondaryText : theme.disabledText, Qt::AlignRight);
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu)
        drawChevron(painter, theme, item, words.adjusted(words.width() - side, 0, 0, 0), "right");
}

void drawBottomLine(QPainter& painter, const QRect& area, int thickness, const QColor& colour)
{
    painter.fillRect(area.adjusted(0, area.height() - thickness, 0, 0), colour);
}

void drawProgress(QPainter& painter, const Theme& theme, const QStyleOptionProgressBar& bar)
{
    QRectF done = bar.rect;
    if (bar.maximum > bar.minimum)
        done.setWidth(done.width() * std::max(0, bar.progress - bar.minimum) / (bar.maximum - bar.minimum));
    paintBox(painter, done, Theme::chipRadius, bar.textVisible ? theme.accent.tint : theme.accent.ink,
             theme.accent.ink);
}

} // namespace

void ThemeStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                               const QWidget* widget) const
{
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelLineEdit:
        if (frame && frame->lineWidth > 0)
            drawField(*painter, m_theme, *option);
        else if (widget && widget->parentWidget() && widget->parentWidget()->focusProxy() != widget &&
                 widget->focusProxy() != widget->parentWidget())
            painter->fillRect(option->rect, option->palette.base());
        break;
    case PE_Frame:
        if (widget && widget->isWindow())
            paintBox(*painter, option->rect, 0.5, m_theme.card, m_theme.edge);
        else
            drawField(*painter, m_theme, *option, widget && !widget->inherits("QAbstractItemView"));
        break;
    case PE_PanelButtonCommand:
        drawField(*painter, m_theme, *option, isIn(*option, State_KeyboardFocusChange));
        drawHover(*painter, m_theme, *option);
        break;
    case PE_PanelButtonTool: drawHover(*painter, m_theme, *option); break;
    case PE_FrameFocusRect:
        if (isIn(*option, State_KeyboardFocusChange) && !(widget && widget->inherits("QPushButton")))
            paintBox(*painter, option->rect, Theme::chipRadius, {}, m_theme.accent.ink);
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: drawIndicator(*painter, m_theme, *option, false); break;
    case PE_IndicatorRadioButton: drawIndicator(*painter, m_theme, *option, true); break;
    case PE_IndicatorArrowLeft: drawChevron(*painter, m_theme, *option, option->rect, "left"); break;
    case PE_IndicatorArrowRight: drawChevron(*painter, m_theme, *option, option->rect, "right"); break;
    case PE_PanelMenu: paintBox(*painter, option->rect, 0.5, m_theme.card, m_theme.edge); break;
    case PE_PanelTipLabel: painter->fillRect(option->rect, m_theme.rail); break;
    case PE_FrameMenu:
    case PE_FrameTabWidget:
    case PE_FrameTabBarBase:
    case PE_PanelScrollAreaCorner: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void ThemeStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                             const QWidget* widget) const
{
    painter->save();
    switch (element) {
    case CE_MenuItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option))
            drawMenuItem(*painter, m_theme, *item);
        break;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, m_theme.header);
        drawBottomLine(*painter, option->rect, 1, m_theme.hairline);
        break;
    case CE_HeaderLabel:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option))
            paintLine(*painter, header->rect, header->text, m_theme.font(TextRole::Small),
                      m_theme.secondaryText, header->textAlignment & Qt::AlignHorizontal_Mask);
        break;
    case CE_TabBarTabShape:
        if (isIn(*option, State_Selected))
            drawBottomLine(*painter, option->rect, 3, m_theme.accent.ink);
        break;
    case CE_Splitter: painter->fillRect(option->rect, m_theme.hairline); break;
    case CE_ProgressBarGroove: paintBox(*painter, option->rect, Theme::chipRadius, m_theme.chip); break;
    case CE_ProgressBarContents:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option))
            drawProgress(*painter, m_theme, *bar);
        break;
    case CE_ProgressBarLabel:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option))
            paintLine(*painter, bar->rect, bar->text, m_theme.font(TextRole::Secondary), m_theme.text,
                      Qt::AlignHCenter);
        break;
    case CE_MenuEmptyArea: break;
    default: QProxyStyle::drawControl(element, option, painter, widget);
    }
    painter->restore();
}

void ThemeStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                    QPainter* painter, const QWidget* widget) const
{
    const auto area = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    switch (control) {
    case CC_ComboBox:
        drawField(*painter, m_theme, *option);
        drawChevron(*painter, m_theme, *option, area(SC_ComboBoxArrow), "down");
        break;
    case CC_SpinBox:
        drawField(*painter, m_theme, *option);
        if (!area(SC_SpinBoxUp).isEmpty()) {
            drawChevron(*painter, m_theme, *option, area(SC_SpinBoxUp).translated(-2, 1), "up");
            drawChevron(*painter, m_theme, *option, area(SC_SpinBoxDown).translated(-2, -1), "down");
        }
        break;
    case CC_ScrollBar:
        if (area(SC_ScrollBarSlider) == area(SC_ScrollBarGroove))
            break;
        paintBox(*painter, area(SC_ScrollBarSlider).adjusted(2, 2, -2, -2), 3,
                 isIn(*option, State_MouseOver) ? m_theme.arrow : m_theme.edge);
        break;
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace clockmaker
