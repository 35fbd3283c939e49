#include "editor/kit/game/headings.h"

#include "core/game/trails.h"
#include "core/model/lookup.h"
#include "core/wording/wording.h"

#include <QTextBoundaryFinder>

namespace clockmaker {
namespace {

/// Null unless the step at `place` has words and no title.
const Step* untitledStep(const Design& design, const Place& place)
{
    const Step* step = findStep(design, place.flow, place.step);
    return step && step->title.isEmpty() && !step->text.isEmpty() && !step->bookkeeping ? step : nullptr;
}

} // namespace

QString openingWords(const QString& text)
{
    constexpr qsizetype mostLetters = 80;
    const QString words = text.simplified();
    const QString sentence =
        words.left(QTextBoundaryFinder(QTextBoundaryFinder::Sentence, words).toNextBoundary()).trimmed();
    if (sentence.size() <= mostLetters)
        return sentence;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, sentence);
    breaks.setPosition(mostLetters);
    const qsizetype end = breaks.toPreviousBoundary();
    return sentence.left(end > 0 ? end : mostLetters).trimmed() + u'…';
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

QString stepHeading(const Design& design, const Place& place)
{
    const Step* step = untitledStep(design, place);
    if (!step || step->secret)
        return game::placeTitle(design, {place.flow, place.step});
    return openingWords(Wording(design, findById(design.flows, place.flow)).beforeRows().text(step->text));
}

QString passageHeading(const Design& design, const game::Passage& passage)
{
    if (passage.kind != game::Passage::Kind::Step || !passage.result.isEmpty() ||
        !untitledStep(design, passage.place))
        return passage.headline();
    return passage.text.isEmpty() ? stepHeading(design, passage.place) : openingWords(passage.text);
}

} // namespace clockmaker
