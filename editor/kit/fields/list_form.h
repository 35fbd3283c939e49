#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// Type-erased access to a list by index.
struct ListAccess {
    std::function<qsizetype()> count;
    std::function<void(qsizetype from, qsizetype to)> move;
    std::function<void(qsizetype)> remove;
    std::function<QString(qsizetype)> summary;
    std::function<void(Form&, qsizetype)> build;
    std::function<QList<FormCommand>(qsizetype)>
        commands; ///< For the top of an element's menu. May be unset.
};

/// A card for each element, which shows its summary and expands into its fields. A newly added one is
/// expanded.
void addCards(Form& form, const ListAccess& list);

QString movingDescription();
QString removingDescription();

/// "Move up" and "Move down", where the element can.
QList<FormCommand> movingCommands(qsizetype index, qsizetype count,
                                  const std::function<void(qsizetype to)>& move);

template <class T>
QList<FormCommand> movingCommands(const Binding<QList<T>>& list, qsizetype index)
{
    return movingCommands(index, list.get().size(), [list, index](qsizetype to) {
        list.edit(movingDescription(), [=](Design&, QList<T>& elements) { elements.move(index, to); });
    });
}

template <class T>
struct CardsOf {
    std::function<QString(const T&)> summary;
    std::function<void(Form&, const Binding<T>&)> build;
    std::function<QList<FormCommand>(const Binding<T>&)> commands;
    /// Called instead of the default removal.
    std::function<void(const T&)> remove;
};

template <class T>
void addCards(Form& form, const Binding<QList<T>>& list, const CardsOf<T>& cards)
{
    ListAccess access;
    access.count = [list] { return list.get().size(); };
    access.move = [list](qsizetype from, qsizetype to) {
        list.edit(movingDescription(), [=](Design&, QList<T>& elements) { elements.move(from, to); });
    };
    access.remove = [list, remove = cards.remove](qsizetype index) {
        if (remove)
            remove(list.get().value(index));
        else
            removal(list, index, removingDescription()).run(nullptr);
    };
    access.summary = [list, summary = cards.summary](qsizetype index) {
        return summary(list.get().value(index));
    };
    access.build = [list, build = cards.build](Form& fields, qsizetype index) {
        build(fields, list.at(index));
    };
    if (cards.commands)
        access.commands = [list, commands = cards.commands](qsizetype index) {
            return commands(list.at(index));
        };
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
