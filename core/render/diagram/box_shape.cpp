#include "core/render/diagram/box_shape.h"

#include "core/base/tr.h"

#include <cmath>

namespace clockmaker {
namespace {

constexpr qreal sidePadding = 10;
constexpr qreal wordGap = 6;
constexpr qreal keyGap = 9;
constexpr qreal textLine = 17;
constexpr qreal detailLine = 16;
constexpr qreal pillHeight = 18;
constexpr qreal pillPadding = 7;
constexpr qreal underPill = 3; ///< Keeps small print clear of a tag above it.
constexpr qreal tagIcon = 14;
constexpr qreal kindIcon = 16;
constexpr qreal rowHeight = Theme::stepRowHeight;
constexpr int narrowestBox = 160;
constexpr int widthUnit = 16;
constexpr qreal comfortableText = 228; ///< A longer text wraps rather than widening its box.

/// Lays out one box, from the top down.
class BoxSetter {
public:
    BoxSetter(const BoxStyle& style, const BoxContent& content)
        : m_style(style), m_content(content), m_lines(content.lines), m_title(content.heading)
    {
        for (const BoxLine& line : m_lines) {
            qreal& column = line.role == BoxLine::Role::Shared ? m_sharedKeyColumn : m_keyColumn;
            if (!line.key.isEmpty())
                column = std::max(column, std::ceil(style.badge.width(line.key) + keyGap));
            if (!line.chance.isEmpty())
                m_chanceColumn = std::max(m_chanceColumn, style.secondary.width(line.chance) + wordGap + 2);
            m_chips << (line.link && line.link->chip ? chipFor(*line.link) : QString());
        }
        m_keyColumn = std::ceil(std::min(m_keyColumn, style.widest * 0.4));
    }

    BoxShape run(int width)
    {
        m_width = width > 0 ? width : chooseWidth();
        setHeader();
        for (qsizetype i = 0; i < m_lines.size(); ++i) {
            if (m_lines[i].isTab) {
                setTab(m_lines[i]);
                continue;
            }
            const bool opensShared = m_lines[i].role == BoxLine::Role::Shared && m_shape.sharedTop == 0;
            if (opensShared)
                m_shape.sharedTop = m_y += 3;
            m_y += i == 0 || opensShared ? 3 : 0;
            setLine(m_lines[i], m_chips[i]);
        }
        m_shape.size = QSize(m_width, qRound(m_y) + (m_lines.isEmpty() ? 0 : 3));
        return std::move(m_shape);
    }

private:
    QString chipFor(const BoxLink& link) const
    {
        if (link.strays)
            return m_style.strayChip.arg(link.label);
        return (link.to.step ? m_style.jumpChip : m_style.brokenChip).arg(link.label);
    }
    qreal tagWidth(const BoxTag& tag) const
    {
        return tag.text.isEmpty()
                   ? tagIcon
                   : std::ceil(m_style.secondary.width(tag.text) + tagIcon + (2 * pillPadding));
    }
    qreal chipWidth(const QString& chip) const
    {
        return std::ceil(m_style.badge.width(chip) + (2 * pillPadding));
    }
    qreal indentOf(const BoxLine& line) const
    {
        if (line.role == BoxLine::Role::Shared)
            return std::max(m_keyColumn, m_sharedKeyColumn);
        return line.role == BoxLine::Role::Paragraph ? 0 : m_keyColumn;
    }
    qreal chanceRoom(const BoxLine& line) const { return line.chance.isEmpty() ? 0 : m_chanceColumn; }

    qreal signsWidth(const BoxLine& line, const QString& chip) const
    {
        qreal sum = chip.isEmpty() ? 0 : chipWidth(chip) + wordGap;
        for (const BoxTag& tag : line.tags)
            sum += tagWidth(tag) + wordGap;
        return sum;
    }

    int chooseWidth() const
    {
        const TextMeasurer& strong = m_style.strong;
        qreal wanted = strong.width(m_content.label) + wordGap + strong.width(m_title) + (2 * wordGap) +
                       kindIcon + (m_content.badge.isEmpty() ? 0 : m_style.badge.width(m_content.badge) + 4);
        for (qsizetype i = 0; i < m_lines.size(); ++i) {
            const BoxLine& line = m_lines[i];
            if (line.isTab)
                continue;
            const qreal fixed = indentOf(line) + chanceRoom(line);
            const qreal signs = signsWidth(line, m_chips[i]);
            const qreal text = m_style.body.width(line.text);
            const bool oneLine = fixed + text + signs + (2 * sidePadding) <= m_style.widest;
            wanted = std::max(
                wanted, oneLine ? fixed + text + signs
                                : std::max(fixed + std::min(text, comfortableText), indentOf(line) + signs));
            for (const QString& detail : line.details)
                wanted = std::max(wanted, fixed + std::min(m_style.secondary.width(detail), comfortableText));
        }
        const int units = static_cast<int>(std::ceil((wanted + (2 * sidePadding)) / widthUnit));
        const int least = m_lines.isEmpty() ? 0 : narrowestBox;
        return std::min(std::max(units * widthUnit, least), m_style.widest / 2 * 2);
    }

    void put(const TextMeasurer& type, std::optional<Tone> tone, qreal x, qreal middle, const QString& text)
    {
        if (!text.isEmpty())
            m_shape.words.push_back({{x, std::floor(middle + type.drop())}, text, type.role(), tone});
    }

    /// Returns the middle of the last line.
    qreal putWrapped(const TextMeasurer& type, Tone tone, const QRectF& first, const QString& text,
                     int mostLines)
    {
        qreal middle = first.center().y() - first.height();
        for (const QString& line : type.wrap(text, first.width(), mostLines))
            put(type, tone, first.left(), middle += first.height(), line);
        return std::max(middle, first.center().y());
    }

    void setHeader()
    {
        const TextMeasurer& strong = m_style.strong;
        const qreal middle = Theme::stepHeaderHeight / 2.0;
        const QString badge = m_style.badge.elided(m_content.badge, m_width * 0.35);
        const qreal badgeLeft = m_width - sidePadding - m_style.badge.width(badge);
        m_shape.icon = QRectF(std::floor(badgeLeft - kindIcon - (badge.isEmpty() ? 0 : 4)),
                              middle - (kindIcon / 2), kindIcon, kindIcon);

        // A passage's name needs no title beside it.
        const bool nameAlone =
            m_content.title.isEmpty() && !m_content.label.isEmpty() && !m_content.label.front().isDigit();
        const qreal room = m_shape.icon.left() - wordGap - sidePadding;
        const qreal labelRoom = std::min(strong.width(m_content.label), nameAlone ? room : room / 2);
        const QRectF firstLine(sidePadding, middle - (textLine / 2), labelRoom, textLine);
        put(strong, toneOf(m_content.kind), sidePadding, middle, strong.elided(m_content.label, labelRoom));
        m_shape.title = firstLine.adjusted(nameAlone ? 0 : labelRoom + wordGap, 0, room - labelRoom, 0);
        const Tone titleTone = m_content.title.isEmpty() ? Tone::Secondary : Tone::Plain;
        const qreal last = nameAlone ? middle : putWrapped(strong, titleTone, m_shape.title, m_title, 2);
        put(m_style.badge, toneOf(m_content.kind), badgeLeft, middle, badge);
        m_shape.headerHeight = m_y = last + middle;
    }

    /// It hangs under the arrow that may leave its row, and beyond the lane where that turns.
    void setTab(const BoxLine& line)
    {
        const auto row = std::ranges::find(m_lines, line.row, &BoxLine::row) - m_lines.begin();
        const qreal width = std::ceil(m_style.secondary.width(line.text)) + (2 * pillPadding) + wordGap;
        const QRectF area(m_width + (3 * sidePadding), m_shape.lines[row].portY + 3, width, pillHeight);
        m_shape.lines.push_back({.area = area,
                                 .text = area.adjusted(pillPadding, 0, -pillPadding, 0),
                                 .portY = area.center().y()});
    }

    void setLine(const BoxLine& line, const QString& chip)
    {
        BoxShape::Line shape;
        // Paragraphs run on as one text.
        if (line.role == BoxLine::Role::Paragraph && !m_shape.lines.empty())
            m_y -= rowHeight - detailLine;
        const qreal top = m_y;
        const qreal middle = top + (rowHeight / 2);
        const qreal left = sidePadding + indentOf(line);
        const qreal right = m_width - sidePadding - chanceRoom(line);
        const TextMeasurer& secondary = m_style.secondary;
        put(secondary, Tone::Secondary, m_width - sidePadding - secondary.width(line.chance), middle,
            line.chance);
        const bool isRow = line.role == BoxLine::Role::Row;
        const qreal lastKey = putWrapped(
            isRow ? m_style.badge : secondary, isRow ? toneOf(m_content.kind) : Tone::Secondary,
            {sidePadding, middle - (textLine / 2), indentOf(line) - keyGap + 1, textLine}, line.key, 3);

        // A row without a key has its faces among its words.
        const bool isBrief = isRow && !line.key.isEmpty();
        const qreal signs = signsWidth(line, chip);
        const bool signsBeside = signs == 0 || m_style.body.width(line.text) + signs <= right - left + 0.01;
        shape.text =
            QRectF(left, middle - (textLine / 2), right - left - (signsBeside ? signs : 0), textLine);
        qreal last = putWrapped(m_style.body, line.quiet ? Tone::Secondary : Tone::Plain, shape.text,
                                line.text, isBrief ? 2 : 4);
        const bool detailsFirst = line.text.isEmpty() && !line.details.isEmpty();
        last -= detailsFirst ? detailLine : 0;
        if (signs > 0 && signsBeside && !detailsFirst && !line.details.isEmpty())
            last += underPill;
        for (const QString& detail : shortened(line.details)) {
            const QRectF area(left, last + (detailLine / 2), m_width - sidePadding - left, detailLine);
            last = putWrapped(secondary, Tone::Secondary, area, detail, isBrief ? 2 : 3);
        }

        shape.portY = middle;
        if (signs > 0 && ((signsBeside && !detailsFirst) || (line.text.isEmpty() && line.details.isEmpty())))
            last = std::max(last, setSigns(line, chip, {left, top, right - left, rowHeight}, shape));
        else if (signs > 0)
            last = setSigns(line, chip, {left, last + 9, m_width - sidePadding - left, rowHeight}, shape);
        m_y = std::max(last, lastKey) + (rowHeight / 2);
        shape.area = QRectF(0, top, m_width, m_y - top);
        m_shape.lines.push_back(shape);
    }

    static QStringList shortened(const QStringList& details)
    {
        constexpr qsizetype most = 3;
        if (details.size() <= most)
            return details;
        return details.first(most - 1)
               << Tr::tr("and %n more", nullptr, static_cast<int>(details.size() - most + 1));
    }

    /// Tags, then the chip. They stand to the right of a text, and run on to further lines if they must.
    /// Returns the middle of the last.
    qreal setSigns(const BoxLine& line, const QString& chip, const QRectF& area, BoxShape::Line& shape)
    {
        qreal middle = area.center().y();
        const bool toRight = !line.text.isEmpty() && area.top() == m_y;
        qreal x = toRight ? std::floor(area.right() - signsWidth(line, chip) + wordGap) : area.left();
        const auto take = [&](qreal width) {
            if (x > area.left() && x + width > area.right() + 1) {
                x = area.left();
                middle += rowHeight;
            }
            const QRectF pill(x, middle - (pillHeight / 2), std::min(width, area.width()), pillHeight);
            x += pill.width() + wordGap;
            return pill;
        };
        const auto fill = [&](const QRectF& pill, const TextMeasurer& type, std::optional<Tone> tone,
                              qreal indent, const QString& text) {
            put(type, tone, pill.left() + indent, middle,
                type.elided(text, pill.width() - indent - pillPadding + 1));
        };
        for (const BoxTag& tag : line.tags) {
            const QRectF pill = take(tagWidth(tag));
            const auto tone = tag.kind == BoxTag::Kind::End ? std::nullopt : std::optional(Tone::Secondary);
            fill(pill, m_style.secondary, tone, pillPadding + tagIcon, tag.text);
            m_shape.tags.push_back({pill, tag.kind, !tag.text.isEmpty(), tag.flow});
        }
        if (!chip.isEmpty()) {
            shape.chip = take(chipWidth(chip));
            shape.chip.moveRight(std::floor(area.right()));
            fill(shape.chip, m_style.badge, line.link->isSound() ? Tone::Plain : Tone::Trouble, pillPadding,
                 chip);
        }
        return middle;
    }

    const BoxStyle& m_style;
    const BoxContent& m_content;
    const QList<BoxLine>& m_lines;
    QString m_title;
    QStringList m_chips;
    qreal m_keyColumn = 0;
    qreal m_sharedKeyColumn = 0;
    qreal m_chanceColumn = 0;
    int m_width = 0;
    qreal m_y = 0;
    BoxShape m_shape;
};

} // namespace

BoxShape measureBox(const BoxContent& content, const BoxStyle& style, int width)
{
    return BoxSetter(style, content).run(width);
}

} // namespace clockmaker
