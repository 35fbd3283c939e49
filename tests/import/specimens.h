#pragma once

#include <QList>
#include <QString>

namespace clockmaker::testing {

struct Specimen {
    const char* name;
    QString text;
    QString outline; ///< See outlineOf().
};

/// One input of each kind, with what it must come to.
QList<Specimen> specimens();

} // namespace clockmaker::testing
