#include "core/render/print/chart/boxes/box_parts.h"
#include "core/render/theme/painting.h"

#include <cmath>
#include <numeric>

namespace clockmaker::print {
namespace {

constexpr qreal columnGap = 10;
constexpr qreal markerGap = 7;
constexpr qreal badgePadding = 5;
constexpr qreal tableRadius = 6;
constexpr qreal widestMarker = 48;
constexpr qreal widestCell = 110;
constexpr qreal widestUnderGrid = 260;
constexpr qreal tallestPicture = 110;

class TableSetter {
public:
    TableSetter(const BoxStyle& style, const ChartBox& box)
        : m_style(style), m_type(style.type), m_theme(m_type.theme()), m_box(box),
          m_ink(m_theme.swatch(box.kind.value_or(kindOf<SayRule>)).ink)
    {
        // The colour goes to what the dice are read against: the faces, or else the chances.
        if (box.kind == kindOf<RollRule> && box.columns.isEmpty()) {
            const bool hasChances = std::ranges::all_of(box.lines, [](const ChartLine& line) {
                return withoutStyle(line.result.text).contains(u'%');
            });
            (hasChances ? m_resultStyle : m_whenStyle) = m_keyStyle;
        }
        if (!box.columns.isEmpty())
            m_whenStyle = m_keyStyle;
        m_cellWidths.reserve(box.columns.size());
        for (const QString& column : box.columns)
            m_cellWidths.push_back(m_type.widthOf(fixedWords(column), m_keyStyle));
        m_whenWidth = m_type.widthOf(fixedWords(box.corner), m_keyStyle);
        m_measures.reserve(box.lines.size());
        for (const ChartLine& line : box.lines)
            measure(line);
        for (qreal& width : m_cellWidths)
            width = std::min(width, widestCell) + columnGap;
    }

    qreal naturalWidth() const
    {
        const qreal badge = m_type.widthOf(m_box.badge, m_keyStyle);
        const qreal heading = m_type.widthOf(m_box.title, m_titleStyle, m_box.number) +
                              (badge > 0 ? badge + (2 * badgePadding) + columnGap : 0);
        const qreal chips = m_type.type().widthOf(chipsOf(m_style, m_box.exits).room);
        const qreal lines =
            m_markerWidth + std::max(m_acrossWidth, m_whenWidth + cellsWidth() +
                                                        (m_resultWidth > 0 ? columnGap + m_resultWidth : 0));
        return (2 * sidePadding) +
               std::max({heading, lines, m_type.widthOf(m_box.lead, m_quietStyle),
                         m_type.widthOf(m_box.foot, {}) + (chips > 0 ? chips + columnGap : 0)});
    }

    /// In which no word or chip is broken.
    qreal leastWidth() const
    {
        const qreal heading = m_type.leastWidthOf(m_box.title, m_titleStyle) +
                              m_type.widthOf(fixedWords(m_box.number), m_titleStyle) +
                              m_type.leastWidthOf(m_box.badge, m_keyStyle) + (2 * badgePadding) + columnGap;
        const qreal lines = m_markerWidth + std::min(m_leastWhen, m_whenWidth) + cellsWidth() + columnGap +
                            std::min(m_leastResult, m_resultWidth);
        return (2 * sidePadding) + std::max({heading, lines, widestChipOf(m_style, m_box.exits)});
    }

    SetBox set(QSizeF least)
    {
        SetBox once = setWith(least.width(), m_style.padding);
        const qreal spare = least.height() - once.outline.size.height();
        if (spare < 0.1)
            return once;
        return setWith(least.width(), m_style.padding + (spare / (2.0 * static_cast<qreal>(m_bands))));
    }

private:
    struct Measure {
        qreal when = 0;
        qreal result = 0; ///< With its chips.
    };

    qreal cellsWidth() const { return std::accumulate(m_cellWidths.begin(), m_cellWidths.end(), 0.0); }
    static bool isItem(const ChartLine& line) { return line.style == ChartLine::Style::Item; }
    bool runsAcross(const ChartLine& line) const
    {
        const bool hasOneSide = line.result.isEmpty() || (line.when.isEmpty() && !line.continues);
        return isItem(line) || (m_box.columns.isEmpty() ? hasOneSide : line.cells.isEmpty());
    }

    void measure(const ChartLine& line)
    {
        const qreal chips = m_type.type().widthOf(chipsOf(m_style, line.exits).room);
        const Measure measure{m_type.widthOf(line.when, isItem(line) ? m_quietStyle : m_whenStyle),
                              m_type.widthOf(line.result, m_resultStyle) +
                                  (chips > 0 ? chips + columnGap : 0)};
        m_measures.push_back(measure);
        if (!line.marker.isEmpty())
            m_markerWidth = std::max(
                m_markerWidth,
                std::min(widestMarker, m_type.widthOf(fixedWords(line.marker), m_keyStyle)) + markerGap);
        if (runsAcross(line)) {
            // A grid keeps its own width, and the lines below it wrap.
            const qreal width = measure.when + measure.result + (isItem(line) ? columnGap + 4 : 0);
            m_acrossWidth =
                std::max(m_acrossWidth, m_box.columns.isEmpty() ? width : std::min(width, widestUnderGrid));
            return;
        }
        m_leastWhen = std::max(m_leastWhen, m_type.leastWidthOf(line.when, m_whenStyle));
        m_leastResult = std::max({m_leastResult, m_type.leastWidthOf(line.result, m_resultStyle),
                                  widestChipOf(m_style, line.exits)});
        m_whenWidth = std::max(m_whenWidth, measure.when);
        m_resultWidth = std::max(m_resultWidth, measure.result);
        for (qsizetype column = 0; column < std::min(line.cells.size(), m_box.columns.size()); ++column)
            m_cellWidths[column] =
                std::max(m_cellWidths[column], m_type.widthOf(fixedWords(line.cells[column]), {}));
    }

    /// The width of the left column that gives the fewest lines, where the two share `room`.
    qreal leftWidthIn(qreal room) const
    {
        if (m_whenWidth + m_resultWidth <= room)
            return m_whenWidth + std::min(columnGap, room - m_whenWidth - m_resultWidth);
        const qreal leastLeft = std::min(m_whenWidth, std::max(m_leastWhen, room * 0.27));
        const qreal leastRight = std::min(m_resultWidth, std::max(m_leastResult, room * 0.27));
        std::vector<qreal> choices{m_whenWidth, room - m_resultWidth, leastLeft};
        for (const qreal share : {0.5, 0.44, 0.56, 0.36, 0.64, 0.28, 0.72})
            choices.push_back(room * share);
        std::erase_if(choices,
                      [&](qreal left) { return left < leastLeft - 0.01 || room - left < leastRight - 0.01; });
        const auto linesAt = [&](qreal left) {
            const auto linesOf = [](qreal words, qreal width) {
                return words <= width + 0.01 ? 1 : std::ceil(words * 1.12 / width);
            };
            qreal lines = 0;
            for (qsizetype i = 0; i < m_box.lines.size(); ++i) {
                if (!runsAcross(m_box.lines[i]))
                    lines += std::max(linesOf(m_measures[i].when, left),
                                      linesOf(m_measures[i].result, room - left));
            }
            return lines;
        };
        return choices.empty() ? room * leastLeft / (leastLeft + leastRight)
                               : *std::ranges::min_element(choices, {}, linesAt);
    }

    /// Adds a band across the box, and returns the height of the middle of its first line.
    qreal addBand(const SetWords& words, bool isShaded = false)
    {
        const qreal height = words.height + (2 * m_padding);
        if (isShaded && !m_type.savesInk())
            m_shading.emplace_back(0, m_y, m_width, height);
        put(m_words, words, {sidePadding, m_y + m_padding});
        m_y += height;
        ++m_bands;
        return m_y - height + m_padding + (Typesetter::leading / 2);
    }

    void addRule() { m_words.emplace_back(Stroke{{0.6, m_y, m_width - 0.6, m_y}, m_theme.hairline}); }

    void addHeading()
    {
        const qreal inner = m_width - (2 * sidePadding);
        const SetWords badge = m_type.set(
            m_box.badge, m_keyStyle,
            std::max(inner * 0.45, inner - m_type.widthOf(m_box.title, m_titleStyle, m_box.number) -
                                       (2 * badgePadding) - Theme::smallGap));
        const qreal badgeWidth = badge.height > 0 ? badge.width + (2 * badgePadding) : 0;
        SetWords heading =
            m_type.set(m_box.title, m_titleStyle, inner - (badgeWidth > 0 ? badgeWidth + Theme::smallGap : 0),
                       m_box.number);
        if (badgeWidth > 0)
            heading.marks.emplace_back(Panel{{inner - badgeWidth + 2, 0.5, badgeWidth, badge.height},
                                             m_theme.card,
                                             m_type.savesInk() ? m_ink : QColor(),
                                             3});
        put(heading.marks, badge, {inner - badgeWidth + 2 + badgePadding, 0.5});
        if (heading.height == 0 && badge.height == 0) {
            put(m_words, heading, {});
            return;
        }
        heading.height = std::max(heading.height, badge.height + 1);
        m_y = 1.5;
        addBand(heading);
        m_y += 1.5;
        m_headingHeight = m_y;
    }

    void addLead()
    {
        const qreal inner = m_width - (2 * sidePadding);
        if (const SetWords picture = setPicture(m_box, inner, tallestPicture); picture.height > 0)
            addBand(picture);
        const SetWords lead =
            m_type.set(m_box.lead, m_box.lines.isEmpty() ? WordsStyle() : m_quietStyle, inner);
        if (lead.height == 0) {
            put(m_words, lead, {});
            return;
        }
        addBand(lead);
        if (!m_box.lines.isEmpty())
            addRule();
    }

    void addCells(SetWords& line, const QStringList& cells, WordsStyle style) const
    {
        style.isCentred = true;
        qreal x = m_markerWidth + m_left + (columnGap / 2);
        for (qsizetype column = 0; column < std::min(cells.size(), m_box.columns.size()); ++column) {
            const qreal width = m_cellWidths[column] * m_cellScale;
            line.height =
                std::max(line.height, put(line.marks, m_type.set(fixedWords(cells[column]), style, width - 4),
                                          {x + 2, 0}));
            x += width;
        }
    }

    SetWords setAcross(const ChartLine& line, qreal width) const
    {
        if (isItem(line) && m_type.widthOf(line.result, m_resultStyle) <= width / 2) {
            const SetWords amount = m_type.set(line.result, m_keyStyle, width / 2);
            SetWords words = m_type.set(line.when, m_quietStyle,
                                        width - amount.width - (amount.width > 0 ? Theme::smallGap : 0));
            words.height = std::max(words.height, put(words.marks, amount, {width - amount.width, 0}));
            words.lastEnd = amount.width > 0 ? width : words.lastEnd;
            addChips(m_style, words, chipsOf(m_style, line.exits), width);
            return words;
        }
        if (const qreal name = m_type.widthOf(line.when, m_keyStyle);
            !isItem(line) && !line.result.isEmpty() && name > 0 && name < width / 2) {
            SetWords words = m_type.set(line.when, m_keyStyle, name);
            SetWords result = m_type.set(line.result, m_resultStyle, width - name - markerGap);
            addChips(m_style, result, chipsOf(m_style, line.exits), width - name - markerGap);
            words.height = std::max(words.height, put(words.marks, result, {name + markerGap, 0}));
            return words;
        }
        SetWords words = m_type.set(line.when, isItem(line) ? m_quietStyle : m_whenStyle, width);
        const SetWords result = m_type.set(line.result, m_resultStyle, width);
        words.lastEnd = result.height > 0 ? result.lastEnd : words.lastEnd;
        words.height += put(words.marks, result, {0, words.height});
        addChips(m_style, words, chipsOf(m_style, line.exits), width);
        return words;
    }

    SetWords setLine(const ChartLine& line) const
    {
        const qreal width = m_width - (2 * sidePadding) - m_markerWidth;
        SetWords set =
            m_type.set(fixedWords(line.marker), m_keyStyle, std::max(m_markerWidth - markerGap + 1, 1.0));
        const auto add = [&set, this](const SetWords& words, qreal x) {
            set.height = std::max(set.height, put(set.marks, words, {m_markerWidth + x, 0}));
        };
        set.height = std::max(set.height, Typesetter::leading);
        if (runsAcross(line)) {
            add(setAcross(line, width), 0);
            return set;
        }
        add(m_type.set(line.when, m_whenStyle, m_left), 0);
        addCells(set, line.cells, {});
        const qreal x = m_left + (cellsWidth() * m_cellScale) + columnGap;
        const bool isFigure = m_resultStyle.colour.isValid();
        SetWords result = m_type.set(line.result, m_resultStyle, std::max(width - x, 1.0));
        addChips(m_style, result, chipsOf(m_style, line.exits), std::max(width - x, 1.0));
        add(result, isFigure && line.exits.isEmpty() ? width - result.width : x);
        return set;
    }

    void shareWidth()
    {
        const qreal room = m_width - (2 * sidePadding) - m_markerWidth - (m_resultWidth > 0 ? columnGap : 0);
        const qreal cells = cellsWidth();
        if (cells > 0) {
            const qreal sides = std::min(m_whenWidth + m_resultWidth, std::max(room * 0.3, room - cells));
            m_cellScale = (room - sides) / cells;
            m_left = m_resultWidth > 0 ? leftWidthIn(sides) : sides;
        } else {
            m_left = m_resultWidth > 0 ? leftWidthIn(room) : room;
        }
    }

    SetBox setWith(qreal width, qreal padding)
    {
        m_width = width;
        m_padding = padding;
        m_y = m_headingHeight = m_footTop = 0;
        m_bands = 0;
        m_words.clear();
        m_shading.clear();
        shareWidth();
        addHeading();
        addLead();
        BoxOutline outline{.side = m_headingHeight > 0 ? m_headingHeight / 2 : tableRadius,
                           .inset = 16,
                           .sideSlack = std::max(0.0, (m_headingHeight / 2) - 1)};
        bool isShaded = true;
        bool hasRows = false;
        for (const ChartLine& line : m_box.lines) {
            const bool isAfterItems = !isItem(line) && !hasRows && !outline.lines.empty();
            if (isAfterItems || (hasRows && !line.continues && (m_type.savesInk() || isItem(line))))
                addRule();
            if (!isItem(line) && !std::exchange(hasRows, true) && !m_box.columns.isEmpty()) {
                SetWords headings = m_type.set(fixedWords(m_box.corner), m_keyStyle, m_left + m_markerWidth);
                addCells(headings, m_box.columns, m_keyStyle);
                addBand(headings);
                addRule();
            }
            isShaded = isItem(line) || line.continues ? isShaded : !isShaded;
            outline.lines.push_back(addBand(setLine(line), !isItem(line) && isShaded));
        }
        SetWords foot = m_type.set(m_box.foot, {}, width - (2 * sidePadding));
        const ExitChip chips = chipsOf(m_style, m_box.exits);
        addChips(m_style, foot, chips, width - (2 * sidePadding));
        if (foot.height > 0 || m_bands == 0) {
            if (!m_box.foot.isEmpty() || !chips.shown.isEmpty())
                m_footTop = m_y;
            addBand(foot);
        } else {
            put(m_words, foot, {});
        }
        outline.size = {width, m_y};
        return {outline, framed()};
    }

    Marks framed() const
    {
        const QRectF area(0, 0, m_width, m_y);
        Marks marks{Panel{area, m_theme.card, {}, tableRadius}};
        // A band that reaches a corner is a rounded panel, squared off on its other side.
        const auto fill = [&](const QRectF& band, const QColor& colour) {
            marks.emplace_back(Panel{band, colour, {}, tableRadius});
            const qreal top = band.top() > 0 ? 0 : tableRadius;
            const qreal bottom = band.bottom() < m_y - 0.01 ? 0 : tableRadius;
            marks.emplace_back(Panel{band.adjusted(0, top, 0, -bottom), colour});
        };
        for (const QRectF& band : m_shading)
            fill(band, blend(m_theme.card, m_theme.secondaryText, 0.08));
        if (m_footTop > 0 && m_type.savesInk())
            marks.emplace_back(Stroke{{0, m_footTop, m_width, m_footTop}, m_ink, 1});
        else if (m_footTop > 0)
            fill({0, m_footTop, m_width, m_y - m_footTop}, blend(m_theme.card, m_ink, 0.18));
        if (m_headingHeight > 0 && m_type.savesInk())
            marks.emplace_back(Stroke{{0, m_headingHeight, m_width, m_headingHeight}, m_ink, 1.2});
        else if (m_headingHeight > 0)
            fill({0, 0, m_width, m_headingHeight}, m_ink);
        marks.insert(marks.end(), m_words.begin(), m_words.end());
        marks.emplace_back(Panel{area, {}, m_ink, tableRadius, 1.1});
        return marks;
    }

    const BoxStyle& m_style;
    const ChartType& m_type;
    const Theme& m_theme;
    const ChartBox& m_box;
    QColor m_ink;
    WordsStyle m_titleStyle{TextRole::Strong, TextRole::Strong, m_type.savesInk() ? m_ink : m_theme.onAccent,
                            false, 16};
    WordsStyle m_keyStyle{.role = TextRole::Badge, .colour = m_ink};
    WordsStyle m_quietStyle{.colour = m_theme.secondaryText};
    WordsStyle m_whenStyle;
    WordsStyle m_resultStyle;

    // With each thing on one line.
    std::vector<Measure> m_measures;
    std::vector<qreal> m_cellWidths;
    qreal m_markerWidth = 0;
    qreal m_whenWidth = 0;
    qreal m_resultWidth = 0;
    qreal m_acrossWidth = 0;
    qreal m_leastWhen = 0;
    qreal m_leastResult = 0;

    // Of the setting that is being made.
    qreal m_width = 0;
    qreal m_padding = 0;
    qreal m_left = 0;
    qreal m_cellScale = 1;
    qreal m_y = 0;
    qreal m_headingHeight = 0;
    qreal m_footTop = 0;
    int m_bands = 0;
    Marks m_words;
    std::vector<QRectF> m_shading;
};

} // namespace

TableWidths tableWidthsOf(const BoxStyle& style, const ChartBox& box)
{
    const TableSetter setter(style, box);
    return {setter.leastWidth(), setter.naturalWidth()};
}

SetBox setTableBox(const BoxStyle& style, const ChartBox& box, QSizeF least)
{
    return TableSetter(style, box).set(least);
}

} // namespace clockmaker::print
