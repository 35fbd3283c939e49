#pragma once

#include <QKeySequence>
#include <QList>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

class QWidget;

namespace clockmaker {

/// One thing that a picker offers.
struct PickerOption {
    QString title;
    std::function<void()> choose;
    QString group; ///< Its heading. Consecutive options with the same one are grouped.
    bool current = false;
    QString detail{};       ///< Shown only if another option has the same title and group.
    QStringList synonyms{}; ///< Other words that find it.
    /// It is a variant of the option with these words, and is listed only by a search that misses them.
    QStringList broader{};
};

/// Something that a picker can make from the words typed in it.
struct Creator {
    QString title; ///< "New question"
    std::function<void(const QString& words)> create;
    /// Whether Enter creates the typed words, unless an option matches them exactly. If unset or false, the
    /// words are a search, and Enter takes the best match.
    std::function<bool(const QString& words)> takesAsTyped{};
    /// Whether it can make anything of these words. If unset, it can of any.
    std::function<bool(const QString& words)> accepts{};
    bool isListedAtFirst = true; ///< Before anything is typed.
};

struct PickerOptions;
/// Called each time the picker opens, so a long list costs nothing until then.
using OptionSource = std::function<PickerOptions()>;

struct PickerOptions {
    QList<PickerOption> existing;
    QList<Creator> creators;
    QString prompt{}; ///< Stands over the list.
    /// An option that needs to know more leaves its question here, and the picker goes on to ask it.
    std::shared_ptr<OptionSource> sequel{};
    /// Called on going back to this list, to forget whatever was created since it was made.
    std::function<void()> rewind{};
};

/// What a button or a menu item does. `run` receives the button, under which it may open a picker.
struct FormCommand {
    QString title;
    std::function<void(QWidget* anchor)> run;
    QString icon = QStringLiteral("plus");
    std::optional<bool> checked;
    QKeySequence keys{}; ///< Only shown in a menu. Whoever makes the command binds them.
};

/// Something to fill in: with choices, by picking one; otherwise by typing.
struct FormField {
    struct Choice {
        QString label;
        QString value;
    };

    QString caption;
    QString value;
    QList<Choice> choices{};
    QString note{};
};

/// Reads what is now in some fields, in their order.
using FormValues = std::function<QStringList()>;

} // namespace clockmaker
