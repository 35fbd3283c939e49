#include "core/render/print/chart/step_box.h"

#include "core/base/tr.h"

namespace clockmaker::print {
namespace {

constexpr qreal boxPadding = 7;
constexpr qreal headerPadding = 3.5;
constexpr qreal kindIconSide = 14;
constexpr std::size_t mostHeaderLines = 3;

StepBox framed(const BoxSetter& setter, const StepProse& prose, const Strip& header, const Strip& body)
{
    const qreal headerHeight = std::max(header.height, Typesetter::leading) + (2 * headerPadding);
    StepBox box{prose.step->id};
    box.strip.height = headerHeight + (body.height > 0 ? body.height + (2 * headerPadding) : 0);
    Marks& marks = box.strip.marks;

    const qreal badgeWidth = setter.type.widthOf({strong(prose.badge)});
    const qreal badgeLeft = setter.width - boxPadding - badgeWidth;
    const QRectF icon(badgeLeft - kindIconSide - (badgeWidth > 0 ? 2 : 0), headerPadding + 0.5, kindIconSide,
                      kindIconSide);
    marks.emplace_back(
        StepFrame{{0, 0, setter.width, box.strip.height}, prose.step->kind(), headerHeight, icon});
    if (body.height > 0 && setter.type.theme().swatch(prose.step->kind()).tint == setter.type.theme().card)
        marks.emplace_back(Stroke{{0, headerHeight, setter.width, headerHeight}, setter.type.theme().edge});
    addMarks(marks, header.marks, {boxPadding, headerPadding});
    addMarks(
        marks,
        stacked(setter.type.set({strong(prose.badge, toneOf(prose.step->kind()))}, badgeWidth + 1)).marks,
        {badgeLeft, headerPadding});
    addMarks(marks, body.marks, {boxPadding, headerHeight + headerPadding - 1});

    for (const Mark& mark : marks) {
        if (const auto* link = std::get_if<Link>(&mark); link && link->step)
            box.ports.append({link->step, link->area.center().y()});
    }
    return box;
}

} // namespace

std::vector<StepBox> BoxSetter::set(const StepProse& prose, bool isStart) const
{
    const qreal inside = width - (2 * boxPadding);
    const qreal titleWidth = inside - kindIconSide - type.widthOf({strong(prose.badge)}) - Theme::smallGap;
    const Tone tone = toneOf(prose.step->kind());
    TextRuns title{{prose.step->label, TextRole::Strong, tone}, strong(prose.step->title)};
    if (isStart)
        title << ringed(Tr::tr("Start", "of a flow"), Tone::Plain);
    Strips header = type.set(title, titleWidth);
    Strips body;
    if (header.size() > mostHeaderLines) {
        body.assign(header.begin() + mostHeaderLines, header.end());
        header.resize(mostHeaderLines);
    }
    append(body, setProse(type, prose, inside, true));
    if (isTight)
        body = Typesetter::closedUp(std::move(body));

    std::vector<StepBox> parts;
    const QString anchor = crossReferences.anchorOf(prose.step->id);
    const auto anchorOfPart = [&anchor](std::size_t part) {
        return part == 0 ? anchor : anchor + u'.' + QString::number(part);
    };
    for (std::span<const Strip> rest = body; parts.empty() || !rest.empty();) {
        const qreal room = tallest - std::max(heightOf(header), Typesetter::leading) - (4 * headerPadding);
        std::size_t count = stripsFitting(rest, room, true);
        Strips more;
        if (count < rest.size()) {
            more = type.set({{.text = Tr::tr("continued, page %1").arg(pagePlaceholder),
                              .role = TextRole::Badge,
                              .look = TextRun::Look::Chip,
                              .anchor = anchorOfPart(parts.size() + 1),
                              .citesPage = true}},
                            inside);
            count = stripsFitting(rest, room - heightOf(more), true);
        }
        more.insert(more.begin(), rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(count));
        StepBox part = framed(*this, prose, stacked(header), stacked(more));
        part.isContinuation = !parts.empty();
        part.strip.marks.emplace_back(Anchor{{}, anchorOfPart(parts.size())});
        parts.push_back(std::move(part));
        rest = rest.subspan(count);
        if (!rest.empty())
            header = type.set({{type.measurer(TextRole::Strong).elided(prose.step->label, titleWidth / 2),
                                TextRole::Strong, tone},
                               quiet(Tr::tr("continued"))},
                              titleWidth);
    }
    return parts;
}

} // namespace clockmaker::print
