#include "core/formats/import/paragraphs/heads.h"
#include "core/formats/import/text/prose.h"

#include <QSet>

namespace clockmaker::importing {
namespace {

struct LetteredHead : ParagraphHead {
    bool beginsLine = false;
    bool isFirm = false; ///< It begins a line, and the line before does not stop in mid-sentence.
};

QList<LetteredHead> possibleHeads(const QString& scan)
{
    static const QRegularExpression head(
        R"((?:(?<![^\n])(?<hashes>#{1,6} ?)?|(?<=[.!?] ))(?:[§¶\[]|(?i:paragraph|section|step) )?)"
        R"((?<label>[A-Za-z]{1,2}\d{1,4}[a-z]?|[A-Z](?=[.:)\]\n]| - ))(?:[.:)\]]| -(?= ))?)"
        R"((?=\n| [\p{Lu}\d"“‘'(]))");
    static const QRegularExpression title(R"(^ [^\n.!?]{0,59}[^\s.!?,;:]\n(?!\p{Ll}))");
    QList<LetteredHead> heads;
    for (const QRegularExpressionMatch& match : head.globalMatch(scan)) {
        LetteredHead found{{{match.capturedStart(), match.capturedEnd()}, match.captured(u"label")}};
        found.beginsLine = found.start == 0 || scan[found.start - 1] == u'\n';
        const QChar lastAbove = found.start > 1 ? scan[found.start - 2] : QChar();
        found.isFirm = found.beginsLine && !lastAbove.isLower() && lastAbove != u',';
        found.isHeading =
            match.hasCaptured(u"hashes") || (found.beginsLine && scan.mid(found.end, 64).contains(title));
        heads << found;
    }
    // "D6" is a die, unless there is a "D1" too.
    static const QRegularExpression die = anyCase(R"(^[dw]\d)");
    static const QRegularExpression firstOfSeries = anyCase(R"(^[dw]0*1$)");
    if (std::ranges::none_of(heads,
                             [](const ParagraphHead& each) { return each.label.contains(firstOfSeries); }))
        heads.removeIf([](const ParagraphHead& each) { return each.label.contains(die); });
    return heads;
}

} // namespace

QList<ParagraphHead> findLetteredHeads(const QString& scan)
{
    QList<LetteredHead> possible = possibleHeads(scan);
    if (possible.size() < 2)
        return {};
    const LetteredLabels letteredLabels = letteredLabelsOf({possible.begin(), possible.end()});
    QList<JumpPhrase> jumps = findJumpPhrases(scan, letteredLabels);
    jumps.removeIf([](const JumpPhrase& jump) { return !jump.isSure; });
    const QString masked = withJumpsMasked(scan, jumps);
    possible.removeIf([&masked](const ParagraphHead& head) { return masked[head.start] == jumpMask; });

    const QSet<QString> cited = labelsCitedBy(jumps);
    QSet<QString> firm;
    for (LetteredHead& head : possible) {
        head.label = letteredLabels.labelFor(head.label);
        if (head.isFirm)
            firm << head.label;
    }
    QList<ParagraphHead> heads;
    for (const LetteredHead& head : std::as_const(possible)) {
        const bool suppliesLabel =
            !firm.contains(head.label) && (head.beginsLine || cited.contains(head.label));
        if (head.isFirm || suppliesLabel) {
            firm << head.label;
            heads << head;
        }
    }
    return heads;
}

LetteredLabels letteredLabelsOf(const QList<ParagraphHead>& heads)
{
    LetteredLabels letteredLabels;
    for (const ParagraphHead& head : heads)
        letteredLabels.add(head.label);
    return letteredLabels;
}

} // namespace clockmaker::importing
