#include "editor/campaign/prompt_card.h"

#include "editor/document/open_game.h"
#include "editor/kit/game/answer_bar.h"
#include "editor/kit/game/card_text.h"
#include "editor/kit/game/roll_rows.h"
#include "editor/kit/widgets/label.h"

#include <QVBoxLayout>

namespace clockmaker::campaign {

PromptCard::PromptCard(OpenGame& game, QWidget* parent)
    : Card(parent), m_game(game), m_whose(new Label({}, TextRole::Caption)),
      m_result(paragraph({}, TextRole::Secondary)), m_title(paragraph({}, TextRole::RowStrong)),
      m_instruction(paragraph({}, TextRole::Row)), m_rows(new RollRows), m_answers(new AnswerBar(game))
{
    setTone(Tone::Accent);
    setAccessibleName(tr("What the game asks"));
    setFocusPolicy(Qt::StrongFocus);
    m_whose->setElided(true);
    for (QWidget* part :
         QWidgetList{m_result, m_whose, m_title, m_instruction, m_rows, m_answers->options(), m_answers})
        column()->addWidget(part);
}

void PromptCard::present(const Scene& scene)
{
    const CardText text = cardTextOf(scene, m_game.isAutoplaying());
    const CardText::Result last = text.results.value(text.results.size() - 1);
    const auto fill = [](Label* label, const QString& words) {
        label->setText(words.trimmed());
        label->setVisible(!label->text().isEmpty());
    };
    fill(m_result, last.instruction);
    fill(m_whose, text.whose);
    fill(m_title, text.title);
    fill(m_instruction, text.instruction + u' ' + text.question);
    m_rows->setRows(text.rows);
    m_answers->present(scene);
}

} // namespace clockmaker::campaign
