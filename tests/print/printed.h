#pragma once

#include "core/render/print/aids/booklet.h"

namespace clockmaker::testing {

print::Booklet bookletOf(const Design& design, const PrintSettings& settings = {});

/// The marks of one sort on a page.
template <class Sort>
QList<Sort> marksOn(const print::Page& page)
{
    QList<Sort> found;
    for (const print::Mark& mark : page.marks) {
        if (const auto* each = std::get_if<Sort>(&mark))
            found << *each;
    }
    return found;
}

/// With a space between lines.
QString wordsOn(const print::Page& page);
QString wordsIn(const print::Booklet& booklet);
/// Where these words begin. Null if they are not on the page.
QPointF placeOf(const print::Page& page, const QString& text);
/// Without spaces, so that it reads the same wherever its lines break.
QString squeezed(QString text);

/// What overlaps, passes the margins, is too small, or refers to what is not there. Empty when all is well.
QString layoutFaults(const print::Booklet& booklet, const PrintSettings& settings = {});

/// What one of poppler's tools prints, with its complaints.
QString poppler(const QString& tool, const QStringList& arguments);

} // namespace clockmaker::testing
