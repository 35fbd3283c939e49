#include "core/render/print/chart/boxes/box_parts.h"

#include "core/base/tr.h"
#include "core/render/picture/picture.h"

namespace clockmaker::print {
namespace {

constexpr qreal widestLabel = 70;

} // namespace

ExitChip chipsOf(const BoxStyle& style, const QList<ChartExit>& exits, const QColor& labelColour)
{
    ExitChip all;
    for (const ChartExit& exit : exits) {
        const ExitChip chip = style.chipOf(exit);
        const auto add = [&](TextRuns& row, const TextRuns& runs) {
            if (runs.isEmpty())
                return;
            if (!exit.label.isEmpty())
                row << TextRun{.text = withoutStyle(exit.label.text),
                               .role = TextRole::Badge,
                               .colour = labelColour,
                               .opensLine = true};
            else if (!row.isEmpty())
                row << TextRun{.text = Tr::tr("and", "between two chips"), .colour = labelColour};
            row += runs;
        };
        add(all.room, chip.room);
        add(all.shown, chip.shown);
    }
    return all;
}

qreal widestChipOf(const BoxStyle& style, const QList<ChartExit>& exits)
{
    qreal widest = 0;
    for (const ChartExit& exit : exits)
        widest = std::max(widest, style.type.type().widthOf(style.chipOf(exit).room) + 1);
    return widest;
}

void addChips(const BoxStyle& style, SetWords& words, const ExitChip& chips, qreal width)
{
    if (chips.room.isEmpty())
        return;
    const Typesetter& type = style.type.type();
    const bool sharesLine = words.height > 0 && type.set(chips.room, width).size() == 1 &&
                            words.lastEnd + Theme::smallGap + type.widthOf(chips.room) + 1 <= width;
    const qreal top = sharesLine ? words.height - Typesetter::leading : words.height;
    const qreal shown = std::min(width, type.widthOf(chips.shown) + 1);
    addMarks(words.marks, stacked(type.set(chips.shown, shown)).marks, {width - shown, top});
    words.height = top + heightOf(type.set(chips.room, width));
}

SetWords setPicture(const ChartBox& box, qreal width, qreal tallest)
{
    const QSizeF natural = box.picture.isEmpty() ? QSizeF() : pictureSize(box.picture);
    if (natural.isEmpty())
        return {};
    const QSizeF size = natural.scaled(width, tallest, Qt::KeepAspectRatio);
    return {
        {PictureDrawing{{{(width - size.width()) / 2, 0}, size}, box.picture}}, size.height(), size.width()};
}

SetWords setLabel(const ChartType& type, const ChartExit& exit)
{
    const Tone tone = exit.sense == ChartExit::Sense::No ? Tone::Trouble : Tone::Dice;
    return type.set(exit.label,
                    {.role = TextRole::Badge, .colour = type.theme().swatch(tone).ink, .leading = 13},
                    widestLabel);
}

} // namespace clockmaker::print
