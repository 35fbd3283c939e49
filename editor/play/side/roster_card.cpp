#include "editor/play/side/roster_card.h"

#include "core/engine/piles.h"
#include "core/game/play_scene.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/play/line_list.h"

namespace clockmaker {
namespace {

/// What play can change comes first. A yes/no is named only when it holds.
QString glanceAt(const game::Position& position, int table, engine::Value record)
{
    QStringList flags;
    QStringList changing;
    QStringList fixed;
    for (const ValueSymbol& column : position.symbols().tables[table].columns) {
        const engine::Value value = position.valueOf(column, table, record);
        if (value == engine::none || position.hides(column, table, record))
            continue;
        const QString shown = position.display(column.type, value);
        if (column.type.kind == Type::Kind::YesNo)
            flags << (value == 1 ? column.title : QString());
        else
            (column.isChanged ? changing : fixed)
                << (column.type.kind == Type::Kind::Number
                        ? RosterCard::tr("%1 %2", "a column and its value").arg(column.title, shown)
                        : shown);
    }
    return game::dotted(flags + changing + fixed);
}

} // namespace

RosterCard::RosterCard(QWidget* parent)
    : Card(parent), m_heading(new SectionHeading({})), m_lines(new LineList)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_heading->addControl(
        newButton(tr("Open"), this, [this] { emit opened(m_table, engine::none); }, Button::Look::Link));
    m_heading->setContentsMargins(Theme::gap, 0, Theme::gap, 0);
    m_lines->setSelectionMode(LineList::NoSelection);
    m_lines->setFocusPolicy(Qt::NoFocus);
    m_lines->growWithLines();
    setSpacing(0, padding(Theme::gap));
    add({m_heading, m_lines});
    connect(m_lines, &LineList::clicked, this,
            [this](const QModelIndex& index) { emit opened(m_table, m_lines->keyAt(index)); });
}

void RosterCard::present(const PlayScene& scene, int table, qsizetype mostLines)
{
    m_table = table;
    const game::Position& position = scene.position;
    const TableSymbol& symbol = position.symbols().tables[table];
    m_heading->setTitle(symbol.title);
    QList<LineList::Line> lines;
    if (symbol.deck >= 0) {
        const engine::DeckLayout& deck = position.compiled->program.decks[symbol.deck];
        QStringList piles;
        for (int pile = 0; pile < deck.piles; ++pile)
            piles << tr("%1 in %2", "cards in a pile")
                         .arg(QString::number(engine::pileSize(position.state(), deck, pile)),
                              symbol.piles[pile]);
        lines << LineList::Line{.text = game::isDealtInSecret(*position.compiled, table)
                                            ? tr("Dealt in secret")
                                            : game::dotted(piles),
                                .mark = PassageMark{{}, Tone::Cards, "draw"}};
        m_heading->setRemark({});
    } else {
        const QList<engine::Value> records = position.records(table);
        for (const engine::Value record : records.mid(0, mostLines))
            lines << LineList::Line{.text = position.recordName(table, record),
                                    .detail = glanceAt(position, table, record),
                                    .key = record};
        const bool partly = !lines.isEmpty() && lines.size() < records.size();
        m_heading->setRemark(partly ? tr("%1 of %2").arg(lines.size()).arg(records.size())
                                    : QString::number(records.size()));
    }
    m_lines->setLines(lines);
    m_lines->setVisible(!lines.isEmpty());
}

} // namespace clockmaker
