#include "core/odds/assumption_log.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/model/lookup.h"

#include <numeric>
#include <span>

namespace clockmaker::odds {
namespace {

using RequestKind = engine::Request::Kind;

QString shareText(engine::Value weight, const std::vector<engine::WeightedAnswer>& options)
{
    const double total =
        std::accumulate(options.begin(), options.end(), 0.0, [](double sum, engine::WeightedAnswer option) {
            return sum + static_cast<double>(option.weight);
        });
    const double share = static_cast<double>(weight) / total;
    return percentageText(share, share < 0.1 ? 2 : 1, 2);
}

QString answerText(const Experiment& experiment, const SiteInfo& site, engine::Value answer)
{
    if (site.kind == SiteInfo::Kind::Question)
        return displayValue(experiment.words(), experiment.compiled->symbols.questions[site.index].type,
                            answer);
    const Flow* flow = findById(experiment.compiled->design.flows, site.place.flow);
    const Row& row = findById(flow->steps, site.place.step)->rows[answer];
    return row.label.isEmpty() ? targetLabel(*flow, {site.place.step, row.id}) : row.label;
}

QString oddsText(const Experiment& experiment, const SiteInfo& site,
                 const std::vector<engine::WeightedAnswer>& options)
{
    constexpr std::size_t mostListed = 8;
    if (site.kind == SiteInfo::Kind::Event)
        return Tr::tr("%1 in each turn").arg(shareText(options.front().weight, options));
    const bool isNumber = site.kind == SiteInfo::Kind::Question &&
                          experiment.compiled->symbols.questions[site.index].type.kind == Type::Kind::Number;
    const QString pattern = isNumber ? Tr::tr("%1 (%2)") : Tr::tr("%1 %2", "an answer and its chance");
    QStringList parts;
    for (const engine::WeightedAnswer& option :
         std::span(options).first(std::min(options.size(), mostListed)))
        parts << pattern.arg(answerText(experiment, site, option.answer), shareText(option.weight, options));
    if (options.size() > mostListed)
        parts << Tr::tr("and %n more", nullptr, static_cast<int>(options.size() - mostListed));
    return parts.join(", ");
}

QString subjectText(const CompiledDesign& compiled, const SiteInfo& site)
{
    if (site.kind == SiteInfo::Kind::Question)
        return compiled.symbols.questions[site.index].title;
    if (site.kind == SiteInfo::Kind::Event)
        return humanised(compiled.symbols.events[site.index].title);
    const QString place = describePlace(compiled.design, site.place);
    return site.kind == SiteInfo::Kind::Judged ? Tr::tr("%1: %2").arg(place, site.source) : place;
}

} // namespace

void AssumptionLog::add(engine::Site site, RequestKind kind,
                        const std::vector<engine::WeightedAnswer>& options, bool varies)
{
    const auto [entry, isNew] = m_entries.try_emplace(site);
    Entry& known = entry->second;
    if (isNew)
        known.options = options;
    known.kind = isNew ? kind : std::max(kind, known.kind);
    known.varies = known.varies || varies || known.options != options;
}

void AssumptionLog::merge(const AssumptionLog& other)
{
    for (const auto& [site, entry] : other.m_entries)
        add(site, entry.kind, entry.options, entry.varies);
}

QList<Assumption> AssumptionLog::describe(const Experiment& experiment) const
{
    const CompiledDesign& compiled = *experiment.compiled;
    const QString varying = Tr::tr("the odds that the design gives, which change with the position");
    QList<Assumption> assumptions = experiment.belief ? experiment.belief->assumptions : QList<Assumption>{};
    if (experiment.subject != engine::none && experiment.scenario.subject.isEmpty()) {
        const FlowSymbol& flow = compiled.symbols.flows[experiment.flow];
        const QString name =
            displayValue(experiment.words(), {Type::Kind::Record, flow.subjectTable}, experiment.subject);
        assumptions.append({flow.title, Tr::tr("runs for %1, the first record").arg(name)});
    }
    for (const auto& [index, answer] : experiment.fixedAnswers) {
        const QuestionSymbol& question = compiled.symbols.questions[index];
        //: The answer that a question has been fixed at: "always yes".
        const QString always =
            Tr::tr("always %1").arg(displayValue(experiment.words(), question.type, answer));
        assumptions.append({question.title, always, {question.name}, true});
    }
    // A question or an event has a site wherever it is used.
    QHash<QString, qsizetype> listed;
    for (const auto& [id, entry] : m_entries) {
        const SiteInfo& site = compiled.site(id);
        Assumption assumption{subjectText(compiled, site)};
        if (site.kind == SiteInfo::Kind::Question && experiment.fixedAnswers.contains(site.index))
            continue;
        if (site.kind == SiteInfo::Kind::Question)
            assumption.question = {compiled.symbols.questions[site.index].name};
        if (site.kind == SiteInfo::Kind::Records && entry.kind != RequestKind::Pick)
            continue;
        if (site.kind == SiteInfo::Kind::Records)
            assumption.odds = Tr::tr("left to its priorities");
        else if (site.kind == SiteInfo::Kind::Judged)
            assumption.odds = Tr::tr("judged by lot");
        else
            assumption.odds = entry.varies ? varying : oddsText(experiment, site, entry.options);
        if (!listed.contains(assumption.subject)) {
            listed.insert(assumption.subject, assumptions.size());
            assumptions << assumption;
        } else if (QString& odds = assumptions[listed[assumption.subject]].odds; odds != assumption.odds) {
            odds = varying;
        }
    }
    return assumptions;
}

} // namespace clockmaker::odds
