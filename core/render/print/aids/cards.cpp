#include "core/base/tr.h"
#include "core/compile/query.h"
#include "core/model/lookup.h"
#include "core/render/print/aids/aids.h"
#include "core/render/print/prose/step_prose.h"
#include "core/wording/wording.h"

#include <utility>

namespace clockmaker::print {
namespace {

constexpr QSizeF pokerCard(63, 88); ///< In millimetres.
constexpr qreal cardInset = 3.5;
constexpr qreal cutMark = 2;
constexpr engine::Value mostCardsInDeck = 1000;
constexpr std::size_t mostCardsInAll = 3000;

/// The row of a step that takes this card when it is drawn, if the card alone settles which.
const RowDescription* rowFor(const StepDescription& draw, const Record& card, const Deck& deck)
{
    bool othersAreNamed = draw.rows.size() > 1;
    for (const RowDescription& row : draw.rows) {
        const bool takesRest = !row.isConditional && !row.isFallback;
        if ((!row.card.isEmpty() && row.card == card.name) ||
            (takesRest && (othersAreNamed || row.label == card.name)))
            return &row;
        othersAreNamed = othersAreNamed && (row.isFallback || findByName(deck.cards, row.card));
    }
    return nullptr;
}

class CardMaker {
public:
    explicit CardMaker(const AidJob& job)
        : m_job(job), m_composer(job.composer), m_type(m_composer.type()),
          m_position(job.printedDesign.position()), m_size(pokerCard * m_composer.unitsOf(1)),
          m_inset(m_composer.unitsOf(cardInset)), m_width(m_size.width() - (4 * m_inset))
    {
        const QRectF& sheet = m_composer.printable();
        const qreal mark = m_composer.unitsOf(cutMark);
        const qreal room = sheet.height() - (2 * mark) - Typesetter::leading;
        m_columns = std::max(1, static_cast<int>(sheet.width() / m_size.width()));
        m_rows = std::max(1, static_cast<int>(room / m_size.height()));
        // Centred across the paper, so that the backs fall behind the faces.
        m_grid.setSize({m_columns * m_size.width(), m_rows * m_size.height()});
        m_grid.moveCenter({sheet.center().x(), sheet.top() + mark + (room / 2)});
        for (const Flow& flow : job.printedDesign.design().flows) {
            for (const Step& step : flow.steps) {
                const PrintedStep& described = job.printedDesign.description(flow, step);
                if (!described.rule.deck.isEmpty())
                    m_draws[described.rule.deck.text] << &described;
            }
        }
    }

    void addDeck(const Deck& deck)
    {
        m_needsBacks = m_needsBacks || std::ranges::any_of(deck.columns, &Variable::onBack);
        engine::Value wanted = 0;
        for (const Record& card : deck.cards) {
            if (wanted > mostCardsInDeck || m_isFull || !m_job.progress(0))
                break;
            const engine::Value copies =
                std::clamp<engine::Value>(knownCopies(card).value_or(1), 0, mostCardsInDeck + 1);
            const std::vector<Marks> faces = facesOf(deck, card);
            const Marks back = backOf(deck, card);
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

    /// What a step does for this card. If that is only a jump to a row of a table, it is what that row does.
    TextRuns ruleOn(const Deck& deck, const Record& card, const PrintedStep& draw) const
    {
        const PrintedDesign& printedDesign = m_job.printedDesign;
        const RowDescription* found = rowFor(draw, card, deck);
        if (!found)
            return {};
        RowDescription row = *found;
        const JumpDescription jump = row.exit.jumps.value(0);
        const PrintedStep* target = printedDesign.description(draw.flow, jump.to.step);
        const bool isTable = target && target->rule.selection == RuleDescription::Selection::ByFaces;
        const RowDescription* obeyed = isTable ? findById(target->rows, jump.to.row) : nullptr;
        if (obeyed && row.text.words.isEmpty() && row.effects.isEmpty() && jump.when.isEmpty() &&
            row.exit.jumps.size() == 1 && row.exit.waits.isEmpty() && !row.exit.end)
            row = *obeyed;
        // The card's name already says when the row applies.
        row.opening.clear();
        row.exit.end = row.exit.end && row.exit.endsPass;
        if (!row.text.words.isEmpty() || row.label == card.name)
            row.label.clear();
        else if (row.label.startsWith(card.name + u':'))
            row.label = capitalised(row.label.mid(card.name.size() + 1).trimmed());
        return runsOf(printedDesign, draw, rowPhrases(row, printedDesign.phraseOptions()), {});
    }

    static QList<TextRuns> columnsOn(const Deck& deck, const Record& card, bool onBack)
    {
        QList<TextRuns> paragraphs;
        for (const Variable& column : deck.columns) {
            const auto cell = std::ranges::find(card.cells, Name{column.name}, &Cell::column);
            const QString value = (cell == card.cells.end() ? column.value : cell->value).text;
            if (!value.isEmpty() && column.onBack == onBack)
                paragraphs << TextRuns{quiet(Tr::tr("%1:").arg(displayName(column))), strong(value)};
        }
        return paragraphs;
    }

    qreal roomOnBack() const { return m_size.height() * 0.4; }

    /// The columns that are on the back, in large type if there is room.
    Strips setBack(const Deck& deck, const Record& card) const
    {
        const QList<TextRuns> paragraphs = columnsOn(deck, card, true);
        Strips strips = setFace({}, paragraphs, true);
        return heightOf(strips) > roomOnBack() ? setFace({}, paragraphs, false) : strips;
    }

    QList<TextRuns> wordsOn(const Deck& deck, const Record& card) const
    {
        QList<TextRuns> paragraphs;
        if (m_type.widthOf({strong(displayName(deck))}) > m_width - 1)
            paragraphs << TextRuns{quiet(displayName(deck))};
        paragraphs += columnsOn(deck, card, false);
        // What the back has no room for must still be somewhere.
        if (heightOf(setBack(deck, card)) > roomOnBack())
            paragraphs += columnsOn(deck, card, true);
        if (hasHiddenCopies(card))
            paragraphs << TextRuns{quiet(Tr::tr("%1:").arg(Tr::tr("Copies"))), strong(hiddenMark)};
        paragraphs << TextRuns{{card.note}};
        for (const PrintedStep* draw : m_draws.value(deck.name)) {
            TextRuns rule = ruleOn(deck, card, *draw);
            const auto isJump = [](const TextRun& run) { return static_cast<bool>(run.step); };
            const bool jumps = std::ranges::any_of(rule, isJump);
            // A plain jump after the label reads better on a line of its own.
            if (rule.size() == 2 && isJump(rule.last())) {
                paragraphs << TextRuns{rule.takeFirst()};
                rule.first().text = capitalised(rule.first().text);
            }
            paragraphs << rule;
            if (jumps)
                paragraphs << TextRuns{quiet(Tr::tr("Flow: %1").arg(displayName(draw->flow)))};
        }
        return paragraphs;
    }

    Strips setFace(const QString& name, QList<TextRuns> paragraphs, bool large) const
    {
        Strips strips = m_type.setCentred({{name, large ? TextRole::Heading : TextRole::Strong}}, m_width,
                                          large ? 28 : 17);
        qreal gap = Theme::gap;
        for (TextRuns& runs : paragraphs) {
            for (TextRun& run : runs) {
                if (large && run.look == TextRun::Look::Plain)
                    run.role = run.role == TextRole::Badge ? TextRole::RowStrong : TextRole::Row;
            }
            append(strips, m_type.setCentred(runs, m_width, large ? 21 : Typesetter::leading),
                   std::exchange(gap, Theme::smallGap));
        }
        return strips;
    }

    QRectF border() const { return QRectF({}, m_size).adjusted(m_inset, m_inset, -m_inset, -m_inset); }

    /// More than one if the words do not fit a card even in the smallest type.
    std::vector<Marks> facesOf(const Deck& deck, const Record& card) const
    {
        const Theme& theme = m_type.theme();
        const Swatch colours = theme.swatch(Tone::Cards);
        const QRectF band(border().topLeft() + QPointF(1, 1), QSizeF(border().width() - 2, 24));
        const qreal room = border().height() - band.height() - (2 * m_inset);
        const QList<TextRuns> paragraphs = wordsOn(deck, card);
        Strips strips = setFace(card.name, paragraphs, true);
        if (heightOf(strips) > room)
            strips = setFace(card.name, paragraphs, false);

        std::vector<Marks> faces;
        for (std::span<const Strip> rest = strips; faces.empty() || !rest.empty();) {
            const QString title = faces.empty() ? displayName(deck) : Tr::tr("%1, continued").arg(card.name);
            Marks& marks = faces.emplace_back(Marks{Panel{border(), {}, colours.ink, Theme::cardRadius},
                                                    Panel{band, colours.tint, {}, Theme::cardRadius - 1}});
            const TextRun caption =
                strong(m_type.measurer(TextRole::Badge).elided(title, m_width - 1), Tone::Cards);
            addMarks(marks, stacked(m_type.setCentred({caption}, m_width, band.height())).marks,
                     {2 * m_inset, band.top()});
            const std::size_t count = stripsFitting(rest, room, true);
            const Strip words = stacked(rest.first(count));
            const qreal side = m_size.width() / 6;
            const qreal emblem = room - words.height > side + Theme::gap ? side + Theme::gap : 0;
            const qreal top = band.bottom() + m_inset + ((room - words.height - emblem) * 0.4);
            if (emblem > 0)
                marks.emplace_back(Icon{{(m_size.width() - side) / 2, top, side, side}, "draw", colours.ink});
            addMarks(marks, words.marks, {2 * m_inset, top + emblem});
            rest = rest.subspan(count);
        }
        return faces;
    }

    Marks backOf(const Deck& deck, const Record& card) const
    {
        const Swatch colours = m_type.theme().swatch(Tone::Cards);
        const bool hasColumns = std::ranges::any_of(deck.columns, &Variable::onBack);
        const qreal side = m_size.width() / (hasColumns ? 8 : 4);
        const QRectF emblem((m_size.width() - side) / 2, m_size.height() / (hasColumns ? 12 : 4), side, side);
        Marks marks{Panel{border(), colours.tint, colours.ink, Theme::cardRadius},
                    Panel{border().adjusted(4, 4, -4, -4), {}, colours.ink, Theme::chipRadius},
                    Icon{emblem, "draw", colours.ink}};
        const auto line = [this](const QString& text, TextRole role, qreal height) {
            return m_type.setCentred(
                {{m_type.measurer(role).wrap(text, m_width - 1, 2).join(u'\n'), role, Tone::Cards}}, m_width,
                height);
        };
        Strips words = line(displayName(deck), TextRole::Heading, 26);
        append(words, line(m_job.printedDesign.design().title, TextRole::Secondary, Typesetter::leading));
        addMarks(marks, stacked(words).marks, {2 * m_inset, emblem.bottom() + Theme::gap});
        const Strips columns = setBack(deck, card);
        addMarks(marks, stacked(std::span(columns).first(stripsFitting(columns, roomOnBack(), false))).marks,
                 {2 * m_inset, m_size.height() / 2});
        return marks;
    }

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
                marks.emplace_back(Stroke{line, m_type.theme().text, 0.5});
        }
    }

    const AidJob& m_job;
    PageComposer& m_composer;
    const Typesetter& m_type;
    const game::Position& m_position;
    QSizeF m_size;
    qreal m_inset;
    qreal m_width; ///< The width of the text on a card.
    int m_columns = 1;
    int m_rows = 1;
    QHash<QString, QList<const PrintedStep*>> m_draws; ///< By deck.
    bool m_isFull = false;     ///< Some cards were left out because there are too many.
    bool m_needsBacks = false; ///< Some deck has a column on the back.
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
