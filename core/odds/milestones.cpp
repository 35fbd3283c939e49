#include "core/odds/milestones.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/wording/wording.h"

#include <QSet>

namespace clockmaker::odds {
namespace {

/// For each outcome, the labels of the rows that give it.
QHash<QString, QSet<QString>> labelsByOutcome(const Design& design)
{
    QHash<QString, QSet<QString>> labels;
    for (const Flow& flow : design.flows) {
        for (const Step& step : flow.steps) {
            for (const Row& row : step.rows) {
                for (const QString& tag : row.outcomes)
                    labels[tag] << row.label;
            }
        }
    }
    return labels;
}

/// Whether a label is the tag in fuller words, and not "Yes" or "2 pass".
bool spellsOut(const QString& label, const QString& tag)
{
    const QStringList words = humanised(tag).split(u' ');
    return !label.contains(u'{') && std::ranges::all_of(words, [&label](const QString& word) {
        return label.contains(word, Qt::CaseInsensitive);
    });
}

} // namespace

Place placeOf(const Design& design, const Milestone& milestone)
{
    const Flow* flow = findByName(design.flows, milestone.flow.text);
    if (!flow || !milestone.outcome.isEmpty())
        return {};
    const Target target = findTarget(*flow, milestone.step);
    return {.flow = flow->id, .step = target.step, .row = target.row};
}

Result<std::vector<engine::Site>> sitesOf(const CompiledDesign& compiled, const Milestone& milestone)
{
    const bool isOutcome = !milestone.outcome.isEmpty();
    const Place place = placeOf(compiled.design, milestone);
    if (isOutcome && !compiled.symbols.outcomes.contains(milestone.outcome))
        return Error{Tr::tr("No row has the outcome “%1”.").arg(milestone.outcome)};
    if (!isOutcome && !place.step)
        return Error{
            Tr::tr("There is no step or row “%1” in “%2”.").arg(milestone.step, milestone.flow.text)};
    const SiteInfo::Kind kind = place.row ? SiteInfo::Kind::Row : SiteInfo::Kind::Step;
    std::vector<engine::Site> sites;
    for (int index = 0; index < compiled.sites.size(); ++index) {
        const SiteInfo& site = compiled.sites[index];
        if (isOutcome ? site.kind == SiteInfo::Kind::Outcome && site.source == milestone.outcome
                      : site.kind == kind && site.place == place)
            sites.push_back(engine::Site{index});
    }
    return sites;
}

Milestone readMilestone(const Design& design, FlowId flow, const QString& typed)
{
    if (labelsByOutcome(design).contains(typed))
        return {.outcome = typed};
    if (const QString name = typed.section(u':', 0, 0).trimmed();
        typed.contains(u':') && findByName(design.flows, name))
        return {.flow = {name}, .step = typed.section(u':', 1).trimmed()};
    const Flow* own = findById(design.flows, flow);
    if (own && (findTarget(*own, typed).step || (!typed.isEmpty() && typed.front().isDigit())))
        return {.flow = {own->name}, .step = typed};
    return {.outcome = typed};
}

QHash<QString, QString> outcomeTitles(const Design& design)
{
    const Wording words(design);
    const QHash<QString, QSet<QString>> labels = labelsByOutcome(design);
    QHash<QString, QString> titles;
    QHash<QString, int> uses;
    for (const auto& [tag, own] : labels.asKeyValueRange()) {
        const QString spoken = words.quotedWords(tag);
        const QString title = own.size() == 1 && spellsOut(*own.begin(), tag)
                                  ? capitalised(*own.begin())
                                  : (spoken == tag ? humanised(tag) : capitalised(spoken));
        titles.insert(tag, title);
        ++uses[title];
    }
    for (auto title = titles.begin(); title != titles.end(); ++title) {
        if (uses.value(*title) > 1)
            *title = Tr::tr("%1 (%2)").arg(*title, title.key());
    }
    return titles;
}

QString milestoneTitle(const Design& design, const Milestone& milestone)
{
    if (!milestone.outcome.isEmpty())
        return outcomeTitles(design).value(milestone.outcome, humanised(milestone.outcome));
    const Place place = placeOf(design, milestone);
    const Step* step = findStep(design, place.flow, place.step);
    if (!step)
        return milestone.step;
    return captionOf(Wording(design, findById(design.flows, place.flow)), *step,
                     findById(step->rows, place.row));
}

QString captionOf(const Wording& words, const Step& step, const Row* row)
{
    constexpr qsizetype longest = 48;
    QString caption = row ? words.rowCaption(step, *row) : step.title;
    if (caption.size() > longest)
        caption = caption.first(longest).section(u' ', 0, -2) + u'…';
    const QString label = targetLabel(&step, {step.id, row ? row->id : RowId{}});
    if (!caption.isEmpty())
        return label + u' ' + caption;
    return (row ? Tr::tr("Row %1") : Tr::tr("Step %1")).arg(label);
}

} // namespace clockmaker::odds
