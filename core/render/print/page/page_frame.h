#pragma once

#include "core/render/print/page/typesetter.h"

namespace clockmaker::print {

/// What a chart has in its head in place of the name of the aid, and where the designer's words are stored.
struct ChartHead {
    QString subtitle;
    std::optional<PaperAddress> titleAddress;
    std::optional<PaperAddress> subtitleAddress;
};

/// The information printed on every page.
struct PageInfo {
    QString title;
    QString edition; ///< The version and the date.
    QStringList houseRules;
    QString credit;
    QString pagePlaceholder; ///< A string of zeros as long as the longest page number.
    QByteArray picture{};    ///< Beside the title.
    std::optional<ChartHead> chartHead{};
};

/// The header and footer of pages of one size. Text too long for them is given in full in the colophon.
class PageFrame {
public:
    static constexpr auto colophonAnchor = "colophon";

    /// `type` must outlive it. The footer's type is scaled by `footScale`.
    PageFrame(const Typesetter& type, PageInfo pageInfo, QSizeF size, qreal footScale);

    const PageInfo& pageInfo() const { return m_pageInfo; }
    qreal headHeight() const;

    /// The title, with the name of an aid at the right.
    Marks head(const QString& aid);
    /// The footer. Its last line leaves room for the page number.
    const Strip& foot() const { return m_foot; }
    /// "Version 2 · 1 May 2001 · Page 3 of 4", at the right, in the last line above the origin. With
    /// `titled`, the title is at the left.
    Marks folio(int page, int pages, bool titled) const;
    /// Empty if everything fits in the header and footer.
    Strips colophon() const;

private:
    bool fits(const TextRun& run, qreal width, int mostLines) const;
    Strip cutToFit(TextRun run, qreal width, int mostLines, qreal lineHeight = Typesetter::leading) const;
    QString houseRulesLine() const;

    const Typesetter& m_type;
    PageInfo m_pageInfo;
    qreal m_width;
    qreal m_footScale;
    qreal m_footWidth; ///< Before scaling.
    QString m_shortEdition;
    Strip m_foot;
    bool m_titleIsCut = false;
    bool m_subtitleIsCut = false;
    bool m_rulesAreCut = false;
    bool m_creditIsCut = false;
};

} // namespace clockmaker::print
