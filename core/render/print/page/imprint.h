#pragma once

#include "core/render/print/page/typesetter.h"

namespace clockmaker::print {

/// What stands on every page.
struct Imprint {
    QString title;
    QString edition; ///< The version and the date.
    QStringList houseRules;
    QString credit;
};

/// The head and the foot of pages of one size. What is too long for them is given whole in the colophon.
class PageFrame {
public:
    static constexpr qreal headHeight = 28;
    static constexpr auto colophonAnchor = "colophon";

    /// `type` must outlive it. `noughts` has as many digits as a page's number may.
    PageFrame(const Typesetter& type, Imprint imprint, QSizeF size, const QString& noughts);

    /// The title, with the name of an aid at the right.
    Marks head(const QString& aid);
    /// It leaves room for the folio in its last line.
    const Strip& foot() const { return m_foot; }
    /// "Version 2 · 1 May 2001 · Page 3 of 4", at the right. With `titled`, the title stands at the left.
    Marks folio(int page, int pages, bool titled) const;
    /// Empty if the head and the foot have said it all.
    Strips colophon() const;

private:
    bool fits(const Run& run, qreal width, int mostLines) const;
    Strip cutToFit(Run run, qreal width, int mostLines, qreal lineHeight = Typesetter::leading) const;
    QString houseRulesLine() const;

    const Typesetter& m_type;
    Imprint m_imprint;
    qreal m_width;
    QString m_shortEdition;
    Strip m_foot;
    bool m_titleIsCut = false;
    bool m_rulesAreCut = false;
    bool m_creditIsCut = false;
};

} // namespace clockmaker::print
