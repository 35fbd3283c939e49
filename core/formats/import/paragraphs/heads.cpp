#include "core/formats/import/paragraphs/heads.h"

#include "core/formats/import/paragraphs/roll_lists.h"

#include <QRegularExpression>
#include <QSet>

#include <map>
#include <numeric>

namespace clockmaker::importing {
namespace {

struct Candidate : ParagraphHead {
    int number = 0;
    int order = 0;         ///< Puts "4x" between 4 and 5.
    QString style;         ///< Its marks and punctuation.
    bool isMarked = false; ///< By "#", "§" or a word, which no list or face is.
    bool beginsLine = false;
    bool afterSentence = false;
    bool afterBlank = false;
    bool isListed = false; ///< Part of a list of faces or of a list within a paragraph.
    bool isCited = false;
    bool hasJump = false; ///< Before the next candidate.
};

Candidate candidateFrom(const QRegularExpressionMatch& match, const QString& masked)
{
    static const QRegularExpression sentenceEnd(R"((?:^|[.!?:"”)\x01]|[A-Z]{3})\s*$)");
    Candidate found{{{match.capturedStart(), match.capturedEnd()}, plainLabel(match.captured(u"label"))}};
    found.number = match.captured(u"number").toInt();
    found.order =
        (found.number * 27) + (found.label.back().isDigit() ? std::min(26, match.captured(u"decimal").toInt())
                                                            : found.label.back().unicode() - u'a' + 1);
    found.isHeading = match.hasCaptured(u"hashes");
    found.isMarked = found.isHeading || match.hasCaptured(u"mark");
    found.beginsLine = found.start == 0 || masked[found.start - 1] == u'\n';
    const QString before =
        masked.mid(std::max<qsizetype>(0, found.start - 12), std::min<qsizetype>(12, found.start));
    found.afterSentence = before.contains(sentenceEnd);
    found.afterBlank = found.start == 0 || before.endsWith("\n\n");
    const bool isAlone = found.end == masked.size() || masked[found.end] == u'\n';
    if (found.isMarked)
        found.style = found.isHeading ? "#" : "§";
    else if (match.hasCaptured(u"decimal"))
        found.style = "decimal";
    else
        found.style = match.hasCaptured(u"stop") ? match.captured(u"stop").trimmed()
                      : isAlone                  ? "alone"
                                                 : "bare";
    return found;
}

QList<Candidate> findCandidates(const QString& masked)
{
    static const QRegularExpression head(
        R"((?<![^\s])(?<hashes>(?<![^\n])#{1,6} ?)?(?<mark>(?:[§¶\[]|(?i:paragraph|para\.?|section|step)) ?)?)"
        R"((?<label>(?<number>\d{1,6})(?:[a-z]|\.(?<decimal>\d{1,2}))?)(?<stop>[.:)\]]| -(?= \D))?(?=\s|$|(?<=[.:)])[A-Z]))");
    static const QRegularExpression opening(R"(^\s*(?:[\p{Lu}\p{Lo}"“‘'(\x01]|\d+[dD]\d|$))");
    const bool hasCapitals = !masked.isLower();
    QList<Candidate> candidates;
    for (const QRegularExpressionMatch& match : head.globalMatch(masked)) {
        const Candidate found = candidateFrom(match, masked);
        const QString next = masked.mid(found.end, 8);
        const bool opens =
            (hasCapitals || !match.hasCaptured(u"stop") ? next : next.toUpper()).contains(opening);
        const bool isBare = found.style == u"bare" || found.style == u"alone";
        if (match.hasCaptured(u"decimal") && !(found.beginsLine && opens))
            continue;
        if (found.beginsLine ? opens || found.style != u"bare" : opens && (!isBare || found.afterSentence))
            candidates << found;
    }
    return candidates;
}

void markFaces(QList<Candidate>& candidates, const QString& masked)
{
    for (const RollList& list : findRollLists(masked)) {
        for (const FaceMark& mark : list.marks) {
            auto each = std::ranges::lower_bound(candidates, mark.start, {}, &Candidate::start);
            for (; each != candidates.end() && each->start < mark.end; ++each)
                each->isListed = !each->isMarked;
        }
    }
}

/// A run from 1 after which the earlier numbering goes on is a list within a paragraph.
void markInnerLists(QList<Candidate>& candidates)
{
    QList<Candidate*> lines;
    for (Candidate& each : candidates) {
        if (each.beginsLine && !each.isListed && !each.isMarked)
            lines << &each;
    }
    for (qsizetype first = 1; first < lines.size(); ++first) {
        if (lines[first]->number != 1 || lines[first - 1]->isListed)
            continue;
        qsizetype end = first + 1;
        while (end < lines.size() && lines[end]->number == lines[end - 1]->number + 1 &&
               lines[end]->style == lines[first]->style &&
               (!lines[end]->afterBlank || lines[first + 1]->afterBlank))
            ++end;
        if (end - first > 1 && end < lines.size() && lines[end]->number == lines[first - 1]->number + 1 &&
            lines[end]->style == lines[first - 1]->style && end - first < 20) {
            for (qsizetype index = first; index < end; ++index)
                lines[index]->isListed = true;
        }
    }
}

void markJumps(QList<Candidate>& candidates, const QList<JumpPhrase>& jumps)
{
    QSet<QString> cited;
    for (const JumpPhrase& jump : jumps) {
        for (const Citation& target : jump.targets) {
            cited << target.label;
            if (!target.label.back().isDigit())
                cited << target.label.chopped(1);
        }
        const auto next = std::ranges::upper_bound(candidates, jump.start, {}, &Candidate::start);
        if (next != candidates.begin())
            std::prev(next)->hasJump = true;
    }
    for (Candidate& each : candidates)
        each.isCited = cited.contains(each.label);
}

/// The style that best explains the jumps, and whether its numbers stand in the middle of lines.
std::pair<QString, bool> usualStyle(const QList<Candidate>& candidates)
{
    std::map<std::pair<QString, bool>, QHash<int, int>> worth;
    for (const Candidate& each : candidates) {
        const int points = (each.isCited ? 6 : 2) + (each.isMarked ? 4 : 0) - int{each.style == u"bare"};
        if (each.isListed)
            continue;
        if (each.beginsLine)
            worth[{each.style, false}][each.order] = points * 3;
        if (each.beginsLine || each.afterSentence)
            worth[{each.style, true}][each.order] = points * 2;
    }
    std::pair<QString, bool> best;
    qint64 most = 0;
    for (const auto& [style, points] : worth) {
        if (const qint64 sum = std::accumulate(points.begin(), points.end(), qint64{0}); sum > most) {
            most = sum;
            best = style;
        }
    }
    return best;
}

/// Those in the usual style, and others only where they supply a number that is missing.
QList<Candidate> eligibleAmong(const QList<Candidate>& candidates)
{
    const std::pair<QString, bool> usual = usualStyle(candidates);
    const auto isUsual = [&usual](const Candidate& each) {
        return !each.isListed && each.style == usual.first &&
               (each.beginsLine || (usual.second && each.afterSentence));
    };
    QSet<int> firm;
    for (const Candidate& each : candidates) {
        if (isUsual(each))
            firm << each.order;
    }
    QList<Candidate> eligible;
    for (Candidate each : candidates) {
        each.isDoubtful = !isUsual(each);
        const bool fillsGap =
            firm.contains(each.order + 27) && (each.number == 1 || firm.contains(each.order - 27));
        const bool isPlaced =
            each.beginsLine || each.afterSentence || (usual.second && each.style == usual.first);
        const bool leadsOn = each.beginsLine && each.hasJump && !each.isListed && each.style != u"bare";
        const bool couldBe = isPlaced && (!each.isListed || each.style == usual.first || firm.isEmpty());
        if (!each.isDoubtful ||
            (couldBe && !firm.contains(each.order) && (each.isCited || fillsGap || leadsOn)))
            eligible << each;
    }
    return eligible;
}

/// The indices of the heaviest ascending run. Ties go to the later run, to skip an introduction.
QSet<qsizetype> bestRisingRun(const QList<Candidate>& candidates)
{
    struct RisingRun {
        qint64 weight = 0;
        qsizetype last = -1;
    };
    std::map<int, RisingRun> bestUpTo{{-1, {}}}; // Its weights rise with its keys.
    QList<qsizetype> previous;
    for (const Candidate& each : candidates) {
        const RisingRun before = std::prev(bestUpTo.lower_bound(each.order))->second;
        const RisingRun run{before.weight + (each.isDoubtful ? 4 : 12) + int{each.hasJump} +
                                int{each.afterBlank} + int{each.afterSentence} + int{each.beginsLine},
                            previous.size()};
        previous << before.last;
        if (std::prev(bestUpTo.upper_bound(each.order))->second.weight > run.weight)
            continue;
        auto next = std::next(bestUpTo.insert_or_assign(each.order, run).first);
        while (next != bestUpTo.end() && next->second.weight <= run.weight)
            next = bestUpTo.erase(next);
    }
    QSet<qsizetype> chosen;
    for (qsizetype index = bestUpTo.rbegin()->second.last; index >= 0; index = previous[index])
        chosen << index;
    return chosen;
}

/// One article, or several if each is numbered from the start, in order, and leads from paragraph to
/// paragraph.
QList<QList<Candidate>> articlesAmong(const QList<Candidate>& candidates)
{
    QList<QList<Candidate>> runs(1);
    for (const Candidate& each : candidates) {
        if (!runs.last().isEmpty() && each.order <= runs.last().last().order) {
            if (each.number > 1 || !each.beginsLine || each.isDoubtful)
                return {candidates};
            runs.emplaceBack();
        }
        runs.last() << each;
    }
    const auto isLinked = [](const QList<Candidate>& run) {
        const auto leading = std::ranges::count_if(run, &Candidate::hasJump);
        return leading > 1 && leading * 2 >= run.size();
    };
    // An introduction may have a list of its own.
    while (runs.size() > 1 && !isLinked(runs.first()))
        runs.removeFirst();
    return runs.size() > 1 && std::ranges::all_of(runs, isLinked) ? runs
                                                                  : QList<QList<Candidate>>{candidates};
}

QList<ParagraphHead> headsAmong(const QList<Candidate>& candidates)
{
    const QSet<qsizetype> chosen = bestRisingRun(candidates);
    QSet<QString> labels;
    for (const qsizetype index : chosen)
        labels << candidates[index].label;
    QList<ParagraphHead> heads;
    for (qsizetype index = 0; index < candidates.size(); ++index) {
        const Candidate& each = candidates[index];
        const auto isTwin = [&](qsizetype other) {
            return chosen.contains(other) && candidates[other].label == each.label;
        };
        const bool isFirm = !each.isDoubtful && each.beginsLine;
        const bool isOutOfOrder = isFirm && !labels.contains(each.label) &&
                                  (each.isMarked || each.isCited || (each.hasJump && each.afterBlank));
        const bool isRepeat =
            isFirm && each.hasJump && each.number > 1 && (isTwin(index - 1) || isTwin(index + 1));
        if (chosen.contains(index) || isOutOfOrder || isRepeat) {
            labels << each.label;
            heads << ParagraphHead{{each.start, each.end}, each.label, each.isHeading, each.isDoubtful};
        }
    }
    return heads;
}

} // namespace

QList<ParagraphHead> findHeads(const QString& scan, const QList<JumpPhrase>& jumps)
{
    const QString masked = withJumpsMasked(scan, jumps);
    QList<Candidate> candidates = findCandidates(masked);
    markFaces(candidates, masked);
    markInnerLists(candidates);
    markJumps(candidates, jumps);

    QList<ParagraphHead> heads;
    for (const QList<Candidate>& article : articlesAmong(eligibleAmong(candidates))) {
        const qsizetype first = heads.size();
        heads << headsAmong(article);
        if (first > 0 && first < heads.size())
            heads[first].restarts = true;
    }
    return heads;
}

} // namespace clockmaker::importing
