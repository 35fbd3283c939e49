#include "core/game/scene/list_prompt.h"

#include "core/base/sentences.h"
#include "core/base/tr.h"
#include "core/game/scene/return_types.h"
#include "core/game/script/question_script.h"
#include "core/game/script/script.h"

namespace clockmaker::game {
namespace {

QString wordsOfPart(const Position& position, const Line::Part& part)
{
    const QuestionScript& script = position.script->question(part.question);
    const bool wantsYes = part.answer.value == 1;
    QString words = wantsYes ? script.statement : script.denial;
    if (words.isEmpty()) {
        const QString asked =
            part.text.isEmpty() ? position.symbols().questions[part.question].title : part.text;
        //: A line of a list that is true if the answer to the question %1 is no.
        words = wantsYes ? asked : Tr::tr("the answer to “%1” is no").arg(asked);
    }
    return part.record.isEmpty() || words.contains(part.record) ? words
                                                                : Tr::tr("%1: %2").arg(part.record, words);
}

SceneOffer offerOfLine(const Position& position, const Line& line, int index)
{
    QString label;
    QStringList details;
    for (const Line::Part& part : line.parts) {
        const QString words = wordsOfPart(position, part);
        //: Two things that must both be true.
        label = label.isEmpty() ? words : Tr::tr("%1 AND %2").arg(label, words);
        if (position.script->question(part.question).textSaysMore && part.answer.value == 1)
            details << part.text;
    }
    return {capitalised(label).toStdString(), scene::ReadLines{index, true}, std::to_string(line.number),
            details.join(u' ').toStdString()};
}

} // namespace

ScenePrompt listPrompt(const Position& position, const QList<Line>& lines)
{
    const auto count = static_cast<int>(lines.size());
    const bool isAlone = count == 1;
    scene::Prompt prompt{
        .kind = scene::Prompt::Kind::List,
        .heading = (isAlone ? Tr::tr("Is this true?") : Tr::tr("Press the first that is true")).toStdString(),
        .highestKey = lines.last().highestNumber,
        .yes = yesOffer(scene::ReadLines{0, true}),
        .no = noOffer(scene::ReadLines{1, false})};
    prompt.offers.reserve(lines.size() + 1);
    for (int index = 0; index < count; ++index)
        prompt.offers.push_back(offerOfLine(position, lines[index], index));
    prompt.offers.push_back({(isAlone ? Tr::tr("No") : Tr::tr("None of these")).toStdString(),
                             scene::ReadLines{count, false}, "0"});
    prompt.replies.wanted =
        Tr::tr("Press the number of the first line that is true, or 0 for none. Y and N answer the top line.")
            .toStdString();
    return prompt;
}

SceneOffer yesOffer(scene::Move move)
{
    return {Tr::tr("Yes").toStdString(), std::move(move), Tr::tr("Y", "the key for yes").toStdString()};
}

SceneOffer noOffer(scene::Move move)
{
    return {Tr::tr("No").toStdString(), std::move(move), Tr::tr("N", "the key for no").toStdString()};
}

} // namespace clockmaker::game
