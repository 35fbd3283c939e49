#include "core/game/script/question_script.h"

#include "core/expression/spelling.h"
#include "core/game/script/script.h"
#include "core/wording/wording.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

QuestionScript scriptOfQuestion(const CompiledDesign& compiled, int index)
{
    const Question& question = compiled.design.questions[index];
    const auto asksIt = [index](const engine::Instruction& each) {
        return each.op == engine::Op::Ask && each.b == index;
    };
    QuestionScript script{.isOfOneRule = question.lasts == Question::Lasts::Trail &&
                                         std::ranges::count_if(compiled.program.code, asksIt) == 1};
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
