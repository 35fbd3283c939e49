#include "core/render/print/chart/layout/footnotes.h"

#include <QHash>

namespace clockmaker::print {
namespace {

constexpr int mostBoxesNearNote = 12;

QString footnoteMark(qsizetype index)
{
    constexpr QStringView signs = u"*†‡§¶";
    constexpr QStringView raised = u"⁰¹²³⁴⁵⁶⁷⁸⁹";
    if (index < signs.size())
        return signs[index];
    QString digits = QString::number(index + 1);
    for (QChar& digit : digits)
        digit = raised[digit.digitValue()];
    return u'⁽' + digits + u'⁾';
}

QList<ChartWords*> wordsOf(ChartBox& box)
{
    QList<ChartWords*> words{&box.title, &box.badge, &box.lead};
    for (ChartLine& line : box.lines)
        words << &line.when << &line.result;
    words << &box.foot;
    for (ChartExit& exit : box.exits)
        words << &exit.label;
    return words;
}

} // namespace

void addFootnotes(ChartContent& content, bool hasPages)
{
    const auto count = static_cast<int>(content.boxes.size());
    std::vector<int> outermost(count);
    QHash<int, int> sizes;
    for (int box = 0; box < count; ++box) {
        const int parent = content.boxes[box].parent;
        outermost[box] = parent < 0 ? box : outermost[parent];
        ++sizes[outermost[box]];
    }

    QHash<int, QStringList> given; // By the box in which they are printed, or -1 for the chart.
    std::vector<ChartBox> notes;
    for (int index = 0; index < count; ++index) {
        ChartBox& box = content.boxes[index];
        int scope = hasPages ? outermost[index] : -1;
        if (scope >= 0 && sizes.value(scope) > mostBoxesNearNote)
            scope = index;
        const bool holdsNotes = scope == index && box.shape <= ChartBox::Shape::Nothing;
        const bool isLongFrame =
            box.isFrame() && sizes.value(outermost[index]) > mostBoxesNearNote && hasPages;
        const int parent = scope == index && !box.isFrame() ? box.parent : scope;
        QList<ChartLine> lines;
        for (ChartWords* words : wordsOf(box)) {
            if (words->footnote.isEmpty())
                continue;
            QStringList& known = given[scope];
            const QString text = withoutStyle(words->footnote);
            const qsizetype place = known.indexOf(text);
            words->mark = footnoteMark(place < 0 ? known.size() : place);
            if (place >= 0)
                continue;
            known << text;
            const ChartWords note{words->footnote, words->footnoteAddress};
            if (!holdsNotes && !isLongFrame) {
                const BoxKey key{box.key.owner, firstFootnotePart + (box.key.part * mostFootnotesInBox) +
                                                    static_cast<int>(lines.size())};
                notes.push_back({.shape = ChartBox::Shape::Note,
                                 .key = key,
                                 .parent = parent,
                                 .number = words->mark,
                                 .lead = note});
            }
            lines << ChartLine{.style = ChartLine::Style::Item, .marker = words->mark, .when = note};
        }
        if (holdsNotes)
            box.lines += lines;
        for (const ChartLine& line : isLongFrame ? lines : QList<ChartLine>())
            box.lead.text << StyledSpan{u'\n' + line.marker + u' '} << line.when.text;
    }
    content.boxes.insert(content.boxes.end(), notes.begin(), notes.end());
}

} // namespace clockmaker::print
