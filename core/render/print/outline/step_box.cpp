#include "core/base/tr.h"
#include "core/render/print/outline/flow_chart.h"

namespace clockmaker::print {
namespace {

constexpr qreal boxPadding = 7;
constexpr qreal headerPadding = 3.5;
constexpr qreal kindIconSide = 14;
constexpr std::size_t mostHeaderLines = 3;

StepBox framed(const Typesetter& type, const StepProse& prose, qreal width, const Strip& header,
               const Strip& body, bool isInLoop)
{
    const qreal headerHeight = std::max(header.height, Typesetter::leading) + (2 * headerPadding);
    StepBox box{prose.step->id};
    box.strip.height = headerHeight + (body.height > 0 ? body.height + (2 * headerPadding) : 0);
    Marks& marks = box.strip.marks;

    const qreal badgeWidth = type.widthOf({strong(prose.badge)});
    const qreal badgeLeft = width - boxPadding - badgeWidth;
    const QRectF icon(badgeLeft - kindIconSide - (badgeWidth > 0 ? 2 : 0), headerPadding + 0.5, kindIconSide,
                      kindIconSide);
    marks.emplace_back(StepFrame{{0, 0, width, box.strip.height}, prose.step->kind(), headerHeight, icon});
    if (body.height > 0 && type.theme().swatch(prose.step->kind()).tint == type.theme().card)
        marks.emplace_back(Stroke{{0, headerHeight, width, headerHeight}, type.theme().edge});
    if (isInLoop)
        marks.emplace_back(loopBar(type.theme(), {boxPadding / 2, headerPadding + 1},
                                   box.strip.height - (2 * headerPadding) - 2));
    addMarks(marks, header.marks, {boxPadding, headerPadding});
    addMarks(marks,
             stacked(type.set({strong(prose.badge, toneOf(prose.step->kind()))}, badgeWidth + 1)).marks,
             {badgeLeft, headerPadding});
    addMarks(marks, body.marks, {boxPadding, headerHeight + headerPadding - 1});

    for (const Mark& mark : marks) {
        if (const auto* link = std::get_if<Link>(&mark); link && link->step)
            box.ports.append({link->step, link->area.center().y()});
    }
    return box;
}

} // namespace

std::vector<StepBox> FlowChart::setBox(const StepProse& prose, QSizeF room, bool isStart) const
{
    const auto isInLoop = static_cast<bool>(m_printedDesign.description(m_flow, *prose.step).loop.each);
    const qreal inside = room.width() - (2 * boxPadding);
    const qreal titleWidth = inside - kindIconSide - m_type.widthOf({strong(prose.badge)}) - Theme::smallGap;
    const Tone tone = toneOf(prose.step->kind());
    TextRuns title{{prose.step->label, TextRole::Strong, tone}, strong(prose.step->title)};
    if (isStart)
        title << ringed(Tr::tr("Start", "of a flow"), Tone::Plain);
    Strips header = m_type.set(title, titleWidth);
    Strips body;
    if (header.size() > mostHeaderLines) {
        body.assign(header.begin() + mostHeaderLines, header.end());
        header.resize(mostHeaderLines);
    }
    append(body, setProse(m_type, prose, inside, true));
    if (m_isTight)
        body = Typesetter::closedUp(std::move(body));

    std::vector<StepBox> parts;
    const QString anchor = m_crossReferences.anchorOf(prose.step->id);
    const auto anchorOfPart = [&anchor](std::size_t part) {
        return part == 0 ? anchor : anchor + u'.' + QString::number(part);
    };
    for (std::span<const Strip> rest = body; parts.empty() || !rest.empty();) {
        const qreal bodyRoom =
            room.height() - std::max(heightOf(header), Typesetter::leading) - (4 * headerPadding);
        std::size_t count = stripsFitting(rest, bodyRoom, true);
        Strips more;
        if (count < rest.size()) {
            more = m_type.set({{.text = Tr::tr("continued, page %1").arg(m_printedDesign.pagePlaceholder()),
                                .role = TextRole::Badge,
                                .look = TextRun::Look::Chip,
                                .anchor = anchorOfPart(parts.size() + 1),
                                .citesPage = true}},
                              inside);
            count = stripsFitting(rest, bodyRoom - heightOf(more), true);
        }
        more.insert(more.begin(), rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(count));
        StepBox part = framed(m_type, prose, room.width(), stacked(header), stacked(more), isInLoop);
        part.isContinuation = !parts.empty();
        part.strip.marks.emplace_back(Anchor{{}, anchorOfPart(parts.size())});
        parts.push_back(std::move(part));
        rest = rest.subspan(count);
        if (!rest.empty())
            header = m_type.set({{m_type.measurer(TextRole::Strong).elided(prose.step->label, titleWidth / 2),
                                  TextRole::Strong, tone},
                                 quiet(Tr::tr("continued"))},
                                titleWidth);
    }
    return parts;
}

} // namespace clockmaker::print
