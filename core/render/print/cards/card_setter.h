#pragma once

#include "core/render/print/cards/card_text.h"
#include "core/render/print/page/page_composer.h"

namespace clockmaker::print {

/// Sets the two sides of a poker card, each from its own top left corner.
class CardSetter {
public:
    /// The composer must outlive it. `game` is the title on the backs.
    CardSetter(const PageComposer& composer, QString game);

    QSizeF size() const { return m_size; }
    /// More than one if the words do not fit a card even in the smallest type.
    std::vector<Marks> facesOf(const CardText& card) const;
    /// It depends only on what the card has on its back, so it gives nothing of the face away.
    Marks backOf(const CardText& card) const;

private:
    QRectF border() const;
    qreal roomOnBack() const { return m_size.height() * 0.4; }
    Strips setWords(const QString& name, QList<TextRuns> paragraphs, bool large) const;
    /// In large type if that takes no more than `room`.
    Strips setWithin(qreal room, const QString& name, const QList<TextRuns>& paragraphs) const;
    void addBackHeading(Marks& marks, const CardText& card) const;

    const Typesetter& m_type;
    QString m_game;
    QSizeF m_size;
    qreal m_inset;
    qreal m_width; ///< Of the text on a card.
};

} // namespace clockmaker::print
