#include "editor/kit/game/passage_labels.h"

#include "core/game/trails.h"
#include "core/model/lookup.h"
#include "core/render/theme/painting.h"
#include "core/wording/wording.h"
#include "editor/kit/widgets/current_theme.h"

#include <QTextBoundaryFinder>

namespace clockmaker {
namespace {

/// Returns null unless the step at `place` has words and no title.
const Step* untitledStep(const Design& design, const Place& place)
{
    const Step* step = findStep(design, place.flow, place.step);
    return step && step->title.isEmpty() && !step->text.isEmpty() && !step->bookkeeping ? step : nullptr;
}

} // namespace

PassageMark markOf(const game::Passage& passage)
{
    // A step imported from Twine has its whole name as its label, which its title repeats.
    constexpr qsizetype longestLabel = 4;
    using enum game::Passage::Kind;
    switch (passage.kind) {
    case Step:
        if (passage.label.size() > longestLabel)
            return {{}, toneOf(passage.stepKind), kindInfo(passage.stepKind).key};
        return {passage.label, toneOf(passage.stepKind), {}};
    case Turn:
    case Phase: return {{}, Tone::Plain, "clock"};
    case Event: return {{}, Tone::Plain, "wait"};
    case Note: return {{}, Tone::Accent, "note"};
    case Correction: return {{}, Tone::Caution, "edit"};
    case Fault: return {{}, Tone::Trouble, "warning"};
    case Remark: break;
    }
    return {{}, Tone::Plain, "info"};
}

int markWidth(const PassageMark& mark)
{
    const Theme& theme = currentTheme();
    return std::max(theme.scaled(24), textWidth(mark.text, theme.font(TextRole::Badge)) + Theme::gap);
}

QRect paintMark(QPainter& painter, QPoint topLeft, const PassageMark& mark)
{
    const Theme& theme = currentTheme();
    const Swatch swatch = theme.swatch(mark.tone);
    const QFont font = theme.font(TextRole::Badge);
    const QRect area(topLeft, QSize(markWidth(mark), theme.scaled(19)));
    paintBox(painter, area, Theme::chipRadius, swatch.tint);
    if (mark.icon.isEmpty())
        paintLine(painter, area, mark.text, font, swatch.ink, Qt::AlignHCenter);
    else
        paintIcon(painter, mark.icon, area.adjusted(3, 3, -3, -3), swatch.ink);
    return area;
}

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
    return openingWords(
        Wording(design, findById(design.flows, place.flow)).inStep(step->id).beforeRows().text(step->text));
}

QString passageHeading(const Design& design, const game::Passage& passage)
{
    if (passage.kind != game::Passage::Kind::Step || !passage.result.isEmpty() ||
        !untitledStep(design, passage.place))
        return passage.headline();
    return passage.text.isEmpty() ? stepHeading(design, passage.place) : openingWords(passage.text);
}

} // namespace clockmaker
