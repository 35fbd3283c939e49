#include "core/render/print/page/page_frame.h"

#include "core/base/tr.h"
#include "core/render/picture/picture.h"

namespace clockmaker::print {
namespace {

constexpr qreal pageInfoGap = 10;
constexpr qreal titleHeight = 28;
constexpr qreal pictureHeight = 52;

Marks scaledWords(Marks marks, qreal scale)
{
    for (Mark& mark : marks) {
        if (auto* words = std::get_if<Words>(&mark)) {
            words->baseline *= scale;
            words->width *= scale;
            words->scale = scale;
        } else if (auto* link = std::get_if<Link>(&mark)) {
            link->area = {link->area.topLeft() * scale, link->area.size() * scale};
        }
    }
    return marks;
}

QString folioText(const QString& edition, const QString& page, const QString& pages)
{
    return Tr::tr("%1 · Page %2 of %3").arg(edition, page, pages);
}

} // namespace

PageFrame::PageFrame(const Typesetter& type, PageInfo pageInfo, QSizeF size, qreal footScale)
    : m_type(type), m_pageInfo(std::move(pageInfo)), m_width(size.width()), m_footScale(footScale),
      m_footWidth(m_width / footScale)
{
    const TextMeasurer& letters = type.measurer(TextRole::Secondary);
    const QString widest = m_pageInfo.pagePlaceholder + u'0';
    m_pageInfo.edition = m_pageInfo.edition.simplified();
    m_shortEdition =
        letters.elided(m_pageInfo.edition, m_footWidth - letters.width(folioText({}, widest, widest)));
    const qreal besideFolio =
        m_footWidth - letters.width(folioText(m_shortEdition, widest, widest)) - pageInfoGap;
    const bool sharesLine = besideFolio > m_footWidth / 2;
    const int mostLines = size.height() > 30 * Typesetter::leading ? 2 : 1;

    Strips foot;
    const qreal lastWidth = sharesLine ? besideFolio : m_footWidth;
    if (!m_pageInfo.houseRules.isEmpty()) {
        const qreal width = m_pageInfo.credit.isEmpty() ? lastWidth : m_footWidth;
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
    m_foot = {m_foot.height * footScale, scaledWords(m_foot.marks, footScale)};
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

qreal PageFrame::headHeight() const
{
    return m_pageInfo.picture.isEmpty() ? titleHeight : pictureHeight;
}

Marks PageFrame::head(const QString& aid)
{
    Marks marks;
    qreal left = 0;
    if (const QSizeF natural = pictureSize(m_pageInfo.picture); !natural.isEmpty()) {
        const QSizeF size = natural.scaled(m_width / 4, pictureHeight - Theme::smallGap, Qt::KeepAspectRatio);
        marks.emplace_back(
            PictureDrawing{{{0, pictureHeight - Theme::smallGap - size.height()}, size}, m_pageInfo.picture});
        left = size.width() + pageInfoGap;
    }
    const std::optional<ChartHead>& chart = m_pageInfo.chartHead;
    const TextRun name{chart ? chart->subtitle : aid, chart ? TextRole::Secondary : TextRole::Control,
                       Tone::Secondary};
    const qreal spare =
        m_width - left - pageInfoGap - m_type.widthOf({{m_pageInfo.title, TextRole::Heading}}) - 2;
    const qreal nameWidth = std::min(m_type.widthOf({name}) + 2, std::max(spare, (m_width - left) / 2));
    const qreal room = m_width - left - nameWidth - pageInfoGap;
    TextRun title{m_pageInfo.title};
    for (const TextRole role : {TextRole::Heading, TextRole::PanelTitle, TextRole::Badge}) {
        title.role = role;
        if (fits(title, room, 1))
            break;
    }
    m_titleIsCut = m_titleIsCut || !fits(title, room, 2);
    m_subtitleIsCut = !fits(name, nameWidth, 2);
    const qreal top = headHeight() - titleHeight;
    constexpr qreal halfLine = (titleHeight - 1) / 2;
    addMarks(marks, cutToFit(title, room, 2, fits(title, room, 1) ? titleHeight - 2 : halfLine).marks,
             {left, top});
    addMarks(marks, cutToFit(name, nameWidth, 2, fits(name, nameWidth, 1) ? titleHeight + 5 : halfLine).marks,
             {m_width - nameWidth, top});
    if (!chart)
        marks.emplace_back(Stroke{{0, headHeight(), m_width, headHeight()}, m_type.theme().text, 1.25});
    if (chart && chart->titleAddress)
        marks.emplace_back(WordsHandle{{left, top, std::min(room, m_type.widthOf({title})), titleHeight},
                                       *chart->titleAddress,
                                       title.text});
    if (chart && chart->subtitleAddress)
        marks.emplace_back(WordsHandle{{m_width - nameWidth, top + 9, nameWidth, Typesetter::leading},
                                       *chart->subtitleAddress,
                                       name.text});
    return marks;
}

Marks PageFrame::folio(int page, int pages, bool titled) const
{
    const TextRun folio = quiet(folioText(m_shortEdition, QString::number(page), QString::number(pages)));
    const qreal taken = std::min(m_type.widthOf({folio}) + 2, m_footWidth);
    const qreal room = m_footWidth - taken - pageInfoGap;
    Marks marks;
    if (titled && room > m_footWidth / 4) {
        const TextRun credited = quiet(m_pageInfo.title + " · " + m_pageInfo.credit);
        const bool withCredit = !m_pageInfo.credit.isEmpty() && fits(credited, room, 1);
        marks = cutToFit(withCredit ? credited : quiet(m_pageInfo.title), room, 1).marks;
    }
    addMarks(marks, cutToFit(folio, taken, 1).marks, {m_footWidth - taken, 0});
    addMarks(marks, std::exchange(marks, {}), {0, -Typesetter::leading});
    return scaledWords(std::move(marks), m_footScale);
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
    add(m_subtitleIsCut, quiet(m_pageInfo.chartHead.value_or(ChartHead()).subtitle));
    add(m_shortEdition != m_pageInfo.edition, quiet(m_pageInfo.edition));
    add(m_creditIsCut, quiet(m_pageInfo.credit));
    if (!strips.empty())
        strips.front().marks.emplace_back(Anchor{{}, colophonAnchor});
    return strips;
}

} // namespace clockmaker::print
