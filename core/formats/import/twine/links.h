#pragma once

#include <QSet>
#include <QStringList>

#include <functional>

namespace clockmaker::importing {

struct TwineLink {
    QString label;
    QString target;           ///< A passage's name, even if the story lacks it.
    bool isAutomatic = false; ///< A `goto` or an inclusion, which is followed without a click.
    bool isRandom = false;    ///< One of those that an `either` picks from.
};

struct LinkedText {
    QString words; ///< With each link replaced by its label.
    QList<TwineLink> links;
    QStringList unread;  ///< The names of the other macros, and computed links, which stay in the words.
    QStringList setters; ///< Setter code that was removed from links.
};

/// Reads `[[…]]` in each form, and the link macros of Harlowe, SugarCube and Chapbook. Comments are kept as
/// text, and so is an inclusion for which `isJump` returns false.
LinkedText readLinks(const QString& text, const QSet<QString>& passages,
                     const std::function<bool(const QString& inclusion)>& isJump);

} // namespace clockmaker::importing
