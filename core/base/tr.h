#pragma once

#include <QCoreApplication>

namespace clockmaker {

/// The translation context of code outside a QObject: `Tr::tr("…")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(clockmaker::Tr)
};

} // namespace clockmaker
