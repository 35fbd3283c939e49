#include "editor/design/canvas/clipboard.h"

#include "core/base/tr.h"
#include "core/edits/excerpt.h"
#include "core/edits/pictures.h"
#include "core/formats/import/source.h"
#include "core/formats/text_form/text_form.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/render/diagram/diagram_painter.h"
#include "editor/design/canvas/flow_edits.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

namespace clockmaker {
namespace {

constexpr int pasteGap = 40;
constexpr qreal sharpness = 2;
constexpr qreal longestPictureSide = 6000;

/// With every step where it is shown.
Design selectedExcerpt(const CanvasState& state)
{
    const MovableItems parts = movableItemsOn(state);
    Design excerpt =
        excerptOf(state.document().design(), state.flow(), {parts.steps.keys(), parts.annotations.keys()});
    if (!excerpt.flows.isEmpty())
        state.pin(excerpt.flows.first());
    return excerpt;
}

void insertExcerpt(CanvasState& state, const QString& description, Design excerpt, QPointF centre)
{
    if (const Failure failure = checkRoomForPicturesOf(state.document().design(), excerpt)) {
        state.document().tell(failure->message);
        return;
    }
    // Its own diagram lays out whatever came without positions, and tells how much room it needs.
    Diagram shape;
    Flow& pasted = excerpt.flows.first();
    shape.show(excerpt, pasted.id);
    for (Step& step : pasted.steps)
        step.position = shape.boxOf(step.id)->area.topLeft().toPoint();
    const QRectF area = shape.bounds();
    const QRectF wanted = area.translated(state.snapped(centre - area.center()));
    const QPoint offset =
        state.snapped(state.diagram().index().freePlaceNear(wanted, pasteGap) - area.topLeft());

    FlowParts parts;
    state.document().edit(description, [&](Design& design) {
        const FlowId flow = state.flow() ? state.flow() : addFlow(design, displayName(pasted));
        state.pin(*findById(design.flows, flow));
        parts = pasteExcerpt(design, flow, excerpt, offset);
    });
    state.select(parts.steps, {}, parts.annotations);
    state.viewport().scrollIntoView(area.translated(offset));
}

} // namespace

void copySelection(const CanvasState& state)
{
    if (!state.selectionArea().isNull())
        QGuiApplication::clipboard()->setText(QString::fromUtf8(writeDesign(selectedExcerpt(state))));
}

bool clipboardNeedsImport()
{
    const QString text = QGuiApplication::clipboard()->text();
    const bool couldBeSource =
        text.contains(u'\n') || std::ranges::any_of(text, [](QChar each) { return each.isDigit(); });
    return couldBeSource && !importing::isDesignText(text);
}

void pasteOn(CanvasState& state, QPointF centre)
{
    if (const Result<Design> excerpt = readExcerpt(QGuiApplication::clipboard()->text().toUtf8()))
        insertExcerpt(state, Tr::tr("Paste"), *excerpt, centre);
    else
        state.document().tell(excerpt.error().message);
}

void duplicateSelection(CanvasState& state)
{
    if (const QRect area = state.selectionArea(); !area.isNull())
        insertExcerpt(state, Tr::tr("Duplicate"), selectedExcerpt(state),
                      area.center() + QPoint(area.width() + pasteGap, 0));
}

void copyPicture(const CanvasState& state)
{
    Design design = state.document().design();
    Flow* flow = findById(design.flows, state.flow());
    if (!flow)
        return;
    state.pin(*flow);
    DiagramOptions options;
    if (!state.selectionArea().isNull()) {
        const MovableItems parts = movableItemsOn(state);
        // The zero id names no step, and keeps an empty set from meaning all.
        options.only = QSet<StepId>(parts.steps.keyBegin(), parts.steps.keyEnd()) << StepId();
        flow->annotations.removeIf(
            [&parts](const Annotation& each) { return !parts.annotations.contains(each.id); });
    }
    Diagram diagram(options);
    diagram.show(design, flow->id);

    const QRectF area =
        diagram.bounds().adjusted(-Theme::gutter, -Theme::gutter, Theme::gutter, Theme::gutter);
    const qreal scale = std::min(sharpness, longestPictureSide / std::max(area.width(), area.height()));
    QImage picture((area.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    const Theme theme = Theme::light();
    picture.fill(theme.card);
    QPainter painter(&picture);
    painter.scale(scale, scale);
    painter.translate(-area.topLeft());
    DiagramPainter(theme).paint(painter, diagram, {}, {}, DiagramPainter::finishAt(scale));
    painter.end();
    QGuiApplication::clipboard()->setImage(picture);
    state.document().tell(Tr::tr("The picture is on the clipboard."));
}

} // namespace clockmaker
