#include "core/render/print/page/page_frame.h"

#include "core/base/tr.h"

namespace clockmaker::print {
namespace {

constexpr qreal pageInfoGap = 10;

QString folioText(const QString& edition, const QString& page, const QString& pages)
{
    return Tr::tr("%1 · Page %2 of %3").arg(edition, page, pages);
}

} // namespace

PageFrame::PageFrame(const Typesetter& type, PageInfo pageInfo, QSizeF size)
    : m_type(type), m_pageInfo(std::move(pageInfo)), m_width(size.width())
{
    const TextMeasurer& letters = type.measurer(TextRole::Secondary);
    const QString widest = m_pageInfo.pagePlaceholder + u'0';
    m_pageInfo.edition = m_pageInfo.edition.simplified();
    m_shortEdition =
        letters.elided(m_pageInfo.edition, m_width - letters.width(folioText({}, widest, widest)));
    const qreal besideFolio =
        m_width - letters.width(folioText(m_shortEdition, widest, widest)) - pageInfoGap;
    const bool sharesLine = besideFolio > m_width / 2;
    const int mostLines = size.height() > 30 * Typesetter::leading ? 2 : 1;

    Strips foot;
    const qreal lastWidth = sharesLine ? besideFolio : m_width;
    if (!m_pageInfo.houseRules.isEmpty()) {
        const qreal width = m_pageInfo.credit.isEmpty() ? lastWidth : m_width;
        TextRun rules = quiet(houseRulesLine());
        m_rulesAreCut = !fits(rules, width, mostLines);
        if (m_rulesAreCut)
            rules = {.text = Tr::tr("House rules in force: see page %1.").arg(m_pageInfo.pagePlaceholder),
                     .tone = Tone::Secondary,
                     .anchor = colophonAnchor,
                     .citesPage = true};
        foot = type.set({rules}, width);
    }
    if (!m_pageInfo.credit.isEmpty()) {
        m_creditIsCut = !fits(quiet(m_pageInfo.credit), lastWidth, mostLines);
        foot.push_back(cutToFit(quiet(m_pageInfo.credit), lastWidth, mostLines));
    }
    if (!sharesLine || foot.empty())
        foot.push_back({Typesetter::leading});
    m_foot = stacked(foot);
}

bool PageFrame::fits(const TextRun& run, qreal width, int mostLines) const
{
    return m_type.measurer(run.role).wrap(run.text.simplified(), width - 1).size() <= mostLines;
}

Strip PageFrame::cutToFit(TextRun run, qreal width, int mostLines, qreal lineHeight) const
{
    run.text = m_type.measurer(run.role).wrap(run.text.simplified(), width - 1, mostLines).join(u'\n');
    return stacked(m_type.set({run}, width, lineHeight));
}

QString PageFrame::houseRulesLine() const
{
    return Tr::tr("House rules in force: %1").arg(m_pageInfo.houseRules.join(" · ").simplified());
}

Marks PageFrame::head(const QString& aid)
{
    const TextRun name{aid, TextRole::Control, Tone::Secondary};
    const qreal nameWidth = std::min(m_type.widthOf({name}) + 2, m_width / 2);
    const qreal room = m_width - nameWidth - pageInfoGap;
    TextRun title{m_pageInfo.title};
    for (const TextRole role : {TextRole::Heading, TextRole::PanelTitle, TextRole::Badge}) {
        title.role = role;
        if (fits(title, room, 1))
            break;
    }
    m_titleIsCut = m_titleIsCut || !fits(title, room, 2);
    Marks marks =
        cutToFit(title, room, 2, fits(title, room, 1) ? headHeight - 2 : (headHeight - 1) / 2).marks;
    addMarks(marks, cutToFit(name, nameWidth, 1, headHeight + 5).marks, {m_width - nameWidth, 0});
    marks.emplace_back(Stroke{{0, headHeight, m_width, headHeight}, m_type.theme().text, 1.25});
    return marks;
}

Marks PageFrame::folio(int page, int pages, bool titled) const
{
    const TextRun folio = quiet(folioText(m_shortEdition, QString::number(page), QString::number(pages)));
    const qreal taken = std::min(m_type.widthOf({folio}) + 2, m_width);
    const qreal room = m_width - taken - pageInfoGap;
    Marks marks;
    if (titled && room > m_width / 4) {
        const TextRun credited = quiet(m_pageInfo.title + " · " + m_pageInfo.credit);
        const bool withCredit = !m_pageInfo.credit.isEmpty() && fits(credited, room, 1);
        marks = cutToFit(withCredit ? credited : quiet(m_pageInfo.title), room, 1).marks;
    }
    addMarks(marks, cutToFit(folio, taken, 1).marks, {m_width - taken, 0});
    return marks;
}

Strips PageFrame::colophon() const
{
    Strips strips;
    const auto add = [&](bool isCut, const TextRun& run) {
        if (isCut)
            append(strips, m_type.set({run}, m_width), Theme::smallGap);
    };
    add(m_rulesAreCut, {houseRulesLine()});
    add(m_titleIsCut, strong(m_pageInfo.title));
    add(m_shortEdition != m_pageInfo.edition, quiet(m_pageInfo.edition));
    add(m_creditIsCut, quiet(m_pageInfo.credit));
    if (!strips.empty())
        strips.front().marks.emplace_back(Anchor{{}, colophonAnchor});
    return strips;
}

} // namespace clockmaker::print
