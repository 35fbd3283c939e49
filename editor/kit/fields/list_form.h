#pragma once

#include "core/base/tr.h"
#include "editor/kit/fields/form.h"

namespace clockmaker {

using ListMove = std::function<void(qsizetype from, qsizetype to)>;

/// Type-erased access to a list by index.
struct ListAccess {
    std::function<qsizetype()> count;
    ListMove move;
    std::function<void(qsizetype)> remove;
    std::function<QString(qsizetype)> summary;
    std::function<void(Form&, qsizetype)> build;
};

/// A card for each element, which shows its summary and expands into its fields. A newly added one is
/// expanded.
void addCards(Form& form, const ListAccess& list);

/// "Move up" and "Move down", where the element can.
QList<FormCommand> movingCommands(qsizetype index, qsizetype count, const ListMove& move);

template <class T>
ListMove moveWithin(const Binding<QList<T>>& list)
{
    return [list](qsizetype from, qsizetype to) {
        list.edit(Tr::tr("Reorder"), [=](Design&, QList<T>& elements) { elements.move(from, to); });
    };
}

template <class T>
struct CardsOf {
    std::function<QString(const T&)> summary;
    std::function<void(Form&, const Binding<T>&)> build;
    /// Called instead of the default removal.
    std::function<void(const T&)> remove;
};

template <class T>
void addCards(Form& form, const Binding<QList<T>>& list, const CardsOf<T>& cards)
{
    const auto remove = [=](qsizetype index) {
        if (cards.remove)
            cards.remove(list.get().value(index));
        else
            removal(list, index, Tr::tr("Remove")).run(nullptr);
    };
    addCards(form, {.count = [list] { return list.get().size(); },
                    .move = moveWithin(list),
                    .remove = remove,
                    .summary = [=](qsizetype index) { return cards.summary(list.get().value(index)); },
                    .build = [=](Form& fields, qsizetype index) { cards.build(fields, list.at(index)); }});
}

/// The fields of each element, one element after another, with no card around them.
template <class T>
void addEach(Form& form, const Binding<QList<T>>& list, const std::function<void(Form&, qsizetype)>& build)
{
    form.section([list] { return QString::number(list.get().size()); },
                 [list, build](Form& fields) {
                     for (qsizetype index = 0; index < list.get().size(); ++index)
                         build(fields, index);
                 });
}

} // namespace clockmaker
