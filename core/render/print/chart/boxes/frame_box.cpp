#include "core/base/tr.h"
#include "core/render/print/chart/boxes/box_parts.h"
#include "core/render/theme/painting.h"

namespace clockmaker::print {
namespace {

constexpr qreal headingLeading = 17;
constexpr qreal headingGap = 6;
constexpr int deepestPadded = 3; ///< Bands inside more than these are close, to leave room for their boxes.

constexpr int deepestContinued = 2;

bool isBand(const ChartBox& frame)
{
    return frame.shape == ChartBox::Shape::Band;
}

qreal paddingOf(const BoxStyle& style, const ChartBox& frame, FramePart part)
{
    if (!isBand(frame))
        return 0;
    return part.depth < deepestPadded ? 5 + (2 * style.padding) : 3;
}

WordsStyle headingStyle(const ChartBox& frame)
{
    if (!isBand(frame))
        return {
            .role = TextRole::PanelTitle, .boldRole = TextRole::PanelTitle, .leading = headingLeading + 2};
    const bool hasBold = std::ranges::any_of(frame.title.text, &StyledSpan::isBold);
    return {.role = hasBold ? TextRole::Secondary : TextRole::Strong,
            .boldRole = TextRole::Strong,
            .leading = headingLeading};
}

/// The lead shares the title's last line if it fits there.
SetWords setHeading(const BoxStyle& style, const ChartBox& frame, FramePart part, qreal width)
{
    // Inside several bands, repeating every heading would leave no room on a small page.
    if (!part.isFirst && part.depth >= deepestContinued)
        return {};
    const WordsStyle titleStyle = headingStyle(frame);
    SetWords heading = style.type.set(frame.title, titleStyle, width, frame.number);
    const ChartWords lead = part.isFirst ? frame.lead : fixedWords(Tr::tr("continued"));
    const WordsStyle leadStyle{.colour = style.type.theme().secondaryText};
    const qreal beside = heading.lastEnd + headingGap;
    if (heading.height > 0 && !withoutStyle(lead.text).contains(u'\n') &&
        beside + style.type.widthOf(lead, leadStyle) <= width) {
        const Typesetter& type = style.type.type();
        const qreal drop = type.measurer(titleStyle.boldRole).drop() - type.measurer(leadStyle.role).drop();
        put(heading.marks, style.type.set(lead, leadStyle, width - beside),
            {beside, heading.height - ((titleStyle.leading + leadStyle.leading) / 2) + drop});
    } else {
        heading.height += put(heading.marks, style.type.set(lead, leadStyle, width), {0, heading.height});
    }
    if (part.isFirst)
        heading.height +=
            put(heading.marks, setPicture(frame, width, 4 * headingLeading), {0, heading.height});
    return heading;
}

SetWords setFoot(const BoxStyle& style, const ChartBox& frame, FramePart part, qreal width)
{
    if (!part.isLast)
        return {};
    SetWords foot = style.type.set(frame.foot, {}, width);
    ExitChip chips = chipsOf(style, frame.exits);
    for (TextRuns* runs : {&chips.room, &chips.shown}) {
        //: After the last pass of a loop. A chip follows: "go to 7".
        if (!runs->isEmpty() && frame.foot.isEmpty())
            runs->prepend({Tr::tr("After the last,")});
    }
    addChips(style, foot, chips, width);
    return foot;
}

} // namespace

QMarginsF marginsOf(const BoxStyle& style, const ChartBox& frame, FramePart part, qreal width)
{
    const qreal padding = paddingOf(style, frame, part);
    const qreal heading = setHeading(style, frame, part, width - (2 * padding)).height;
    const qreal foot = setFoot(style, frame, part, width - (2 * padding)).height;
    return {padding,
            heading > 0 ? heading + (padding / 2) + (isBand(frame) ? 2 + style.padding : 7) : padding,
            padding, foot > 0 ? foot + Theme::smallGap + (padding / 2) : padding};
}

qreal headingWidthOf(const BoxStyle& style, const ChartBox& frame)
{
    return style.type.widthOf(frame.title, headingStyle(frame), frame.number) + headingGap + 2 +
           style.type.widthOf(frame.lead, {}) + (2 * paddingOf(style, frame, {}));
}

SetBox setFrame(const BoxStyle& style, const ChartBox& frame, FramePart part, QSizeF size)
{
    const Theme& theme = style.type.theme();
    const qreal padding = paddingOf(style, frame, part);
    const SetWords heading = setHeading(style, frame, part, size.width() - (2 * padding));
    const SetWords foot = setFoot(style, frame, part, size.width() - (2 * padding));
    SetBox set{{size, std::min(size.height() / 2, (padding + headingLeading) / 2), 24}};
    if (!isBand(frame) && heading.height > 0)
        set.marks.emplace_back(
            Stroke{{0, heading.height + 0.5, size.width(), heading.height + 0.5}, theme.edge});
    else if (isBand(frame) && style.type.savesInk())
        set.marks.emplace_back(Panel{{{}, size}, {}, theme.hairline, Theme::cardRadius, 2.4});
    else if (isBand(frame))
        set.marks.emplace_back(
            Panel{{{}, size},
                  part.depth % 2 == 0 ? blend(theme.canvas, theme.card, 0.2) : theme.header,
                  {},
                  Theme::cardRadius});
    put(set.marks, heading, {padding, padding / 2});
    put(set.marks, foot, {padding, size.height() - foot.height - (padding / 2)});
    return set;
}

} // namespace clockmaker::print
