#include "app/terminal/transcript.h"

#include "app/commands/invocation.h"
#include "core/compile/pending_values.h"
#include "core/game/face_down.h"
#include "core/game/narration/passage_account.h"
#include "core/game/trails.h"
#include "core/model/lookup.h"

#include <QJsonArray>

#include <array>

namespace clockmaker {
namespace {

QJsonObject jsonOfPassage(const Design& design, const game::Passage& passage, int trail)
{
    static constexpr std::array kinds{"step", "turn",       "phase", "event",
                                      "note", "correction", "fault", "remark"};
    QJsonArray why;
    for (const game::Reason& reason : passage.why)
        why << reason.sentence();
    const Flow* flow = findById(design.flows, passage.place.flow);
    const Step* step = findStep(design, passage.place.flow, passage.place.step);
    const Row* row = step ? findById(step->rows, passage.place.row) : nullptr;
    return {{"kind", kinds[static_cast<std::size_t>(passage.kind)]},
            {"turn", qint64{passage.turn}},
            {"trail", trail},
            {"flow", flow ? flow->name : QString()},
            {"step", passage.label},
            {"row", row ? row->letter : QString()},
            {"subject", passage.subject},
            {"title", passage.title},
            {"result", passage.result},
            {"text", passage.wholeText()},
            {"sieve", passage.sieve},
            {"loop_place", passage.loopPlace},
            {"outcomes", QJsonArray::fromStringList(passage.outcomes)},
            {"bookkeeping", passage.bookkeeping},
            {"why", why}};
}

QJsonValue jsonOfValue(const game::Position& position, Type type, engine::Value value)
{
    if (value == engine::none)
        return {};
    if (type.kind == Type::Kind::YesNo)
        return value == 1;
    return type.kind == Type::Kind::Number ? QJsonValue(qint64{value})
                                           : QJsonValue(literalOf(position.words(), type, value).text);
}

} // namespace

Transcript::Transcript(QTextStream* out, game::EntryId from, bool keepsAll)
    : m_out(out), m_from(from), m_keepsAll(keepsAll)
{}

void Transcript::follow(const game::Game& game)
{
    const game::Story& story = game.narrator().story();
    const qsizetype dropped = game.narrator().dropped();
    for (qsizetype index = 0; index < story.size(); ++index) {
        const game::Passage& passage = story[index];
        if (passage.lastEntry < m_from || passage.lastEntry <= m_followed)
            continue;
        game::Passage& printed = m_told[dropped + index];
        const bool isShown = !passage.bookkeeping || index == game.passageAsking() || printed.entry;
        if (m_out && isShown)
            print(passage, printed);
        if (m_keepsAll || isShown)
            printed = passage;
    }
    m_followed = game.record().head;
    while (!m_keepsAll && !m_told.isEmpty() && m_told.firstKey() < dropped)
        m_told.erase(m_told.cbegin());
}

void Transcript::startOver(const game::Game& game)
{
    m_told.clear();
    m_followed = {};
    m_from = game.lastMove();
    follow(game);
}

void Transcript::print(const game::Passage& passage, const game::Passage& printed) const
{
    const auto line = [this](const QString& text) {
        if (!text.isEmpty())
            *m_out << "    " << printable(text).replace(u'\n', "\n    ") << '\n';
    };
    if (!printed.entry && passage.kind == game::Passage::Kind::Turn) {
        *m_out << "\n== " << printable(passage.title) << " ==\n";
    } else if (!printed.entry && !passage.title.isEmpty()) {
        const QString where = game::dotted(
            {passage.subject.isEmpty() ? passage.trailName : QString(), game::whereaboutsOf(passage)});
        *m_out << '\n'
               << printable((passage.label.isEmpty() ? "* " : '[' + passage.label + "] ") + passage.title +
                            (where.isEmpty() ? "" : " (" + where + ')'))
               << '\n';
    }
    line(passage.text == printed.text ? QString() : passage.text);
    QStringList changes;
    QString sieve = passage.sieve == printed.sieve ? QString() : passage.sieve;
    for (const game::Reason& reason : passage.why.mid(printed.why.size())) {
        using enum game::Reason::Kind;
        if (reason.kind == Found && reason.text != sieve)
            line(sieve);
        if (reason.kind == Found)
            sieve.clear();
        if (reason.kind == Change)
            changes << reason.sentence();
        else if (reason.kind == Dice || reason.kind == Found || reason.kind == Modifier ||
                 reason.kind == Question)
            line(reason.sentence());
    }
    line(sieve);
    if (passage.result != printed.result)
        line("→ " + passage.result);
    const bool isSaid = passage.resultText == printed.resultText || passage.resultText == passage.result;
    line(isSaid ? QString() : passage.resultText);
    line(changes.join(u'\n'));
}

void Transcript::printWhy(const game::Game& game) const
{
    const game::Story& story = game.narrator().story();
    const game::EntryId first = game.lastMove();
    for (qsizetype index = 0; m_out && index < story.size(); ++index) {
        if (story[index].lastEntry < first || story[index].bookkeeping)
            continue;
        *m_out << printable(story[index].title) << '\n';
        for (const game::Reason& reason : game::whyOf(story, index))
            *m_out << "    " << printable(reason.sentence()) << '\n';
    }
}

QJsonObject Transcript::json(const game::Game& game) const
{
    const game::Position& position = game.position();
    // Trails that begin in secret would show as gaps in the engine's own numbers.
    QMap<engine::TrailId, int> numbers{{{}, 0}};
    const auto numberOf = [&](engine::TrailId trail) {
        if (!numbers.contains(trail))
            numbers.insert(trail, game.compiled().secrets.isEmpty() ? static_cast<int>(trail)
                                                                    : static_cast<int>(numbers.size()));
        return numbers.value(trail);
    };
    QJsonArray passages;
    const game::Story& story = game.narrator().story();
    for (const auto& [index, told] : m_told.asKeyValueRange()) {
        // A passage may since have gained a row or a test that there was no need to print.
        const game::Passage passage = story.value(index - game.narrator().dropped(), told);
        passages << jsonOfPassage(game.compiled().design, passage, numberOf(passage.trail));
    }
    QJsonObject values;
    for (const ValueSymbol& global : position.symbols().globals) {
        if (!global.isSetting && !game::isUnseen(position, global))
            values[global.name] = jsonOfValue(position, global.type, position.valueOf(global));
    }
    QJsonArray pending;
    for (const PendingValue& change : pendingValues(game.compiled(), position.state())) {
        if (game::isUnseen(position, *change.symbol, change.table, change.record) ||
            game::holdsUnseenCard(position, change.symbol->title, change.symbol->type, change.table,
                                  change.coming))
            continue;
        const bool isCell = change.table >= 0;
        pending << QJsonObject{
            {"sheet", isCell ? position.symbols().tables[change.table].name : QString()},
            {"record", isCell ? position.recordName(change.table, change.record) : QString()},
            {"name", change.symbol->name},
            {"value", jsonOfValue(position, change.symbol->type, change.present)},
            {"coming", jsonOfValue(position, change.symbol->type, change.coming)}};
    }
    QJsonArray trails;
    for (const game::Trail& trail : game::trailsOf(position)) {
        static constexpr std::array statuses{"asking", "ready", "waiting", "paused"};
        trails << QJsonObject{{"trail", numberOf(trail.id)},
                              {"name", trail.name},
                              {"subject", trail.passFor},
                              {"status", statuses[static_cast<std::size_t>(trail.status)]},
                              {"message", trail.condition}};
    }
    return {{"game", game.record().name},
            {"seed", QString::number(game.record().seed)},
            {"turn", qint64{position.turn()}},
            {"over", position.state().over},
            {"passages", passages},
            {"variables", values},
            {"pending", pending},
            {"trails", trails}};
}

} // namespace clockmaker
