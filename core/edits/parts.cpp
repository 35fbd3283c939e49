#include "core/edits/parts.h"

#include "core/base/tr.h"
#include "core/edits/rename.h"
#include "core/expression/spelling.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"

#include <QRegularExpression>

namespace clockmaker {
namespace {

/// The names that expressions read have underscores, since a hyphen would subtract.
QChar wordSeparator(PartKind kind)
{
    const bool hyphenated = kind == PartKind::Flow || kind == PartKind::Event || kind == PartKind::Action ||
                            kind == PartKind::Trigger || kind == PartKind::WorkedExample;
    return hyphenated ? u'-' : u'_';
}

QString nameFromTitle(PartKind kind, const QString& title)
{
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    const QChar separator = wordSeparator(kind);
    const QString name = title.toLower().split(gaps, Qt::SkipEmptyParts).join(separator);
    const bool usable = separator == u'-' ? !name.isEmpty() : isPlainName(name);
    return usable ? name : "the" + (separator + name);
}

/// Calls `visit(list, index)` on the list that holds the part.
template <class Visitor>
void withPart(Design& design, const Referent& part, Visitor visit)
{
    forEachPartList(
        [&](PartKind, auto& list) {
            for (qsizetype index = 0; index < list.size(); ++index) {
                if (referentOf(list.at(index).id) == part) {
                    visit(list, index);
                    return;
                }
            }
        },
        design);
}

template <class IdType>
void setDisplayName(Named<IdType>& part, const QString& title)
{
    part.title = humanised(part.name) == title ? QString() : title;
}

} // namespace

QList<PartSummary> partsOf(const Design& design)
{
    QList<PartSummary> parts;
    forEachPartList(
        [&parts](PartKind kind, const auto& list) {
            for (const auto& part : list)
                parts << PartSummary{kind, referentOf(part.id), part.name, displayName(part), part.origin};
        },
        design);
    return parts;
}

Referent addPart(Design& design, PartKind kind, const QString& title)
{
    QStringList taken;
    for (const PartSummary& other : partsOf(design))
        taken << other.name;
    const QString wanted = nameFromTitle(kind, title);

    Referent added;
    forEachPartList(
        [&](PartKind listed, auto& list) {
            if (listed != kind)
                return;
            auto& part = list.emplaceBack();
            part.id = design.newId<decltype(part.id)>();
            part.name = uniqueName(wanted, taken, wordSeparator(kind));
            if (part.name == wanted)
                setDisplayName(part, title);
            added = referentOf(part.id);
        },
        design);
    return added;
}

void removePart(Design& design, const Referent& part)
{
    if (const Flow* flow = findById(std::as_const(design.flows), part.flow)) {
        QSet<StepId> steps;
        for (const Step& step : flow->steps)
            steps << step.id;
        // This also updates the worked examples that end there.
        removeSteps(design, part.flow, steps);
    }
    withPart(design, part, [](auto& list, qsizetype index) { list.removeAt(index); });
}

void movePart(Design& design, const Referent& part, int places)
{
    const auto openingName = [&design] {
        const Flow* flow = openingFlow(design);
        return flow ? flow->name : QString();
    };
    const QString opening = openingName();
    withPart(design, part, [places](auto& list, qsizetype index) {
        list.move(index, std::clamp<qsizetype>(index + places, 0, list.size() - 1));
    });
    if (openingName() != opening)
        design.opening = {opening};
}

Result<Design> retitled(const CompiledDesign& compiled, const Referent& part, const QString& title)
{
    const QString words = title.simplified();
    if (words.isEmpty())
        return Error{Tr::tr("A name cannot be empty.")};
    const QList<PartSummary> parts = partsOf(compiled.design);
    const auto old = std::ranges::find(parts, part, &PartSummary::part);
    if (old == parts.end() || old->title == words)
        return compiled.design;

    const bool nameFollows = old->name == nameFromTitle(old->kind, old->title);
    Result<Design> design =
        nameFollows ? renamed(compiled, part, nameFromTitle(old->kind, words)) : compiled.design;
    if (design)
        withPart(*design, part,
                 [&words](auto& list, qsizetype index) { setDisplayName(list[index], words); });
    return design;
}

Result<Design> renamedKeepingTitle(const CompiledDesign& compiled, const Referent& part, const QString& name)
{
    const QList<PartSummary> parts = partsOf(compiled.design);
    const auto old = std::ranges::find(parts, part, &PartSummary::part);
    Result<Design> design = renamed(compiled, part, name);
    if (design && old != parts.end())
        withPart(*design, part,
                 [&old](auto& list, qsizetype index) { setDisplayName(list[index], old->title); });
    return design;
}

} // namespace clockmaker
