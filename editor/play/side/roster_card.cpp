#include "editor/play/side/roster_card.h"

#include "core/engine/piles.h"
#include "core/game/face_down.h"
#include "core/game/play_scene.h"
#include "core/game/shown_values.h"
#include "core/model/picture_uses.h"
#include "core/wording/wording.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/picture_view.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/play/line_list.h"

namespace clockmaker {

RosterCard::RosterCard(QWidget* parent)
    : Card(parent), m_heading(new SectionHeading({})), m_lines(new LineList),
      m_back(new PictureView({40, 48}))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_heading->addControl(
        newButton(tr("Open"), this, [this] { emit opened(m_table, engine::none); }, Button::Look::Link));
    m_heading->setContentsMargins(Theme::gap, 0, Theme::gap, 0);
    m_lines->setSelectionMode(LineList::NoSelection);
    m_lines->setFocusPolicy(Qt::NoFocus);
    m_lines->growWithLines();
    setSpacing(0, padding(Theme::gap));
    add({m_heading, hbox({{m_lines, 1}, m_back}, 0)});
    connect(m_lines, &LineList::clicked, this,
            [this](const QModelIndex& index) { emit opened(m_table, m_lines->keyAt(index)); });
}

void RosterCard::present(const PlayScene& scene, int table, qsizetype mostLines)
{
    m_table = table;
    const game::Position& position = scene.position;
    const TableSymbol& symbol = position.symbols().tables[table];
    m_heading->setTitle(symbol.title);
    const Design& design = position.design();
    m_back->setPicture(symbol.deck < 0 ? QByteArray()
                                       : pictureData(design, design.decks[symbol.deck].backPicture));
    QList<LineList::Line> lines;
    if (symbol.deck >= 0) {
        const engine::DeckLayout& deck = position.compiled->program.decks[symbol.deck];
        QStringList piles;
        for (int pile = 0; pile < deck.piles; ++pile)
            piles << tr("%1 %2", "a pile and how many cards it has")
                         .arg(capitalised(symbol.piles[pile]),
                              QString::number(engine::pileSize(position.state(), deck, pile)));
        lines << LineList::Line{.text = game::isDealtInSecret(*position.compiled, table)
                                            ? tr("Dealt in secret")
                                            : game::dotted(piles),
                                .mark = PassageMark{{}, Tone::Cards, "draw"}};
        engine::Value top = engine::knownTop(position.compiled->program, position.state(), symbol.deck, 0);
        if (top == engine::none)
            top = engine::topStandIn(position.state(), symbol.deck);
        if (top != engine::none && !game::isDealtInSecret(*position.compiled, table)) {
            if (const QString back = game::backOfCard(position, table, top); !back.isEmpty())
                lines.last().detail = tr("The next card (%1)").arg(back);
        }
        m_heading->setRemark({});
    } else if (position.layout(table).kind == engine::TableLayout::Kind::Links) {
        m_heading->setRemark(tr("a map"));
    } else {
        const QList<engine::Value> records = position.records(table);
        for (const engine::Value record : records.mid(0, mostLines)) {
            lines << LineList::Line{
                .text = position.recordName(table, record),
                .detail = game::dotted(game::glanceAt(position, table, record, game::Glance::Everything)),
                .key = record};
            if (position.layout(table).isOrdered)
                lines.last().mark = PassageMark{QString::number(lines.size()), Tone::Record, {}};
        }
        const bool partly = !lines.isEmpty() && lines.size() < records.size();
        m_heading->setRemark(partly ? tr("%1 of %2").arg(lines.size()).arg(records.size())
                                    : QString::number(records.size()));
    }
    m_lines->setLines(lines);
    m_lines->setVisible(!lines.isEmpty());
}

} // namespace clockmaker
