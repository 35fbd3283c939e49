#pragma once

#include "tests/import/specimens.h"

#include <QRandomGenerator>

namespace clockmaker::testing {

/// A few cuts, repeats, changed bytes, and pieces of the other specimens.
inline QByteArray mutated(QByteArray bytes, const QList<Specimen>& others, QRandomGenerator& random)
{
    const auto below = [&random](qsizetype limit) -> qsizetype {
        return random.bounded(std::max<qint64>(1, limit));
    };
    const QByteArray marks = "\n\n\f\t ,;|\"-.:0169d[]{}<>\\#";
    for (qsizetype edits = 1 + below(4); edits > 0; --edits) {
        const qsizetype at = below(bytes.size());
        const QByteArray other = others[below(others.size())].text.toUtf8();
        switch (below(5)) {
        case 0: bytes.remove(at, 1 + below(30)); break;
        case 1: bytes.insert(at, bytes.mid(below(bytes.size()), 1 + below(40)).repeated(1 + below(3))); break;
        case 2: bytes.insert(at, other.mid(below(other.size()), 1 + below(60))); break;
        case 3: bytes.insert(at, static_cast<char>(below(256))); break;
        default: bytes.insert(at, marks[below(marks.size())]); break;
        }
    }
    return bytes;
}

} // namespace clockmaker::testing
