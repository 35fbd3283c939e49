#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/model/picture_uses.h"
#include "core/render/picture/picture.h"
#include "core/render/print/aids/aids.h"
#include "core/render/print/outline/canvas_plan.h"
#include "core/render/print/prose/lookup_grids.h"
#include "core/render/print/prose/reference_sections.h"

namespace clockmaker::print {
namespace {

constexpr qreal narrowestBookColumn = 235;
constexpr qreal paragraphGap = 9;

/// A book is searched by number, whatever order the steps were made in.
QList<const Step*> inOrderOfLabels(const Flow& flow)
{
    QList<const Step*> steps;
    for (const Step& step : flow.steps)
        steps << &step;
    const auto keyOf = [](const Step* step) {
        const auto digits =
            std::ranges::find_if_not(step->label, [](QChar letter) { return letter.isDigit(); }) -
            step->label.begin();
        return std::tuple(digits == 0, step->label.left(digits).toLongLong(), step->label.toCaseFolded(),
                          step);
    };
    std::ranges::sort(steps, {}, keyOf);
    return steps;
}

/// Nothing if there is no picture that can be read.
Strips bookPicture(const QByteArray& picture, qreal width)
{
    constexpr qreal tallest = 110;
    const QSizeF whole = pictureSize(picture);
    if (whole.isEmpty())
        return {};
    const QSizeF size = whole.scaled(width, tallest, Qt::KeepAspectRatio);
    return {Strip{size.height() + 4, {PictureDrawing{QRectF({0, 2}, size), picture}}, 0, true}};
}

Strips bookParagraph(const Typesetter& type, const StepProse& prose, const QByteArray& picture,
                     const CrossReferences& crossReferences, qreal width)
{
    const qreal indent = prose.loop.isEmpty() ? 0 : Theme::gap;
    width -= indent;
    const Tone tone = toneOf(prose.step->kind());
    const TextRuns title{{prose.step->label, TextRole::PanelTitle, tone},
                         {prose.step->title, TextRole::Strong},
                         {.text = prose.badge,
                          .role = TextRole::Badge,
                          .tone = tone,
                          .icon = kindInfo(prose.step->kind()).key}};
    Strips strips = keptWithNext(type.set(title, width, 18));
    strips.front().marks.emplace_back(Anchor{{}, crossReferences.anchorOf(prose.step->id)});
    const Strips figure = bookPicture(picture, width);
    append(strips, figure);
    append(strips, setProse(type, prose, width));
    strips.back().keepWithNext = false;
    if (indent > 0) {
        strips = indented(std::move(strips), indent);
        for (std::size_t line = 0; line < strips.size(); ++line) {
            const qreal gap = line + 1 < strips.size() ? strips[line + 1].spaceBefore : 0;
            strips[line].marks.emplace_back(
                loopBar(type.theme(), {indent / 4, 0}, strips[line].height + gap));
        }
    }
    // A row at the top of a column repeats its step's label.
    const TextRun label = strong(type.measurer(TextRole::Badge).elided(prose.step->label, width / 2), tone);
    const auto head =
        std::make_shared<const Strip>(stacked(type.set({label, quiet(Tr::tr("continued"))}, width)));
    for (Strip& strip : strips) {
        if (strip.spaceBefore > 0 && !strip.head)
            strip.head = head;
    }
    // A short paragraph is read at a glance, so it stays in one column.
    if (heightOf(strips) - heightOf(figure) < 10 * Typesetter::leading)
        return keptTogether(std::move(strips));
    return strips;
}

Strips bookGalley(const AidJob& job, const LookupGrids& grids, qreal width)
{
    const PrintedDesign& printedDesign = job.printedDesign;
    const Typesetter& type = job.composer.type();
    const CrossReferences crossReferences{"book"};
    const ReferenceSections referenceSections{printedDesign, type, crossReferences, width};

    Strips galley;
    if (printedDesign.isWholeDesign())
        append(galley, referenceSections.introduction());
    append(galley, referenceSections.turnSequence());
    append(galley, referenceSections.legend());
    double done = 0;
    for (const Flow* flow : printedDesign.flows()) {
        const Stroke rule{{0, 0.5, width, 0.5}, type.theme().text, 1};
        galley.push_back({3, {rule}, PageComposer::sectionGap, true});
        append(galley, referenceSections.flowHeading(*flow));
        if (printedDesign.settings().notes)
            append(galley, annotationsInWords(type, printedDesign.design(), *flow, width));
        if (const Step* start = findById(flow->steps, flow->start); start && flow->steps.size() > 1) {
            TextRun begin = strong(Tr::tr("Start at %1.").arg(start->label), Tone::Accent);
            begin.anchor = crossReferences.anchorOf(start->id);
            append(galley, keptWithNext(type.set({begin}, width)));
        }
        qreal gap = 2;
        for (const QList<const Step*> steps = inOrderOfLabels(*flow); const Step* step : steps) {
            const StepProse prose =
                proseOf(printedDesign, printedDesign.description(*flow, *step), crossReferences);
            append(galley,
                   bookParagraph(type, prose, pictureData(printedDesign.design(), step->picture),
                                 crossReferences, width),
                   std::exchange(gap, paragraphGap));
            done += 1 / static_cast<double>(steps.size());
            if (!job.goesOnAfter(done))
                return {};
        }
    }
    append(galley, referenceSections.settings());
    append(galley, referenceSections.terms());
    append(galley, grids.narrow(width));
    return galley;
}

} // namespace

void composeBook(const AidJob& job)
{
    if (job.printedDesign.flows().isEmpty())
        return;
    const LookupGrids grids(job.printedDesign, job.composer.type(),
                            job.composer.columnsOf(narrowestBookColumn).width);
    job.composer.pourFitted(narrowestBookColumn, [&](qreal width) { return bookGalley(job, grids, width); });
    grids.pourBroad(job.composer);
}

} // namespace clockmaker::print
