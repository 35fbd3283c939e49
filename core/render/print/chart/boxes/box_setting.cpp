#include "core/render/map/space_map.h"
#include "core/render/print/chart/boxes/box_parts.h"
#include "core/render/theme/painting.h"

#include <cmath>

namespace clockmaker::print {
namespace {

using Shape = ChartBox::Shape;

constexpr qreal questionPoint = 12;
constexpr qreal pillRadius = 15;
constexpr qreal narrowestShape = 56;
constexpr qreal easyShapeWidth = 165;
constexpr qreal narrowestTable = 130;
constexpr qreal easyNoteWidth = 320;
constexpr qreal tallestShapePicture = 80;
constexpr qreal pictureWidth = 160;
constexpr qreal figureShare = 0.65; ///< Of a page, for a map or a picture.
constexpr qreal labelRoom = 26;     ///< Beside a chip, for "Yes" or "No".
constexpr qreal chipLeading = 17;
constexpr qreal keyGap = 2.5;
constexpr QSizeF spaceRoom(90, 55); ///< What a space of a map needs, with its name.
constexpr qsizetype mostSpacesMoved = 200;

/// A shape with its words in the middle.
struct CentredShape {
    WordsStyle title;
    WordsStyle lead;
    qreal inset = 0; ///< At each side of the words.
};

CentredShape centredShape(const ChartType& type, const ChartBox& box)
{
    const Theme& theme = type.theme();
    const bool isDark = (box.shape == Shape::Question || box.shape == Shape::Start) && !type.savesInk();
    QColor colour = isDark ? theme.onAccent : theme.text;
    if (box.shape == Shape::Nothing)
        colour = theme.secondaryText;
    const WordsStyle plain{.colour = colour, .isCentred = true};
    if (box.shape == Shape::Question || box.shape == Shape::Start)
        return {{TextRole::Strong, TextRole::Strong, colour, true, 16}, plain, questionPoint + 4};
    WordsStyle title = plain;
    if (box.shape != Shape::Nothing && std::ranges::none_of(box.title.text, &StyledSpan::isBold))
        title.role = TextRole::Badge;
    return {title, plain, box.shape == Shape::Action ? sidePadding : 12};
}

Mark outlineOf(const ChartType& type, const ChartBox& box, QSizeF size)
{
    const Theme& theme = type.theme();
    const QRectF area({}, size);
    const qreal round = std::min(size.height() / 2, pillRadius);
    switch (box.shape) {
    case Shape::Question: {
        const qreal middle = size.height() / 2;
        const QColor ink =
            theme.swatch(box.kind == kindOf<ChooseRule> ? Tone::Question : Tone::Condition).ink;
        return Plate{QPolygonF({{0, middle},
                                {questionPoint, 0},
                                {size.width() - questionPoint, 0},
                                {size.width(), middle},
                                {size.width() - questionPoint, size.height()},
                                {questionPoint, size.height()}}),
                     type.savesInk() ? theme.card : ink, type.savesInk() ? ink : QColor()};
    }
    case Shape::Start: return Panel{area, type.savesInk() ? theme.card : theme.text, theme.text, round, 2.4};
    case Shape::Action: return Panel{area, theme.card, theme.text, 2, 1.1};
    case Shape::Nothing: return Panel{area, theme.card, theme.arrow, round, 1};
    default: return Panel{area, theme.card, theme.text, round, 1.6};
    }
}

SetWords centredWords(const BoxStyle& style, const ChartBox& box, qreal width)
{
    const CentredShape shape = centredShape(style.type, box);
    SetWords all = setPicture(box, width, tallestShapePicture);
    all.height += all.height > 0 ? Theme::smallGap : 0;
    const auto add = [&all](const SetWords& words) {
        all.height += put(all.marks, words, {0, all.height});
        all.width = std::max(all.width, words.width);
    };
    const bool hasTitle = !box.title.isEmpty();
    add(style.type.set(box.title, shape.title, width, hasTitle ? box.number : QString()));
    add(style.type.set(box.badge, shape.lead, width));
    add(style.type.set(box.lead, shape.lead, width, hasTitle ? QString() : box.number));
    add(style.type.set(box.foot, shape.lead, width));
    for (const ChartLine& footnote : box.lines)
        add(style.type.set(footnote.when, shape.lead, width, footnote.marker));
    const ExitChip chips = chipsOf(style, box.exits, shape.lead.colour);
    if (const Typesetter& type = style.type.type(); !chips.room.isEmpty()) {
        const Strip shown = stacked(type.setCentred(chips.shown, width, chipLeading));
        add({shown.marks, shown.height, std::min(width, widestChipOf(style, box.exits) + labelRoom)});
        // Room for a chip that is not shown is shared above and below.
        const qreal unused =
            std::max(0.0, heightOf(type.setCentred(chips.room, width, chipLeading)) - shown.height);
        addMarks(all.marks, std::exchange(all.marks, {}), {0, unused / 2});
        all.height += unused;
    }
    return all;
}

SetBox setCentredBox(const BoxStyle& style, const ChartBox& box, QSizeF least)
{
    const qreal inset = centredShape(style.type, box).inset;
    const SetWords words = centredWords(style, box, least.width() - (2 * inset));
    const qreal padding = style.padding + (box.shape == Shape::Question ? 4.5 : 3);
    const QSizeF size(least.width(),
                      std::max(least.height(), std::max(words.height, Typesetter::leading) + (2 * padding)));
    SetBox set{{size, size.height() / 2,
                std::min(size.width() / 2, box.shape == Shape::Action ? 12 : pillRadius + 6)},
               {outlineOf(style.type, box, size)}};
    put(set.marks, words, {inset, (size.height() - words.height) / 2});
    return set;
}

/// Each is the least that keeps its number of lines.
std::vector<qreal> centredWidths(const BoxStyle& style, const ChartBox& box, qreal room)
{
    const CentredShape shape = centredShape(style.type, box);
    const qreal inner = room - (2 * shape.inset);
    const qreal words = style.type.widthOf(box.title, shape.title, box.number) +
                        style.type.widthOf(box.lead, shape.lead) + style.type.widthOf(box.foot, shape.lead);
    // A long text gets a wider box, so that it does not become a tower.
    const qreal easy = std::max(easyShapeWidth, std::sqrt(words * Typesetter::leading * 4));
    const qreal least = std::max({easyShapeWidth / 2, widestChipOf(style, box.exits) + labelRoom + 4,
                                  style.type.leastWidthOf(box.title, shape.title),
                                  style.type.leastWidthOf(box.lead, shape.lead)});
    std::vector<qreal> widths;
    for (const qreal most : {easy * 1.45, easy, easy * 0.68}) {
        SetWords set = centredWords(style, box, std::min(std::max(most, least), inner));
        for (bool isShrinking = set.height < 8 * Typesetter::leading; isShrinking && set.width > least;) {
            SetWords narrower = centredWords(style, box, set.width - 4);
            isShrinking = narrower.height <= set.height && narrower.width < set.width;
            if (isShrinking)
                set = std::move(narrower);
        }
        widths.push_back(
            std::min(room, std::max(narrowestShape, std::ceil(set.width) + 1 + (2 * shape.inset))));
    }
    return widths;
}

/// The natural width, and those of whole columns of the room that are less.
std::vector<qreal> columnWidths(qreal natural, qreal narrowest, qreal room, qreal gap)
{
    std::vector<qreal> widths;
    if (natural <= room)
        widths.push_back(natural);
    const qreal third = (room - (2 * gap)) / 3;
    for (const qreal width : {room, room - third - gap, (room - gap) / 2, third}) {
        if (width >= std::min(room, std::max(narrowest, std::min(natural * 0.45, 240.0))) &&
            width < natural * 1.22)
            widths.push_back(width);
    }
    return widths;
}

WordsStyle noteTitleStyle(const ChartBox& box)
{
    if (box.shape == Shape::Title)
        return {.role = TextRole::PanelTitle, .boldRole = TextRole::PanelTitle, .leading = 19};
    return {.role = std::ranges::any_of(box.title.text, &StyledSpan::isBold) ? TextRole::Secondary
                                                                             : TextRole::Badge};
}

/// With its spaces as much closer as `room` needs and their names allow, so that the names keep their size.
SpaceMap drawnTogether(SpaceMap map, QSizeF room)
{
    if (!map.picture.isNull() || map.spaces.size() > mostSpacesMoved)
        return map;
    qreal nearest = std::numeric_limits<qreal>::max();
    for (qsizetype one = 0; one < map.spaces.size(); ++one) {
        for (qsizetype other = 0; other < one; ++other) {
            const QPointF apart = map.spaces[one].centre - map.spaces[other].centre;
            nearest = std::min(nearest, std::max(std::abs(apart.x()) / spaceRoom.width(),
                                                 std::abs(apart.y()) / spaceRoom.height()));
        }
    }
    constexpr qreal step = 0.97;
    while (nearest * step > 1 && map.spaces.size() > 1 &&
           map.bounds().size().boundedTo(room) != map.bounds().size()) {
        nearest *= step;
        for (SpaceMap::Space& space : map.spaces)
            space.centre *= step;
    }
    return map;
}

/// A note, a title, a picture or a map.
SetBox setUnframed(const BoxStyle& style, const ChartBox& box, QSizeF least)
{
    const qreal width = least.width();
    SetBox set;
    const SetWords title = style.type.set(box.title, noteTitleStyle(box), width);
    const qreal indent = box.number.isEmpty() ? 0 : style.type.widthOf(fixedWords(box.number), {}) + 3;
    const SetWords lead = style.type.set(box.lead, {}, width - indent);
    qreal y = put(set.marks, title, {});
    const qreal given = least.height() - y - lead.height;
    const qreal tallest = given > 0 ? given : style.pageHeight * figureShare;
    y += put(set.marks, setPicture(box, width, tallest), {0, y});
    if (box.map && !box.map->bounds().isEmpty()) {
        const auto map = std::make_shared<const SpaceMap>(drawnTogether(*box.map, {width, tallest}));
        const QSizeF size = map->bounds().size().scaled(width, tallest, Qt::KeepAspectRatio);
        set.marks.emplace_back(MapDrawing{{{(width - size.width()) / 2, y}, size}, map});
        y += size.height();
    }
    put(set.marks, style.type.set(fixedWords(box.number), {}, width), {0, y});
    y += put(set.marks, lead, {indent, y});
    set.outline.size = {width, std::max({y, least.height(), Typesetter::leading})};
    return set;
}

/// From the accent, through a neutral tint, to the colour of trouble.
QColor keyColour(const Theme& theme, qreal along)
{
    const QColor& end = along < 0.5 ? theme.accent.ink : theme.trouble.ink;
    const qreal fromMiddle = std::abs(along - 0.5) * 2;
    if (fromMiddle < 0.3)
        return theme.header;
    return fromMiddle > 0.99 ? end : blend(theme.card, end, fromMiddle * 0.42);
}

SetBox setKey(const BoxStyle& style, const ChartBox& box, QSizeF least)
{
    const ChartType& type = style.type;
    const auto widthOf = [&](qsizetype cell) {
        return std::min(least.width(), type.widthOf(box.lines[cell].when, {}) + 10);
    };
    SetBox set;
    qreal y = put(set.marks, type.set(box.title, noteTitleStyle(box), least.width()), {});
    for (qsizetype first = 0, end = 0; first < box.lines.size(); first = end) {
        qreal used = widthOf(end++);
        while (end < box.lines.size() && used + keyGap + widthOf(end) <= least.width())
            used += keyGap + widthOf(end++);
        qreal x = 0;
        qreal height = 0;
        for (qsizetype cell = first; cell < end; ++cell) {
            const qreal width = widthOf(cell) + ((least.width() - used) / static_cast<qreal>(end - first));
            const qreal along = box.lines.size() > 1
                                    ? static_cast<qreal>(cell) / static_cast<qreal>(box.lines.size() - 1)
                                    : 0.5;
            const QColor fill = type.savesInk() ? type.theme().card : keyColour(type.theme(), along);
            const SetWords words = type.set(
                box.lines[cell].when,
                {.colour = fill.lightness() < 128 ? type.theme().onAccent : QColor(), .isCentred = true},
                width - 8);
            const QRectF area(x, y, width, words.height + (2 * style.padding) + 1);
            set.marks.emplace_back(Panel{area, fill, type.savesInk() ? type.theme().text : QColor(), 3});
            put(set.marks, words, {x + 4, y + style.padding + 0.5});
            height = std::max(height, area.height());
            x += width + keyGap;
        }
        y += height + keyGap;
    }
    set.outline.size = {least.width(), std::max({y - keyGap, least.height(), Typesetter::leading})};
    return set;
}

} // namespace

std::vector<qreal> widthsFor(const BoxStyle& style, const ChartBox& box, qreal room, qreal gap)
{
    std::vector<qreal> widths;
    switch (box.shape) {
    case Shape::Table: {
        const auto [least, natural] = tableWidthsOf(style, box);
        widths = columnWidths(std::max(narrowestTable * 0.7, natural),
                              box.columns.isEmpty() ? std::max(narrowestTable, least) : natural, room, gap);
        break;
    }
    case Shape::Note: {
        const qreal natural = std::max(style.type.widthOf(box.title, noteTitleStyle(box)),
                                       style.type.widthOf(box.lead, {}, box.number));
        widths = columnWidths(std::max(natural + 4, narrowestShape), narrowestTable, room, gap);
        if (natural > narrowestTable * 1.3 && natural < easyNoteWidth * 3)
            widths.push_back(std::min(room, narrowestTable * 1.15));
        break;
    }
    case Shape::Picture: widths = {std::min(room, pictureWidth)}; break;
    case Shape::Map:
        widths = {std::min(
            room, std::max(pictureWidth, box.map ? drawnTogether(*box.map, {0, 0}).bounds().width() : 0))};
        break;
    case Shape::Title:
    case Shape::Key: widths = {room}; break;
    default: widths = centredWidths(style, box, room);
    }
    std::ranges::sort(widths);
    widths.erase(std::ranges::unique(widths, [](qreal less, qreal more) { return more - less < 1; }).begin(),
                 widths.end());
    return widths;
}

SetBox setBox(const BoxStyle& style, const ChartBox& box, QSizeF least)
{
    switch (box.shape) {
    case Shape::Table: return setTableBox(style, box, least);
    case Shape::Key: return setKey(style, box, least);
    case Shape::Note:
    case Shape::Title:
    case Shape::Picture:
    case Shape::Map: return setUnframed(style, box, least);
    default: return setCentredBox(style, box, least);
    }
}

} // namespace clockmaker::print
