#include "core/base/tr.h"
#include "core/game/dashboard/armies.h"
#include "core/render/print/sheets/sheet_parts.h"

#include <algorithm>

namespace clockmaker::print {
namespace {

using campaign::Role;

constexpr qreal narrowestHitSheet = 330;
constexpr qreal boxLine = 19;
constexpr engine::Value fewestHitBoxes = 36;
constexpr engine::Value mostHitBoxes = 400;
constexpr engine::Value longestBlock = 20;
constexpr int spareSheets = 6;

QString iconOf(campaign::Stand stand)
{
    constexpr std::array icons{"", "arrow-left", "campaign", "close"};
    return icons.at(static_cast<std::size_t>(stand));
}

/// Whole lines of them, in blocks as long as the threshold once that is known.
TextRuns hitBoxes(const Typesetter& type, engine::Value threshold, engine::Value hits, qreal width)
{
    const auto widthOf = [&type](engine::Value count) {
        return type.widthOf({tickBoxes(QStringList(count))}, boxLine);
    };
    const qreal space = 2 * type.measurer(TextRole::Secondary).width(u" ");
    engine::Value block = threshold > 0 && threshold <= longestBlock ? threshold : fewestHitBoxes;
    while (block != threshold && block > 1 && widthOf(block) > width)
        --block;
    const engine::Value inLine =
        block * std::max(1, static_cast<int>((width + space) / (widthOf(block) + space)));
    const engine::Value boxes =
        (std::clamp(hits + 1, fewestHitBoxes, mostHitBoxes) + inLine - 1) / inLine * inLine;
    TextRuns runs;
    for (engine::Value first = 0; first < boxes; first += block) {
        QStringList icons(block);
        std::fill_n(icons.begin(), std::clamp<engine::Value>(hits - first, 0, block), "close");
        runs << tickBoxes(icons);
    }
    return runs;
}

Strip hitSheet(const Typesetter& type, const campaign::PageValues& pageValues, const QString& side,
               const campaign::Division& division, bool blank, qreal width)
{
    constexpr qreal padding = 9;
    const qreal inside = width - (2 * padding);
    const QString line(12, u'_');
    const QString threshold = division.threshold > 0 ? QString::number(division.threshold) : line.left(4);
    QStringList about{side, division.caption};
    about.removeAll(QString());
    Strips strips = type.set({{division.name.isEmpty() ? line + line : division.name, TextRole::PanelTitle},
                              quiet(about.join(", ")),
                              {pageValues.label(Role::Threshold) + u' ' + threshold, TextRole::Badge,
                               Tone::Plain, TextRun::Look::Chip}},
                             inside, 22);
    const engine::Value hits = blank ? 0 : division.hits;
    append(
        strips,
        type.set({strong(pageValues.label(Role::Hits)), quiet(hits > 0 ? QString::number(hits) : QString())},
                 inside),
        2);
    append(strips, type.set(hitBoxes(type, division.threshold, hits, inside), inside, boxLine));
    append(strips, type.set({strong(pageValues.label(Role::Units))}, inside), Theme::smallGap);

    const qreal indent = inside * 0.4;
    const auto addLine = [&](const QString& kind, const TextRuns& boxes) {
        Strips lines = indented(type.set(boxes, inside - indent, boxLine), indent);
        const Strips names = type.set({{kind}}, indent - Theme::gap, boxLine);
        lines.resize(std::max(lines.size(), names.size()), Strip{boxLine});
        for (std::size_t i = 0; i < names.size(); ++i)
            addMarks(lines[i].marks, names[i].marks);
        append(strips, lines);
    };
    for (const campaign::Division::Line& kind : division.lines) {
        TextRuns units;
        for (const campaign::Unit& unit : kind.units) {
            QStringList icons;
            for (const campaign::Stand stand : unit.stands)
                icons << (blank ? QString() : iconOf(stand));
            units << tickBoxes(icons);
        }
        addLine(kind.kind, units);
    }
    for (int spare = 0; division.lines.isEmpty() && spare < 7; ++spare)
        addLine(line + line.left(6), {tickBoxes(QStringList(10))});

    const Strip content = stacked(strips);
    Strip sheet{content.height + (2 * padding), {}, PageComposer::sectionGap};
    sheet.marks.emplace_back(Panel{{0, 0, width, sheet.height}, {}, type.theme().arrow, Theme::cardRadius});
    addMarks(sheet.marks, content.marks, {padding, padding - 1});
    return sheet;
}

} // namespace

bool hitSheetsHoldUnits(const campaign::PageValues& pageValues)
{
    const campaign::BoundRole* units = pageValues.page().find(Role::Units);
    qsizetype shown = 0;
    for (const campaign::Army& army : campaign::armiesOf(pageValues)) {
        for (const campaign::Division& division : army.divisions) {
            for (const campaign::Division::Line& line : division.lines)
                shown += line.units.size();
        }
    }
    const auto isShown = [&pageValues](const ValueSymbol& column) {
        return std::ranges::any_of(std::array{Role::UnitCommander, Role::UnitKind, Role::UnitStands,
                                              Role::UnitFled, Role::UnitRallying, Role::UnitDestroyed},
                                   [&](Role role) {
                                       const campaign::BoundRole* bound = pageValues.page().find(role);
                                       return bound && (bound->column == &column ||
                                                        bound->written.value.text == column.name);
                                   });
    };
    return units && shown == pageValues.records(Role::Units).size() &&
           std::ranges::all_of(pageValues.position().symbols().tables[units->table].columns, isShown);
}

void addHitSheets(PageComposer& composer, const campaign::PageValues& pageValues, bool blank)
{
    const Typesetter& type = composer.type();
    const Columns columns = composer.columnsOf(narrowestHitSheet);
    QList<campaign::Army> armies = campaign::armiesOf(pageValues);
    if (armies.isEmpty())
        armies.append({.divisions = QList<campaign::Division>(spareSheets)});

    Strips heading =
        type.set({{displayName(pageValues.page().page()), TextRole::PanelTitle}}, composer.width(), 20);
    append(heading, type.set({quiet(pageValues.words(Role::Threshold).text)}, composer.width()));
    TextRuns key;
    for (const auto& [stand, meaning] : {std::pair(campaign::Stand::Fled, Tr::tr("Fled")),
                                         std::pair(campaign::Stand::Rallying, Tr::tr("Rallying")),
                                         std::pair(campaign::Stand::Destroyed, Tr::tr("Destroyed"))})
        key << tickBoxes({iconOf(stand)}) << quiet(meaning);
    append(heading, type.set(key, composer.width()));

    Strips sheets;
    for (const campaign::Army& army : std::as_const(armies)) {
        for (const campaign::Division& division : army.divisions) {
            // A sheet too tall for a page is carried on in another.
            campaign::Division part = division;
            for (qsizetype first = 0; first == 0 || first < division.lines.size();) {
                part.lines = division.lines.mid(first);
                Strip sheet = hitSheet(type, pageValues, army.name, part, blank, columns.width);
                while (sheet.height > composer.height() && part.lines.size() > 1) {
                    part.lines.resize(part.lines.size() * 3 / 4);
                    sheet = hitSheet(type, pageValues, army.name, part, blank, columns.width);
                }
                sheets.push_back(std::move(sheet));
                first += std::max<qsizetype>(1, part.lines.size());
            }
        }
    }
    composer.newPage();
    composer.pour(heading);
    composer.pour(std::move(sheets), columns);
}

} // namespace clockmaker::print
