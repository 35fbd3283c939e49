#include "core/wording/loop_wording.h"

#include "core/base/tr.h"
#include "core/steps/loops.h"
#include "core/steps/step_kind.h"
#include "core/wording/grammar.h"

namespace clockmaker {
namespace {

LoopWords wordsOfPasses(const Wording& words, const EachRule& each, const QString& label)
{
    const RecordSearch& among = each.among;
    if (among.sheet.isEmpty()) {
        const QString times = words.times(each.times);
        return {//: Opens a loop. %1 is how often: "do this 3 times".
                .passes = Tr::tr("do this %1").arg(times),
                .title = capitalised(times),
                //: Where a loop's steps end, and begin again.
                .next = Tr::tr("next time round"),
                //: %1 is the step that begins a loop.
                .goBack = Tr::tr("go back to %1 for the next time round").arg(label),
                .afterLast = Tr::tr("after the last time")};
    }
    const RecordNouns nouns = words.nounsOf(among.sheet);
    const QString one = grammar().headOf(nouns.one);
    LoopWords loop{//: "for each man that is active"
                   .passes = Tr::tr("for each %1").arg(words.search(among)),
                   .title = capitalised(Tr::tr("for each %1").arg(one)),
                   //: Where a loop's steps end. %1 is what a sheet's records are called: "next man".
                   .next = Tr::tr("next %1").arg(one),
                   //: %1 is the step that begins a loop: "go back to 2 for the next man".
                   .goBack = Tr::tr("go back to %1 for the next %2").arg(label, one),
                   //: When a loop is over: "after the last man".
                   .afterLast = Tr::tr("after the last %1").arg(one)};
    if (each.upTo.isEmpty())
        return loop;
    const QString most = words.value(each.upTo);
    if (most == u"1") {
        //: "for at most one space that is open"
        loop.passes = Tr::tr("for at most one %1").arg(words.search(among));
        loop.title = capitalised(Tr::tr("for at most one %1").arg(one));
    } else if (words.isFigures(each.upTo)) {
        //: "for each of up to 3 spaces that are open"
        loop.passes = Tr::tr("for each of up to %1 %2").arg(most, words.search(among, true));
        //: Heads a loop: "Up to 3 spaces".
        loop.title = Tr::tr("Up to %1 %2").arg(most, nouns.many);
    } else {
        //: %1 opens a loop, and %2 is its limit: "for each space, up to as many as the resources".
        loop.passes = Tr::tr("%1, up to as many as %2").arg(loop.passes, most);
    }
    return loop;
}

bool liesInLikeLoop(const Wording& words, StepId step, const Name& sheet)
{
    const FlowNames* names = words.scope().flowNames();
    return names && std::ranges::any_of(names->loops().around(step), [&sheet](const Step* outer) {
               return std::get<EachRule>(outer->rule).among.sheet == sheet;
           });
}

} // namespace

LoopWords loopWords(const Wording& words, const Step& step)
{
    const auto& each = std::get<EachRule>(step.rule);
    const Name& sheet = each.among.sheet;
    LoopWords loop = wordsOfPasses(words, each, step.label);
    if (!liesInLikeLoop(words, step.id, sheet))
        return loop;
    const QString name = sheet.isEmpty() ? QString() : words.recordName(each.among.as, sheet);
    const auto marked = [&](const QString& phrase) {
        //: Tells an inner loop by the name of its record: "For each nation as the target".
        const QString named = Tr::tr("%1 as %2", "a loop and the name of its record");
        //: Tells an inner loop by its step: "next man in loop 2".
        const QString numbered = Tr::tr("%1 in loop %2");
        return name.isEmpty() ? numbered.arg(phrase, step.label) : named.arg(phrase, name);
    };
    loop.next = marked(loop.next);
    if (!sheet.isEmpty())
        loop.title = marked(loop.title);
    return loop;
}

QString stepHeading(const Wording& words, const Step& step)
{
    if (!step.title.isEmpty())
        return step.title;
    const auto* each = std::get_if<EachRule>(&step.rule);
    const bool repeats = each && (!each->among.sheet.isEmpty() || !each->times.isEmpty());
    return repeats ? loopWords(words.inStep(step.id), step).title : kindInfo(step.kind()).title;
}

} // namespace clockmaker
