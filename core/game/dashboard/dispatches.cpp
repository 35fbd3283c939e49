#include "core/game/dashboard/dispatches.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"

#include <QSet>

namespace clockmaker::campaign {
namespace {

using game::Passage;

/// The dispatch template for each outcome tag.
QHash<QString, Dispatch> patternsOf(const DashboardPage& page)
{
    QHash<QString, Dispatch> patterns;
    for (const RoleBinding& binding : page.roles) {
        if (binding.role == Role::Headline)
            patterns.insert(binding.name.text, {{}, Dispatch::Weight::Headline, binding.mark});
        else if (binding.role == Role::Dispatch)
            patterns.insert(binding.name.text, {{}, Dispatch::Weight::Ordinary, binding.mark});
        else if (binding.role == Role::SmallMatter)
            patterns.insert(binding.name.text, {{}, Dispatch::Weight::Small, binding.mark});
    }
    return patterns;
}

std::optional<Dispatch> dispatchOf(const Passage& passage, const QHash<QString, Dispatch>& patterns)
{
    if (passage.kind == Passage::Kind::Fault)
        return Dispatch{passage.text, Dispatch::Weight::Headline, RoleBinding::Mark::Warning};
    if (passage.kind == Passage::Kind::Note)
        return Dispatch{passage.title, Dispatch::Weight::Ordinary, RoleBinding::Mark::Person};
    if (passage.kind == Passage::Kind::Correction)
        return Dispatch{Tr::tr("%1: %2").arg(passage.title, passage.summary()), Dispatch::Weight::Small};
    for (const QString& tag : passage.outcomes) {
        if (auto pattern = patterns.find(tag); pattern != patterns.end())
            return Dispatch{passage.resultText.isEmpty() ? passage.headline() : passage.resultText,
                            pattern->weight, pattern->mark};
    }
    return {};
}

/// The first steps of the flows and loops that are run for each record: where each record's part begins.
QSet<StepId> beginningsOfBusiness(const Design& design)
{
    QSet<StepId> starts;
    for (const Flow& flow : design.flows) {
        for (const Step& step : flow.steps) {
            const Footprint rule = footprintOf(step.rule);
            const Flow* run =
                rule.runs && rule.binds ? findByName(design.flows, rule.runs->flow.text) : nullptr;
            if (run)
                starts << run->start;
            if (const auto* each = std::get_if<EachRule>(&step.rule); each && rule.binds) {
                for (const Jump& jump : each->body)
                    starts << jump.to.step;
            }
        }
    }
    return starts;
}

/// Whether a change only sets or clears a yes/no value, which the dispatch itself already reports.
bool onlyMarks(const QString& change)
{
    const QString arrow = QStringLiteral("%1 → %2");
    return change.contains(arrow.arg(Tr::tr("no"), Tr::tr("yes"))) ||
           change.contains(arrow.arg(Tr::tr("yes"), Tr::tr("no")));
}

QString lineOfWhy(const Passage& passage, bool isTheNews)
{
    QStringList facts;
    for (const game::Reason& reason : passage.why) {
        if (reason.kind == game::Reason::Kind::Dice || reason.kind == game::Reason::Kind::Modifier ||
            reason.kind == game::Reason::Kind::Question ||
            (isTheNews && reason.kind == game::Reason::Kind::Change && !onlyMarks(reason.text)))
            facts << reason.text;
    }
    QStringList parts{kindInfo(passage.stepKind).uses(RowField::Faces) ? QString() : passage.text};
    if (!facts.isEmpty())
        parts << Tr::tr("%1.").arg(facts.join(QStringLiteral(" · ")));
    if (!passage.result.isEmpty() && !passage.bookkeeping)
        parts << Tr::tr("%1.").arg(passage.result);
    parts.removeAll(QString());
    if (parts.isEmpty())
        return {};
    const QString pattern = passage.title.back().isPunct() ? Tr::tr("%1 %2") : Tr::tr("%1: %2");
    return pattern.arg(passage.title, parts.join(u' '));
}

} // namespace

QList<Dispatch> dispatchesOf(const DashboardPage& page, const game::Story& story)
{
    const QHash<QString, Dispatch> patterns = patternsOf(page);
    QList<Dispatch> dispatches;
    for (qsizetype index = 0; index < story.size(); ++index) {
        if (std::optional<Dispatch> dispatch = dispatchOf(story[index], patterns)) {
            dispatch->passage = index;
            dispatches << *dispatch;
        }
    }
    return dispatches;
}

QStringList whyOf(const Dispatch& dispatch, const Design& design, const game::Story& story)
{
    constexpr qsizetype mostSteps = 24;
    const Passage& news = story[dispatch.passage];
    QStringList lines;
    if (news.kind != Passage::Kind::Step) {
        for (const game::Reason& reason : news.why)
            lines << reason.sentence();
        return lines;
    }
    const auto isStepOfItsTrail = [&](qsizetype index) {
        return index >= 0 && index < story.size() && story[index].kind == Passage::Kind::Step &&
               story[index].trail == news.trail;
    };
    const QSet<StepId> beginnings = beginningsOfBusiness(design);
    qsizetype first = dispatch.passage;
    while (dispatch.passage - first < mostSteps && !beginnings.contains(story[first].place.step) &&
           isStepOfItsTrail(first - 1))
        --first;
    // A flow that the step ran before finding its row comes after the step in the story.
    qsizetype last = dispatch.passage;
    while (last - dispatch.passage < mostSteps && isStepOfItsTrail(last + 1) &&
           story[last + 1].subject.isEmpty() &&
           !footprintOf(kindInfo(story[last + 1].stepKind).newRule).runs &&
           story[last + 1].entry <= news.lastEntry)
        ++last;
    for (qsizetype index = first; index <= last; ++index) {
        if (index == dispatch.passage || story[index].place.step != news.place.step)
            lines << lineOfWhy(story[index], index == dispatch.passage);
    }
    lines.removeAll(QString());
    return lines.isEmpty() ? QStringList{news.title} : lines;
}

QString chronicleOf(const Dashboard& dashboard, const game::Game& game, const game::Story& story,
                    game::ReportFormat format)
{
    QHash<QString, Dispatch> patterns;
    for (const DashboardPage& page : dashboard.pages)
        patterns.insert(patternsOf(page));
    game::Story told;
    for (const Passage& passage : story) {
        if (passage.kind == Passage::Kind::Turn || passage.kind == Passage::Kind::Note)
            told << passage;
        else if (const std::optional<Dispatch> dispatch = dispatchOf(passage, patterns))
            told << Passage{.kind = Passage::Kind::Phase, .turn = passage.turn, .text = dispatch->text};
    }
    return game::battleReport(game, told, format);
}

} // namespace clockmaker::campaign
