#include "core/base/tr.h"
#include "core/compile/query.h"
#include "core/render/print/aids/aids.h"
#include "core/render/print/cards/card_setter.h"

#include <utility>

namespace clockmaker::print {
namespace {

constexpr qreal cutMark = 2; ///< In millimetres.
constexpr engine::Value mostCardsInDeck = 1000;
constexpr std::size_t mostCardsInAll = 3000;

class CardMaker {
public:
    explicit CardMaker(const AidJob& job)
        : m_job(job), m_composer(job.composer), m_position(job.printedDesign.position()),
          m_setter(m_composer, job.printedDesign.design().title), m_size(m_setter.size())
    {
        const QRectF& sheet = m_composer.printable();
        const qreal mark = m_composer.unitsOf(cutMark);
        const qreal room = sheet.height() - (2 * mark) - Typesetter::leading;
        m_columns = std::max(1, static_cast<int>(sheet.width() / m_size.width()));
        m_rows = std::max(1, static_cast<int>(room / m_size.height()));
        // Centred across the paper, so that the backs fall behind the faces.
        m_grid.setSize({m_columns * m_size.width(), m_rows * m_size.height()});
        m_grid.moveCenter({sheet.center().x(), sheet.top() + mark + (room / 2)});
    }

    void addDeck(const Deck& deck)
    {
        const CardWriter writer(m_job.printedDesign, deck);
        m_needsBacks = m_needsBacks || writer.hasOwnBacks();
        engine::Value wanted = 0;
        for (const Record& card : deck.cards) {
            if (wanted > mostCardsInDeck || m_isFull || !m_job.progress(0))
                break;
            const engine::Value copies =
                std::clamp<engine::Value>(knownCopies(card).value_or(1), 0, mostCardsInDeck + 1);
            CardText text = writer.textOf(card);
            if (hasHiddenCopies(card))
                text.face << TextRuns{quiet(Tr::tr("%1:").arg(Tr::tr("Copies"))), strong(hiddenMark)};
            const std::vector<Marks> faces = m_setter.facesOf(text);
            const Marks back = m_setter.backOf(text);
            for (engine::Value copy = 0; copy < std::min(copies, mostCardsInDeck - wanted) && !m_isFull;
                 ++copy) {
                m_isFull = m_cards.size() >= mostCardsInAll;
                for (std::size_t part = 0; part < faces.size() && !m_isFull; ++part)
                    m_cards.emplace_back(faces[part], back);
            }
            wanted += copies;
        }
        if (std::ranges::any_of(deck.cards, [this](const Record& card) { return hasHiddenCopies(card); }))
            m_composer.remark(Tr::tr("In %1, a card whose number of copies is hidden is printed once.")
                                  .arg(displayName(deck)));
        if (wanted > mostCardsInDeck)
            m_composer.remark(Tr::tr("Only the first %1 cards of %2 are printed.")
                                  .arg(QString::number(mostCardsInDeck), displayName(deck)));
    }

    void layOut()
    {
        if (m_isFull)
            m_composer.remark(Tr::tr("Only the first %L1 cards are printed.").arg(m_cards.size()));
        const bool withBacks = m_needsBacks || m_job.printedDesign.settings().cardBacks;
        if (withBacks && !m_cards.empty())
            m_composer.turnToFront();
        const auto perPage = static_cast<std::size_t>(m_columns) * m_rows;
        for (std::size_t first = 0; first < m_cards.size(); first += perPage) {
            const std::size_t count = std::min(perPage, m_cards.size() - first);
            addPage(first, count, false);
            if (withBacks)
                addPage(first, count, true);
            if (!m_job.progress(static_cast<double>(first) / static_cast<double>(m_cards.size())))
                return;
        }
    }

private:
    std::optional<engine::Value> knownCopies(const Record& card) const
    {
        if (card.copies.isEmpty())
            return 1;
        const auto query =
            compileQuery(*m_position.compiled, card.copies, {}, {Type::Kind::Number}, Audience::Player);
        return query ? m_position.machine.evaluate(query->query) : 1;
    }

    bool hasHiddenCopies(const Record& card) const { return !knownCopies(card); }

    void addPage(std::size_t first, std::size_t count, bool backs)
    {
        Marks& marks = m_composer.barePage(Page::Folio::WithTitle);
        for (int place = 0; std::cmp_less(place, count); ++place) {
            const int column = backs ? m_columns - 1 - (place % m_columns) : place % m_columns;
            const int row = place / m_columns;
            const auto& [face, back] = m_cards[first + place];
            const QRectF card(m_grid.topLeft() + QPointF(column * m_size.width(), row * m_size.height()),
                              m_size);
            addMarks(marks, backs ? back : face, card.topLeft());
            if (!backs)
                addCutMarks(marks, card);
        }
    }

    void addCutMarks(Marks& marks, const QRectF& card) const
    {
        const qreal reach = m_composer.unitsOf(cutMark);
        const QRectF& sheet = m_composer.printable();
        for (const QPointF corner :
             {card.topLeft(), card.topRight(), card.bottomLeft(), card.bottomRight()}) {
            const auto [x, y] = std::pair(corner.x(), corner.y());
            for (const QLineF line :
                 {QLineF(std::max(sheet.left(), x - reach), y, std::min(sheet.right(), x + reach), y),
                  QLineF(x, y - reach, x, y + reach)})
                marks.emplace_back(Stroke{line, m_composer.theme().text, 0.5});
        }
    }

    const AidJob& m_job;
    PageComposer& m_composer;
    const game::Position& m_position;
    CardSetter m_setter;
    QSizeF m_size;
    int m_columns = 1;
    int m_rows = 1;
    bool m_isFull = false;     ///< Some cards were left out because there are too many.
    bool m_needsBacks = false; ///< Some deck has backs of its own.
    QRectF m_grid;
    std::vector<std::pair<Marks, Marks>> m_cards; ///< Each face, and its back.
};

} // namespace

void composeCards(const AidJob& job)
{
    if (job.printedDesign.design().decks.isEmpty())
        return;
    CardMaker maker(job);
    for (const Deck& deck : job.printedDesign.design().decks) {
        if (job.printedDesign.mentions(deck.id))
            maker.addDeck(deck);
    }
    maker.layOut();
}

} // namespace clockmaker::print
