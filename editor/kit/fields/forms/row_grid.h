#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

enum class GridWidth { Narrow, Wide };

/// A step's rows under a heading, in a grid whose present row is the document's selected one. A Roll step's
/// has a coverage strip under it for each column.
void addRowGrid(Form& form, const Binding<Step>& step, GridWidth room);

/// Moving, copying and removing one row.
QList<FormCommand> rowCommands(const Binding<Step>& step, RowId row);

} // namespace clockmaker
