#include "editor/campaign/prompt_card.h"

#include "editor/document/open_game.h"
#include "editor/kit/game/answer_bar.h"
#include "editor/kit/game/card_text.h"
#include "editor/kit/game/roll_rows.h"
#include "editor/kit/widgets/label.h"

namespace clockmaker::campaign {

PromptCard::PromptCard(OpenGame& game, QWidget* parent)
    : Card(parent), m_game(game), m_whose(elidedLabel({}, TextRole::Caption)),
      m_result(paragraph({}, TextRole::Secondary)), m_title(paragraph({}, TextRole::RowStrong)),
      m_instruction(paragraph({}, TextRole::Row)), m_rows(new RollRows), m_answers(new AnswerBar(game))
{
    setTone(Tone::Accent);
    setAccessibleName(tr("What the game asks"));
    setFocusPolicy(Qt::StrongFocus);
    add({m_result, m_whose, m_title, m_instruction, m_rows, m_answers->options(), m_answers});
}

void PromptCard::present(const PlayScene& scene)
{
    const CardText text = cardTextOf(scene, m_game.isAutoplaying());
    const CardText::Result last = text.results.value(text.results.size() - 1);
    m_result->setTextOrHide(last.instruction.trimmed());
    m_whose->setTextOrHide(text.whose.trimmed());
    m_title->setTextOrHide(text.title.trimmed());
    m_instruction->setTextOrHide(QString(text.instruction + u' ' + text.question).trimmed());
    m_rows->setRows(text.rows);
    m_answers->present(scene);
}

} // namespace clockmaker::campaign
