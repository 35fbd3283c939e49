#include "core/game/narration/headings.h"

#include "core/base/sentences.h"
#include "core/game/script/step_script.h"
#include "core/game/trails.h"
#include "core/model/lookup.h"

namespace clockmaker::game {
namespace {

/// A stop ends a sentence unless a small letter or a figure follows, as in "e.g. the" or "No. 3".
qsizetype firstSentenceLength(const QString& words)
{
    for (qsizetype at = 0; at < words.size(); ++at) {
        if (QStringView(u"。！？").contains(words[at]))
            return at + 1;
        if (!QStringView(u".?!").contains(words[at]))
            continue;
        qsizetype end = at + 1;
        while (end < words.size() && QStringView(u"\"'”’»)").contains(words[end]))
            ++end;
        if (end + 1 >= words.size())
            break;
        const QChar next = words[end + 1];
        if (words[end] == u' ' && (words[at] != u'.' || !(next.isLower() || next.isDigit())))
            return end;
    }
    return words.size();
}

} // namespace

scene::Mark markFor(StepKind kind, const QString& label)
{
    // A step imported from Twine has its whole name as its label, which its title repeats.
    constexpr qsizetype longestLabel = 4;
    return {scene::Mark::Kind::Step, label.size() > longestLabel ? std::string() : label.toStdString(),
            kindInfo(kind).key.toStdString()};
}

scene::Mark markFor(const Passage& passage)
{
    using Kind = scene::Mark::Kind;
    switch (passage.kind) {
    case Passage::Kind::Step: return markFor(passage.stepKind, passage.label);
    case Passage::Kind::Turn:
    case Passage::Kind::Phase: return {Kind::Clock};
    case Passage::Kind::Event: return {Kind::Event};
    case Passage::Kind::Note: return {Kind::Note};
    case Passage::Kind::Correction: return {Kind::Correction};
    case Passage::Kind::Fault: return {Kind::Fault};
    case Passage::Kind::Remark: break;
    }
    return {Kind::Remark};
}

QString openingWords(const QString& text)
{
    constexpr qsizetype mostLetters = 80;
    const QString words = text.simplified();
    const qsizetype length = firstSentenceLength(words);
    if (length <= mostLetters)
        return words.left(length);
    const qsizetype space = words.lastIndexOf(u' ', mostLetters - 1);
    const qsizetype whole = mostLetters - (words[mostLetters].isLowSurrogate() ? 1 : 0);
    return words.left(space > 0 ? space : whole) + u'…';
}

bool opensWith(const QString& text, const QString& heading)
{
    const QString words = text.simplified();
    QString opening = heading.simplified();
    while (!opening.isEmpty() && opening.back().isPunct())
        opening.chop(1);
    return !opening.isEmpty() && words.startsWith(opening, Qt::CaseInsensitive) &&
           (words.size() == opening.size() || !words.at(opening.size()).isLetterOrNumber());
}

bool sayHeadingOnce(QString& heading, QString& text)
{
    const QString opening = openingWords(text);
    if (!opensWith(opening, heading) || !text.startsWith(opening))
        return false;
    heading = capitalised(opening);
    text = text.mid(opening.size()).trimmed();
    return true;
}

QString stepHeading(const Position& position, const Place& place)
{
    const Step* step = findStep(position.design(), place.flow, place.step);
    const QString opening =
        step && !step->secret ? position.script->step(place.flow, place.step).opening : QString();
    return opening.isEmpty() ? placeTitle(position.design(), {place.flow, place.step}) : opening;
}

bool hasOnlyNumber(const Position& position, const Passage& passage)
{
    const Step* step = findStep(position.design(), passage.place.flow, passage.place.step);
    return passage.kind == Passage::Kind::Step && step && step->title.isEmpty() && step->text.isEmpty() &&
           passage.result.isEmpty();
}

QString passageHeading(const Position& position, const Passage& passage)
{
    if (passage.kind != Passage::Kind::Step || !passage.result.isEmpty() ||
        position.script->step(passage.place.flow, passage.place.step).opening.isEmpty())
        return passage.headline();
    return passage.text.isEmpty() ? stepHeading(position, passage.place) : openingWords(passage.text);
}

} // namespace clockmaker::game
