#include "core/storage/id_matching.h"

#include "core/model/design_strings.h"
#include "core/model/schema.h"

#include <QHash>

namespace clockmaker {
namespace {

// The keys that a part is matched by, the most reliable first. An empty key matches nothing.

template <class IdType>
QStringList matchKeysOf(const Named<IdType>& part)
{
    return {part.name + u'\n' + part.title, part.name, part.title};
}

QStringList matchKeysOf(const Step& step)
{
    const QString words = step.title + step.text.text;
    return {step.label + u'\n' + words, words, step.label};
}

QStringList matchKeysOf(const Row& row)
{
    const QString words = row.label + row.text.text + row.when.text;
    return {row.letter + u'\n' + words, words, row.letter};
}

QStringList matchKeysOf(const Record& record)
{
    return {record.name + u'\n' + record.first.text + u'\n' + record.second.text};
}

QStringList matchKeysOf(const Phase& phase)
{
    return {phase.title + u'\n' + phase.flow.text, phase.title, phase.flow.text};
}

QStringList matchKeysOf(const PageItem& item)
{
    return {item.text.text + u'\n' + item.picture.text};
}

QStringList matchKeysOf(const Annotation& annotation)
{
    return {annotation.text + u'\n'};
}

/// For each of `parts`, the index of its match in `earlier`, or -1.
template <class Part>
QList<qsizetype> matchesIn(const QList<Part>& earlier, const QList<Part>& parts)
{
    QList<qsizetype> matches(parts.size(), -1);
    QList<bool> taken(earlier.size(), false);
    for (qsizetype rank = 0; rank < matchKeysOf(Part{}).size(); ++rank) {
        QHash<QString, QList<qsizetype>> free;
        for (qsizetype index = 0; index < earlier.size(); ++index) {
            if (const QString key = matchKeysOf(earlier[index]).at(rank); !taken[index] && !key.isEmpty())
                free[key] << index;
        }
        for (qsizetype index = 0; index < parts.size(); ++index) {
            if (QList<qsizetype>& same = free[matchKeysOf(parts[index]).at(rank)];
                matches[index] < 0 && !same.isEmpty()) {
                matches[index] = same.takeFirst();
                taken[matches[index]] = true;
            }
        }
    }
    // A part that was only renamed is at the same place, between the same neighbours.
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const qsizetype place = index == 0 ? 0 : matches[index - 1] + 1;
        const qsizetype next = index + 1 < parts.size() ? matches[index + 1] : earlier.size();
        if (matches[index] < 0 && (index == 0 || place > 0) && next == place + 1 && !taken[place]) {
            matches[index] = place;
            taken[place] = true;
        }
    }
    return matches;
}

using IdMap = QHash<std::uint32_t, std::uint32_t>;

/// Goes down both values together, matching the parts that have ids by their words, and the rest by position.
template <class T>
void matchIds(const T& earlier, const T& value, IdMap& ids)
{
    if constexpr (schema::isA<T, QList>) {
        if constexpr (requires { value.first().id; }) {
            const QList<qsizetype> matches = matchesIn(earlier, value);
            for (qsizetype index = 0; index < value.size(); ++index) {
                if (matches[index] < 0)
                    continue;
                ids.insert(value[index].id.value, earlier[matches[index]].id.value);
                matchIds(earlier[matches[index]], value[index], ids);
            }
        } else if constexpr (schema::Described<typename T::value_type>) {
            for (qsizetype index = 0; index < std::min(earlier.size(), value.size()); ++index)
                matchIds(earlier[index], value[index], ids);
        }
    } else if constexpr (schema::isA<T, std::optional>) {
        if (earlier && value)
            matchIds(*earlier, *value, ids);
    } else if constexpr (schema::isA<T, std::variant>) {
        std::visit(
            [&]<class Held>(const Held& held) {
                if (const auto* before = std::get_if<Held>(&earlier))
                    matchIds(*before, held, ids);
            },
            value);
    } else if constexpr (schema::isA<T, Shared>) {
        matchIds(*earlier, *value, ids);
    } else if constexpr (schema::Described<T>) {
        describe(schema::Of<T>{},
                 [&](auto /*key*/, auto member) { matchIds(earlier.*member, value.*member, ids); });
    }
}

} // namespace

Design withIdsOf(const Design& earlier, Design design)
{
    IdMap ids;
    matchIds(earlier, design, ids);
    std::uint32_t lastId = std::max(earlier.lastId, design.lastId);
    renumberIds(design, [&](std::uint32_t id) {
        if (!ids.contains(id))
            ids.insert(id, id > earlier.lastId ? id : ++lastId);
        return ids.value(id);
    });
    design.lastId = lastId;
    return design;
}

QString foreignGameKey(GameId id)
{
    return "play/foreign/" + QString::number(id.value);
}

} // namespace clockmaker
