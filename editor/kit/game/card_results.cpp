#include "editor/kit/game/card_results.h"

#include "editor/kit/game/passage_labels.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/picture_view.h"

#include <QPaintEvent>
#include <QPainter>
#include <QtMath>

namespace clockmaker {
namespace {

using ResultDensity = CardResults::Density;

constexpr std::size_t longestHeadingLine = 64;
constexpr QSize resultPictureRoom(180, 140);

struct ResultRun {
    std::string text;
    TextRole role;
    bool isQuiet = false;
};

using RunsOfParagraph = std::vector<ResultRun>;

std::vector<RunsOfParagraph> paragraphsOfResult(const scene::Result& result, ResultDensity density)
{
    using enum TextRole;
    const bool isLatest = result.rank == scene::Result::Rank::Latest;
    const bool isAside = result.rank == scene::Result::Rank::Aside;
    const bool isSmall = density >= ResultDensity::Small;
    const bool isBare = density == ResultDensity::OrdersOnly;
    const ResultRun remark{isBare ? std::string() : result.remark, isSmall ? Secondary : Body, true};
    const ResultRun sieve{isBare ? std::string() : result.sieve, remark.role, true};
    if (isAside)
        return {{{result.who, Body},
                 {result.heading, Strong},
                 {result.times, Strong},
                 {result.words, Body},
                 remark,
                 sieve}};
    if (density == ResultDensity::Roomy || (isLatest && !isSmall)) {
        const TextRole strong = isLatest ? Heading : RowStrong;
        const ResultRun none{{}, Body};
        // A long remark would come between the heading and the words.
        const bool isBrief = result.heading.size() + result.remark.size() <= longestHeadingLine;
        return {
            {{result.heading, strong}, {result.times, RowStrong}, {result.who, Row}, isBrief ? remark : none},
            {{result.words, isLatest ? Instruction : Row}},
            {isBrief ? none : remark},
            {sieve}};
    }
    const bool isLarge = isLatest || !isSmall;
    const TextRole bold = isLarge ? RowStrong : Strong;
    const TextRole plain = isLarge ? Row : Body;
    return {{{result.who, plain},
             {result.heading, bold},
             {result.times, bold},
             {result.words, plain},
             remark,
             sieve}};
}

/// Null if there is no text. `area` gives its left, top and width, and its top is moved to below it.
std::unique_ptr<QTextLayout> setRuns(const RunsOfParagraph& runs, QRect& area)
{
    const Theme& theme = currentTheme();
    QString text;
    QList<QTextLayout::FormatRange> formats;
    for (const ResultRun& run : runs) {
        if (run.text.empty())
            continue;
        const auto start = static_cast<int>(text.size());
        if (start > 0)
            text += QStringLiteral("  ");
        text += toQt(run.text).replace(u'\n', QChar::LineSeparator);
        QTextCharFormat format;
        format.setFont(theme.font(run.role));
        format.setForeground(run.isQuiet ? theme.secondaryText : theme.text);
        formats.append({start, static_cast<int>(text.size()) - start, format});
    }
    if (text.isEmpty())
        return {};
    auto layout = std::make_unique<QTextLayout>(text, theme.font(TextRole::Secondary));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout->setTextOption(option);
    layout->setFormats(formats);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(area.width());
        line.setPosition(area.topLeft());
        area.translate(0, qCeil(line.height()));
    }
    layout->endLayout();
    return layout;
}

int gapBetweenResults(ResultDensity density)
{
    if (density == ResultDensity::Roomy)
        return Theme::gap;
    return density == ResultDensity::Close ? Theme::smallGap : 1;
}

} // namespace

CardResults::CardResults(QWidget* parent) : QWidget(parent)
{
    followTheme(this, [this](const Theme&) {
        if (const auto setting = std::exchange(m_setting, {}))
            setIfFits(setting->first, setting->second, QWIDGETSIZE_MAX);
    });
}

void CardResults::present(const scene::Card& card)
{
    if (card.results == m_results && toQt(card.omitted) == m_omitted)
        return;
    m_blocks.clear();
    m_setting.reset();
    m_results = card.results;
    m_omitted = toQt(card.omitted);
    QStringList spoken{m_omitted};
    for (const scene::Result& result : m_results)
        spoken << game::dotted({toQt(result.who), toQt(result.heading + ' ' + result.words).trimmed(),
                                toQt(result.times), toQt(result.remark), toQt(result.sieve)});
    setAccessibleName(spoken.join(u'\n').trimmed());
}

bool CardResults::setIfFits(Density density, int width, int room)
{
    if (m_setting == std::pair(density, width))
        return m_height <= room;
    m_setting.reset();
    const int height = layOut(density, width, room);
    if (height > room)
        return false;
    m_setting = {density, width};
    if (std::exchange(m_height, height) != height)
        updateGeometry();
    update();
    return true;
}

void CardResults::setToFit(Density roomiest, int width, int room)
{
    for (const Density density : {Density::Roomy, Density::Close, Density::Small}) {
        if (density >= roomiest && setIfFits(density, width, room))
            return;
    }
    setIfFits(Density::OrdersOnly, width, QWIDGETSIZE_MAX);
}

/// Returns the height. It gives up once that is more than `room`.
int CardResults::layOut(Density density, int width, int room)
{
    const int chipHeight = markHeight();
    const int gap = gapBetweenResults(density);
    const bool isBare = density == Density::OrdersOnly;
    m_blocks.clear();
    if (!isBare && (std::ssize(m_results) * (chipHeight + gap)) - gap > room)
        return room + 1;
    int indent = 0;
    for (const scene::Result& result : m_results)
        indent = std::max(indent, markWidth(chipOf(result.mark)) + Theme::gap);
    QRect area(0, 0, width, 1);
    if (auto note = setRuns({{m_omitted.toStdString(), TextRole::Secondary, true}}, area)) {
        m_blocks.emplace_back().paragraphs.push_back(std::move(note));
        area.translate(0, gap);
    }
    qsizetype pictures = 0;
    for (const scene::Result& result : m_results) {
        if (isBare && result.rank == scene::Result::Rank::Aside)
            continue;
        Block& block = m_blocks.emplace_back(Block{.result = &result, .top = area.top()});
        area = QRect(indent, block.top, width - indent, 1);
        int bottom = block.top + chipHeight;
        const bool hasRoom =
            density == Density::Roomy || (result.rank == scene::Result::Rank::Latest && !isBare);
        if (!result.picture.empty() && hasRoom) {
            bottom = std::max(bottom, placePicture(result, pictures, {width, block.top}));
            area.setRight(m_pictures.at(pictures++)->x() - Theme::gutter);
        }
        for (const RunsOfParagraph& runs : paragraphsOfResult(result, density)) {
            if (auto paragraph = setRuns(runs, area))
                block.paragraphs.push_back(std::move(paragraph));
        }
        const int firstLine =
            block.paragraphs.empty() ? 0 : qCeil(block.paragraphs.front()->lineAt(0).height());
        block.chipTop = block.top + std::max(0, (firstLine - chipHeight) / 2);
        // Small type is lowered to the middle of its chip.
        for (const auto& paragraph : block.paragraphs)
            paragraph->setPosition(QPointF(0, std::max(0, (chipHeight - firstLine) / 2)));
        area.moveTop(std::max(bottom, area.top()) + gap);
        if (area.top() - gap > room)
            break;
    }
    for (qsizetype unused = pictures; unused < m_pictures.size(); ++unused)
        m_pictures.at(unused)->setPicture({});
    return std::max(0, area.top() - gap);
}

/// Returns its bottom.
int CardResults::placePicture(const scene::Result& result, qsizetype index, QPoint topRight)
{
    if (index == m_pictures.size())
        m_pictures << new PictureView(resultPictureRoom, this);
    PictureView* view = m_pictures.at(index);
    view->setPicture(QByteArray::fromStdString(result.picture));
    const QSize size = view->isHidden() ? QSize(0, 0) : view->size();
    view->move(topRight.x() - size.width(), topRight.y());
    return topRight.y() + size.height();
}

void CardResults::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    for (const Block& block : m_blocks) {
        if (block.top > event->rect().bottom())
            break;
        if (block.result)
            paintMark(painter, {0, block.chipTop}, chipOf(block.result->mark));
        for (const auto& paragraph : block.paragraphs)
            paragraph->draw(&painter, {}, {}, event->rect());
    }
}

} // namespace clockmaker
