#include "core/render/print/chart/layout/page_fitting.h"

#include "core/base/tr.h"

namespace clockmaker::print {
namespace {

using Shape = ChartBox::Shape;

constexpr qreal tallestShare = 0.2; ///< Of a page, for a heading or for one line.
constexpr qreal gridShare = 0.72;   ///< Of the width, for a grid's cells.
constexpr qreal cellPadding = 10;
constexpr qreal widestCountedCell = 70;
constexpr qreal frameAllowance = 60;

/// The words in pieces of at most `most` characters, cut at spaces where there are any.
QList<ChartWords> inPieces(const ChartWords& words, qsizetype most)
{
    QList<ChartWords> pieces{{}};
    qsizetype used = 0;
    for (const StyledSpan& span : words.text) {
        for (qsizetype at = 0; at < span.text.size();) {
            qsizetype length = 0;
            // A line break costs as much as a line of words.
            for (; at + length < span.text.size() && used < most; ++length)
                used += span.text[at + length] == u'\n' ? (most / 6) + 1 : 1;
            if (at + length < span.text.size()) {
                const qsizetype space = QStringView(span.text).sliced(at, length).lastIndexOf(u' ');
                length = space > 0 ? space + 1 : length + (span.text[at + length].isLowSurrogate() ? 1 : 0);
            }
            pieces.last().text << StyledSpan{span.text.mid(at, length), span.isBold, span.cites};
            at += length;
            if (at < span.text.size()) {
                pieces.emplaceBack();
                used = 0;
            }
        }
    }
    if (pieces.size() == 1)
        return {words};
    pieces.last().mark = words.mark;
    return pieces;
}

/// Makes the parts of one box.
class BoxDivider {
public:
    BoxDivider(const BoxStyle& style, QSizeF room)
        : m_style(style), m_room(room),
          m_longest(std::max<qsizetype>(20, qRound(room.width() * 0.25 / 8 * room.height() * tallestShare / Typesetter::leading)))
    {}

    bool fits(const ChartBox& box) const
    {
        if (box.isFrame())
            return marginsOf(m_style, box, {}, m_room.width()).top() <= m_room.height() * tallestShare;
        return heightOf(box) <= m_room.height() && columnRuns(box).size() == 1;
    }

    /// Takes from a heading what is too long for one, and returns it.
    QList<ChartWords> shortenHeading(ChartBox& box) const
    {
        QList<ChartWords> rest;
        for (ChartWords* words : {&box.title, &box.badge, &box.lead}) {
            QList<ChartWords> pieces = inPieces(*words, words == &box.lead ? m_longest : m_longest / 3);
            if (pieces.size() == 1)
                continue;
            *words = {};
            if (words == &box.title)
                *words = pieces.takeFirst();
            rest += pieces;
        }
        return rest;
    }

    /// `homes` is given the part and the line in it of each of the box's lines.
    std::vector<ChartBox> partsOf(ChartBox box, QList<std::pair<int, int>>& homes) const
    {
        box.shape = Shape::Table;
        QList<ChartLine> lines;
        for (const ChartWords& words : shortenHeading(box))
            lines << ChartLine{.style = ChartLine::Style::Item, .when = words};
        QList<qsizetype> firsts;
        for (const ChartLine& line : std::as_const(box.lines)) {
            firsts << lines.size();
            lines += shortLines(line);
        }
        if (const QList<ChartWords> foot = inPieces(box.foot, m_longest); foot.size() > 1) {
            box.foot = {};
            for (const ChartWords& words : foot)
                lines << ChartLine{.style = ChartLine::Style::Item, .when = words};
        }
        std::vector<ChartBox> parts;
        QList<std::pair<int, int>> seats;
        for (const auto& [first, count] : columnRuns(box)) {
            ChartBox some = box;
            some.columns = box.columns.mid(first, count);
            some.lines = lines;
            for (ChartLine& line : some.lines)
                line.cells = line.cells.mid(first, count);
            addParts(parts, some, seats);
        }
        for (const qsizetype first : std::as_const(firsts))
            homes << seats[first];
        return parts;
    }

private:
    qreal heightOf(const ChartBox& box) const
    {
        const qreal width = box.shape == Shape::Table ? m_room.width() : widthsFor(m_style, box, m_room.width(), 0).back();
        return setBox(m_style, box, {width, 0}).outline.size.height();
    }

    QList<std::pair<qsizetype, qsizetype>> columnRuns(const ChartBox& box) const
    {
        QList<std::pair<qsizetype, qsizetype>> runs{{0, 0}};
        const TextMeasurer& letters = m_style.type.type().measurer(TextRole::Badge);
        qreal used = 0;
        for (qsizetype column = 0; column < box.columns.size(); ++column) {
            qreal width = letters.width(box.columns[column]);
            for (const ChartLine& line : box.lines)
                width = std::max(width, letters.width(line.cells.value(column)));
            width = std::min(width, widestCountedCell) + cellPadding;
            if (used > 0 && used + width > m_room.width() * gridShare) {
                runs << std::pair<qsizetype, qsizetype>(column, 0);
                used = 0;
            }
            used += width;
            ++runs.last().second;
        }
        return runs;
    }

    QList<ChartLine> shortLines(const ChartLine& line) const
    {
        const QList<ChartWords> when = inPieces(line.when, m_longest);
        const QList<ChartWords> result = inPieces(line.result, m_longest);
        QList<ChartLine> lines(std::max(when.size(), result.size()), ChartLine{.style = line.style});
        for (qsizetype i = 0; i < lines.size(); ++i) {
            lines[i].when = when.value(i);
            lines[i].result = result.value(i);
            lines[i].continues = line.continues || i > 0;
        }
        lines.first().marker = line.marker;
        lines.first().cells = line.cells;
        lines.last().exits = line.exits;
        return lines;
    }

    void addParts(std::vector<ChartBox>& parts, const ChartBox& box, QList<std::pair<int, int>>& seats) const
    {
        for (qsizetype first = 0; first < std::max<qsizetype>(box.lines.size(), 1);) {
            ChartBox part = box;
            if (!parts.empty()) {
                part.key.part += static_cast<int>(parts.size()) * partsPerContinuation;
                part.lead = fixedWords(Tr::tr("continued"));
                part.step = {};
                part.flow = {};
                part.picture.clear();
                part.places.clear();
            }
            qsizetype count = std::min(box.lines.size() - first, static_cast<qsizetype>(m_room.height() / Typesetter::leading));
            for (;; count = std::min(count - 1, count * 7 / 8)) {
                part.lines = box.lines.mid(first, count);
                if (first + count < box.lines.size())
                    part.lines << ChartLine{.style = ChartLine::Style::Item, .when = fixedWords(Tr::tr("The lines go on in the next box."))};
                if (count <= 1 || heightOf(part) <= m_room.height())
                    break;
            }
            for (int line = 0; line < count; ++line)
                seats << std::pair(static_cast<int>(parts.size()), line);
            parts.push_back(std::move(part));
            first += std::max<qsizetype>(count, 1);
        }
    }

    const BoxStyle& m_style;
    QSizeF m_room;
    qsizetype m_longest; ///< In characters: what the narrower side of a line may hold.
};

/// What became of a box.
struct Renumbered {
    int first = 0;
    QList<std::pair<int, int>> lines; ///< The part and the line. Empty if the box is whole.
};

void renumber(std::vector<ChartBox>& boxes, const std::vector<Renumbered>& became)
{
    const auto follow = [&became](QList<ChartExit>& exits) {
        for (ChartExit& exit : exits) {
            const Renumbered& target = became[exit.to];
            const auto [part, line] = target.lines.value(exit.line, {0, exit.line});
            exit.to = target.first + part;
            exit.line = line;
        }
    };
    for (ChartBox& box : boxes) {
        box.parent = box.parent < 0 ? -1 : became[box.parent].first;
        follow(box.exits);
        for (ChartLine& line : box.lines)
            follow(line.exits);
    }
}

} // namespace

void fitToPages(ChartContent& content, const BoxStyle& style, QSizeF body)
{
    std::vector<ChartBox> boxes;
    std::vector<Renumbered> became(content.boxes.size());
    std::vector<QSizeF> rooms(content.boxes.size()); // Inside each frame.
    std::vector<int> depths(content.boxes.size());
    for (int index = 0; index < std::ssize(content.boxes); ++index) {
        ChartBox box = content.boxes[index];
        const QSizeF room = box.parent < 0 ? body : rooms[box.parent];
        const BoxDivider divider(style, room);
        became[index].first = static_cast<int>(boxes.size());
        std::optional<ChartBox> tooLarge;
        if (box.isFrame() && !divider.fits(box)) {
            tooLarge = {.key = {box.key.owner, box.key.part + partsPerContinuation}, .parent = index};
            for (const ChartWords& words : divider.shortenHeading(box))
                tooLarge->lines << ChartLine{.when = words};
        } else if (!divider.fits(box)) {
            tooLarge = box;
        }
        if (box.isFrame()) {
            const int depth = box.parent < 0 ? 0 : depths[box.parent];
            depths[index] = depth + (box.shape == Shape::Band ? 1 : 0);
            rooms[index] = room.shrunkBy(marginsOf(style, box, {true, true, depth}, room.width()));
            rooms[index].rheight() = std::max(rooms[index].height() - (depth == 0 ? frameAllowance : 0), body.height() / 4);
        }
        if (box.isFrame() || !tooLarge)
            boxes.push_back(box);
        if (tooLarge) {
            const BoxDivider inner(style, box.isFrame() ? rooms[index] : room);
            std::ranges::move(inner.partsOf(*tooLarge, became[index].lines), std::back_inserter(boxes));
        }
    }
    renumber(boxes, became);
    content.boxes = std::move(boxes);
}

} // namespace clockmaker::print
