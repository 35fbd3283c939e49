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
constexpr qsizetype mostChipsInLine = 4;
constexpr int mostKeyedParts = 2000;
constexpr int toNextPart = -2; ///< As ChartExit::line, until the boxes are numbered again.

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
                if (space >= 0 || !pieces.last().isEmpty())
                    length = space + 1;
                else if (span.text[at + length].isLowSurrogate())
                    ++length;
            }
            if (length > 0)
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
          m_longest(std::max<qsizetype>(
              60, qRound(room.width() * 0.25 / 8 * room.height() * tallestShare / Typesetter::leading)))
    {}

    bool fits(const ChartBox& box) const
    {
        if (box.isFrame())
            return marginsOf(m_style, box, {}, m_room.width()).top() <= m_room.height() * tallestShare;
        if (box.shape == Shape::Map || box.shape == Shape::Picture)
            return true;
        return box.lines.size() * qRound(Typesetter::leading) <= qRound(m_room.height()) &&
               heightOf(box) <= m_room.height() && columnRuns(box).size() == 1;
    }

    /// Takes from a heading what is too long for one, and returns it.
    QList<ChartWords> shortenHeading(ChartBox& box) const
    {
        QList<ChartWords> rest;
        for (ChartWords* words : {&box.title, &box.badge, &box.lead}) {
            QList<ChartWords> pieces = inPieces(*words, words == &box.lead ? m_longest : m_longest / 3);
            if (pieces.size() == 1)
                continue;
            ChartWords tail{.mark = words->mark};
            *words = words == &box.title ? pieces.takeFirst() : ChartWords();
            for (const ChartWords& piece : std::as_const(pieces))
                tail.text += piece.text;
            rest += inPieces(tail, m_longest);
        }
        return rest;
    }

    /// `homes` is given the part and the line in it of each of the box's lines.
    std::vector<ChartBox> partsOf(ChartBox box, int index, QList<std::pair<int, int>>& homes) const
    {
        const bool wasTable = std::exchange(box.shape, Shape::Table) == Shape::Table;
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
        if (box.exits.size() > mostChipsInLine)
            lines += shortLines({.when = fixedWords(Tr::tr("Then")), .exits = std::exchange(box.exits, {})});
        std::vector<ChartBox> parts;
        QList<std::pair<int, int>> seats;
        for (const auto& [first, count] : columnRuns(box)) {
            ChartBox some = box;
            some.columns = box.columns.mid(first, count);
            some.lines = lines;
            for (ChartLine& line : some.lines)
                line.cells = line.cells.mid(first, count);
            addParts(parts, some, index, seats);
        }
        parts.back().lines.removeLast();
        // Any line of a table may lead to its exits, but other words must be read to their end.
        for (std::size_t part = 0; !wasTable && part + 1 < parts.size(); ++part)
            parts[part].exits.clear();
        for (const qsizetype first : std::as_const(firsts))
            homes << seats[first];
        return parts;
    }

private:
    qreal heightOf(const ChartBox& box) const
    {
        const qreal width = widthsFor(m_style, box, m_room.width(), 0).back();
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
        qsizetype count = std::max(when.size(), result.size());
        QList<QList<ChartWords>> cells;
        for (const QString& cell : line.cells) {
            cells << inPieces(fixedWords(cell), m_longest / 2);
            count = std::max(count, cells.last().size());
        }
        QList<ChartLine> lines(count, ChartLine{.style = line.style});
        for (qsizetype i = 0; i < lines.size(); ++i) {
            lines[i].when = when.value(i);
            lines[i].result = result.value(i);
            lines[i].continues = line.continues || i > 0;
            for (const QList<ChartWords>& cell : std::as_const(cells))
                lines[i].cells << withoutStyle(cell.value(i).text);
        }
        lines.first().marker = line.marker;
        // None is left alone in a line, where it could become an arrow.
        QList<ChartExit> exits = line.exits;
        for (; exits.size() > mostChipsInLine + 1; exits.remove(0, mostChipsInLine)) {
            lines.last().exits = exits.first(mostChipsInLine);
            lines << ChartLine{.style = line.style,
                               .result = fixedWords(Tr::tr("and", "between two chips")),
                               .continues = true};
        }
        lines.last().exits = exits;
        return lines;
    }

    /// Each part ends in a line that leads to the next.
    void addParts(std::vector<ChartBox>& parts, const ChartBox& box, int index,
                  QList<std::pair<int, int>>& seats) const
    {
        for (qsizetype first = 0; first < std::max<qsizetype>(box.lines.size(), 1);) {
            ChartBox part = box;
            if (!parts.empty()) {
                part.key.part +=
                    std::min(static_cast<int>(parts.size()), mostKeyedParts) * partsPerContinuation;
                part.lead = fixedWords(Tr::tr("continued"));
                part.step = {};
                part.flow = {};
                part.picture.clear();
                part.places.clear();
            }
            qsizetype count = std::min(box.lines.size() - first,
                                       static_cast<qsizetype>(m_room.height() / Typesetter::leading));
            for (;; count = std::min(count - 1, count * 7 / 8)) {
                part.lines = box.lines.mid(first, count);
                //: At the foot of a table that is too large for one box. An arrow or a chip leads to the
                //: rest.
                part.lines << ChartLine{.style = ChartLine::Style::Item,
                                        .when = fixedWords(Tr::tr("For the rest of this table")),
                                        .exits = {{index, toNextPart}}};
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
    int next = 0;
    const auto follow = [&](QList<ChartExit>& exits) {
        for (ChartExit& exit : exits) {
            if (exit.line == toNextPart) {
                exit = {next};
                continue;
            }
            const Renumbered& target = became[exit.to];
            const auto [part, line] = target.lines.value(exit.line, {0, exit.line});
            exit.to = target.first + part;
            exit.line = line;
        }
    };
    for (ChartBox& box : boxes) {
        ++next;
        box.parent = box.parent < 0 ? -1 : became[box.parent].first;
        follow(box.exits);
        for (ChartLine& line : box.lines)
            follow(line.exits);
    }
}

} // namespace

void fitToPages(ChartContent& content, const BoxStyle& style, QSizeF body, const Progress& progress)
{
    std::vector<ChartBox> boxes;
    std::vector<Renumbered> became(content.boxes.size());
    std::vector<QSizeF> rooms(content.boxes.size()); // Inside each frame.
    std::vector<int> depths(content.boxes.size());
    for (int index = 0; index < std::ssize(content.boxes); ++index) {
        if (progress && !progress(0)) {
            content.boxes.clear();
            return;
        }
        ChartBox box = content.boxes[index];
        const QSizeF room = box.parent < 0 ? body : rooms[box.parent];
        const BoxDivider divider(style, room);
        became[index].first = static_cast<int>(boxes.size());
        std::optional<ChartBox> tooLarge;
        if (box.isFrame() && !divider.fits(box)) {
            tooLarge = {.key = {box.key.owner, box.key.part + partsPerContinuation}, .parent = index};
            for (const ChartWords& words : divider.shortenHeading(box))
                tooLarge->lines << ChartLine{.when = words};
            if (tooLarge->lines.isEmpty())
                tooLarge.reset();
        } else if (!divider.fits(box)) {
            tooLarge = box;
        }
        if (box.isFrame()) {
            const int depth = box.parent < 0 ? 0 : depths[box.parent];
            depths[index] = depth + (box.shape == Shape::Band ? 1 : 0);
            rooms[index] = room.shrunkBy(marginsOf(style, box, {true, true, depth}, room.width()));
            rooms[index].rheight() =
                std::max(rooms[index].height() - (depth == 0 ? frameAllowance : 0), body.height() / 4);
        }
        if (box.isFrame() || !tooLarge)
            boxes.push_back(box);
        if (tooLarge) {
            const BoxDivider inner(style, box.isFrame() ? rooms[index] : room);
            std::ranges::move(inner.partsOf(*tooLarge, index, became[index].lines),
                              std::back_inserter(boxes));
        }
    }
    renumber(boxes, became);
    content.boxes = std::move(boxes);
}

} // namespace clockmaker::print
