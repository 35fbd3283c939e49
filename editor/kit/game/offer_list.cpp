#include "editor/kit/game/offer_list.h"

#include "core/render/theme/measured_texts.h"
#include "core/render/theme/painting.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"

#include <QPainter>

#include <algorithm>

namespace clockmaker {
namespace {

constexpr int offerGap = Theme::smallGap;
/// With more lines than this, a list is set in two columns if there is room.
constexpr int mostLinesInAColumn = 10;
constexpr int wrappedPlainly = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;

/// Layouts ask for it many times after each answer.
int wrappedHeight(const QString& words, const QFont& font, int width)
{
    static MeasuredTexts<int> heights;
    const auto measure = [&] {
        const QFontMetrics metrics(font);
        return textWidth(words, font) <= width
                   ? metrics.height()
                   : metrics.boundingRect(0, 0, width, 0, wrappedPlainly, words).height();
    };
    return heights.of(words, font, measure, {width, 0});
}

int bottomOfCells(const QList<QRect>& cells)
{
    int bottom = 0;
    for (const QRect& cell : cells)
        bottom = std::max(bottom, cell.y() + cell.height());
    return bottom;
}

} // namespace

class OfferList::OfferButton : public Button {
public:
    explicit OfferButton(QWidget* parent) : Button(QString(), Look::Outline, {}, parent)
    {
        setCheckable(true);
    }

    void present(const scene::Offer& offer, bool isTight)
    {
        m_key = toQt(offer.key);
        m_detail = toQt(offer.detail);
        m_isTight = isTight;
        setText(toQt(offer.label));
        setKeyCap(m_key);
        setAccessibleDescription(m_detail);
        setChecked(false);
    }

    const QString& key() const { return m_key; }

    int heightForWidth(int width) const override
    {
        const auto [label, detail] = textAreas(width);
        return label.height() + detail.height() + (2 * margin());
    }

    QSize sizeHint() const override
    {
        const int width = indent() + textWidth(text(), currentTheme().font(TextRole::Row)) + Theme::gap;
        return {width, heightForWidth(width)};
    }

    QSize minimumSizeHint() const override { return {}; }

protected:
    /// It is lit only by the list.
    void nextCheckState() override {}
    /// The second click would confirm an offer, or answer a card that has not been read.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        const QColor ink = paintGround(painter);
        const int side = theme.scaled(22);
        const QRect cap(Theme::gap, (height() - side) / 2, theme.scaled(26), side);
        paintBox(painter, cap, Theme::chipRadius, theme.accent.tint);
        paintLine(painter, cap, m_key, theme.font(TextRole::Strong), theme.accent.ink, Qt::AlignHCenter);

        const auto [label, detail] = textAreas(width());
        const int top = (height() - label.height() - detail.height()) / 2;
        painter.setFont(theme.font(TextRole::Row));
        painter.setPen(ink);
        painter.drawText(QRect({indent(), top}, label), wrappedPlainly, text());
        painter.setFont(theme.font(TextRole::Secondary));
        painter.setPen(theme.secondaryText);
        painter.drawText(QRect({indent(), top + label.height()}, detail), wrappedPlainly, m_detail);
    }

private:
    static int indent() { return currentTheme().scaled(26) + (2 * Theme::gap); }
    int margin() const { return currentTheme().scaled(m_isTight ? 5 : 9); }

    std::pair<QSize, QSize> textAreas(int width) const
    {
        const int room = std::max(1, width - indent() - Theme::gap);
        const auto areaOf = [room](const QString& words, TextRole role) {
            return QSize(room, words.isEmpty() ? 0 : wrappedHeight(words, currentTheme().font(role), room));
        };
        return {areaOf(text(), TextRole::Row), areaOf(m_detail, TextRole::Secondary)};
    }

    QString m_key;
    QString m_detail;
    bool m_isTight = false;
};

OfferList::OfferList(QWidget* parent) : QWidget(parent)
{
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    followTheme(this, [this](const Theme&) { placeButtons(); });
}

void OfferList::present(const std::vector<scene::Offer>& offers, bool areLines)
{
    constexpr int mostAtEase = 6;
    m_count = static_cast<int>(offers.size());
    m_areLines = areLines;
    showFirst(m_buttons, m_count, [this](qsizetype index) {
        auto* button = new OfferButton(this);
        connect(button, &Button::clicked, this, [this, index] { emit pressed(static_cast<int>(index)); });
        return button;
    });
    for (int index = 0; index < m_count; ++index)
        m_buttons.at(index)->present(offers[index], m_count > mostAtEase);
    placeButtons();
    setVisible(m_count > 0);
}

void OfferList::light(const std::string& key)
{
    for (OfferButton* button : std::as_const(m_buttons))
        button->setChecked(!key.empty() && button->key() == toQt(key));
}

int OfferList::heightForWidth(int width) const
{
    return bottomOfCells(cellsIn(width));
}

QSize OfferList::sizeHint() const
{
    return {0, heightForWidth(width())};
}

void OfferList::resizeEvent(QResizeEvent* /*event*/)
{
    placeButtons();
}

QList<QRect> OfferList::cellsIn(int width) const
{
    const int fitting = std::max(1, width / currentTheme().scaled(m_areLines ? 240 : 140));
    if (m_areLines)
        return cellsIn(width, m_count > mostLinesInAColumn ? std::min(fitting, 2) : 1);
    constexpr int mostInThreeColumns = 9;
    const int most = std::min({fitting, m_count, m_count > mostInThreeColumns ? 5 : 3});
    QList<QRect> best = cellsIn(width, 1);
    for (int columns = 2; columns <= most; ++columns) {
        if (QList<QRect> tried = cellsIn(width, columns); bottomOfCells(tried) < bottomOfCells(best))
            best = std::move(tried);
    }
    return best;
}

QList<QRect> OfferList::cellsIn(int width, int columns) const
{
    const int rows = (m_count + columns - 1) / columns;
    const int cellWidth = (width - ((columns - 1) * offerGap)) / columns;
    const auto indexAt = [&](int row, int column) {
        return m_areLines ? (column * rows) + row : (row * columns) + column;
    };
    QList<QRect> cells(m_count);
    int top = 0;
    for (int row = 0; row < rows; ++row) {
        int height = 0;
        for (int column = 0; column < columns && indexAt(row, column) < m_count; ++column)
            height = std::max(height, m_buttons.at(indexAt(row, column))->heightForWidth(cellWidth));
        for (int column = 0; column < columns && indexAt(row, column) < m_count; ++column)
            cells[indexAt(row, column)] = {column * (cellWidth + offerGap), top, cellWidth, height};
        top += height + offerGap;
    }
    return cells;
}

void OfferList::placeButtons()
{
    const QList<QRect> cells = cellsIn(width());
    for (int index = 0; index < m_count; ++index)
        m_buttons.at(index)->setGeometry(cells.at(index));
    updateGeometry();
}

} // namespace clockmaker
