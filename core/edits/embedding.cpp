#include "core/edits/embedding.h"

#include "core/edits/pictures.h"
#include "core/model/dashboard.h"
#include "core/model/design_strings.h"
#include "core/model/lookup.h"

#include <QSet>

namespace clockmaker {
namespace {

/// Calls `visit` with each group of lists whose parts can override one another. The design's own formula can
/// thus answer a question that the used design would have asked.
void forEachFamilyOfParts(const auto& visit)
{
    visit(&Design::settings, &Design::variables, &Design::formulas, &Design::lookups, &Design::questions);
    visit(&Design::lists, &Design::sheets, &Design::decks);
    visit(&Design::events);
    visit(&Design::clocks);
    visit(&Design::actions);
    visit(&Design::triggers);
    visit(&Design::flows);
}

void embedPages(Design& design, const Dashboard& used, const QString& name)
{
    Dashboard dashboard = *design.dashboard;
    for (DashboardPage page : used.pages) {
        page.origin = name;
        if (!findByName(design.dashboard->pages, page.name))
            dashboard.pages << page;
    }
    design.dashboard = dashboard;
}

} // namespace

void embedDesign(Design& design, Design used, const QString& name)
{
    removeEmbeddedDesign(design, name);
    const std::uint32_t offset = design.lastId;
    renumberIds(used, [&design, offset](std::uint32_t id) {
        design.lastId = std::max(design.lastId, offset + id);
        return offset + id;
    });

    adoptPictures(design, used);
    forEachFamilyOfParts([&](auto... lists) {
        QSet<QString> taken;
        const auto note = [&](auto list) {
            for (const auto& part : std::as_const(design.*list))
                taken.insert(part.name);
        };
        const auto copy = [&](auto list) {
            for (auto& part : used.*list) {
                part.origin = name;
                if (!taken.contains(part.name))
                    (design.*list).append(part);
            }
        };
        (note(lists), ...);
        (copy(lists), ...);
    });

    removeAbandonedPictures(design, used);
    embedPages(design, *used.dashboard, name);

    QStringList credits{used.credit};
    for (const UsedDesign& inner : std::as_const(used.uses))
        credits << inner.credit;
    credits.removeAll(QString());
    credits.removeDuplicates();
    design.uses.append({name, credits.join(u' ')});
}

void removeEmbeddedDesign(Design& design, const QString& name)
{
    if (name.isEmpty())
        return;
    const Design before = design;
    design.uses.removeIf([&name](const UsedDesign& used) { return used.name == name; });
    const auto isCopy = [&name](const auto& part) { return part.origin == name; };
    forEachFamilyOfParts([&](auto... lists) { ((design.*lists).removeIf(isCopy), ...); });
    Dashboard dashboard = *design.dashboard;
    dashboard.pages.removeIf(isCopy);
    design.dashboard = dashboard;
    removeAbandonedPictures(design, before);
}

} // namespace clockmaker
