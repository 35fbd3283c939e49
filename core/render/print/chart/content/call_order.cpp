#include "core/render/print/chart/content/call_order.h"

#include "core/base/tr.h"
#include "core/render/print/chart/content/joined_words.h"
#include "core/render/print/chart/words/brief_effects.h"

namespace clockmaker::print {

CallOrder orderOfCall(const PrintedDesign& printedDesign, const Flow& flow, const Step& step, const Row* row,
                      qsizetype index, const StyledText& said)
{
    const QList<Effect>& effects = row ? row->effects : step.effects;
    const QList<Effect> later = effects.mid(index + 1);
    if (std::ranges::any_of(later, [](const Effect& effect) { return !footprintOf(effect).runs; })) {
        const KnownValues known(printedDesign, flow);
        const Wording words = row ? known.words().inRowsOf(step) : known.words().inStep(step.id);
        if (const QList<BriefEffect> changes = briefEffects(known, words, later); !changes.isEmpty()) {
            if (withoutStyle(said).startsWith(changes.first().words, Qt::CaseInsensitive) ||
                ((row ? row->text : step.text).isEmpty() &&
                 briefEffects(known, words, effects.first(index)).isEmpty()))
                return {.isFirst = true};
            //: When a flow is played. %1 is a change that has just been given: "hits = 0".
            return {.deadline = Tr::tr("Before “%1”").arg(changes.first().words)};
        }
    }
    //: When a flow is played: before a record is picked.
    return {.deadline = !row && step.kind() == kindOf<PickRule> ? Tr::tr("Before you pick") : QString()};
}

void addOpening(StyledText& text, const StyledText& opening)
{
    const bool hasLabel =
        text.size() > 1 && text.first().isBold && !text.first().cites && text.first().text.endsWith(u'.');
    StyledText rest = text.mid(hasLabel ? 1 : 0);
    text.resize(hasLabel ? 1 : 0);
    if (hasLabel) {
        text << StyledSpan{QStringLiteral(" ")};
        rest.first().text.remove(0, rest.first().text.startsWith(u' ') ? 1 : 0);
    }
    text += opening;
    if (!rest.isEmpty())
        text += plainWords(gapAfter(opening)) + withCapital(rest);
}

} // namespace clockmaker::print
