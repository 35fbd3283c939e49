#include "core/render/print/chart/layout/chart_layout.h"

#include "core/base/tr.h"

namespace clockmaker::print {
namespace {

constexpr qreal widestName = 190;
constexpr qreal usualSideCost = 16;
constexpr qreal yesSideCost = -8;
constexpr qreal frameSideCost = 70;

} // namespace

BoxStyle LayoutTask::styleWith(const QHash<const ChartExit*, ChipRoom>& rooms) const
{
    return {type, spacing.padding,
            [this, &rooms](const ChartExit& exit) {
                const ChipRoom room = rooms.value(&exit);
                if (room == ChipRoom::None)
                    return ExitChip{};
                return ExitChip{{chipFor(exit, room == ChipRoom::ChipWithPage ? pagePlaceholder : QString())},
                                {}};
            },
            body.height()};
}

TextRun LayoutTask::chipFor(const ChartExit& exit, const QString& page) const
{
    const ChartBox& target = content.boxes[exit.to];
    const TextMeasurer& letters = type.type().measurer(TextRole::Caption);
    QString name = letters.elided(target.number, widestName);
    if (name.isEmpty()) {
        const QString words = withoutStyle((target.title.isEmpty() ? target.lead : target.title).text);
        name = Tr::tr("“%1”").arg(letters.elided(words.simplified(), widestName));
    }
    if (exit.line >= 0 && exit.line < target.lines.size()) {
        const ChartLine& line = target.lines[exit.line];
        const bool isLetter = !line.marker.isEmpty() && line.marker.front().isLetter() && !name.isEmpty() &&
                              name.back().isDigit();
        const QString which = letters.elided(
            line.marker.isEmpty() ? withoutStyle(line.when.text) : line.marker, widestName / 2);
        //: A box of a chart, and one of its lines: "3, line 4–5".
        name = isLetter ? name + which : Tr::tr("%1, line %2").arg(name, which);
    }
    //: %1 is the number of a box that is too large for a page, and so is in parts.
    name = target.key.part >= partsPerContinuation ? Tr::tr("%1 continued").arg(name) : name;
    const QString jump = Tr::tr("go to %1").arg(name);
    return {.text = page.isEmpty() ? jump : Tr::tr("%1, page %2").arg(jump, page),
            .role = TextRole::Caption,
            .look = TextRun::Look::Chip,
            .anchor = ChartType::anchorOf(exit.to),
            .step = target.step};
}

std::vector<ExitFrom> exitsOf(const ChartContent& content, int box)
{
    const ChartBox& from = content.boxes[box];
    std::vector<ExitFrom> all;
    const auto add = [&](const QList<ChartExit>& exits, int line) {
        for (const ChartExit& exit : exits) {
            const bool isAlone = std::ranges::count(exits, exit.sense, &ChartExit::sense) == 1;
            all.push_back({&exit, line, isAlone && content.boxes[exit.to].parent == from.parent});
        }
    };
    for (int line = 0; line < from.lines.size(); ++line)
        add(from.lines[line].exits, line);
    add(from.exits, -1);
    return all;
}

ArrowTask arrowTaskFor(const ChartType& type, const ChartBox& from, const ChartExit& exit)
{
    const SetWords label = setLabel(type, exit);
    qreal sideCost = exit.sense == ChartExit::Sense::Yes ? yesSideCost : usualSideCost;
    if (from.isFrame())
        sideCost = frameSideCost;
    return {.label = {label.width, label.height}, .sideCost = sideCost};
}

} // namespace clockmaker::print
