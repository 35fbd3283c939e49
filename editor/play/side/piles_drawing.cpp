#include "editor/play/side/piles_drawing.h"

#include "core/render/picture/picture.h"
#include "core/render/theme/painting.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/plain_text.h"

#include <QPainter>

namespace clockmaker {
namespace {

constexpr QSize stackSize(34, 44);
constexpr int pileLineHeight = 16;

/// A pile is thicker by a card for each of these counts that it reaches.
int layersOf(std::int64_t count)
{
    return int{count >= 2} + int{count >= 8};
}

void paintStack(QPainter& painter, const QRect& area, const scene::Piles::Pile& pile,
                const QByteArray& picture)
{
    const Theme& theme = currentTheme();
    const Swatch cards = theme.swatch(Tone::Cards);
    const QRect top = area.adjusted(0, 0, -4, -4);
    const QString count = QString::number(pile.count);
    const QFont font = theme.font(count.size() > 2 ? TextRole::Small : TextRole::PanelTitle);
    if (pile.count == 0) {
        paintBox(painter, top, Theme::chipRadius, {}, theme.edge, 1, Qt::DashLine);
        paintLine(painter, top, count, font, theme.secondaryText, Qt::AlignHCenter);
        return;
    }
    for (int layer = layersOf(pile.count); layer > 0; --layer)
        paintBox(painter, top.translated(2 * layer, 2 * layer), Theme::chipRadius, cards.tint, cards.ink);
    const bool isPlainBack = pile.isFaceDown && picture.isEmpty();
    paintBox(painter, top, Theme::chipRadius, isPlainBack ? cards.ink : theme.card, cards.ink);
    if (isPlainBack)
        paintBox(painter, top.adjusted(2, 2, -2, -2), 2, {}, cards.tint);
    if (picture.isEmpty())
        paintLine(painter, top, count, font, isPlainBack ? theme.onAccent : cards.ink, Qt::AlignHCenter);
    else
        paintPicture(painter, top.adjusted(1, 1, -1, -1), picture);
}

} // namespace

void PilesDrawing::present(const scene::Piles& deck, const PictureSource& pictures)
{
    m_stacks.clear();
    QStringList spoken;
    for (const scene::Piles::Pile& pile : deck.piles) {
        m_stacks.append({pile, pile.count > 0 ? pictures(pile.picture) : QByteArray()});
        const QString counted = countedName(pile);
        //: %1 is a pile with its count, and %2 its top card.
        spoken << (pile.top.empty() ? counted : tr("%1, on top: %2").arg(counted, toQt(pile.top)));
    }
    refresh(spoken.join(QStringLiteral(". ")));
}

/// A picture takes the place of the count on the card.
QString PilesDrawing::titleOf(const Stack& stack)
{
    return stack.picture.isEmpty() ? toQt(stack.pile.name) : countedName(stack.pile);
}

QString PilesDrawing::countedName(const scene::Piles::Pile& pile)
{
    return tr("%1 %2", "a pile and how many cards it has").arg(toQt(pile.name), QString::number(pile.count));
}

int PilesDrawing::layOut()
{
    constexpr int mostLines = 3;
    const Theme& theme = currentTheme();
    const QSize stack = stackSize * theme.scale;
    // Three stand abreast unless they have too much to say.
    const auto fitsAbreast = [&](const Stack& each) {
        const int room = (width() / 3) - stack.width() - Theme::gap - Theme::smallGap;
        const QStringList words = toQt(each.pile.top).split(u' ') << titleOf(each);
        return std::ranges::all_of(words, [&](const QString& word) {
            return textWidth(word, theme.font(TextRole::Secondary)) <= room + Theme::smallGap;
        });
    };
    const int abreast = m_stacks.size() > 2 && std::ranges::all_of(m_stacks, fitsAbreast) ? 3 : 2;
    const int cell = (width() - Theme::smallGap) / abreast;
    int top = 0;
    int bottom = 0;
    for (int index = 0; index < m_stacks.size(); ++index) {
        Stack& each = m_stacks[index];
        if (index % abreast == 0)
            top = bottom;
        each.top = each.pile.top.empty() ? QStringList()
                                         : wrappedLines(toQt(each.pile.top), theme.font(TextRole::Secondary),
                                                        cell - stack.width() - Theme::gap, mostLines);
        const int height =
            std::max(stack.height(), static_cast<int>(1 + each.top.size()) * theme.scaled(pileLineHeight));
        each.area = QRect(Theme::smallGap + ((index % abreast) * cell), top, cell, height);
        bottom = std::max(bottom, top + height + Theme::smallGap);
    }
    return bottom;
}

void PilesDrawing::draw(QPainter& painter) const
{
    const Theme& theme = currentTheme();
    const QSize stack = stackSize * theme.scale;
    const int lineHeight = theme.scaled(pileLineHeight);
    for (const Stack& each : m_stacks) {
        paintStack(painter, {each.area.topLeft(), stack}, each.pile, each.picture);
        const int words = static_cast<int>(1 + each.top.size()) * lineHeight;
        QRect line(each.area.left() + stack.width() + Theme::smallGap,
                   each.area.top() + std::max(0, (stack.height() - 4 - words) / 2),
                   each.area.width() - stack.width() - Theme::smallGap, lineHeight);
        paintLine(painter, line, titleOf(each), theme.font(TextRole::Caption), theme.secondaryText);
        for (const QString& text : each.top) {
            line.translate(0, lineHeight);
            paintLine(painter, line, text, theme.font(TextRole::Secondary), theme.text);
        }
    }
}

} // namespace clockmaker
