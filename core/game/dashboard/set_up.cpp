#include "core/game/dashboard/set_up.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace clockmaker::campaign {
namespace {

bool inRing(qsizetype first, qsizetype second, qsizetype count)
{
    return second == first + 1 || (first == 0 && second == count - 1);
}

Result<QStringList> diceOf(const SetUp::Party& party)
{
    static const QRegularExpression between("[\\s,;dD]+");
    const QStringList dice = party.dice.split(between, Qt::SkipEmptyParts);
    if (dice.size() > SetUp::mostEnvoys ||
        !std::ranges::all_of(dice, [](const QString& die) { return die.toInt() > 0; }))
        return Error{Tr::tr("%1: give the sides of up to %2 dice, such as “8, 6, 6”.")
                         .arg(party.name, QString::number(SetUp::mostEnvoys))};
    return dice;
}

/// Collects amendments. Records are cited by their numbers, which new names cannot confuse.
class SetUpBuilder {
public:
    explicit SetUpBuilder(const PageValues& opening)
        : m_opening(opening), m_position(opening.position()),
          m_parties(opening.page().find(Role::Parties)->table)
    {}

    QList<game::Amendment> amendments() const { return m_amendments; }

    /// Adds the amendments for one party, and returns its record.
    Value found(const SetUp::Party& party, Value model, bool isNew, const QStringList& dice)
    {
        m_oldName = m_position.recordName(m_parties, model);
        m_newName = party.name.simplified();
        m_dice = dice;
        const Value record = carryOver({m_parties, model}, isNew, none);
        set(Role::PartyColour, record, party.colour);
        set(Role::PartyPlayed, record, party.played ? "yes" : "no");
        if (isNew) {
            set(Role::PartyX, record, "0");
            set(Role::PartyY, record, "0");
        }
        return record;
    }

    void disband(Value party) { drop({m_parties, party}); }

    void set(Role column, Value record, const QString& literal)
    {
        if (m_opening.page().find(column))
            m_amendments << m_opening.change(column, record, literal);
    }

private:
    struct Entry {
        int table;
        Value record;
    };

    const TableSymbol& symbolOf(int table) const { return m_position.symbols().tables[table]; }

    const ValueSymbol* ownerColumnOf(int table) const
    {
        const QList<ValueSymbol>& columns = symbolOf(table).columns;
        const auto found = std::ranges::find(columns, Type::Kind::Record,
                                             [](const ValueSymbol& column) { return column.type.kind; });
        return found == columns.end() || table == m_parties || !m_position.isPlain(table) ? nullptr : &*found;
    }

    QList<Entry> belongingsOf(Entry owner) const
    {
        QList<Entry> found;
        for (int table = 0; table < m_position.symbols().tables.size(); ++table) {
            const ValueSymbol* column = ownerColumnOf(table);
            if (!column || column->type.index != owner.table)
                continue;
            for (const Value record : m_position.records(table)) {
                if (m_position.valueOf(*column, table, record) == owner.record)
                    found.append({table, record});
            }
        }
        return found;
    }

    /// Renames or copies a record, and those that belong to it, for the current party. Returns its index.
    Value carryOver(Entry entry, bool copies, Value owner, const QString& suffix = {})
    {
        const QString before = m_position.recordName(entry.table, entry.record);
        QString name = QString(before).replace(m_oldName, m_newName) + suffix;
        if (copies && !before.contains(m_oldName))
            name = Tr::tr("%1 (%2)").arg(name, m_newName);
        const Value record = copies ? copy(entry, name, owner) : entry.record;
        if (!copies && name != before)
            m_amendments << game::RenameRecord{symbolOf(entry.table).id, record, name};

        const BoundRole* die = m_opening.page().find(Role::EnvoyDie);
        QList<Entry> envoys;
        for (const Entry& belonging : belongingsOf(entry)) {
            if (die && belonging.table == die->table && entry.table == m_parties)
                envoys << belonging;
            else
                carryOver(belonging, copies, record);
        }
        if (!envoys.isEmpty())
            appoint(envoys, copies, record);
        return record;
    }

    /// One envoy for each die: first the design's own, and then copies of its last.
    void appoint(const QList<Entry>& models, bool copies, Value party)
    {
        for (qsizetype index = 0; index < m_dice.size(); ++index) {
            const Value envoy = index < models.size()
                                    ? carryOver(models[index], copies, party)
                                    : carryOver(models.last(), true, party,
                                                u' ' + QString::number(index - models.size() + 2));
            set(Role::EnvoyDie, envoy, m_dice[index]);
        }
        for (qsizetype index = m_dice.size(); index < models.size() && !copies; ++index)
            drop(models[index]);
    }

    Value copy(Entry entry, const QString& name, Value owner)
    {
        const TableSymbol& table = symbolOf(entry.table);
        const Value record = m_position.cells(entry.table).size() + m_added[entry.table]++;
        m_amendments << game::NewRecord{table.id, name};
        for (const ValueSymbol& column : table.columns) {
            const Value value = &column == ownerColumnOf(entry.table)
                                    ? owner
                                    : m_position.valueOf(column, entry.table, entry.record);
            if (value == column.initial)
                continue;
            const bool isRecord = column.type.kind == Type::Kind::Record && value != none;
            m_amendments << game::SetTo{column.id,
                                        isRecord ? Literal{u'#' + QString::number(value + 1)}
                                                 : literalOf(m_position.words(), column.type, value),
                                        table.id, record};
        }
        return record;
    }

    void drop(Entry entry)
    {
        for (const Entry& belonging : belongingsOf(entry))
            drop(belonging);
        m_amendments << game::DropRecord{symbolOf(entry.table).id, entry.record};
    }

    const PageValues& m_opening;
    const game::Position& m_position;
    int m_parties;
    QString m_oldName;
    QString m_newName;
    QStringList m_dice;
    QHash<int, Value> m_added;
    QList<game::Amendment> m_amendments;
};

Failure checkParties(const QList<SetUp::Party>& parties)
{
    if (parties.size() < SetUp::fewestParties || parties.size() > SetUp::mostParties)
        return Error{Tr::tr("A campaign has from %1 to %2 parties.")
                         .arg(SetUp::fewestParties)
                         .arg(SetUp::mostParties)};
    QStringList names;
    for (const SetUp::Party& party : parties) {
        const QString name = party.name.simplified();
        if (name.isEmpty())
            return Error{Tr::tr("Line %1 needs a name.").arg(names.size() + 1)};
        if (names.contains(name, Qt::CaseInsensitive))
            return Error{Tr::tr("The name “%1” is used twice.").arg(name)};
        names << name;
    }
    return {};
}

} // namespace

SetUp setUpOf(const PageValues& opening)
{
    SetUp setUp;
    const QList<Value> parties = opening.records(Role::Parties);
    for (qsizetype first = 0; first < std::min(parties.size(), SetUp::mostParties); ++first) {
        const Value party = parties[first];
        QStringList dice;
        for (const Value envoy : opening.recordsOf(party, Role::EnvoyOwner))
            dice << opening.shown(Role::EnvoyDie, envoy);
        setUp.parties.append({opening.name(Role::Parties, party), opening.shown(Role::PartyColour, party),
                              opening.value(Role::PartyPlayed, party) == 1, dice.join(", ")});
        for (qsizetype earlier = 0; earlier < first; ++earlier) {
            const Value pair = opening.pair(parties[earlier], party);
            setUp.ties.insert({earlier, first},
                              {opening.shown(Role::Level, pair), opening.value(Role::Neighbours, pair) == 1});
        }
    }
    return setUp;
}

SetUp resized(SetUp setUp, qsizetype count, const PageValues& opening)
{
    const qsizetype before = setUp.parties.size();
    bool wasRing = true;
    for (const auto& [pair, tie] : setUp.ties.asKeyValueRange())
        wasRing = wasRing && tie.neighbours == inRing(pair.first, pair.second, before);

    const SetUp designed = setUpOf(opening);
    setUp.parties.resize(count);
    setUp.ties.removeIf([count](const auto& tie) { return tie.key().second >= count; });
    const BoundRole* level = opening.page().find(Role::Level);
    for (qsizetype added = before; added < count; ++added) {
        setUp.parties[added] = designed.parties.value(
            added, {.name = Tr::tr("Realm %1").arg(added + 1), .dice = designed.parties.value(0).dice});
        for (qsizetype other = 0; other < added; ++other)
            setUp.ties.insert(
                {other, added},
                designed.ties.value({other, added},
                                    {level ? QString::number(level->column->initial) : QString()}));
    }
    for (auto tie = setUp.ties.begin(); wasRing && tie != setUp.ties.end(); ++tie)
        tie->neighbours = inRing(tie.key().first, tie.key().second, count);
    return setUp;
}

Result<game::Begin> beginningOf(const SetUp& setUp, const PageValues& opening)
{
    const QList<Value> designed = opening.records(Role::Parties);
    if (designed.isEmpty())
        return game::Begin{setUp.settings};
    if (const Failure failure = checkParties(setUp.parties))
        return *failure;

    SetUpBuilder founding(opening);
    QList<Value> records;
    for (const SetUp::Party& party : setUp.parties) {
        const Result<QStringList> dice = diceOf(party);
        if (!dice)
            return dice.error();
        records << founding.found(party, designed.value(records.size(), designed.first()),
                                  records.size() >= designed.size(), *dice);
    }
    for (qsizetype index = records.size(); index < designed.size(); ++index)
        founding.disband(designed[index]);

    const BoundRole* level = opening.page().find(Role::Level);
    for (const auto& [pair, tie] : setUp.ties.asKeyValueRange()) {
        if (!level)
            break;
        if (const Result<Value> value = parseValueOf(opening.position().words(), *level->column, {tie.level});
            !value || *value == none)
            return Error{Tr::tr("%1 and %2: %3")
                             .arg(setUp.parties[pair.first].name, setUp.parties[pair.second].name,
                                  value ? Tr::tr("Give them a level.") : value.error().message)};
        // A symmetric sheet has one record for both directions.
        const Value forth = opening.pair(records[pair.first], records[pair.second]);
        for (const Value record : std::set{forth, opening.pair(records[pair.second], records[pair.first])}) {
            founding.set(Role::Level, record, tie.level);
            founding.set(Role::Neighbours, record, tie.neighbours ? "yes" : "no");
        }
    }
    return game::Begin{setUp.settings + founding.amendments()};
}

} // namespace clockmaker::campaign
