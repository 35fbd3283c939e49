#pragma once

#include "core/base/tr.h"
#include "editor/kit/fields/form.h"

namespace clockmaker {

using ListMove = std::function<void(qsizetype from, qsizetype to)>;

/// Type-erased access to a list by index.
struct ListAccess {
    QString key; ///< Of its binding.
    std::function<qsizetype()> count;
    ListMove move;
    std::function<void(qsizetype)> remove;
    std::function<QString(qsizetype)> summary;
    std::function<void(Form&, qsizetype)> build;
    /// Unset where elements cannot be copied. `paste` is given the place of the new one.
    std::function<void(qsizetype)> copy{};
    std::function<void(qsizetype)> duplicate{};
    std::function<void(qsizetype)> paste{};
};

/// A card for each element, which shows its summary and expands into its fields. A newly added one is
/// expanded. A card can be dragged, and while it has the keyboard its menu's commands have keys.
void addCards(Form& form, const ListAccess& access);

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
    /// For elements that can go to the clipboard and come back.
    std::function<void(const T&)> copy{};
    std::function<std::optional<T>()> copied{};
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
    ListAccess access{.key = list.key(),
                      .count = [list] { return list.get().size(); },
                      .move = moveWithin(list),
                      .remove = remove,
                      .summary = [=](qsizetype index) { return cards.summary(list.get().value(index)); },
                      .build = [=](Form& fields, qsizetype index) { cards.build(fields, list.at(index)); }};
    if (cards.copy) {
        const auto insert = [list](const QString& description, qsizetype index, const T& element) {
            list.edit(description, [&](Design&, QList<T>& elements) { elements.insert(index, element); });
        };
        access.copy = [=](qsizetype index) { cards.copy(list.get().value(index)); };
        access.duplicate = [=](qsizetype index) {
            insert(Tr::tr("Duplicate"), index + 1, list.get().value(index));
        };
        access.paste = [=](qsizetype index) {
            if (const std::optional<T> element = cards.copied())
                insert(Tr::tr("Paste"), index, *element);
        };
    }
    addCards(form, access);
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
