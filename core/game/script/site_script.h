#pragma once

#include "core/compile/symbols.h"

#include <vector>

namespace clockmaker::game {

/// A piece of a row's label.
struct LabelPiece {
    QString words;
    /// The frame's record whose name replaces the words, if it has one and the player may know it.
    std::optional<ValueSymbol> record{};
};

/// The words for a yes/no value.
struct YesNoScript {
    QString holds;          ///< "wounded"
    QString fails;          ///< "not wounded". It may be empty.
    QString becameYes;      ///< "now wounded"
    QString becameNo;       ///< "no longer wounded"
    bool isWorking = false; ///< As for a site.
};

/// The words for the notes of one site. Each member is empty unless the site's kind has a use for it.
struct SiteScript {
    /// The expression that was read or tested, the side of an opposed roll, or the row whose chance failed.
    QString words;
    QString heading; ///< The same with a capital letter.
    /// For a text: its words before, between and after its values.
    QStringList text;
    std::vector<LabelPiece> label;
    YesNoScript yesNo; ///< For a change of such a value.
    /// For a change: the value is the rules' own working, and nothing for the player to mark on the table.
    bool isWorking = false;
};

} // namespace clockmaker::game
