#include "core/render/print/cards/card_setter.h"

#include "core/base/tr.h"

#include <utility>

namespace clockmaker::print {
namespace {

constexpr QSizeF pokerCard(63, 88); ///< In millimetres.
constexpr qreal cardInset = 3.5;
constexpr qreal cardBand = 24;
constexpr qreal leastPictureShare = 0.35;

} // namespace

CardSetter::CardSetter(const PageComposer& composer, QString game)
    : m_type(composer.type()), m_game(std::move(game)), m_size(pokerCard * composer.unitsOf(1)),
      m_inset(composer.unitsOf(cardInset)), m_width(m_size.width() - (4 * m_inset))
{}

QRectF CardSetter::border() const
{
    return QRectF({}, m_size).adjusted(m_inset, m_inset, -m_inset, -m_inset);
}

Strips CardSetter::setWords(const QString& name, QList<TextRuns> paragraphs, bool large) const
{
    Strips strips =
        m_type.setCentred({{name, large ? TextRole::Heading : TextRole::Strong}}, m_width, large ? 28 : 17);
    for (TextRuns& runs : paragraphs) {
        for (TextRun& run : runs) {
            if (large && run.look == TextRun::Look::Plain)
                run.role = run.role == TextRole::Badge ? TextRole::RowStrong : TextRole::Row;
        }
        append(strips, m_type.setCentred(runs, m_width, large ? 21 : Typesetter::leading),
               large ? Theme::gap : Theme::smallGap);
    }
    return strips;
}

Strips CardSetter::setWithin(qreal room, const QString& name, const QList<TextRuns>& paragraphs) const
{
    Strips strips = setWords(name, paragraphs, true);
    return heightOf(strips) > room ? setWords(name, paragraphs, false) : strips;
}

std::vector<Marks> CardSetter::facesOf(const CardText& card) const
{
    QList<TextRuns> paragraphs = card.face;
    // What the band or the back has no room for must still be somewhere.
    if (m_type.widthOf({strong(card.deck)}) > m_width - 1)
        paragraphs.prepend({quiet(card.deck)});
    if (heightOf(setWithin(roomOnBack(), {}, card.back)) > roomOnBack())
        paragraphs += card.back;

    const Swatch colours = m_type.theme().swatch(Tone::Cards);
    const QRectF band(border().topLeft() + QPointF(1, 1), QSizeF(border().width() - 2, cardBand));
    const qreal room = border().height() - band.height() - (2 * m_inset);
    const qreal roomByPicture = room * (card.picture.isEmpty() ? 1 : 1 - leastPictureShare);
    const Strips strips = setWithin(roomByPicture, card.name, paragraphs);

    std::vector<Marks> faces;
    for (std::span<const Strip> rest = strips; faces.empty() || !rest.empty();) {
        const bool isFirst = faces.empty();
        const QString title = isFirst ? card.deck : Tr::tr("%1, continued").arg(card.name);
        Marks& marks = faces.emplace_back(Marks{Panel{border(), {}, colours.ink, Theme::cardRadius},
                                                Panel{band, colours.tint, {}, Theme::cardRadius - 1}});
        const TextRun caption =
            strong(m_type.measurer(TextRole::Badge).elided(title, m_width - 1), Tone::Cards);
        addMarks(marks, stacked(m_type.setCentred({caption}, m_width, band.height())).marks,
                 {2 * m_inset, band.top()});
        const std::size_t count = stripsFitting(rest, isFirst ? roomByPicture : room, true);
        const Strip words = stacked(rest.first(count));
        const qreal spare = room - words.height;
        const qreal side = m_size.width() / 6;
        qreal top = band.bottom() + m_inset;
        if (isFirst && !card.picture.isEmpty()) {
            marks.emplace_back(PictureDrawing{{2 * m_inset, top, m_width, spare - Theme::gap}, card.picture});
            top += spare;
        } else if (spare > side + Theme::gap) {
            top += (spare - side - Theme::gap) * 0.4;
            marks.emplace_back(Icon{{(m_size.width() - side) / 2, top, side, side}, "draw", colours.ink});
            top += side + Theme::gap;
        } else {
            top += spare * 0.4;
        }
        addMarks(marks, words.marks, {2 * m_inset, top});
        rest = rest.subspan(count);
    }
    return faces;
}

void CardSetter::addBackHeading(Marks& marks, const CardText& card) const
{
    const bool hasColumns = !card.back.isEmpty();
    const qreal side = m_size.width() / (hasColumns ? 8 : 4);
    const QRectF emblem((m_size.width() - side) / 2, m_size.height() / (hasColumns ? 12 : 4), side, side);
    marks.emplace_back(Icon{emblem, "draw", m_type.theme().swatch(Tone::Cards).ink});
    const auto line = [this](const QString& text, TextRole role, qreal height) {
        return m_type.setCentred(
            {{m_type.measurer(role).wrap(text, m_width - 1, 2).join(u'\n'), role, Tone::Cards}}, m_width,
            height);
    };
    Strips words = line(card.deck, TextRole::Heading, 26);
    append(words, line(m_game, TextRole::Secondary, Typesetter::leading));
    addMarks(marks, stacked(words).marks, {2 * m_inset, emblem.bottom() + Theme::gap});
}

Marks CardSetter::backOf(const CardText& card) const
{
    const Theme& theme = m_type.theme();
    const Swatch colours = theme.swatch(Tone::Cards);
    const Strips lines = setWithin(roomOnBack(), {}, card.back);
    const Strip columns = stacked(std::span(lines).first(stripsFitting(lines, roomOnBack(), false)));
    const QRectF inner = border().adjusted(4, 4, -4, -4);
    QRectF plate(inner.left(), 0, inner.width(), columns.height + (2 * Theme::smallGap));
    plate.moveBottom(inner.bottom());

    Marks marks{Panel{border(), colours.tint, colours.ink, Theme::cardRadius}};
    if (card.backPicture.isEmpty()) {
        marks.emplace_back(Panel{inner, {}, colours.ink, Theme::chipRadius});
        addBackHeading(marks, card);
        plate.moveTop((m_size.height() / 2) + ((roomOnBack() - columns.height) * 0.3));
        plate.adjust(Theme::smallGap, 0, -Theme::smallGap, 0);
    } else {
        const qreal below = columns.height > 0 ? plate.height() + Theme::smallGap : 0;
        marks.emplace_back(PictureDrawing{inner.adjusted(0, 0, 0, -below), card.backPicture});
    }
    if (columns.height > 0) {
        marks.emplace_back(Panel{plate, theme.card, {}, Theme::chipRadius});
        addMarks(marks, columns.marks, {2 * m_inset, plate.top() + Theme::smallGap});
    }
    return marks;
}

} // namespace clockmaker::print
