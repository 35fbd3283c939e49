#include "core/game/script/question_script.h"

#include "core/expression/spelling.h"
#include "core/game/script/script.h"
#include "core/model/lookup.h"
#include "core/wording/wording.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

/// Whether the condition fails whenever the question has one of its answers.
bool needsQuestion(const Syntax& condition, int question)
{
    if (condition.is(Syntax::Operator::And))
        return needsQuestion(condition.operands[0], question) ||
               needsQuestion(condition.operands[1], question);
    const Syntax& plain = condition.kind == Syntax::Kind::Not ? condition.operands[0] : condition;
    return plain.refers.kind == Reference::Kind::Question && plain.refers.index == question;
}

bool isOnePlainCondition(const CompiledDesign& compiled, int index)
{
    const Design& design = compiled.design;
    const std::vector<engine::Instruction>& code = compiled.program.code;
    const auto asksIt = [index](const engine::Instruction& each) {
        return each.op == engine::Op::Ask && each.b == index;
    };
    const Question& question = design.questions[index];
    if (question.lasts != Question::Lasts::Trail || !question.parameters.isEmpty() ||
        std::ranges::count_if(code, asksIt) != 1)
        return false;
    const Place& place = compiled.site(std::ranges::find_if(code, asksIt)->site).place;
    const Step* step = findStep(design, place.flow, place.step);
    const Row* row = step ? findById(step->rows, place.row) : nullptr;
    if (!row)
        return false;
    const Wording wording = Wording(design, findById(design.flows, place.flow)).inRowsOf(*step);
    const Resolved condition = wording.scope().resolve(row->when.text);
    return condition && needsQuestion(*condition, index);
}

QuestionScript scriptOfQuestion(const CompiledDesign& compiled, int index)
{
    const Question& question = compiled.design.questions[index];
    QuestionScript script{.isOnePlainCondition = isOnePlainCondition(compiled, index)};
    const QString title = question.title.simplified();
    const QString text = question.text.text.simplified();
    if (!title.contains(u' ') || title.endsWith(u'?') || !question.parameters.isEmpty() ||
        text.contains(u'{'))
        return script;
    const Wording wording(compiled.design);
    const QString name = quotedIfNeeded(question.name);
    // Otherwise the title is worded as a question, and the statement would be about its answer.
    if (const QString statement = wording.expression({name});
        statement.compare(title, Qt::CaseInsensitive) == 0) {
        constexpr qsizetype wordsOfRewording = 4;
        script.statement = statement;
        script.denial = wording.expression({"not " + name});
        script.textSaysMore = text.count(u' ') > title.count(u' ') + wordsOfRewording;
    }
    return script;
}

} // namespace

const QuestionScript& Script::question(int question) const
{
    return remembered<QuestionScript>(question, [&] { return scriptOfQuestion(*m_compiled, question); });
}

} // namespace clockmaker::game
