#include "core/base/tr.h"
#include "core/render/print/outline/flow_outline.h"

namespace clockmaker::print {
namespace {

constexpr qreal boxPadding = 7;
constexpr qreal headerPadding = 3.5;
constexpr qreal kindIconSide = 14;
constexpr std::size_t mostHeaderLines = 3;

StepBox framed(const Typesetter& type, const Step& step, qreal width, const Strip& header, const Strip& body,
               bool isInLoop)
{
    const qreal headerHeight = std::max(header.height, Typesetter::leading) + (2 * headerPadding);
    StepBox box{step.id};
    box.strip.height = headerHeight + (body.height > 0 ? body.height + (2 * headerPadding) : 0);
    Marks& marks = box.strip.marks;

    const QRectF icon(width - boxPadding - kindIconSide, headerPadding + 0.5, kindIconSide, kindIconSide);
    marks.emplace_back(StepFrame{{0, 0, width, box.strip.height}, step.kind(), headerHeight, icon});
    if (body.height > 0 && type.theme().swatch(step.kind()).tint == type.theme().card)
        marks.emplace_back(Stroke{{0, headerHeight, width, headerHeight}, type.theme().edge});
    if (isInLoop)
        marks.emplace_back(loopBar(type.theme(), {boxPadding / 2, headerPadding + 1},
                                   box.strip.height - (2 * headerPadding) - 2));
    addMarks(marks, header.marks, {boxPadding, headerPadding});
    addMarks(marks, body.marks, {boxPadding, headerHeight + headerPadding - 1});

    for (const Mark& mark : marks) {
        if (const auto* link = std::get_if<Link>(&mark); link && link->step)
            box.ports.append({link->step, link->area.center().y()});
    }
    return box;
}

} // namespace

std::vector<StepBox> FlowOutline::setBox(const Step& step, const TextRuns& signs, QSizeF room,
                                         bool isStart) const
{
    const StepDescription& described = m_printedDesign.description(m_flow, step);
    const auto isInLoop = static_cast<bool>(described.loop.each);
    const qreal inside = room.width() - (2 * boxPadding);
    const qreal titleWidth = inside - kindIconSide - Theme::smallGap;
    const Tone tone = toneOf(step.kind());
    TextRuns title{{step.label, TextRole::Strong, tone}, strong(step.title)};
    if (isStart)
        title << ringed(Tr::tr("Start", "of a flow"), Tone::Plain);
    Strips header = m_type.set(title, titleWidth);
    Strips body;
    if (header.size() > mostHeaderLines) {
        body.assign(header.begin() + mostHeaderLines, header.end());
        header.resize(mostHeaderLines);
    }
    if (m_detail == Detail::TitleAndCalls)
        append(body, m_type.set(loopSign(described, m_crossReferences), inside));
    append(body, m_type.set(signs, inside));
    if (m_isTight)
        body = Typesetter::closedUp(std::move(body));

    std::vector<StepBox> parts;
    const QString anchor = m_crossReferences.anchorOf(step.id);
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
        StepBox part = framed(m_type, step, room.width(), stacked(header), stacked(more), isInLoop);
        part.isContinuation = !parts.empty();
        part.strip.marks.emplace_back(Anchor{{}, anchorOfPart(parts.size())});
        parts.push_back(std::move(part));
        rest = rest.subspan(count);
        if (!rest.empty())
            header = m_type.set({{m_type.measurer(TextRole::Strong).elided(step.label, titleWidth / 2),
                                  TextRole::Strong, tone},
                                 quiet(Tr::tr("continued"))},
                                titleWidth);
    }
    return parts;
}

} // namespace clockmaker::print
