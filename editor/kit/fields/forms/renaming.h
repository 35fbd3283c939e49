#pragma once

#include "core/edits/usages.h"
#include "editor/kit/fields/form.h"

/// Renaming and removing what rules may name.
namespace clockmaker {

/// Rewrites every use, as one step of undo.
Failure renameIn(Document& document, const Referent& what, const QString& name);

/// The title of one of the design's own parts, and the name that rules call it by.
void addTitleFields(Form& form, const Referent& part);

/// The name that a step or a flow gives to a card, a record or a total. `usual` is what none means.
void addLocalNameField(Form& form, const QString& label, const Binding<Name>& name, const QString& usual);

/// Runs `remove` as one step of undo, and tells the user where the thing was still used.
/// `mended` are the parts whose uses `remove` takes away too.
void removeAndTell(Document& document, const Referent& what, const QString& title,
                   const std::function<void()>& remove, const QList<ItemId>& mended = {});

/// The names of a list or the piles of a deck: each can be renamed, moved and removed, down to `fewest`.
void addMemberFields(Form& form, const QString& label, ItemId owner, const Binding<QStringList>& names,
                     qsizetype fewest = 0);

} // namespace clockmaker
