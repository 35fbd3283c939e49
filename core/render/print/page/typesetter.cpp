#include "core/render/print/page/typesetter.h"

namespace clockmaker::print {
namespace {

constexpr qreal pillPadding = 4;
constexpr qreal inlineIcon = 11;
constexpr qreal iconRoom = inlineIcon + 3;
constexpr qreal boxInset = 2;
constexpr qreal blankLength = 30;
constexpr std::size_t mostLinesKept = 7;

/// With accents joined to their letters, and without the characters that are not for showing.
QString forPaper(const QString& text)
{
    const auto isOrdinary = [](QChar letter) { return letter >= u' ' && letter <= u'~'; };
    if (std::ranges::all_of(text, isOrdinary))
        return text;
    QString clean = text.normalized(QString::NormalizationForm_C);
    for (QChar& letter : clean) {
        if (letter == QChar::LineSeparator || letter == QChar::ParagraphSeparator)
            letter = u'\n';
        else if (letter != u'\n' && letter.category() == QChar::Other_Control)
            letter = u' ';
    }
    return clean.remove(QChar::SoftHyphen).remove(QChar::ByteOrderMark);
}

} // namespace

class Typesetter::Paragraph {
public:
    Paragraph(const Typesetter& type, const TextRuns& runs, qreal width, qreal lineHeight)
        : m_type(type), m_theme(type.m_theme), m_width(width), m_lineHeight(lineHeight)
    {
        for (const TextRun& run : runs)
            m_drop = std::max(m_drop, type.measurer(run.role).drop());
    }

    void add(const TextRun& run, bool isLast)
    {
        const QString text = forPaper(run.text);
        const qreal whole = widthOf(run, text);
        if (run.opensLine && !m_lines.empty())
            newLine();
        const bool isWhole = run.look != TextRun::Look::Plain || run.citesPage || run.unbroken;
        if (run.look == TextRun::Look::Boxes || run.look == TextRun::Look::Blank)
            addField(run, text, whole);
        else if (text.isEmpty() && run.icon.isEmpty())
            return;
        else if (isWhole && whole <= m_width && !text.contains(u'\n'))
            addUnbroken(run, text, whole, isLast);
        else
            addWords(run, text);
    }

    qreal widthOf(const TextRun& run, const QString& text) const
    {
        const qreal words = m_type.measurer(run.role).width(text);
        if (run.look == TextRun::Look::Boxes)
            return (static_cast<qreal>(run.boxes.size()) * (m_lineHeight - boxInset)) + boxInset +
                   (text.isEmpty() ? 0 : words + spaceIn(run));
        if (run.look == TextRun::Look::Blank)
            return words + spaceIn(run) + blankLength;
        return words + (run.icon.isEmpty() ? 0 : iconRoom) +
               (run.look == TextRun::Look::Plain ? 0 : 2 * pillPadding);
    }

    Strips lines(bool centred)
    {
        for (std::size_t i = 0; i < m_lines.size(); ++i) {
            const std::size_t after = m_lines.size() - i - 1;
            m_lines[i].keepWithNext = after > 0 && (m_lines.size() <= mostLinesKept || i == 0 || after == 1);
            if (centred)
                addMarks(m_lines[i].marks, std::exchange(m_lines[i].marks, {}),
                         {(m_width - m_ends[i]) / 2, 0});
        }
        return std::move(m_lines);
    }

private:
    void newLine()
    {
        m_lines.push_back({m_lineHeight});
        m_ends.push_back(0);
    }

    /// Where something this wide begins, on a new line if need be.
    qreal roomFor(qreal width, qreal space)
    {
        if (m_lines.empty() || (m_ends.back() > 0 && m_ends.back() + space + width > m_width + 0.01))
            newLine();
        return m_ends.back() > 0 ? m_ends.back() + space : 0;
    }

    qreal spaceIn(const TextRun& run) const { return m_type.measurer(run.role).width(u" "); }
    Marks& marks() { return m_lines.back().marks; }

    /// When a citation wraps, only the piece with the last run of zeros names the page.
    static bool citesHere(const TextRun& run, const QString& piece)
    {
        return run.citesPage && run.text.lastIndexOf(piece) + piece.size() > run.text.lastIndexOf("00");
    }

    void putIcon(const TextRun& run, qreal x)
    {
        marks().emplace_back(Icon{{x, (m_lineHeight / 2) + m_drop + 1 - inlineIcon, inlineIcon, inlineIcon},
                                  run.icon,
                                  m_theme.swatch(run.tone).ink});
    }

    void putWords(const TextRun& run, const QString& text, qreal x, qreal width)
    {
        const QPointF baseline(x, (m_lineHeight / 2) + m_drop);
        if (!text.isEmpty())
            marks().emplace_back(Words{baseline, width, text, run.role,
                                       run.colour.isValid() ? run.colour : m_theme.swatch(run.tone).ink,
                                       citesHere(run, text) ? run.anchor : QString()});
        if (!run.anchor.isEmpty())
            marks().emplace_back(Link{{x, 0, width, m_lineHeight}, run.anchor, run.step});
        m_ends.back() = x + width;
    }

    void addUnbroken(const TextRun& run, const QString& text, qreal width, bool isLast)
    {
        qreal x = roomFor(width, spaceIn(run));
        if (isLast && run.look == TextRun::Look::Chip)
            x = m_width - width;
        const QRectF pill(x, (m_lineHeight / 2) + m_drop - 11.2, width, 14);
        if (run.look == TextRun::Look::Chip)
            marks().emplace_back(
                Panel{pill, m_theme.chip, m_theme.chip == m_theme.card ? m_theme.edge : QColor(), 3});
        else if (run.look == TextRun::Look::Outline)
            marks().emplace_back(Panel{pill, {}, m_theme.swatch(run.tone).ink, pill.height() / 2});
        x += run.look == TextRun::Look::Plain ? 0 : pillPadding;
        if (!run.icon.isEmpty())
            putIcon(run, std::exchange(x, x + iconRoom));
        putWords(run, text, x, m_type.measurer(run.role).width(text));
        m_ends.back() = pill.right();
    }

    /// Boxes or a blank, on one line with their words.
    void addField(const TextRun& run, const QString& text, qreal width)
    {
        const qreal x = roomFor(width, 2 * spaceIn(run));
        if (run.look == TextRun::Look::Boxes)
            addBoxes(run, x);
        else if (x > 0)
            m_ends.back() = x - spaceIn(run);
        addWords(run, text);
        if (run.look == TextRun::Look::Blank) {
            const qreal left = roomFor(blankLength, spaceIn(run));
            const qreal y = (m_lineHeight / 2) + m_drop + 2;
            m_ends.back() = left + blankLength;
            marks().emplace_back(Stroke{{left, y, m_ends.back(), y}, m_theme.arrow, 0.6});
        }
    }

    void addBoxes(const TextRun& run, qreal x)
    {
        const qreal pitch = m_lineHeight - boxInset;
        for (const QString& icon : run.boxes) {
            if (x > 0 && x + pitch > m_width) {
                newLine();
                x = 0;
            }
            const QRectF box(x, boxInset, pitch - boxInset, pitch - boxInset);
            marks().emplace_back(Panel{box, {}, m_theme.arrow, 1.5});
            if (!icon.isEmpty())
                marks().emplace_back(Icon{box.adjusted(1, 1, -1, -1), icon, m_theme.text});
            x += pitch;
            m_ends.back() = x + (run.text.isEmpty() ? boxInset : 0);
        }
    }

    void addWords(const TextRun& run, const QString& text)
    {
        const TextMeasurer& letters = m_type.measurer(run.role);
        const qreal space = spaceIn(run);
        if (!run.icon.isEmpty()) {
            const qreal firstWord = letters.width(QStringView(text).left(text.indexOf(u' ')));
            const qreal x = roomFor(iconRoom + firstWord, space);
            putIcon(run, x);
            m_ends.back() = x + iconRoom - space;
        }
        bool opensLine = false;
        bool isJoined = run.isJoined;
        for (const QStringView line : QStringView(text).split(u'\n', Qt::SkipEmptyParts)) {
            if (std::exchange(opensLine, true))
                newLine();
            const QList<QStringView> words = line.split(u' ', Qt::SkipEmptyParts);
            for (qsizetype next = 0; next < words.size();) {
                QString piece = words[next++].toString();
                qreal width = letters.width(piece);
                if (width > m_width) {
                    for (const QString& part : letters.wrap(piece, m_width))
                        putWords(run, part, roomFor(m_width, space), letters.width(part));
                    continue;
                }
                const qreal x = roomFor(width, std::exchange(isJoined, false) ? 0 : space);
                for (; next < words.size(); ++next) {
                    const qreal more = space + letters.width(words[next]);
                    if (x + width + more > m_width + 0.01)
                        break;
                    piece.append(u' ').append(words[next]);
                    width += more;
                }
                putWords(run, piece, x, width);
            }
        }
    }

    const Typesetter& m_type;
    const Theme& m_theme;
    qreal m_width;
    qreal m_lineHeight;
    qreal m_drop = 0; ///< From the largest font, so that all runs share a baseline.
    Strips m_lines;
    std::vector<qreal> m_ends;
};

TextRun strong(const QString& text, Tone tone)
{
    return {text, TextRole::Badge, tone};
}

TextRun quiet(const QString& text)
{
    return {text, TextRole::Secondary, Tone::Secondary};
}

TextRun ringed(const QString& text, Tone tone)
{
    return {text, TextRole::Caption, tone, TextRun::Look::Outline};
}

TextRun tickBoxes(const QStringList& icons, const QString& label)
{
    return {.text = label, .look = TextRun::Look::Boxes, .boxes = icons};
}

TextRun blankFor(const QString& label)
{
    return {.text = label, .look = TextRun::Look::Blank};
}

const TextMeasurer& Typesetter::measurer(TextRole role) const
{
    return m_measurers.try_emplace(role, role).first->second;
}

Strips Typesetter::set(const TextRuns& runs, qreal width, qreal lineHeight) const
{
    Paragraph lines(*this, runs, width, lineHeight);
    for (const TextRun& run : runs)
        lines.add(run, &run == &runs.last());
    return lines.lines(false);
}

Strips Typesetter::setCentred(const TextRuns& runs, qreal width, qreal lineHeight) const
{
    Paragraph lines(*this, runs, width, lineHeight);
    for (const TextRun& run : runs)
        lines.add(run, false);
    return lines.lines(true);
}

Strips Typesetter::setHanging(const TextRun& key, qreal indent, const TextRuns& runs, qreal width) const
{
    Strips lines = indented(set(runs, width - indent), indent);
    Strips keys = set({key}, width);
    if (keys.size() != 1 || lines.empty() || widthOf({key}) + Theme::smallGap > indent) {
        keys = lines.empty() ? keys : keptWithNext(keys);
        append(keys, std::move(lines));
        return keys;
    }
    addMarks(keys.front().marks, lines.front().marks);
    lines.front().marks = std::move(keys.front().marks);
    return lines;
}

Strips Typesetter::closedUp(Strips lines)
{
    for (Strip& line : lines) {
        if (line.height == leading)
            line.height -= 1;
    }
    return lines;
}

qreal Typesetter::widthOf(const TextRuns& runs, qreal lineHeight) const
{
    const Paragraph measure(*this, {}, 0, lineHeight);
    qreal sum = 0;
    for (const TextRun& run : runs)
        sum += measure.widthOf(run, forPaper(run.text).trimmed()) +
               (sum > 0 && !run.isJoined ? measurer(run.role).width(u" ") : 0);
    return sum;
}

} // namespace clockmaker::print
