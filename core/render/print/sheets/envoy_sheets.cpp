#include "core/base/tr.h"
#include "core/game/dashboard/embassies.h"
#include "core/render/print/sheets/sheet_parts.h"

#include <algorithm>

namespace clockmaker::print {
namespace {

using campaign::Role;

constexpr qreal narrowestEnvoyCard = 250;
constexpr qreal envoyGap = 6;
constexpr qreal envoyPadding = 6;
constexpr qreal envoyLine = 17;
constexpr qsizetype mostCourtsListed = 8;
constexpr qsizetype influenceBoxes = 8;
constexpr qsizetype mostEnvoyCards = 300;

class EnvoySheets {
public:
    EnvoySheets(const PageComposer& composer, const campaign::PageValues& pageValues, const CellWriter& cells)
        : m_composer(composer), m_type(composer.type()), m_pageValues(pageValues), m_cells(cells),
          m_table(pageValues.page().find(Role::Envoys)->table), m_embassies(campaign::embassiesOf(pageValues))
    {}

    /// Empty unless every envoy is on it.
    Strips strips() const
    {
        const Columns across = m_composer.columnsOf(narrowestEnvoyCard, envoyGap);
        Strips all = keptWithNext(
            m_type.set({{m_cells.sheet(m_table).title, TextRole::PanelTitle}}, m_composer.width(), 18));
        qsizetype count = 0;
        for (const campaign::Embassy& embassy : m_embassies) {
            if (embassy.envoys.isEmpty())
                continue;
            append(all, {band(embassy)}, count == 0 ? Theme::smallGap : Theme::gap);
            for (qsizetype first = 0; first < embassy.envoys.size(); first += across.count)
                append(all, {cards(embassy, embassy.envoys.mid(first, across.count), across.width)}, 3);
            count += embassy.envoys.size();
        }
        const bool fits = std::ranges::max(all, {}, &Strip::height).height < m_composer.height() / 2;
        return fits && count > 0 && count == m_pageValues.records(Role::Envoys).size() ? all : Strips();
    }

private:
    bool plays(const ValueSymbol& column, Role role) const
    {
        const campaign::BoundRole* bound = m_pageValues.page().find(role);
        return bound && bound->column == &column;
    }

    bool listsCourts() const { return m_embassies.size() <= mostCourtsListed; }

    Strip band(const campaign::Embassy& embassy) const
    {
        TextRuns runs{{embassy.name + QString(3, QChar::Nbsp), TextRole::Strong, Tone::Accent}};
        if (m_pageValues.page().find(Role::BarredUntil))
            runs << quiet(Tr::tr("Barred until turn:"));
        for (const campaign::Embassy& court : m_embassies) {
            const auto ban = std::ranges::find(embassy.bans, court.name, &campaign::Embassy::Ban::court);
            if (ban != embassy.bans.end())
                runs << TextRun{QChar(QChar::Nbsp) + court.name}
                     << strong(QString::number(ban->until) + QChar::Nbsp);
            else if (m_pageValues.page().find(Role::BarredUntil) && listsCourts() &&
                     court.party != embassy.party)
                runs << blankFor(court.name);
        }
        const Strip words = stacked(m_type.set(runs, m_composer.width() - (2 * envoyPadding), envoyLine));
        const Theme& theme = m_type.theme();
        Strip strip{.height = words.height + 4, .keepWithNext = true};
        strip.marks.emplace_back(Panel{{0, 0, m_composer.width(), strip.height},
                                       theme.accent.tint,
                                       theme.accent.tint == theme.card ? theme.text : QColor(),
                                       Theme::chipRadius});
        addMarks(strip.marks, words.marks, {envoyPadding, 1.5});
        return strip;
    }

    TextRuns field(const ValueSymbol& column, engine::Value envoy) const
    {
        TextRun cell = m_cells.cell(column, m_table, envoy);
        const QString start = m_cells.start(column, m_table, envoy);
        const QString label =
            start.isEmpty() ? column.title : Tr::tr("%1 (at first %2)").arg(column.title, start);
        if (cell.look == TextRun::Look::Boxes)
            return {tickBoxes(cell.boxes, label)};
        if (cell.text.isEmpty())
            return {blankFor(label)};
        return {{.text = Tr::tr("%1: %2").arg(label, cell.text) + QChar::Nbsp, .unbroken = true}};
    }

    /// A box to tick for each court except the envoy's own.
    TextRuns courts(const ValueSymbol& column, const campaign::Embassy& home,
                    const campaign::Envoy& envoy) const
    {
        const QString post = m_cells.cell(column, m_table, envoy.record).text;
        const bool isListed =
            post.isEmpty() ||
            (post != home.name && std::ranges::count(m_embassies, post, &campaign::Embassy::name) > 0);
        if (!listsCourts() || !isListed || !m_cells.start(column, m_table, envoy.record).isEmpty())
            return field(column, envoy.record);
        TextRuns runs{strong(column.title)};
        for (const campaign::Embassy& court : m_embassies) {
            if (court.party != home.party)
                runs << tickBoxes({court.name == post ? "tick" : ""}, court.name);
        }
        return runs;
    }

    TextRuns influence(const ValueSymbol& column, const campaign::Envoy& envoy) const
    {
        const bool isSecret = m_cells.cell(column, m_table, envoy.record).tone == Tone::Secondary;
        if (isSecret || envoy.influence < 0 || envoy.influence > influenceBoxes)
            return field(column, envoy.record);
        QStringList icons(influenceBoxes);
        std::fill_n(icons.begin(), envoy.influence, "tick");
        return {strong(column.title), tickBoxes(icons)};
    }

    Strip card(const campaign::Embassy& home, const campaign::Envoy& envoy, qreal width) const
    {
        TextRuns title{{envoy.name, TextRole::Strong}, quiet(envoy.rank)};
        if (envoy.die != engine::none)
            //: A die with so many sides.
            title << TextRun{Tr::tr("D%1").arg(envoy.die), TextRole::Badge, Tone::Plain, TextRun::Look::Chip};
        QList<TextRuns> paragraphs{title};
        TextRuns others;
        for (const ValueSymbol& column : m_cells.sheet(m_table).columns) {
            const campaign::BoundRole* rank = m_pageValues.page().find(Role::EnvoyRank);
            const bool isRank = rank && rank->written.value.text == column.name;
            if ((plays(column, Role::EnvoyOwner) || plays(column, Role::EnvoyDie) || isRank) &&
                !column.isChanged)
                continue;
            if (!m_cells.isPrinted(column))
                continue;
            if (plays(column, Role::EnvoyPost))
                paragraphs << courts(column, home, envoy);
            else if (plays(column, Role::EnvoyInfluence))
                paragraphs << influence(column, envoy);
            else
                others += field(column, envoy.record);
        }
        Strips lines;
        for (const TextRuns& runs : std::as_const(paragraphs << others))
            append(lines, m_type.set(runs, width, envoyLine));
        return stacked(lines);
    }

    Strip cards(const campaign::Embassy& home, const QList<campaign::Envoy>& envoys, qreal width) const
    {
        Strips contents;
        Strip row;
        for (const campaign::Envoy& envoy : envoys) {
            contents.push_back(card(home, envoy, width - (2 * envoyPadding)));
            row.height = std::max(row.height, contents.back().height + (2 * envoyPadding));
        }
        QRectF area(0, 0, width, row.height);
        for (const Strip& content : contents) {
            row.marks.emplace_back(Panel{area, {}, m_type.theme().edge, Theme::chipRadius});
            addMarks(row.marks, content.marks, area.topLeft() + QPointF(envoyPadding, envoyPadding - 1));
            area.translate(width + envoyGap, 0);
        }
        return row;
    }

    const PageComposer& m_composer;
    const Typesetter& m_type;
    const campaign::PageValues& m_pageValues;
    const CellWriter& m_cells;
    int m_table;
    QList<campaign::Embassy> m_embassies;
};

} // namespace

const ValueSymbol* bansOnEnvoySheets(const campaign::PageValues& pageValues)
{
    const campaign::BoundRole* bans = pageValues.page().find(Role::BarredUntil);
    if (!bans || pageValues.records(Role::Parties).size() > mostCourtsListed ||
        std::ranges::any_of(campaign::embassiesOf(pageValues),
                            [](const campaign::Embassy& embassy) { return embassy.envoys.isEmpty(); }))
        return nullptr;
    const QString source = bans->written.value.text.simplified().remove(u' ');
    for (const TableSymbol& sheet : pageValues.position().symbols().tables) {
        for (const ValueSymbol& column : sheet.columns) {
            if (source == sheet.name + "(it,other)." + column.name)
                return &column;
        }
    }
    return nullptr;
}

bool addEnvoySheets(PageComposer& composer, const campaign::PageValues& pageValues, const CellWriter& cells)
{
    if (!pageValues.page().find(Role::Envoys) || pageValues.records(Role::Envoys).size() > mostEnvoyCards)
        return false;
    Strips strips = EnvoySheets(composer, pageValues, cells).strips();
    if (strips.empty())
        return false;
    composer.newPage();
    composer.pour(std::move(strips));
    return true;
}

} // namespace clockmaker::print
