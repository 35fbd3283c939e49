#include "core/edits/rename.h"

#include "core/analysis/paper/paper_names.h"
#include "core/analysis/paper/paper_stamps.h"
#include "core/base/tr.h"
#include "core/compile/compiler.h"
#include "core/edits/rename_in_analysis.h"
#include "core/edits/renumber.h"
#include "core/expression/spelling.h"
#include "core/model/design_strings.h"
#include "core/model/lookup.h"
#include "core/model/saved_analyses.h"

#include <map>
#include <ranges>

namespace clockmaker {
namespace {

Error takenName(const QString& name)
{
    return {Tr::tr("Something else is already called “%1”.").arg(name)};
}

Result<Design> withStepLabel(Design design, StepId step, const QString& label)
{
    const auto owner = std::ranges::find_if(std::as_const(design.flows),
                                            [step](const Flow& flow) { return findById(flow.steps, step); });
    if (owner == design.flows.cend())
        return design;
    if (const Target named = findTarget(*owner, label); named.step && named.step != step)
        return Error{Tr::tr("This flow already has a “%1”.").arg(label)};
    if (label.contains(u'{') || label.contains(u'}'))
        return Error{Tr::tr("A step's number or name cannot have braces in it.")};
    relabelSteps(design, owner->id, {{step, label}});
    return design;
}

/// Whether this string declares the name itself; for a member, its name or that of a sibling.
bool declares(const StringSite& where, const Referent& what)
{
    if (where.kind != StringSite::Kind::Label)
        return false;
    if (!what.member.isEmpty())
        return what.item && where.place.item == what.item && (where.key == u"names" || where.key == u"piles");
    if (where.key != u"name")
        return false;
    if (what.item)
        return (where.inner ? where.inner : where.place.item) == what.item;
    return where.place == Place{.flow = what.flow};
}

bool isRecord(const Design& design, ItemId id)
{
    return std::ranges::any_of(design.sheets,
                               [id](const Sheet& sheet) { return findById(sheet.records, id); }) ||
           std::ranges::any_of(design.decks, [id](const Deck& deck) { return findById(deck.cards, id); });
}

/// Whether a worked example's choices can name it.
bool isChoosable(const Design& design, ItemId id)
{
    return isRecord(design, id) || findById(design.events, id) || findById(design.clocks, id);
}

/// Whether this key of the print settings can name it.
bool suitsSavedKey(const Design& design, const Referent& what, QLatin1String key)
{
    if (!what.member.isEmpty() || key == u"opening")
        return false;
    if (key == u"flow")
        return !what.item;
    if (key == u"sheet")
        return findById(design.sheets, what.item) || findById(design.decks, what.item);
    return findById(design.settings, what.item) || findById(design.variables, what.item) ||
           std::ranges::any_of(design.flows, [&what](const Flow& flow) {
               return findById(flow.parameters, what.item) != nullptr;
           });
}

/// Whether expressions read it by its bare name.
bool needsPlainName(const Design& design, const Referent& what)
{
    if (!what.item || !what.member.isEmpty())
        return what.flow && !what.member.isEmpty();
    return !isChoosable(design, what.item) && !findById(design.actions, what.item) &&
           !findById(design.triggers, what.item) && !findById(design.workedExamples, what.item) &&
           !findById(design.lists, what.item);
}

/// For each string of the design, in the walker's order, the uses in it by where they start.
QList<std::map<int, const Usage*>> usesByWriting(const Design& design, const QList<Usage>& usages,
                                                 const Referent& what)
{
    QMultiHash<const QString*, const Usage*> bySource;
    for (const Usage& usage : usages) {
        if (what.isNamedBy(usage))
            bySource.insert(usage.source, &usage);
    }
    QList<std::map<int, const Usage*>> uses;
    forEachString(design, [&](const QString& text, const StringSite& where) {
        auto& here = uses.emplaceBack();
        // A copied step shares its strings with the original, and in another flow they may mean other things.
        for (const Usage* usage : bySource.values(&text)) {
            if (usage->place.flow == where.place.flow || !usage->place.flow || !where.place.flow)
                here.emplace(usage->span.start, usage);
        }
    });
    return uses;
}

Design rewritten(const CompiledDesign& compiled, const Referent& what, const QString& old,
                 const QString& name)
{
    const QList<Usage> usages = compiled.usages + paperNamesIn(compiled.design).usages;
    const QList<std::map<int, const Usage*>> uses = usesByWriting(compiled.design, usages, what);
    const bool choosable = what.member.isEmpty() && isChoosable(compiled.design, what.item);
    Design design = compiled.design;
    qsizetype index = 0;
    editEachString(design, [&](QString& text, const StringSite& where) {
        const auto& here = uses.at(index++);
        for (const Usage* usage : here | std::views::values | std::views::reverse)
            text.replace(usage->span.start, usage->span.length,
                         usage->inExpression ? quotedIfNeeded(name) : name);
        if (!here.empty() || text != old || where.isOnPaper || where.namesPicture())
            return;
        // The compiler reads neither a worked example's choices nor the print settings.
        const bool uncompiled = where.key == u"choices"
                                    ? choosable
                                    : where.kind == StringSite::Kind::Name && where.place == Place{} &&
                                          suitsSavedKey(compiled.design, what, where.key);
        if (uncompiled || declares(where, what))
            text = name;
    });
    SavedAnalyses analyses = *compiled.design.analyses;
    for (qsizetype saved = 0; saved < analyses.saved.size(); ++saved) {
        analyses.saved[saved].measure = design.analyses->saved[saved].measure;
        renameInAnalysis(analyses.saved[saved], compiled, what, old, name);
    }
    design.analyses = std::move(analyses);
    return design;
}

using PlaceKey = std::tuple<FlowId, StepId, RowId, ItemId>;

PlaceKey placeKey(const Place& place)
{
    return {place.flow, place.step, place.row, place.item};
}

/// The first place where a name refers to something else in `after`, or becomes invalid. An unknown name may
/// become known: that is how a rename can fix a rule.
std::optional<Place> changedMeaning(const CompiledDesign& before, const CompiledDesign& after,
                                    const Referent& what, const QString& name)
{
    std::map<PlaceKey, int> problems;
    for (const Problem& problem : before.problems)
        ++problems[placeKey(problem.place)];
    const std::map<PlaceKey, int> faulty = problems;
    for (const Problem& problem : after.problems) {
        if (--problems[placeKey(problem.place)] < 0 && problem.severity == Problem::Severity::Error)
            return problem.place;
    }

    std::map<std::pair<PlaceKey, std::tuple<FlowId, StepId, ItemId, QString>>, int> balance;
    for (const Usage& use : before.usages) {
        const QString member = what.isNamedBy(use) && !use.member.isEmpty() ? name : use.member;
        --balance[{placeKey(use.place), {use.flow, use.step, use.item, member}}];
    }
    for (const Usage& use : after.usages)
        ++balance[{placeKey(use.place), {use.flow, use.step, use.item, use.member}}];
    for (const auto& [use, gain] : balance) {
        if (gain < 0 || (gain > 0 && !faulty.contains(use.first)))
            return std::apply([](auto... ids) { return Place{ids...}; }, use.first);
    }
    return std::nullopt;
}

qsizetype duplicateNames(const CompiledDesign& compiled)
{
    return std::ranges::count(compiled.problems, Problem::Code::DuplicateName, &Problem::code);
}

} // namespace

Result<Design> renamed(const CompiledDesign& compiled, const Referent& what, const QString& name)
{
    const QString wanted = name.simplified();
    if (wanted.isEmpty())
        return Error{Tr::tr("A name cannot be empty.")};
    if (what.step)
        return withStepLabel(compiled.design, what.step, wanted);

    QStringList declared;
    forEachString(compiled.design, [&](const QString& text, const StringSite& where) {
        if (declares(where, what))
            declared << text;
    });
    const QString old = what.member.isEmpty() ? declared.value(0) : what.member;
    if (old == wanted)
        return compiled.design;
    if (declared.contains(wanted))
        return takenName(wanted);
    if (wanted.contains(u'"'))
        return Error{Tr::tr("A name cannot have quotation marks in it.")};
    if (needsPlainName(compiled.design, what) && !isPlainName(wanted))
        return Error{Tr::tr("Rules could not use “%1”. This name must be one word of letters, digits and "
                            "underscores, and neither dice nor a word such as “and”.")
                         .arg(wanted)};

    Design design = rewritten(compiled, what, old, wanted);
    const std::shared_ptr<const CompiledDesign> after = compile(design);
    if (duplicateNames(*after) > duplicateNames(compiled))
        return takenName(wanted);
    if (const std::optional<Place> place = changedMeaning(compiled, *after, what, wanted))
        return Error{Tr::tr("The name “%1” would change the meaning of a rule here: %2.")
                         .arg(wanted, describePlace(design, *place))};
    keepFreshness(compiled.design, design);
    return design;
}

} // namespace clockmaker
