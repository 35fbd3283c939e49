#pragma once

#include "core/render/print/prose/printed_design.h"

namespace clockmaker::print {

/// What is printed on one card. Its words are in paragraphs.
struct CardText {
    QString deck;
    QString name;
    QList<TextRuns> face;
    QList<TextRuns> back;
    QByteArray picture; ///< As Picture::data, or empty.
    QByteArray backPicture;
};

/// Words the cards of one deck: their columns, their notes, and the row that each Draw obeys for them.
class CardWriter {
public:
    /// Both must outlive it.
    CardWriter(const PrintedDesign& printedDesign, const Deck& deck);

    CardText textOf(const Record& card) const;
    /// Whether the backs have columns or a picture.
    bool hasOwnBacks() const;

private:
    QList<TextRuns> columnsOn(const Record& card, bool onBack) const;
    QList<TextRuns> ruleOn(const Record& card, const PrintedStep& draw) const;
    QByteArray pictureNamed(const Name& name) const;

    const PrintedDesign& m_printedDesign;
    const Deck& m_deck;
    QList<const PrintedStep*> m_draws;
};

} // namespace clockmaker::print
