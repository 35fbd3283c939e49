#include "core/render/print/chart/content/ways.h"

#include "core/base/tr.h"
#include "core/render/print/chart/content/joined_words.h"

namespace clockmaker::print {
namespace {

StyledText asAlternative(StyledText wait)
{
    if (wait.isEmpty())
        return wait;
    QString& opening = wait.first().text;
    //: %1 is the second of two waits: "or after 5 moves".
    opening = Tr::tr("or %1").arg(opening.left(1).toLower() + opening.mid(1));
    return wait;
}

/// The ways of `jumps`, after a wait that may be empty.
QList<Way> waysAfter(const ChartWording& wording, const Step& step, const ChartWords& wait,
                     const QList<Jump>& jumps)
{
    Way always{.words = wait};
    QList<Way> others;
    for (const Jump& jump : jumps) {
        const std::optional<bool> settled = jump.when.isEmpty() ? true : wording.settled(step, jump.when);
        if (jump.paper->isLeftOut || settled == false)
            continue;
        Way way{.words = settled ? ChartWords() : wording.conditionOf(step, jump), .to = {jump.to}};
        if (!jump.to.step) {
            way.to.clear();
            const QString broken = jump.to.lost.isEmpty()
                                       ? Tr::tr("the next step is missing")
                                       : Tr::tr("go to %1, which is missing").arg(jump.to.lost);
            addPhrase(way.words.text, QStringLiteral(": "), plainWords(broken));
        }
        if (way.words.isEmpty())
            always.to += way.to;
        else
            others << way;
    }
    for (Way& way : others) {
        if (always.to.isEmpty() || way.words.isOwn)
            continue;
        //: Comes before the condition of a second jump that is taken as well: "also on a D6 of 1–2".
        way.words.text.prepend({Tr::tr("also") + u' '});
    }
    if (!always.to.isEmpty() || !always.words.isEmpty())
        others.prepend(always);
    return others;
}

} // namespace

QList<Way> waysOf(const ChartWording& wording, const Step& step, const QList<Jump>& jumps)
{
    return waysAfter(wording, step, {}, jumps);
}

QList<Way> waysOf(const ChartWording& wording, const Step& step, const Exit& exit, const ChartWords& next)
{
    if (std::ranges::all_of(exit.waits, &QList<Jump>::isEmpty, &Wait::jumps)) {
        ChartWords words = next;
        if (!next.isOwn) {
            words.text.clear();
            for (const Wait& wait : exit.waits) {
                const StyledText said = wording.waitOf(step, wait);
                addPhrase(words.text, QStringLiteral(", "), words.isEmpty() ? said : asAlternative(said));
            }
        }
        return waysAfter(wording, step, words, exit.jumps);
    }

    // One text cannot stand for waits that lead to different places.
    QList<Way> ways;
    for (const Wait& wait : exit.waits) {
        const StyledText said = wording.waitOf(step, wait);
        ways += waysAfter(wording, step, {.text = ways.isEmpty() ? said : asAlternative(said)},
                          wait.jumps.isEmpty() ? exit.jumps : wait.jumps);
    }
    return ways;
}

} // namespace clockmaker::print
