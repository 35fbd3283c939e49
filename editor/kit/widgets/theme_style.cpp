#include "editor/kit/widgets/theme_style.h"

#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/keyboard_focus.h"

#include <QAbstractItemView>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QStyleOption>
#include <QTextEdit>

namespace clockmaker {
namespace {

constexpr int fieldPadding = 7;

/// Places the parts of a scroll bar that has no arrows.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    constexpr int shortestHandle = 32;
    const bool upright = bar.orientation == Qt::Vertical;
    const int track = upright ? bar.rect.height() : bar.rect.width();
    const double whole = std::max(1.0, static_cast<double>(bar.maximum) - bar.minimum + bar.pageStep);
    const int handle = std::min(track, std::max(shortestHandle, qRound(track * (bar.pageStep / whole))));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      track - handle, bar.upsideDown);
    const auto stretch = [&](int from, int length) {
        return upright ? QRect(0, from, bar.rect.width(), length) : QRect(from, 0, length, bar.rect.height());
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove: return stretch(0, track);
    case QStyle::SC_ScrollBarSlider: return stretch(start, handle);
    case QStyle::SC_ScrollBarSubPage: return stretch(0, start);
    case QStyle::SC_ScrollBarAddPage: return stretch(start + handle, track - start - handle);
    default: return {};
    }
}

bool isTextArea(const QWidget* widget)
{
    return qobject_cast<const QPlainTextEdit*>(widget) || qobject_cast<const QTextEdit*>(widget);
}

} // namespace

ThemeStyle::ThemeStyle(Theme theme) : QProxyStyle("Fusion"), m_theme(std::move(theme)) {}

QPalette ThemeStyle::standardPalette() const
{
    QPalette colours(m_theme.text, m_theme.card, m_theme.card, m_theme.edge, m_theme.hairline, m_theme.text,
                     m_theme.onAccent, m_theme.card, m_theme.panel);
    colours.setColor(QPalette::AlternateBase, m_theme.panel);
    colours.setColor(QPalette::Highlight, m_theme.accent.tint);
    colours.setColor(QPalette::HighlightedText, m_theme.text);
    colours.setColor(QPalette::Link, m_theme.accent.ink);
    colours.setColor(QPalette::LinkVisited, m_theme.accent.ink);
    colours.setColor(QPalette::PlaceholderText, m_theme.arrow);
    colours.setColor(QPalette::ToolTipBase, m_theme.rail);
    colours.setColor(QPalette::ToolTipText, m_theme.railText);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        colours.setColor(QPalette::Disabled, role, m_theme.disabledText);
    return colours;
}

void ThemeStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (isTextArea(widget))
        widget->setAttribute(Qt::WA_Hover);
    if (auto* header = qobject_cast<QHeaderView*>(widget))
        header->setHighlightSections(false);
    else if (auto* view = qobject_cast<QAbstractItemView*>(widget))
        view->viewport()->setAttribute(Qt::WA_Hover);

    const auto* area = qobject_cast<QAbstractScrollArea*>(widget);
    if (area && (area->focusPolicy() & Qt::TabFocus) != 0 &&
        (area->frameShape() == QFrame::NoFrame || area->inherits("QAbstractItemView")))
        addFocusRing(widget);
}

int ThemeStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_DefaultFrameWidth:
        if (isTextArea(widget))
            return 3;
        return qobject_cast<const QAbstractScrollArea*>(widget) ? 2 : 1;
    case PM_ScrollBarExtent: return 10;
    case PM_SplitterWidth:
    case PM_MenuPanelWidth: return 1;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth: return Theme::smallGap;
    case PM_HeaderDefaultSectionSizeVertical: return m_theme.rowHeight();
    case PM_TabBarScrollButtonWidth: return m_theme.scaled(18);
    case PM_SmallIconSize:
    case PM_ButtonIconSize:
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight: return m_theme.iconSize();
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing: return Theme::gap;
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin: return Theme::gutter;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarBaseHeight: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int ThemeStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                          QStyleHintReturn* answer) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_ComboBox_AllowWheelScrolling:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut: return 0;
    case SH_Table_GridLineColor: return static_cast<int>(m_theme.hairline.rgba());
    default: return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

QSize ThemeStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                   const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const auto grown = [&usual](int wider, int leastHeight) {
        return QSize(usual.width() + wider, std::max(usual.height(), leastHeight));
    };
    switch (type) {
    case CT_PushButton:
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox: return grown(2 * fieldPadding, m_theme.controlHeight());
    case CT_ItemViewItem: return grown(Theme::smallGap, m_theme.scaled(26));
    case CT_HeaderSection: return grown(0, m_theme.scaled(24));
    case CT_TabBarTab: return grown(Theme::gap, m_theme.scaled(34));
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        if (item && item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty())
            return {usual.width(), Theme::gap + 1};
        return {contents.width() + 3 * m_theme.rowHeight(), m_theme.rowHeight()};
    }
    default: return usual;
    }
}

QRect ThemeStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == SE_LineEditContents && frame && frame->lineWidth > 0) {
        const int padding = usual.width() > m_theme.scaled(72) ? fieldPadding : 2;
        return usual.adjusted(padding, 0, -padding, 0);
    }
    return usual;
}

QRect ThemeStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                 const QWidget* widget) const
{
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        bar && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    const QRect whole = option->rect;
    const int arrowWidth = m_theme.scaled(24);
    if (control == CC_ComboBox && part == SC_ComboBoxArrow)
        return whole.adjusted(whole.width() - arrowWidth, 0, 0, 0);
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return whole.adjusted(fieldPadding + 1, 2, -arrowWidth, -2);
    QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
    if (control == CC_SpinBox && part == SC_SpinBoxEditField)
        usual.setLeft(whole.left() + fieldPadding);
    return usual;
}

QIcon ThemeStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    switch (which) {
    case SP_LineEditClearButton: return themedIcon("close", Tone::Secondary);
    case SP_MessageBoxWarning:
    case SP_MessageBoxCritical: return themedIcon("warning", Tone::Trouble);
    case SP_MessageBoxInformation: return themedIcon("info", Tone::Accent);
    case SP_MessageBoxQuestion: return themedIcon("help", Tone::Accent);
    case SP_DirIcon:
    case SP_DirHomeIcon:
    case SP_FileDialogNewFolder: return themedIcon("folder");
    case SP_FileIcon: return themedIcon("file");
    case SP_ArrowBack: return themedIcon("arrow-left");
    case SP_ArrowForward: return themedIcon("arrow-right");
    case SP_FileDialogToParent: return themedIcon("arrow-up");
    default: return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace clockmaker
