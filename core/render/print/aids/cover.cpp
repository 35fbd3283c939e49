#include "core/base/tr.h"
#include "core/render/print/aids/aids.h"

namespace clockmaker::print {
namespace {

constexpr qreal widestCover = 560;
constexpr qreal contentsLine = 30;

/// The signs of the kinds of step, each on its colour.
Strip ornament(const Theme& theme, qreal width)
{
    const qreal side = std::min(40.0, width / 9);
    Strip strip{side};
    QRectF tile(0, 0, side, side);
    for (const StepKind kind : allStepKinds) {
        const Swatch colours = theme.swatch(kind);
        const qreal inset = side / 4;
        strip.marks.emplace_back(
            Panel{tile, colours.tint, colours.tint == theme.card ? theme.edge : QColor(), Theme::cardRadius});
        strip.marks.emplace_back(
            Icon{tile.adjusted(inset, inset, -inset, -inset), kindInfo(kind).key, colours.ink});
        tile.translate(side * 1.2, 0);
    }
    return strip;
}

Strips contentsOf(const Typesetter& type, const QList<AidInfo>& contents, const QString& pagePlaceholder,
                  qreal width)
{
    qreal indent = 0;
    for (const AidInfo& aid : contents)
        indent = std::max(indent, type.measurer(TextRole::RowStrong).width(aid.title) + Theme::gutter);
    indent = std::min(indent, width / 2);
    Strips lines;
    for (const AidInfo& aid : contents) {
        const TextRun page{.text = Tr::tr("page %1").arg(pagePlaceholder),
                           .role = TextRole::Strong,
                           .anchor = aid.title,
                           .citesPage = true};
        const qreal pageWidth = type.widthOf({page}) + 1;
        Strip line = stacked(type.set({{.text = aid.title, .role = TextRole::RowStrong, .anchor = aid.title}},
                                      indent, contentsLine));
        if (const TextRun purpose{aid.purpose, TextRole::Body, Tone::Secondary};
            indent + type.widthOf({purpose}) + Theme::gap + pageWidth < width)
            addMarks(line.marks, stacked(type.set({purpose}, width, contentsLine)).marks, {indent, 1});
        addMarks(line.marks, stacked(type.set({page}, pageWidth, contentsLine)).marks,
                 {width - pageWidth, 1});
        line.marks.emplace_back(Stroke{{0, line.height, width, line.height}, type.theme().hairline});
        lines.push_back(std::move(line));
    }
    if (!lines.empty())
        lines.front().marks.emplace_back(Stroke{{0, 0, width, 0}, type.theme().text, 1.25});
    return lines;
}

} // namespace

bool composeCover(PageComposer& composer, const PageInfo& pageInfo, const QString& summary,
                  const QList<AidInfo>& contents)
{
    const Typesetter& type = composer.type();
    const QRectF& sheet = composer.printable();
    const qreal width = std::min(sheet.width() - 2, widestCover);
    Strips strips{ornament(type.theme(), width)};
    const QStringList title = type.measurer(TextRole::Title).wrap(pageInfo.title.simplified(), width - 1, 3);
    append(strips, type.set({{title.join(u'\n'), TextRole::Title}}, width, 38), Theme::gutter);
    const Strips list = contentsOf(type, contents, pageInfo.pagePlaceholder, width);

    // On a small page the summary moves to the end, to make room for the contents.
    const Strips about = type.set({{summary, TextRole::Row, Tone::Secondary}}, width, 23);
    const bool aboutLeads =
        heightOf(strips) + heightOf(about) + heightOf(list) + (3 * Theme::gutter) < sheet.height();
    if (aboutLeads)
        append(strips, about, Theme::smallGap);
    append(strips, list, 2 * Theme::gutter);

    if (!pageInfo.houseRules.isEmpty()) {
        append(strips, type.set({{Tr::tr("House rules in force"), TextRole::Strong}}, width, 20),
               2 * Theme::gutter);
        for (const QString& rule : pageInfo.houseRules)
            append(strips, type.set({{rule}}, width, 16));
    }
    append(strips, type.set({quiet(pageInfo.credit)}, width), Theme::gutter);
    append(strips, type.set({quiet(pageInfo.edition)}, width),
           pageInfo.credit.isEmpty() ? Theme::gutter : Theme::smallGap);
    if (!aboutLeads)
        append(strips, type.set({quiet(summary)}, width), Theme::gap);

    const std::size_t count = stripsFitting(strips, sheet.height() - 1, true);
    const Strip whole = stacked(std::span(strips).first(count));
    const bool isWhole = count == strips.size() && !title.value(2).endsWith(u'…');
    addMarks(composer.marksOf(0), whole.marks,
             {sheet.center().x() - (width / 2), sheet.top() + ((sheet.height() - whole.height) * 0.35)});
    if (isWhole)
        composer.marksOf(0).emplace_back(Anchor{{}, PageFrame::colophonAnchor});
    return isWhole;
}

} // namespace clockmaker::print
